"""Turns a seat's view into the bits that the kernel takes."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, cast

import numpy as np

from games.bots.kernel.bits import NONE, Cards, by_seat, lowest
from games.bots.kernel.layout import Layout, bidding_layout, layout_of
from games.bots.kernel.play import MUST_BEAT, Position, TrickRules, after, equal_cards, opening
from games.bots.kernel.sampling import PILES, REST, ByPile, Ints, Knowledge
from games.engine.cards import Card
from games.engine.seats import SEATS, Seat
from games.engine.state import Phase
from games.engine.view import SeatView


class EncodedView(NamedTuple):
    """A seat's view, as the kernel takes it."""

    layout: Layout
    rules: TrickRules
    start: Position  # before the first lead, and meaningless while the hand is bid
    plays: Ints
    position: Position
    hand: Cards
    knowledge: Knowledge

    def bit(self, card: Card) -> int:
        """The bit of a card that the seat holds."""
        return lowest(self.layout.bits[card] & self.hand)

    def distinct(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """The first of each group of cards that do the same work."""
        kept, covered = [], 0
        for card in cards:
            if not covered & self.layout.bits[card]:
                kept.append(card)
                covered |= equal_cards(self.rules, self.position, self.hand, self.bit(card))
        return tuple(kept)


@lru_cache(maxsize=16)  # Expert asks several times for each move
def encode(view: SeatView, counters: str = "") -> EncodedView:
    """`counters` names the ranks that are worth a point each in a trick."""
    naming = view.phase is Phase.NAME
    layout = bidding_layout(view) if naming else layout_of(view.rules.deck, view.ranking)
    rules = TrickRules(
        deck=layout.deck,
        trump=layout.trump,
        counters=sum(bits for card, bits in layout.bits.items() if card[0] in counters),
        sitting_out=int(view.sitting_out[0]) if view.sitting_out else NONE,
        copies=layout.copies,
        must_beat=MUST_BEAT.index(view.rules.must_beat),
        break_trumps=view.rules.break_spades,
    )
    known, hidden = [0] * PILES, layout.deck
    for seat in SEATS:
        known[seat] = layout.pick(view.shown[seat], hidden)
        hidden &= ~known[seat]
    position = start = opening(int(_leader(view)), by_seat(known[:REST]))
    plays = []
    for seat, card in view.plays:
        # A card that a seat has shown is taken to be the copy that it plays.
        played = layout.pick([card], known[seat] & ~position.gone, hidden)
        known[seat] |= played
        hidden &= ~played
        plays.append(lowest(played))
        position = after(rules, position, plays[-1])
    hand = layout.pick(view.cards, known[view.seat] & ~position.gone, hidden)
    known[view.seat] |= hand
    known[REST] = layout.pick(view.discards, hidden)
    knowledge = _knowledge(view, layout, position, known, hidden & ~hand & ~known[REST])
    return EncodedView(layout, rules, start, np.array(plays, np.int64), position, hand, knowledge)


def _leader(view: SeatView) -> Seat:
    if view.phase in (Phase.BID, Phase.NAME):
        return view.seat
    return view.rules.first_leader(view)


def _knowledge(
    view: SeatView, layout: Layout, position: Position, known: list[Cards], hidden: Cards
) -> Knowledge:
    kitty = layout.pick(view.kitty)
    missing = [view.counts[seat] - (known[seat] & ~position.gone).bit_count() for seat in SEATS]
    missing.append(hidden.bit_count() - sum(missing))
    possible = [
        hidden & ~position.lacks[seat] & ~(0 if seat == view.picked_up_by else kitty)
        for seat in SEATS
    ]
    possible = [cards if n else 0 for cards, n in zip((*possible, hidden), missing, strict=True)]
    discarder = NONE if view.picked_up_by is None else int(view.picked_up_by)
    return Knowledge(_by_pile(known), _by_pile(possible), _by_pile(missing), discarder)


def _by_pile(piles: list[int]) -> ByPile[int]:
    return cast(ByPile[int], tuple(piles))
