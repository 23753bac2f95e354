"""Grades a move on what its seat could know at the time, never on how the hand turned out."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from games.bots import expert
from games.bots.bot import Actions, Bot
from games.bots.selections import rivals, without
from games.bots.value.trial import Floats, Trial, gains
from games.bots.wording.comparisons import comparison, to_the_player
from games.engine.cards import in_order
from games.engine.view import SeatView
from games.engine.words import count, series

# The coach tries this many times as many deals as Expert does, and they are other deals.
SCALE = 3
# It finds fault only with a loss of this many standard errors, which is more than Expert needs.
CLEAR = 2.5


class Verdict(StrEnum):
    FINE = "fine"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"


class Grade(NamedTuple):
    verdict: Verdict
    better: tuple[str, ...] = ()  # the whole move to prefer, unless the one made was fine
    cost: float = 0.0  # in points
    why: str = ""


def grade(bot: Bot, view: SeatView, actions: Sequence[str]) -> Grade:
    """Grades a whole move. Cards that are chosen together are one choice, in any order."""
    if isinstance(actions, str) or len(actions) != view.move_size:
        raise ValueError(f"This move is a sequence of {count(view.move_size, 'action')}.")
    if len(view.legal) == 1:
        return Grade(Verdict.FINE, why="It was the only legal move.")
    moves, trial = _try_against_others(bot, view, actions)
    gain, error = gains(trial.values, over=0)
    # A bolder move is held to Expert's own safety margin before it counts as better.
    margins = np.array(trial.margins or [0.0] * len(moves))
    boldness = margins - margins[0]
    margin = np.maximum(boldness, 0)
    # To give up cards that convention says must be kept, such as trumps, is a mistake whenever it
    # clearly loses, even where the contract was so poor that little was left to lose.
    ruinous = (len(actions) > 1) & (-boldness >= bot.mistake)
    clear = (gain > CLEAR * error) & (ruinous | (gain - margin >= bot.inaccuracy))
    if not clear.any():
        return Grade(Verdict.FINE, why="No other move was clearly better.")
    best = _nearest_of_the_best(bot, moves, np.where(clear, gain - margin, -np.inf))
    # In a match as good as decided little is at stake, but points thrown away are still a mistake.
    points, points_error = gains(trial.points, over=0)
    loss = np.maximum(gain - error, points - points_error) - margin
    serious = ruinous[best] or loss[best] >= bot.mistake
    verdict = Verdict.MISTAKE if serious else Verdict.INACCURACY
    # Where the match hangs on the move and the points do not, the cost is their equivalent.
    cost = float(points[best] if points[best] >= gain[best] / 4 else gain[best])
    better, made = _contrast(bot, view, moves[best], moves[0])
    why = f"With {better}, {comparison(trial, best, made)}."
    return Grade(verdict, moves[best], round(cost, 2), to_the_player(why))


def name_of(bot: Bot, view: SeatView, actions: Sequence[str]) -> str:
    """A whole move as a noun, such as "a bid of 3". Several cards are listed best first."""
    if len(actions) > 1:
        suit, strength, trump = view.ranking.suit, view.ranking.strength, view.ranking.trump
        actions = sorted(
            in_order(actions),
            key=lambda card: (suit[card] is None, suit[card] != trump, -strength[card]),
        )
    return series([bot.name(view, action) for action in actions])


def _try_against_others(
    bot: Bot, view: SeatView, actions: Sequence[str]
) -> tuple[list[Actions], Trial]:
    """The move made and then its rivals, with a trial of them in that order."""
    seed, scale = expert.seed_of(view, "coach"), SCALE + bot.second_look
    if len(actions) == 1:
        moves: list[Actions] = [(action,) for action in bot.candidates(view, actions[0])]
    else:
        # Rivals are picked on other deals than they are judged on, so luck does not flatter them.
        made = in_order(actions)
        moves = [made, *rivals(bot, view, made, expert.seed_of(view, "rivals"))]
    return moves, bot.trial(view, moves, seed, scale)


def _nearest_of_the_best(bot: Bot, moves: Sequence[Actions], merits: Floats) -> int:
    """Of the moves that leave nothing to fault, the one that changes the fewest actions."""
    changes = [(Counter(move) - Counter(moves[0])).total() for move in moves]
    faultless = np.flatnonzero(merits > merits.max() - bot.inaccuracy).tolist()
    return min(faultless, key=lambda number: (changes[number], -merits[number]))


def _contrast(bot: Bot, view: SeatView, better: Actions, made: Actions) -> tuple[str, str]:
    """Names the better move and the one made, leaving out the cards that they share."""
    if len(made) == 1:
        return name_of(bot, view, better), name_of(bot, view, made)
    keep = name_of(bot, view, without(made, better))
    throw = name_of(bot, view, without(better, made))
    return f"{keep} kept and {throw} thrown instead", "the cards that you chose"
