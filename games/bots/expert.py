"""Expert: try the candidates on likely deals, and leave convention only for a clear gain."""

import hashlib

import numpy as np

from games.bots.bot import Advice, Bot, Floats, Trial, candidates
from games.bots.explaining import comparison, deed
from games.bots.kernel.sampling import CHAINS
from games.engine.view import SeatView

# How many standard errors a gain must reach before it is more than noise.
CLEAR = 1.0
# How many standard errors a gain might plausibly be out by.
DOUBT = 1.5


def seed_of(view: SeatView, purpose: str = "play") -> int:
    """The same knowledge gives the same seed, in any process."""
    known = (purpose, view.rules.slug, view.seat.name, view.dealer.name, tuple(view.standing))
    moves = [move.action for move in view.calls + view.plays]
    text = repr((known, moves, view.cards, view.kitty, view.discards, view.shown))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=4).digest(), "big")


def gains(values: Floats, over: int) -> tuple[Floats, Floats]:
    """Each candidate's mean gain over one of them, and the standard error of that gain.

    Deals from one chain resemble each other, so the error is taken across chains.
    """
    by_chain = (values - values[:, [over]]).reshape(CHAINS, -1, values.shape[1]).mean(axis=1)
    return by_chain.mean(axis=0), by_chain.std(axis=0, ddof=1) / np.sqrt(CHAINS)


def choose(bot: Bot, view: SeatView) -> Advice:
    conventional = bot.careful(view)
    if len(view.legal) == 1:
        return conventional
    trial = bot.trial(view, [conventional.action], seed_of(view))
    if bot.second_look and (rivals := _still_in_doubt(bot, trial)):
        trial = bot.retrial(view, candidates([conventional.action], rivals), seed_of(view, "again"))
    if best := _best(bot, trial):
        action = trial.actions[best]
        why = comparison(trial, best, bot.name(view, conventional.action))
        return Advice(action, f"{deed(view, action)}: {why}.")
    if trial.outlooks:
        return conventional._replace(reason=f"{conventional.reason[:-1]}; {trial.outlooks[0]}.")
    return conventional


def _best(bot: Bot, trial: Trial) -> int:
    """The first candidate, which is the conventional one, unless another clearly gains."""
    gain, error = gains(trial.cautious_values, over=0)
    clear = gain > np.maximum(CLEAR * error, bot.worthwhile)
    return int(np.argmax(np.where(clear, gain, -np.inf)))


def _still_in_doubt(bot: Bot, trial: Trial) -> list[str]:
    """The moves that might yet prove best, or none if more deals are unlikely to gain much."""
    gain, error = gains(trial.cautious_values, over=_best(bot, trial))
    if (gain + DOUBT * error).max() <= bot.inaccuracy / 2:
        return []
    return [trial.actions[number] for number in np.flatnonzero(gain + DOUBT * error >= 0)]
