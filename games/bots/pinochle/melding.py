"""The engine's meld, on bits. A test holds the two equal."""

from games.bots.kernel.bits import EVERY_SUIT, NO_CARDS, Cards, in_row, size
from games.bots.kernel.compiler import compiled
from games.bots.kernel.wide import Wide
from games.bots.pinochle.facts import ACE, JACK, KING, NINE, QUEEN, TEN

DIAMONDS, SPADES = 1, 3
# A meld is written as the first copy of each of its cards.
FIRST_COPIES = Wide(EVERY_SUIT * sum(1 << rank for rank in (NINE, JACK, QUEEN, KING, TEN, ACE)))
MARRIAGE = 1 << KING | 1 << QUEEN
RUN = 1 << ACE | 1 << TEN | MARRIAGE | 1 << JACK
# The melds that take no notice of trumps: the cards, and the points for one and for both.
FIXED_MELDS: tuple[tuple[Cards, int, int], ...] = (
    (Wide(EVERY_SUIT << ACE), 10, 100),
    (Wide(EVERY_SUIT << KING), 8, 80),
    (Wide(EVERY_SUIT << QUEEN), 6, 60),
    (Wide(EVERY_SUIT << JACK), 4, 40),
    (Wide(in_row(1 << QUEEN, SPADES) | in_row(1 << JACK, DIAMONDS)), 4, 30),
)


@compiled
def meld(hand: Cards, trump: int) -> tuple[int, Cards]:
    """A hand's meld, and the cards that it lays down to show it."""
    once, twice = (hand | hand >> 1) & FIRST_COPIES, hand & hand >> 1 & FIRST_COPIES
    dix = hand & in_row(0b11 << NINE, trump)
    points, singles, doubles = size(dix), NO_CARDS, NO_CARDS
    for cards, single, double in FIXED_MELDS:
        if twice & cards == cards:
            points, doubles = points + double, doubles | cards
        elif once & cards == cards:
            points, singles = points + single, singles | cards
    for suit in range(4):
        cards, single = in_row(MARRIAGE, suit), 4 if suit == trump else 2
        if twice & cards == cards:
            points, doubles = points + 2 * single, doubles | cards
        elif once & cards == cards:
            points, singles = points + single, singles | cards
    run = in_row(RUN, trump)  # a run replaces its royal marriage, which was counted above
    if twice & run == run:
        points, doubles = points + 150 - 8, doubles | run
    elif once & run == run:
        points, singles = points + 15 - 4, singles | run
    # A double shows both copies of its cards, and a single shows the first copy that is held.
    return points, dix | doubles | doubles << 1 | hand & (singles | (singles & ~hand) << 1)
