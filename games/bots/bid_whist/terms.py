"""Carries a seat's view of a Bid Whist hand into the kernel's terms."""

from typing import NamedTuple, cast

from games.bots.bid_whist.bidding import (
    LAST,
    NO_TRUMP,
    PASSES,
    Auction,
    after_bid,
    books_needed,
    least_number,
)
from games.bots.bid_whist.playing import Terms
from games.bots.kernel.bits import NONE, Four, lowest
from games.bots.layout import Scene, layout_of
from games.bots.limits import UNLIMITED, Limits
from games.engine.bid_whist import BID_WHIST, KINDS, Bid
from games.engine.cards import RANKS
from games.engine.state import PASS
from games.engine.tricks import Ranking
from games.engine.view import SeatView

PLAIN = layout_of(BID_WHIST.deck, Ranking.of(BID_WHIST.deck, RANKS, None))


class Clues(NamedTuple):
    """What the calls imply. The tuples are by seat."""

    floors: Limits  # the books that Careful would want for its call
    ceilings: Limits  # and for a higher one
    kinds: Four  # NONE for a seat that has not bid
    downtown: bool  # whether the contract is


def read_bid(action: str) -> tuple[int, int]:
    """The number and the kind."""
    if action == PASS:
        return PASSES, NONE
    bid = Bid.read(action)
    return bid.number, KINDS.index(bid.kind)


def read_auction(view: SeatView) -> tuple[Auction, Clues]:
    auction = Auction(int(view.dealer.left), 0, NONE, PASSES, False)
    floors, ceilings, kinds = [0.0] * 4, [UNLIMITED] * 4, [NONE] * 4
    for seat, action in view.calls[:4]:
        number, kinds[seat] = read_bid(action)
        no_trump = kinds[seat] == NO_TRUMP
        if number == PASSES:
            ceilings[seat] = books_needed(auction, least_number(auction, no_trump), no_trump)
        else:
            floors[seat] = books_needed(auction, number, no_trump)
            if auction.turn < LAST:
                ceilings[seat] = books_needed(auction, number + 1, no_trump)
        auction = after_bid(auction, number, no_trump)
    downtown = view.contract is not None and view.contract.downtown
    limits = cast(Limits, tuple(floors)), cast(Limits, tuple(ceilings))
    return auction, Clues(*limits, cast(Four, tuple(kinds)), downtown)


def terms_of(view: SeatView, scene: Scene) -> Terms:
    layout, ranking, leads = scene.layout, view.ranking, [NONE] * 4
    for trick in reversed(view.tricks):
        seat, card = trick.plays[0]
        if ranking.suit[card] not in (None, ranking.trump):
            leads[seat] = lowest(layout.bits[card])
    maker = int(view.contract.maker) if view.contract else NONE
    discards, kitty = layout.pick(view.discards), layout.pick(view.kitty)
    return Terms(maker, discards, kitty, cast(Four, tuple(leads)))
