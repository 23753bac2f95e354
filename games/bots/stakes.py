"""What a hand's points do to the match, in the games where one side holds the contract."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from games.bots.bot import Event, Floats, Trial
from games.bots.explaining import how_often
from games.bots.kernel.sampling import Ints
from games.engine.view import SeatView

# How a hand may end: the dealer's side's points, the other side's, and how often.
Outcomes: TypeAlias = tuple[tuple[int, int, float], ...]

# Points short of the match's end count for something, so that Expert still plays well when the
# match is as good as over.
POINTS_SHARE = 0.15


class Race:
    """The chance of winning from any score, were every hand to end as hands usually do."""

    def __init__(self, outcomes: Outcomes, floor: int, target: int) -> None:
        """A side wins on reaching `target`, and loses on falling to `floor`."""
        self.floor, self.target = floor, target
        scores = np.arange(floor, target + 1)
        dealers, others = scores[:, np.newaxis], scores[np.newaxis, :]
        self.dealers_chance = np.full((len(scores), len(scores)), 0.5)
        for _ in range(2 * target + 4):  # a pass for each hand of a long match
            chances = [self.chance(dealers + a, others + b, False) for a, b, _ in outcomes]
            self.dealers_chance = np.average(chances, axis=0, weights=[w for *_, w in outcomes])

    def chance(self, ours: Ints, theirs: Ints, we_deal: bool) -> Floats:
        """From the totals after a hand. `we_deal` is about the next one."""
        us, them = (np.clip(s, self.floor, self.target) - self.floor for s in (ours, theirs))
        going_on = self.dealers_chance[us, them] if we_deal else 1 - self.dealers_chance[them, us]
        ended = (np.maximum(ours, theirs) >= self.target) | (np.minimum(ours, theirs) <= self.floor)
        return np.where(ended & (ours != theirs), ours > theirs, going_on)


def outlooks(event: Event) -> list[str]:
    """How often it happens, for each candidate."""
    return [f"{event.words} {how_often(chance)}" for chance in event.happens.mean(axis=0)]


def match_trial(
    view: SeatView,
    actions: tuple[str, ...],
    scored: tuple[Ints, Ints],
    chance: Floats,
    prize: float,
    events: Sequence[Event],
) -> Trial:
    """`scored` is this side's points and the other's, and `chance` that of winning the match then.

    `prize` is what winning it is worth, in points.
    """
    (ours, theirs), us, target = scored, view.seat.side, view.rules.target
    room, other_room = (max(target - view.standing.scores[side], 0) for side in (us, us.other))
    useful = np.minimum(ours, room) - np.minimum(theirs, other_room)
    worth = POINTS_SHARE * useful + (1 - POINTS_SHARE) * prize * chance
    endings = (
        Event("we win the match on this hand", chance == 1, prize / 4),
        Event("we lose the match on this hand", chance == 0, -prize / 4),
    )
    return Trial(actions, (ours - theirs).astype(np.float64), worth, (*events, *endings))
