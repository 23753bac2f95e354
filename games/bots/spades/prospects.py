"""What a score is worth in the rest of the match: the cost of bags, and the chance of winning."""

from functools import cache

import numpy as np

from games.bots.kernel.sampling import Ints
from games.bots.value.trial import Floats
from games.engine.spades import BAG_LIMIT, BAG_PENALTY

# Fitted to matches simulated from the computer players' own hands.
PACE = 65.0  # the points that the leading side scores in a hand
SPREAD = 55.0  # the lead that makes the odds of winning e to 1, with one hand to come
BAGS_A_HAND = 1.1
LONGEST = 12  # a match with more hands than this to come is valued as if it had this many


def hands_to_come(highest_score: Ints | int, target: int) -> Floats:
    """How many more hands a match that is not yet over is likely to last."""
    return np.minimum(1 + np.maximum(target - highest_score - PACE / 3, 0) / PACE, LONGEST)


@cache
def bag_costs(hands: int) -> Floats:
    """By bags carried, the penalty that they can be expected to add over so many more hands.

    That is about 10 a bag in a long match, and nothing after its last hand.
    """
    ratio = BAGS_A_HAND / (1 + BAGS_A_HAND)
    in_a_hand, to_come = (1 - ratio) * ratio ** np.arange(2 * BAG_LIMIT), np.ones(1)
    for _ in range(hands):
        to_come = np.convolve(to_come, in_a_hand)
    penalties = (np.arange(BAG_LIMIT)[:, None] + np.arange(len(to_come))) // BAG_LIMIT @ to_come
    return np.asarray(BAG_PENALTY * (penalties - penalties[0]))


def edge(lead: Floats, hands: Floats | float) -> Floats:
    """The chance of winning less that of losing."""
    return np.tanh(lead / (2 * SPREAD * np.sqrt(hands)))


def match_points(hands: float) -> float:
    """What an edge of 1 is worth, such that a point is worth a point when the scores are level."""
    return float(2 * SPREAD * np.sqrt(hands))
