"""Moves a hand between the plain layout, used for calling, and that of a trump suit.

In the plain layout every jack is in its own suit. A test holds the moves equal to the engine's
rankings.
"""

from games.bots.kernel.bits import Cards, in_row, row, suit_cards
from games.bots.kernel.compiler import compiled

JACK, KING, ACE = 2, 4, 5  # ranks in the plain layout
LEFT, RIGHT = 5, 6  # ranks in the trump suit's own row
BELOW_JACK = (1 << JACK) - 1


@compiled
def same_colour(suit: int) -> int:
    return 3 - suit


@compiled
def _without_jack(ranks: int) -> int:
    return ranks & BELOW_JACK | ranks >> JACK + 1 << JACK


@compiled
def _with_jack(ranks: int, jack: int) -> int:
    return ranks & BELOW_JACK | jack << JACK | (ranks >> JACK & 7) << JACK + 1


@compiled
def trump_row(plain: Cards, trump: int) -> int:
    """A plain hand's trumps as ranks, bowers included."""
    own, other = row(plain, trump), row(plain, same_colour(trump))
    return _without_jack(own) | (other >> JACK & 1) << LEFT | (own >> JACK & 1) << RIGHT


@compiled
def side_row(plain: Cards, suit: int, trump: int) -> int:
    """One side suit of a plain hand, less the left bower."""
    return row(plain, suit) & ~(1 << JACK if suit == same_colour(trump) else 0)


@compiled
def with_trumps(plain: Cards, trump: int) -> Cards:
    other = same_colour(trump)
    rest = plain & ~suit_cards(trump) & ~suit_cards(other)
    ranks = _without_jack(row(plain, other))
    return rest | in_row(trump_row(plain, trump), trump) | in_row(ranks, other)


@compiled
def without_trumps(cards: Cards, trump: int) -> Cards:
    other, trumps = same_colour(trump), row(cards, trump)
    rest = cards & ~suit_cards(trump) & ~suit_cards(other)
    ranks = _with_jack(row(cards, other), trumps >> LEFT & 1)
    return rest | in_row(_with_jack(trumps, trumps >> RIGHT), trump) | in_row(ranks, other)
