"""What a partner expects of a card. Careful always keeps to it, and Expert unless it sees a gain."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.bots.kernel.bits import NONE, Cards, lowest
from games.bots.kernel.play import THROWN, first_suit
from games.bots.sight import Sight, by_suit, suit_with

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
    """A card that loses is the lowest of its suit, and the last to play wins as cheaply as it can."""
    if sight.leading:
        return
    winners = sight.winners
    if winners and not sight.to_play:
        winners = sight.equals(lowest(winners))
    losers = sight.losers
    yield Convention(winners | sight.lowest_of_each_suit(losers) | _suitless(losers), margin)


def _suitless(cards: Cards) -> Cards:
    return cards & ~sum(by_suit(cards))


def first_discard(sight: Sight) -> Iterator[Convention]:
    """A seat's first discard is from a suit that it does not guard, so partner keeps that suit."""
    if sight.leading or first_suit(sight.position, sight.seat, THROWN) != NONE:
        return
    plain = by_suit(sight.legal & ~sight.trumps)
    if len(plain) > 1:
        guarded = sum(suit_with(lowest(held)) for held in plain if sight.is_guarded(held))
        if sum(plain) & ~guarded:
            yield Convention(~guarded, USUAL)
