"""The chance of winning a short match from any score, in a game where one side scores a hand."""

from functools import cache
from typing import TypeAlias

import numpy as np

from games.bots.kernel.sampling import Ints
from games.bots.value.trial import Floats
from games.engine.view import SeatView

# The ways that a hand may end: the dealer's side's points, the other side's, and how often.
Outcomes: TypeAlias = tuple[tuple[int, int, float], ...]


class Race:
    """The chance of winning from any score, were every hand to end as hands usually do."""

    def __init__(self, outcomes: Outcomes, target: int) -> None:
        """A side wins on reaching the target, and loses on falling to minus the target."""
        self.target = target
        scores = np.arange(-target, target + 1)
        dealers, others = scores[:, np.newaxis], scores[np.newaxis, :]
        self.dealers_chance = np.full((len(scores), len(scores)), 0.5)
        for _ in range(2 * target + 4):  # each pass looks one more hand ahead
            chances = [self.chance(dealers + a, others + b, False) for a, b, _ in outcomes]
            self.dealers_chance = np.average(chances, axis=0, weights=[w for *_, w in outcomes])

    def chance(self, ours: Ints, theirs: Ints, we_deal: bool) -> Floats:
        """Our chance from these totals. `we_deal` says whether our side deals the next hand."""
        us, them = (np.clip(s, -self.target, self.target) + self.target for s in (ours, theirs))
        going_on = self.dealers_chance[us, them] if we_deal else 1 - self.dealers_chance[them, us]
        ended = np.maximum(abs(ours), abs(theirs)) >= self.target
        return np.where(ended & (ours != theirs), ours > theirs, going_on)


@cache
def race_to(outcomes: Outcomes, target: int) -> Race:
    return Race(outcomes, target)


def race_chance(view: SeatView, outcomes: Outcomes, scored: tuple[Ints, Ints]) -> Floats:
    """The chance of winning the match, once this side and the other have scored these points."""
    (ours, theirs), us, scores = scored, view.seat.side, view.standing.scores
    race = race_to(outcomes, view.rules.target)
    return race.chance(scores[us] + ours, scores[us.other] + theirs, view.dealer.side != us)
