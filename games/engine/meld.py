"""Pinochle's meld. A card counts once within a class, and a double replaces its two singles."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from games.engine.cards import SUIT_NAMES, SUITS, Card, Suit, in_order


class Meld(NamedTuple):
    name: str
    cards: tuple[Card, ...]
    points: int


class _Pattern(NamedTuple):
    name: str
    cards: tuple[Card, ...]
    single: int
    double: int


_AROUNDS = tuple(
    _Pattern(f"{name} around", tuple(rank + suit for suit in SUITS), points, 10 * points)
    for name, rank, points in (
        ("aces", "A", 10),
        ("kings", "K", 8),
        ("queens", "Q", 6),
        ("jacks", "J", 4),
    )
)
_PINOCHLE = (_Pattern("pinochle", ("QS", "JD"), 4, 30),)


def _sequences(trump: Suit) -> tuple[_Pattern, ...]:
    """The run comes first, since it uses up its marriage."""
    return (
        _Pattern("run", tuple(rank + trump for rank in "ATKQJ"), 15, 150),
        _Pattern("royal marriage", ("K" + trump, "Q" + trump), 4, 8),
        *(
            _Pattern(f"marriage in {SUIT_NAMES[suit]}", ("K" + suit, "Q" + suit), 2, 4)
            for suit in SUITS
            if suit != trump
        ),
        _Pattern("dix", ("9" + trump,), 1, 2),
    )


_CLASSES = {trump: (_sequences(trump), _AROUNDS, _PINOCHLE) for trump in SUITS}


def find_melds(cards: Iterable[Card], trump: Suit) -> tuple[Meld, ...]:
    held = Counter(cards)
    melds = []
    for patterns in _CLASSES[trump]:
        unused = held.copy()
        for pattern in patterns:
            times = min(unused[card] for card in pattern.cards)
            if times == 1:
                melds.append(Meld(pattern.name, pattern.cards, pattern.single))
            elif times == 2:
                melds.append(Meld(f"double {pattern.name}", pattern.cards * 2, pattern.double))
            unused.subtract(pattern.cards * times)
    return tuple(melds)


def meld_points(cards: Iterable[Card], trump: Suit) -> int:
    return sum(meld.points for meld in find_melds(cards, trump))


def melded_cards(cards: Iterable[Card], trump: Suit) -> tuple[Card, ...]:
    """The fewest cards that show every meld. They meld exactly what the whole hand does."""
    held = Counter(cards)
    shown: Counter[Card] = Counter()
    sequences: Counter[Card] = Counter()
    for meld in find_melds(held.elements(), trump):
        shown |= Counter(meld.cards)
        if len({card[1] for card in meld.cards}) == 1:
            sequences.update(meld.cards)  # a run and a royal marriage need a king and queen each
    return in_order((shown | sequences).elements())
