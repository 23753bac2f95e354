"""What the ending of a Euchre hand is worth, for many endings at once."""

import numpy as np

from games.bots.bot import Event, Trial
from games.bots.kernel.sampling import Ints
from games.bots.stakes import Race, match_trial, outlooks
from games.engine.euchre import EUCHRE, TRICKS, makers_points
from games.engine.view import SeatView

EUCHRE_POINTS = 2
PRIZE = 11.0  # in points: with this, a point is worth about one at a level score
RACE = Race(
    ((1, 0, 0.47), (2, 0, 0.16), (4, 0, 0.03), (0, 1, 0.18), (0, 2, 0.15), (0, 4, 0.01)),
    floor=-10,  # out of reach, since scores never fall
    target=EUCHRE.target,
)
# The makers' margin, by whether they are alone and by their tricks.
MARGINS = np.array(
    [
        [makers_points(n, alone) or -EUCHRE_POINTS for n in range(TRICKS + 1)]
        for alone in (False, True)
    ]
)


def trial_of(
    view: SeatView, actions: tuple[str, ...], maker: Ints, alone: Ints, tricks: Ints
) -> Trial:
    us, scores = view.seat.side, view.standing.scores
    making, makers = maker % 2 == us, MARGINS[alone, tricks]
    margin = np.where(making, makers, -makers)
    ours, theirs = np.maximum(margin, 0), np.maximum(-margin, 0)
    chance = RACE.chance(scores[us] + ours, scores[us.other] + theirs, view.dealer.side != us)
    events = [
        Event("we are euchred", making & (makers < 0), -3),
        Event("the other side is euchred", ~making & (makers < 0), 3),
        Event("we take all five tricks", making & (tricks == TRICKS), 1 + 2 * float(alone.mean())),
        Event("the other side takes all five tricks", ~making & (tricks == TRICKS), -1.5),
    ]
    if view.contract:
        return match_trial(view, actions, (ours, theirs), chance, PRIZE, events)
    scoring = Event("we score", margin > 0, 2.5)
    events += [scoring, Event("we score four", margin == 4, 2)]
    trial = match_trial(view, actions, (ours, theirs), chance, PRIZE, events)
    return trial._replace(outlooks=outlooks(scoring))
