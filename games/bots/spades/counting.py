"""What a hand is worth before the play. The tables were fitted to Careful's own results."""

import math

import numpy as np

from games.bots.kernel.bits import Cards, highest, holds, lowest, row, size
from games.bots.kernel.compiler import compiled
from games.bots.spades.deductions import sure_tricks
from games.bots.spades.facts import SPADES

# Ranks are counted down from a suit's best card, so with jokers the "ace" of spades is a joker.
TEN, JACK, QUEEN, KING, ACE = range(8, 13)

# Tricks for the ace, king, queen and jack of a side suit, by its length up to 6.
SIDE_HONOURS = np.array(
    [
        [0.0, 0.95, 0.96, 0.97, 0.9, 0.89, 0.86],
        [0.0, 0.27, 0.62, 0.69, 0.6, 0.52, 0.4],
        [0.0, 0.08, 0.16, 0.37, 0.29, 0.21, 0.11],
        [0.0, 0.1, 0.01, 0.17, 0.15, 0.08, 0.0],
    ]
)
# Extra tricks for holding several of those four cards in one suit, by how many.
TOGETHER = np.array([0.0, 0.0, 0.09, 0.2, 0.25])
# Tricks for the ace down to the ten of spades. The second column is for a guarded card, which is
# one in a hand that has more spades than there are cards above it.
SPADE_HONOURS = np.array(
    [
        [0.0, 1.03],
        [0.34, 0.81],
        [0.33, 0.54],
        [0.25, 0.36],
        [0.17, 0.21],
    ]
)
# Tricks for length and trumping. The row is the number of spades, and the column is how many cards
# the side suits are short of three each. Shapes that cannot be dealt are 0.
TRUMPING = np.array(
    [
        [-0.14, -0.11, -0.22, 0.0, 0.0],
        [-0.1, 0.12, 0.14, -0.01, 0.0],
        [0.07, 0.39, 0.64, 0.61, 0.04],
        [0.43, 0.76, 1.19, 1.38, 1.18],
        [0.97, 1.26, 1.68, 2.13, 2.25],
        [0.0, 1.94, 2.26, 2.73, 3.26],
        [0.0, 0.0, 2.98, 3.29, 3.77],
    ]
)

# The log-odds of a Nil start at SAFEST, and each card takes off its risk. The rows are for
# a suit's lowest card, its second, its third and any other. The columns are the ranks, 2 to ace.
SAFEST = 5.27
SIDE_RISK = np.array(
    [
        [0.0, 0.0, 0.0, 0.03, 0.12, 0.24, 0.36, 0.52, 0.64, 0.88, 1.16, 1.5, 4.06],
        [0.37, 0.37, 0.37, 0.37, 0.38, 0.41, 0.5, 0.64, 0.8, 0.97, 1.16, 1.46, 2.73],
        [0.59, 0.59, 0.59, 0.55, 0.53, 0.54, 0.56, 0.59, 0.66, 0.71, 0.83, 1.0, 1.4],
        [0.15, 0.15, 0.15, 0.15, 0.17, 0.16, 0.14, 0.19, 0.18, 0.21, 0.23, 0.28, 0.32],
    ]
)
SPADE_RISK = np.array(
    [
        [0.1, 0.2, 0.2, 0.2, 0.3, 0.3, 0.5, 0.6, 0.7, 1.0, 1.1, 1.5, 1.5],
        [0.1, 0.1, 0.2, 0.2, 0.3, 0.4, 0.4, 0.5, 0.7, 0.9, 1.0, 1.4, 1.4],
        [0.2, 0.2, 0.2, 0.2, 0.2, 0.2, 0.3, 0.4, 0.6, 0.8, 0.9, 1.2, 1.2],
        [1.8, 1.8, 1.8, 1.8, 1.7, 1.7, 1.8, 1.8, 1.8, 1.9, 2.0, 2.2, 2.2],
    ]
)


@compiled
def _ranks(deck: Cards, hand: Cards, suit: int) -> int:
    """One suit of a hand, moved so that the suit's best card is at ACE."""
    return row(hand, suit) << ACE >> highest(row(deck, suit))


@compiled
def expected_tricks(deck: Cards, hand: Cards) -> float:
    spades, tricks, shortness = _ranks(deck, hand, SPADES), 0.0, 0
    for suit in range(SPADES):
        cards, length = _ranks(deck, hand, suit), size(row(hand, suit))
        shortness += max(3 - length, 0)
        tricks += TOGETHER[size(cards >> JACK)]
        for rank in range(JACK, ACE + 1):
            tricks += holds(cards, rank) * SIDE_HONOURS[ACE - rank, min(length, 6)]
    length = size(row(hand, SPADES))
    for rank in range(TEN, ACE + 1):
        tricks += holds(spades, rank) * SPADE_HONOURS[ACE - rank, int(length > ACE - rank)]
    return float(tricks + TRUMPING[min(length, 6), min(shortness, 4)] + max(length - 6, 0))


@compiled
def nil_chance(deck: Cards, hand: Cards) -> float:
    """How often this hand takes no trick, with a partner covering."""
    if sure_tricks(hand, deck & ~hand):
        return 0.0
    odds = SAFEST
    for suit in range(4):
        cards, best = row(hand, suit), highest(row(deck, suit))
        for place in range(size(cards)):
            nth, rank = min(place, 3), max(ACE - (best - lowest(cards)), 0)
            odds -= SPADE_RISK[nth, rank] if suit == SPADES else SIDE_RISK[nth, rank]
            cards &= cards - 1
    return 1 / (1 + math.exp(-odds))
