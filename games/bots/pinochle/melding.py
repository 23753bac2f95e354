"""The engine's meld, on bits. A test holds the two equal."""

from games.bots.kernel.bits import ROW, Cards, size
from games.bots.kernel.compiler import compiled
from games.bots.pinochle.terms import ACE, EVERY_SUIT, JACK, KING, NINE, QUEEN, TEN

DIAMONDS, SPADES = 1, 3
FIRST_TWINS = EVERY_SUIT * sum(1 << rank for rank in (NINE, JACK, QUEEN, KING, TEN, ACE))
MARRIAGE = 1 << KING | 1 << QUEEN
RUN = 1 << ACE | 1 << TEN | MARRIAGE | 1 << JACK
# The melds that take no notice of trumps: the cards, and the points for one and for both.
FIXED_MELDS = (
    (EVERY_SUIT << ACE, 10, 100),
    (EVERY_SUIT << KING, 8, 80),
    (EVERY_SUIT << QUEEN, 6, 60),
    (EVERY_SUIT << JACK, 4, 40),
    (1 << SPADES * ROW + QUEEN | 1 << DIAMONDS * ROW + JACK, 4, 30),
)


@compiled
def meld(hand: Cards, trump: int) -> tuple[int, Cards]:
    """A hand's meld, and the cards that it lays down to show it."""
    once, twice = (hand | hand >> 1) & FIRST_TWINS, hand & hand >> 1 & FIRST_TWINS
    dix = hand & 3 << trump * ROW + NINE
    points, singles, doubles = size(dix), 0, 0
    for cards, single, double in FIXED_MELDS:
        if twice & cards == cards:
            points, doubles = points + double, doubles | cards
        elif once & cards == cards:
            points, singles = points + single, singles | cards
    for suit in range(4):
        cards, single = MARRIAGE << suit * ROW, 4 if suit == trump else 2
        if twice & cards == cards:
            points, doubles = points + 2 * single, doubles | cards
        elif once & cards == cards:
            points, singles = points + single, singles | cards
    run = RUN << trump * ROW  # it uses up a royal marriage, which has been counted
    if twice & run == run:
        points, doubles = points + 150 - 8, doubles | run
    elif once & run == run:
        points, singles = points + 15 - 4, singles | run
    return points, dix | 3 * doubles | hand & (singles | (singles & ~hand) << 1)
