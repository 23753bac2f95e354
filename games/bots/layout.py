"""Carries a seat's view into the kernel's bits, and the kernel's cards back."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, cast

import numpy as np

from games.bots.kernel.bits import NO_SUIT, NONE, ROW, Cards, Four, lowest
from games.bots.kernel.play import Position, Table, after, opening
from games.bots.kernel.sampling import PILES, REST, Five, Ints, Knowledge
from games.bots.kernel.search import equals
from games.engine.cards import SUITS, Card
from games.engine.seats import SEATS
from games.engine.tricks import Ranking
from games.engine.view import SeatView


class Layout:
    """Which bit each card has under one ranking. Twins have neighbouring bits."""

    def __init__(self, deck: Sequence[Card], ranking: Ranking) -> None:
        self.trump = SUITS.index(ranking.trump) if ranking.trump else NONE
        self.cards: dict[int, Card] = {}
        self.bits: dict[Card, Cards] = dict.fromkeys(deck, 0)
        for number, suit in (*enumerate(SUITS), (NO_SUIT, None)):
            in_suit = (card for card in deck if ranking.suit[card] == suit)
            for rank, card in enumerate(sorted(in_suit, key=ranking.strength.__getitem__)):
                self.cards[number * ROW + rank] = card
                self.bits[card] |= 1 << (number * ROW + rank)
        self.deck = sum(self.bits.values())

    def pick(self, cards: Iterable[Card], *sources: Cards) -> Cards:
        """Bits for these cards, each from the first source that still has one for it."""
        picked = 0
        for card in cards:
            for source in sources or (self.deck,):
                if options := self.bits[card] & source & ~picked:
                    picked |= options & -options
                    break
            else:
                raise ValueError(f"No {card} is left to pick.")
        return picked


@cache
def layout_of(deck: tuple[Card, ...], ranking: Ranking) -> Layout:
    return Layout(deck, ranking)


class Scene(NamedTuple):
    """A seat's view, as the kernel takes it."""

    layout: Layout
    table: Table
    start: Position  # before the first lead
    plays: Ints
    position: Position
    hand: Cards
    knowledge: Knowledge

    def bit(self, card: Card) -> int:
        return lowest(self.layout.bits[card] & self.hand)

    def distinct(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """The first of each group of cards that do the same work."""
        kept: list[Card] = []
        for card in cards:
            if not any(self.same(card, other) for other in kept):
                kept.append(card)
        return tuple(kept)

    def same(self, card: Card, other: Card) -> bool:
        return equals(self.table, self.position, self.hand, self.bit(card), self.bit(other))


@lru_cache(maxsize=16)  # Expert asks twice for each move
def scene_of(
    view: SeatView, *, counters: str = "", must_beat: bool = False, break_trumps: bool = False
) -> Scene:
    """Before trumps are settled, the layout is that of no trump and `start` means nothing."""
    rules = view.rules
    layout = layout_of(rules.deck, view.ranking)
    table = Table(
        deck=layout.deck,
        trump=layout.trump,
        counters=sum(bits for card, bits in layout.bits.items() if card[0] in counters),
        sitting_out=NONE if view.sitting_out is None else int(view.sitting_out),
        twins=len(layout.bits) < len(rules.deck),
        must_beat=must_beat,
        break_trumps=break_trumps,
    )
    known, free = [0] * PILES, layout.deck
    for seat in SEATS:
        known[seat] = layout.pick(view.shown[seat], free)
        free &= ~known[seat]
    leader = view.plays[0].seat if view.plays else view.seat
    position = start = opening(int(leader), cast(Four, tuple(known[:REST])))
    plays = []
    for seat, card in view.plays:
        played = layout.pick([card], known[seat] & ~position.gone, free)
        known[seat] |= played
        free &= ~played
        plays.append(lowest(played))
        position = after(table, position, plays[-1])
    hand = layout.pick(view.cards, known[view.seat] & ~position.gone, free)
    known[view.seat] |= hand
    known[REST] = layout.pick(view.discards, free)
    free &= ~hand & ~known[REST]

    kitty = layout.pick(view.kitty)
    missing = [view.counts[seat] - (known[seat] & ~position.gone).bit_count() for seat in SEATS]
    missing.append(free.bit_count() - sum(missing))
    possible = [
        free & ~position.lacks[seat] & ~(0 if seat == view.picked_up_by else kitty)
        for seat in SEATS
    ]
    possible = [cards if n else 0 for cards, n in zip((*possible, free), missing, strict=True)]
    discarder = NONE if view.picked_up_by is None else int(view.picked_up_by)
    knowledge = Knowledge(_five(known), _five(possible), _five(missing), discarder)
    return Scene(layout, table, start, np.array(plays, np.int64), position, hand, knowledge)


def _five(piles: list[int]) -> Five:
    return cast(Five, tuple(piles))
