"""The chance of winning a short match from any score, in a game where one side scores a hand."""

import numpy as np
from numpy.typing import NDArray

from games.bots.kernel.bits import Ints


class Race:
    """The chance of winning from any score, were every hand to end as hands usually do."""

    def __init__(self, outcomes: Ints, target: int) -> None:
        """A side wins on reaching the target, and loses on falling to minus the target.

        An outcome is the points of the dealer's side and those of the other.
        """
        self.target = target
        scores = np.arange(-target, target + 1)
        dealers, others = scores[:, np.newaxis], scores[np.newaxis, :]
        distinct, often = np.unique(outcomes, axis=0, return_counts=True)
        gains, losses = distinct.T[..., np.newaxis, np.newaxis]
        self.dealers_chance = np.full((len(scores), len(scores)), 0.5)
        for _ in range(3 * target + 4):  # each pass looks one more hand ahead
            chances = self.chance(dealers + gains, others + losses, np.False_)
            self.dealers_chance = np.average(chances, axis=0, weights=often)
        level = self.dealers_chance[target - 1 : target + 2 : 2, target]
        # What a win is worth, such that a point is worth a point when the scores are level.
        self.prize = 2 / max(float(level[1] - level[0]), 0.01)

    def chance(
        self, ours: Ints, theirs: Ints, we_deal: NDArray[np.bool_] | np.bool_
    ) -> NDArray[np.float64]:
        """Our chance from these totals. `we_deal` says whether our side deals the next hand."""
        limit, table = self.target, self.dealers_chance
        us, them = (np.minimum(np.maximum(s, -limit), limit) + limit for s in (ours, theirs))
        going_on = np.where(we_deal, table[us, them], 1 - table[them, us])
        ended = np.maximum(abs(ours), abs(theirs)) >= limit
        return np.where(ended & (ours != theirs), ours > theirs, going_on)
