"""What a hand's points do to the match."""

import math
from collections.abc import Sequence

import numpy as np

from games.bots.kernel.sampling import Ints
from games.bots.value.trial import Bools, Event, Floats, Trial
from games.engine.rules import Rules
from games.engine.view import SeatView

# The share of an ending's value that is plain points, so that Expert still plays well when the
# match is as good as over.
POINTS_SHARE = 0.15


def ours_and_theirs(making: Bools, makers: Ints, defenders: Ints | int) -> tuple[Ints, Ints]:
    """This side's figure and the other's, given where this side holds the contract."""
    return np.where(making, makers, defenders), np.where(making, defenders, makers)


def match_endings(won: Bools, lost: Bools, weight: float) -> tuple[Event, Event]:
    return (
        Event("we win the match on this hand", won, weight),
        Event("we lose the match on this hand", lost, -weight),
    )


def match_trial(
    view: SeatView,
    scored: tuple[Ints, Ints],
    chance: Floats,
    usual_prize: float,
    events: Sequence[Event],
) -> Trial:
    """Blends the points scored, by this side and the other, with the chance of winning after them.

    `usual_prize` is what a win is worth in points at the game's usual target. It is set so that
    a point has a value of about one when the scores are level.
    """
    (ours, theirs), us, target = scored, view.seat.side, view.rules.target
    prize = _prize(view.rules, usual_prize)
    # Points beyond the target are of no use.
    room, other_room = (max(target - view.standing.scores[side], 0) for side in (us, us.other))
    useful = np.minimum(ours, room) - np.minimum(theirs, other_room)
    values = POINTS_SHARE * useful + (1 - POINTS_SHARE) * prize * chance
    endings = match_endings(chance == 1, chance == 0, prize / 4)
    return Trial((ours - theirs).astype(np.float64), values, (*events, *endings))


def _prize(rules: Rules, usual_prize: float) -> float:
    """A point sways a match in inverse proportion to the square root of the match's length."""
    return usual_prize * math.sqrt(rules.target / int(rules.option("target").default))
