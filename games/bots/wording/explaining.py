"""Gives Expert's reason: the idea from the position, and then what the playouts add to it."""

from typing import NamedTuple

from games.bots.bot import Advice, Bot
from games.bots.kernel.bits import lowest, only
from games.bots.reading import Reading
from games.bots.sight import Sight
from games.bots.value.trial import Trial
from games.bots.wording import leading
from games.bots.wording.comparisons import Cause, forecast, in_ten, main_cause, match_events
from games.bots.wording.ideas import Idea, named, told
from games.engine.state import CALLING, PASS, THROW_IN

AS_GOOD = 1.0  # in grains: moves that are this near each other are as good as each other
REAL_GAIN = 3.0  # a figure is given only for a move that gains this many
ALL_BUT_LOST = 0.1


class Contest(NamedTuple):
    """How a move fared beside another, which is the second move of the trial."""

    rival: str
    trial: Trial

    @property
    def gain(self) -> float:
        return float((self.trial.values[:, 0] - self.trial.values[:, 1]).mean())


def explained(
    bot: Bot, reading: Reading, sight: Sight | None, action: str, contest: Contest | None
) -> Advice:
    idea = idea_of(bot, reading, sight, action, contest)
    more = _afterword(bot, reading, action, contest) if contest else ""
    if not more and sight and action != THROW_IN:
        more = _same_work(sight, reading.bit(action))
    return told(reading.view, action, idea, more)


def idea_of(
    bot: Bot, reading: Reading, sight: Sight | None, action: str, contest: Contest | None
) -> Idea:
    if reading.view.phase in CALLING:
        return bot.call_idea(reading, action)
    if not sight:
        return bot.spare_idea(reading, reading.bit(action))
    if action == THROW_IN:
        return leading.giving_up(sight)
    return bot.card_idea(
        sight, reading.bit(action), bot.wants_tricks(sight, contest and contest.trial)
    )


def cause_of(bot: Bot, reading: Reading, trial: Trial) -> Cause | None:
    events = bot.events(reading, trial)
    if trial.result.any():
        events += match_events(trial, 2 * max(event.weight for event in events))
    return main_cause(events, [] if reading.view.phase in CALLING else bot.amounts(reading, trial))


def _afterword(bot: Bot, reading: Reading, action: str, contest: Contest) -> str:
    view, grains = reading.view, contest.gain / reading.grain
    rival = bot.name(view, contest.rival)
    goal = bot.events(reading, contest.trial)[0]
    ours = goal.words == bot.words.we_make and view.phase not in CALLING and action != THROW_IN
    if ours and (chance := forecast(goal, 0)) is not None and chance < ALL_BUT_LOST:
        hope = (
            "still played for it"
            if chance
            else f"played to hold down the other side's {bot.words.spoils}"
        )
        return f"{bot.words.goal} was all but lost, and I {hope}"
    if abs(grains) <= AS_GOOD:
        return f"{rival} was about as good"
    if grains < REAL_GAIN:
        return ""
    if cause := cause_of(bot, reading, contest.trial):
        return cause.figure.format(rival)
    if view.phase not in CALLING:
        return ""
    chance = forecast(goal, int(action == PASS))
    if chance is None or goal.words != bot.words.we_make or (action == PASS and chance > 0.75):
        return ""
    return f"with {rival} " * (action == PASS) + f"{goal.words} {in_ten(chance)}"


def _same_work(sight: Sight, card: int) -> str:
    reading = sight.reading
    others = sight.equals(card) & sight.legal & ~reading.layout.bits[reading.layout.cards[card]]
    if not others or others | only(card) != sight.legal:
        return ""
    return f"the {named(reading, lowest(others))} would have done the same"
