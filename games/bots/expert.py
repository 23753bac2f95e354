"""Expert tries the candidates on likely deals, and leaves Careful's move only for a clear gain."""

import hashlib

import numpy as np

from games.bots.bot import Advice, Bot
from games.bots.value.trial import Trial, gains
from games.bots.wording.comparisons import comparison
from games.bots.wording.moves import deed
from games.engine.state import Phase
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


def choose(bot: Bot, view: SeatView) -> Advice:
    usual = bot.careful(view)
    if len(view.legal) == 1:
        return usual
    moves = [(action,) for action in bot.candidates(view, usual.action)]
    # Cards that all do the same work need no trial, but a lone call is tried for its forecast.
    if len(moves) == 1 and view.phase is Phase.PLAY:
        return usual
    trial = bot.trial(view, moves, seed_of(view))
    if bot.second_look and (doubtful := _still_in_doubt(bot, trial)):
        moves = [moves[number] for number in sorted({0, *doubtful})]
        trial = bot.trial(view, moves, seed_of(view, "again"), bot.second_look)
    if best := _best(bot, trial):
        (action,), why = moves[best], comparison(trial, best, bot.name(view, usual.action))
        return Advice(action, f"{deed(view, action)}: {why}.")
    if trial.forecasts:
        return Advice(usual.action, f"{usual.reason.removesuffix('.')}; {trial.forecasts[0]}.")
    return usual


def _best(bot: Bot, trial: Trial) -> int:
    """The first candidate, which is Careful's, unless another clearly gains."""
    gain, error = gains(trial.cautious_values, over=0)
    clear = gain > np.maximum(CLEAR * error, bot.worthwhile)
    return int(np.argmax(np.where(clear, gain, -np.inf)))


def _still_in_doubt(bot: Bot, trial: Trial) -> list[int]:
    """The candidates that might yet prove best, or none if more deals are unlikely to gain much."""
    gain, error = gains(trial.cautious_values, over=_best(bot, trial))
    hopes = gain + DOUBT * error
    if hopes.max() <= bot.inaccuracy / 2:
        return []
    return [number for number, hope in enumerate(hopes) if hope >= 0]
