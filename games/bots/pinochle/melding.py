"""The engine's meld, on bits. A test holds the two equal.

The search counts meld very often, so the hand is first packed into an ordinary integer of 64 bits.
"""

from games.bots.kernel.bits import NO_CARDS, Cards, in_row, row, size
from games.bots.kernel.compiler import compiled
from games.bots.pinochle.facts import ACE, JACK, KING, NINE, QUEEN, TEN

DIAMONDS, SPADES = 1, 3
SUIT = 12  # how many bits a suit has in a packed hand
AROUND = sum(1 << suit * SUIT for suit in range(4))
# A meld is written as the first copy of each of its cards.
FIRST_COPIES = AROUND * sum(1 << rank for rank in (NINE, JACK, QUEEN, KING, TEN, ACE))
MARRIAGE = 1 << KING | 1 << QUEEN
RUN = 1 << ACE | 1 << TEN | MARRIAGE | 1 << JACK
# The melds that take no notice of trumps: the cards, and the points for one and for both.
FIXED_MELDS = (
    (AROUND << ACE, 10, 100),
    (AROUND << KING, 8, 80),
    (AROUND << QUEEN, 6, 60),
    (AROUND << JACK, 4, 40),
    (1 << SPADES * SUIT + QUEEN | 1 << DIAMONDS * SUIT + JACK, 4, 30),
)


@compiled
def meld(hand: Cards, trump: int) -> tuple[int, Cards]:
    """A hand's meld, and the cards that it lays down to show it."""
    packed = (
        row(hand, 0) | row(hand, 1) << SUIT | row(hand, 2) << 2 * SUIT | row(hand, 3) << 3 * SUIT
    )
    points, shown = _packed_meld(packed, trump)
    cards = NO_CARDS
    for suit in range(4):
        cards |= in_row(shown >> suit * SUIT & (1 << SUIT) - 1, suit)
    return points, cards


@compiled
def _packed_meld(hand: int, trump: int) -> tuple[int, int]:
    once, twice = (hand | hand >> 1) & FIRST_COPIES, hand & hand >> 1 & FIRST_COPIES
    dix = hand & 0b11 << trump * SUIT + NINE
    points, singles, doubles = size(dix), 0, 0
    for cards, single, double in FIXED_MELDS:
        if twice & cards == cards:
            points, doubles = points + double, doubles | cards
        elif once & cards == cards:
            points, singles = points + single, singles | cards
    for suit in range(4):
        cards, single = MARRIAGE << suit * SUIT, 4 if suit == trump else 2
        if twice & cards == cards:
            points, doubles = points + 2 * single, doubles | cards
        elif once & cards == cards:
            points, singles = points + single, singles | cards
    run = RUN << trump * SUIT  # a run replaces its royal marriage, which was counted above
    if twice & run == run:
        points, doubles = points + 150 - 8, doubles | run
    elif once & run == run:
        points, singles = points + 15 - 4, singles | run
    # A double shows both copies of its cards, and a single shows the first copy that is held.
    return points, dix | doubles | doubles << 1 | hand & (singles | (singles & ~hand) << 1)
