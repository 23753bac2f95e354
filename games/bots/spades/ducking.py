"""Careful's card when it wants no trick: for a Nil, or to avoid bags."""

from games.bots.kernel.bits import Cards, highest, lowest, size, suit_of
from games.bots.sight import Sight, by_suit, suit_with
from games.bots.spades.winning import higher, lower


def lead(sight: Sight) -> int:
    def merit(held: Cards) -> int:
        low = lowest(held)
        merit = lower(sight, low) - 6 * lower(sight, highest(held))
        merit += 18 * (held & sight.trumps != 0) - 16 * (higher(sight, low) == 0)
        return merit - 19 * sight.may_trump(sight.mate, suit_of(low))

    return lowest(max(by_suit(sight.legal), key=merit))


def follow(sight: Sight) -> int:
    if sight.losers:
        return highest(max(by_suit(sight.losers), key=lambda cards: _danger(sight, cards)))
    low = lowest(sight.legal)
    hopeful = sight.to_play and (sight.seat in sight.nils or higher(sight, low) > 6)
    return low if hopeful else highest(sight.legal)


def _danger(sight: Sight, cards: Cards) -> int:
    """How likely the suit of these cards is to win a trick. Low cards protect the high ones."""
    held = sight.hand & suit_with(lowest(cards))
    low, top, length = lowest(held), highest(held), size(held)
    second = lowest(held & (held - 1)) if length > 1 else low
    if not lower(sight, top):  # nothing out is lower, so it wins only if this seat leads it
        return -75
    danger = 6 * lower(sight, second) + 3 * lower(sight, top) - 7 * length - 5 * higher(sight, low)
    return danger + 38 * (held & sight.trumps != 0)
