"""What the ending of a Euchre hand is worth, for many endings at once."""

from typing import NamedTuple

import numpy as np

from games.bots.kernel.sampling import Ints
from games.bots.value.match import match_trial
from games.bots.value.race import Outcomes, race_chance
from games.bots.value.trial import Event, Trial
from games.bots.wording.comparisons import forecasts
from games.engine.euchre import TRICKS, makers_points
from games.engine.view import SeatView

EUCHRE_POINTS = 2
PRIZE = 11.0  # what winning a match to the usual target is worth, in points
OUTCOMES: Outcomes = (
    (1, 0, 0.47),
    (2, 0, 0.16),
    (4, 0, 0.03),
    (0, 1, 0.18),
    (0, 2, 0.15),
    (0, 4, 0.01),
)
# The makers' margin, by whether they are alone and by their tricks.
MARGINS = np.array(
    [
        [makers_points(n, alone) or -EUCHRE_POINTS for n in range(TRICKS + 1)]
        for alone in (False, True)
    ]
)


class Results(NamedTuple):
    """How the hand ends. Each array is by deal and candidate, or is one number for all."""

    maker: Ints
    alone: Ints  # 1 for a maker who is alone
    tricks: Ints  # the makers' tricks


def trial_of(view: SeatView, results: Results) -> Trial:
    maker, alone, tricks = results
    making, makers = maker % 2 == view.seat.side, MARGINS[alone, tricks]
    margin = np.where(making, makers, -makers)
    ours, theirs = np.maximum(margin, 0), np.maximum(-margin, 0)
    chance = race_chance(view, OUTCOMES, (ours, theirs))
    events = [
        Event("we are euchred", making & (makers < 0), -3),
        Event("the other side is euchred", ~making & (makers < 0), 3),
        Event("we take all five tricks", making & (tricks == TRICKS), 1 + 2 * float(alone.mean())),
        Event("the other side takes all five tricks", ~making & (tricks == TRICKS), -1.5),
    ]
    if view.contract:
        return match_trial(view, (ours, theirs), chance, PRIZE, events)
    scoring = Event("we score", margin > 0, 2.5)
    events += [scoring, Event("we score four", margin == 4, 2)]
    trial = match_trial(view, (ours, theirs), chance, PRIZE, events)
    return trial._replace(forecasts=forecasts(scoring))
