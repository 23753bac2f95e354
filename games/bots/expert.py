"""Expert forms a first opinion of its moves, and plays them out until the best is clear."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.bots import options
from games.bots.bot import Advice, Bot
from games.bots.kernel.bits import size
from games.bots.kernel.sampling import CHAIN, Deals
from games.bots.options import Option
from games.bots.reading import Reading
from games.bots.search import Search
from games.bots.sight import Sight
from games.bots.value.trial import Trial
from games.bots.value.worth import Floats
from games.bots.wording.explaining import Contest, explained
from games.bots.wording.moves import forced
from games.engine.state import CALLING, THROW_IN, Phase
from games.engine.view import SeatView

# The work of each round, as deals times moves times the cards in a hand, and the most deals that a
# round takes. The last tricks, where a choice matters most, are cheap to try on many deals.
ROUNDS, MOST_DEALS = (1200, 2400), 192
CALL_ROUNDS = (2000, 4000)
# A move that is rated this many grains behind the best is not tried, if the rating is trusted.
HOPELESS = 13.0
# A first opinion counts as this many deals. The networks cannot tell how much is at stake, so each
# grain of a rating stands for this share of the spread that the trial shows.
OPINION_DEALS, OPINION_SPREAD = 32, 0.02
# A move is still in the running while a standard error would make it best by this many grains.
ENOUGH = 3.0
# Deals from one chain resemble each other, and a few deals may all miss a rare turn of events. The
# spread of a gain is therefore widened by this factor, and by this many grains.
WIDENING, LEAST_SPREAD = 1.15, 3.0
# This many last tricks are solved, first on any deals that the rules allow and then on likely ones.
SOLVED_TRICKS, POSSIBLE_DEALS, SOLVED_DEALS = 3, 160, 48


class Estimate(NamedTuple):
    """By move, what it gains in grains after its margin, and the standard error of that."""

    gain: Floats
    error: Floats


def choose(bot: Bot, view: SeatView) -> Advice:
    if len(view.legal) == 1:
        return forced(view)
    reading = bot.read(view)
    sight = Sight(reading) if view.phase is Phase.PLAY else None
    action, contest = _best(bot, reading, options_of(bot, reading, sight))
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
    hopeful = (o for o in others if o.trust * (to_beat - o.hope + o.margin) < HOPELESS)
    return list(dict.fromkeys((first, *hopeful, plainest)))


def _best(bot: Bot, reading: Reading, found: list[Option]) -> tuple[str, Contest | None]:
    """The best action, and how it fared beside its nearest rival if it had one."""
    search, trial, view = None, None, reading.view
    if solvable := _is_solvable(reading, found):
        # Neither a first opinion nor a belief may keep a card that can only lose.
        search = Search(reading, "play")
        found = _unbeaten(search, found, search.possible_deals(POSSIBLE_DEALS))
    if len(running := _worth_trying(found)) == 1:
        return running[0].action, None
    search = search or Search(reading, "play")
    for work in ROUNDS if view.phase is Phase.PLAY else CALL_ROUNDS:
        chains = round(bot.model.effort * work / (len(running) * view.counts[view.seat] * CHAIN))
        deals = search.deals(min(CHAIN * max(chains, 1), MOST_DEALS))
        if solvable and trial is None:
            running = _unbeaten(search, running, deals[:SOLVED_DEALS])
            if len(running) == 1:
                break
        more = search.trial([(option.action,) for option in running], deals)
        trial = trial.and_then(more) if trial else more
        gain, error = _estimate(running, trial, reading.grain)
        barred = bot.passed_over(reading, trial)
        order = np.lexsort((-gain, barred)).tolist()
        if order[0] != 0:
            gain, error = _estimate(running, trial, reading.grain, over=order[0])
        rivals = [n for n in order[1:] if gain[n] + error[n] > ENOUGH and not barred[n]]
        if view.phase not in CALLING:  # a break with a convention must prove itself twice
            margin = running[order[0]].margin
            plainer = [n for n in order if running[n].margin < margin and not barred[n]]
            rivals = [n for n in order if n in (*rivals, *plainer[:1])]
        kept = [order[0], *(rivals or order[1:2])]
        running, trial = [running[number] for number in kept], trial.of(kept)
        if not rivals:
            break
    return running[0].action, trial and Contest(running[1].action, trial.of([0, 1]))


def _estimate(running: Sequence[Option], trial: Trial, grain: float, over: int = 0) -> Estimate:
    """Weighs each move's gain over one of them, in the trial, against the first opinion of it."""
    hope, trust, margin = np.array([option[1:] for option in running]).T
    found, deals = (trial.values - trial.values[:, over, np.newaxis]) / grain, len(trial.values)
    total, opinion = found.sum(axis=0), OPINION_DEALS * np.minimum(trust, trust[over])
    variance = ((found - total / deals) ** 2).sum(axis=0) / deals
    spread = np.sqrt(WIDENING**2 * variance + LEAST_SPREAD**2)
    gain = (total + opinion * OPINION_SPREAD * spread * (hope - hope[over])) / (deals + opinion)
    error, margin = spread / np.sqrt(deals + opinion), margin - margin[over]
    # Luck in the deals must not excuse a break with a convention, so the error adds to its margin.
    return Estimate(gain - margin - np.clip(margin, -error, error), error)


def _is_solvable(reading: Reading, found: Sequence[Option]) -> bool:
    ending = reading.view.phase is Phase.PLAY and size(reading.hand) <= SOLVED_TRICKS
    return ending and len(found) > 1 and THROW_IN not in reading.view.legal


def _unbeaten(search: Search, running: list[Option], deals: Deals) -> list[Option]:
    """Drops each card that another matches in every deal and beats in some, with open cards.

    Playouts can miss that, since the seats in them make mistakes.
    """
    solved = search.solved([option.action for option in running], deals)
    ahead = solved[:, :, np.newaxis] - solved[:, np.newaxis, :]
    beaten = ((ahead.min(axis=0) >= 0) & (ahead.max(axis=0) >= 100)).any(axis=0)
    return [option for option, dropped in zip(running, beaten, strict=True) if not dropped]
