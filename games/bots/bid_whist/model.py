"""Bid Whist for the kernel: its options and its scoring."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from games.bots.bid_whist import steps
from games.bots.bid_whist.discarding import spare
from games.bots.bid_whist.steps import DOWNTOWN_WAYS, NO_TRUMP, PASSES, BidWhistAuction
from games.bots.kernel.auction import NAMING, Auctioneer, Steps
from games.bots.kernel.bits import NONE, Ints
from games.bots.kernel.counting import WHOLE
from games.bots.kernel.playouts import makers_tricks
from games.bots.kernel.records import Records
from games.bots.kernel.sampling import Sampler
from games.bots.model import Kit, Model
from games.bots.value.worth import Scored, Worth, short_race
from games.engine.bid_whist import BOOK, DOWNTOWN, KINDS, Bid, BidWhist
from games.engine.cards import SUITS, SUITS_BY_NAME
from games.engine.rules import Rules
from games.engine.seats import Seat
from games.engine.state import PASS, Contract


class BidWhistModel(Model[BidWhistAuction]):
    auctioneer = Auctioneer(Steps(steps.rate_calls, steps.make_call, spare, steps.begin_play))
    sampler = Sampler(steps.traits)
    signals = True
    effort = 0.8
    decisive = ("jokers",)
    ways = tuple(
        Contract(Seat.S, 0, suit, downtown=down)
        for down in (False, True)
        for suit in (None, *SUITS)
    )
    set_goals = staticmethod(steps.set_goals)

    def grain(self, rules: Rules) -> float:
        return 0.04

    def opening(self, rules: Rules, common: dict[str, Any]) -> BidWhistAuction:
        assert isinstance(rules, BidWhist)
        return BidWhistAuction(
            **common,
            minimum=rules.minimum,
            downtown_wins=rules.downtown_wins,
            show_kitty=rules.show_kitty,
            defenders_score=rules.defenders_score,
            kitty_size=rules.kitty_size,
        )

    def call_of(self, auction: BidWhistAuction, action: str) -> int:
        if auction.step != NAMING:
            bid = None if action == PASS else Bid.read(action)
            return 4 * bid.number + KINDS.index(bid.kind) if bid else PASSES
        if auction.kind == NO_TRUMP:
            return DOWNTOWN_WAYS * (action == DOWNTOWN)
        return DOWNTOWN_WAYS * auction.kind + 1 + SUITS.index(SUITS_BY_NAME[action])

    def score(self, rules: Rules, auctions: Records, endings: Ints) -> Scored:
        assert isinstance(rules, BidWhist)
        over, bid = books_of(auctions, endings) - BOOK, auctions["bid"]
        points = np.where(over >= bid, over, -bid) * (1 + (auctions["kind"] == NO_TRUMP))
        others = np.maximum(-points, 0) * rules.defenders_score
        points, east_west = points + others, auctions["maker"] & 1
        return Scored((np.where(east_west, others, points), np.where(east_west, points, others)))

    def worth(self, kit: Kit, auctions: Records, scored: Scored) -> Worth:
        return short_race(kit.tempo, kit.rules.target, auctions, scored)

    def calls_for(self, auctions: Records, ways: Ints) -> Sequence[Ints]:
        kinds = np.where(ways % DOWNTOWN_WAYS, ways // DOWNTOWN_WAYS, NO_TRUMP)
        return 4 * 4 + kinds, *[np.full_like(ways, PASSES)] * 3, ways

    def counted(
        self, kit: Kit, auctions: Records, endings: Ints, dealt: Ints
    ) -> tuple[Ints, Ints, Ints]:
        books = WHOLE * books_of(auctions, endings)
        return books, books, auctions["maker"] != NONE


def books_of(auctions: Records, endings: Ints) -> Ints:
    """The bidders' books, of which the discards are one."""
    return 1 + makers_tricks(auctions, endings)
