"""Grades a move on what its seat could know at the time, never on how the hand turned out."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from games.bots import expert
from games.bots.bot import Bot
from games.bots.explaining import comparison, to_the_player
from games.engine.view import SeatView

# The coach looks harder than Expert does, on other deals, and needs more before it finds fault.
SCALE = 3
CLEAR = 2.5


class Verdict(StrEnum):
    FINE = "fine"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"


class Grade(NamedTuple):
    verdict: Verdict
    better: str = ""  # the action to prefer, unless the move was fine
    cost: float = 0.0  # in points
    why: str = ""


def grade(bot: Bot, view: SeatView, action: str) -> Grade:
    if len(view.legal) == 1:
        return Grade(Verdict.FINE, why="It was the only legal move.")
    trial = bot.trial(view, [action], expert.seed_of(view, "coach"), SCALE + bot.second_look)
    gain, error = expert.gains(trial.worth, over=0)
    # A bolder move is held to Expert's own safety margin before it counts as better.
    margin = 0 if trial.caution is None else np.maximum(trial.caution - trial.caution[0], 0)
    clear = (gain > CLEAR * error) & (gain - margin >= bot.inaccuracy)
    if not clear.any():
        return Grade(Verdict.FINE, why="No other move was clearly better.")
    best = int(np.argmax(np.where(clear, gain - margin, -np.inf)))
    # In a match as good as decided little is at stake, but points thrown away are still a mistake.
    points, points_error = expert.gains(trial.points, over=0)
    serious = (np.maximum(gain - error, points - points_error) - margin)[best] >= bot.mistake
    better = trial.actions[best]
    why = f"With {bot.name(view, better)}, {comparison(bot, view, trial, best, 0)}."
    verdict = Verdict.MISTAKE if serious else Verdict.INACCURACY
    # Where the match hangs on the move and the points do not, the cost is their equivalent.
    cost = float(points[best] if points[best] >= gain[best] / 4 else gain[best])
    return Grade(verdict, better, round(cost, 2), to_the_player(why))
