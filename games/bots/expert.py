"""Expert forms a first opinion of its moves, and plays them out until the best is clear."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.bots import options
from games.bots.bot import Advice, Bot
from games.bots.kernel.bits import size
from games.bots.kernel.sampling import Deals
from games.bots.options import Option
from games.bots.reading import Reading
from games.bots.search import Search
from games.bots.sight import Sight
from games.bots.value.trial import Trial
from games.bots.value.worth import Floats
from games.bots.wording.explaining import Contest, explained
from games.bots.wording.moves import forced
from games.engine.state import CALLING, CHOOSING, THROW_IN, Phase
from games.engine.view import SeatView

ROUNDS = (48, 96, 192)  # the fresh deals of each round, for as long as the choice is in doubt
# A move is still in the running while this many standard errors would make it best by ENOUGH
# grains. Before any search the errors are its doubt, and are given more room.
ERRORS, FIRST_ERRORS, ENOUGH = 1.3, 3.0, 0.5
# Deals from one chain resemble each other, and a few deals may all miss a rare turn of events. The
# spread of a gain is therefore widened by this factor, and by this many grains.
WIDENING, LEAST_SPREAD = 1.15, 3.0
SOLVED_TRICKS = 3


class Estimate(NamedTuple):
    """By move, what it gains in grains after its margin, and the standard error of that."""

    gain: Floats
    error: Floats


def choose(bot: Bot, view: SeatView) -> Advice:
    if len(view.legal) == 1:
        return forced(view)
    reading = bot.read(view)
    sight = Sight(reading) if view.phase is Phase.PLAY else None
    action, contest = _best(bot, reading, _worth_trying(options_of(bot, reading, sight)))
    return explained(bot, reading, sight, action, contest)


def options_of(bot: Bot, reading: Reading, sight: Sight | None) -> list[Option]:
    if sight:
        return options.cards(bot, sight)
    return (options.calls if reading.view.phase in CALLING else options.spares)(bot, reading)


def _worth_trying(found: Sequence[Option]) -> list[Option]:
    """The options that might prove best, with the likeliest first.

    The most conventional one is among them, so that a first opinion alone never overrules it.
    """
    first, *others = ranked = sorted(found, key=lambda option: option.margin - option.hope)
    to_beat, plainest = first.hope - first.margin, min(ranked, key=lambda option: option.margin)
    hopeful = (o for o in others if o.hope - o.margin + FIRST_ERRORS * o.doubt > to_beat)
    return list(dict.fromkeys((first, *hopeful, plainest)))


def _best(bot: Bot, reading: Reading, running: list[Option]) -> tuple[str, Contest | None]:
    """The best action, and how it fared beside its nearest rival if it had one."""
    search, trial = Search(reading, "play"), None
    for count in ROUNDS:
        if len(running) == 1:
            break
        deals = search.deals(count)
        if trial is None and len(running := _unbeaten(search, running, deals)) == 1:
            break
        more = search.trial([(option.action,) for option in running], deals)
        trial = trial.and_then(more) if trial else more
        gain, error = _estimate(running, trial, reading.grain)
        barred = bot.passed_over(reading, trial)
        order = np.lexsort((-gain, barred)).tolist()
        if order[0] != 0:  # the estimates are of gains over the first move
            gain, error = _estimate(running, trial, reading.grain, order[0])
        running, trial = [running[number] for number in order], trial.of(order)
        hopeful = ((gain + ERRORS * error > ENOUGH) & ~barred)[order]
        kept = [0, *(1 + np.flatnonzero(hopeful[1:])).tolist()]
        if len(kept) == 1:
            break
        running, trial = [running[number] for number in kept], trial.of(kept)
    return running[0].action, trial and Contest(running[1].action, trial.of([0, 1]))


def _estimate(running: Sequence[Option], trial: Trial, grain: float, over: int = 0) -> Estimate:
    """Weighs each move's gain over one of them, in the trial, against the first opinion of it."""
    hope, doubt, margin = np.array([option[1:] for option in running]).T
    hope, found = hope - hope[over], (trial.values - trial.values[:, over, np.newaxis]) / grain
    mean = found.sum(axis=0) / len(found)
    spread = WIDENING**2 / len(found) * ((found - mean) ** 2).sum(axis=0) + LEAST_SPREAD**2
    by_trial, by_opinion = len(found) / spread, 1 / np.maximum(doubt, doubt[over]) ** 2
    gain = (by_trial * mean + by_opinion * hope) / (by_trial + by_opinion)
    return Estimate(gain - margin + margin[over], (by_trial + by_opinion) ** -0.5)


def _unbeaten(search: Search, running: list[Option], deals: Deals) -> list[Option]:
    """In the last tricks, drops each card that another matches in every deal and beats in some.

    Playouts can miss that, since the seats in them make mistakes.
    """
    reading, actions = search.reading, [option.action for option in running]
    playing = reading.view.phase not in (*CALLING, *CHOOSING) and THROW_IN not in actions
    if not playing or size(reading.hand) > SOLVED_TRICKS:
        return running
    solved = search.solved(actions, deals)
    ahead = solved[:, :, np.newaxis] - solved[:, np.newaxis, :]
    beaten = ((ahead.min(axis=0) >= 0) & (ahead.max(axis=0) >= 100)).any(axis=0)
    return [option for option, dropped in zip(running, beaten, strict=True) if not dropped]
