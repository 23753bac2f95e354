"""What a partner expects of a card. Careful keeps to it, and so does Expert but for a gain."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.bots.kernel.bits import SUITLESS, Cards, lowest
from games.bots.sight import Sight

# The gains, in grains, that excuse a break with a convention.
SLIGHT, USUAL, FIRM, STRICT, NEVER = 2.0, 5.0, 12.0, 30.0, 10_000.0


class Convention(NamedTuple):
    cards: Cards  # those that keep to it
    margin: float


def binding(sight: Sight, conventions: Iterable[Convention]) -> list[Convention]:
    """The gravest first, without those that cannot be kept beside a graver one."""
    kept, cards = [], sight.legal
    for convention in sorted(conventions, key=lambda convention: -convention.margin):
        if cards & convention.cards:
            cards &= convention.cards
            kept.append(convention)
    return kept


def keeping_to(cards: Cards, conventions: Iterable[Convention]) -> Cards:
    """Those of these cards that keep to as many of the conventions as they can."""
    for convention in conventions:
        cards = cards & convention.cards or cards
    return cards


def margin_of(cards: Cards, conventions: Iterable[Convention]) -> float:
    """The margin of the gravest convention that none of some equal cards keeps to."""
    return max((margin for kept, margin in conventions if not kept & cards), default=0.0)


def thrift(sight: Sight, margin: float) -> Iterator[Convention]:
    """A card that loses is the lowest of its suit, and the last to play wins cheaply."""
    if sight.leading:
        return
    winners = sight.winners
    if winners and not sight.to_play:
        winners = sight.equals(lowest(winners))
    yield Convention(winners | sight.lowest_of_each_suit(sight.losers) | SUITLESS, margin)
