"""Gives Expert's reason: the idea from the position, and then what the playouts add to it."""

from typing import NamedTuple

from games.bots.bot import Advice, Bot
from games.bots.kernel.bits import lowest, only
from games.bots.reading import Reading
from games.bots.search import Search
from games.bots.sight import Sight
from games.bots.value.trial import Trial
from games.bots.wording import leading
from games.bots.wording.comparisons import Cause, forecast, in_ten, main_cause, match_events
from games.bots.wording.ideas import Idea, named, told
from games.engine.state import CALLING, PASS, THROW_IN

AS_GOOD = 2.0  # in grains: moves that are this near each other are as good as each other
REAL_GAIN = 4.0  # a figure is given only for a move that gains this many
ALL_BUT_LOST = 0.15
# A card that needed no search is still tried on a few deals once its side must win this share of
# all that is left, to see whether the contract is lost.
STEEP, FORECAST_DEALS = 0.6, 32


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
    card = sight if action != THROW_IN else None
    more = _lost_cause(bot, card, action, contest) if card else ""
    if not more and contest:
        more = _afterword(bot, reading, action, contest)
    if not more and card:
        more = _same_work(card, reading.bit(action))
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


def _lost_cause(bot: Bot, sight: Sight, action: str, contest: Contest | None) -> str:
    """Says so when the side's contract is lost or nearly, and what the card still tries for."""
    reading, words = sight.reading, bot.words
    if sight.defending or sight.seat in sight.nils or sight.needs < STEEP * sight.to_win:
        return ""
    holding_down = f"I played to hold down the other side's {words.spoils}"
    if sight.needs > sight.to_win:
        return f"{words.goal} was lost, and {holding_down}" if bot.wants_tricks(sight) else ""
    if contest:
        trial = contest.trial
    else:
        search = Search(reading, "forecast")
        trial = search.trial([(action,)], search.deals(FORECAST_DEALS))
    chance = bot.events(reading, trial)[0].happens[:, 0].mean()
    hope = "I still played for it" if chance else holding_down
    return f"{words.goal} was all but lost, and {hope}" if chance < ALL_BUT_LOST else ""


def _afterword(bot: Bot, reading: Reading, action: str, contest: Contest) -> str:
    view, grains = reading.view, contest.gain / reading.grain
    rival = bot.name(view, contest.rival)
    if abs(grains) <= AS_GOOD:
        return f"{rival} was about as good"
    if grains < REAL_GAIN:
        return ""
    if cause := cause_of(bot, reading, contest.trial):
        return cause.figure.format(rival)
    if view.phase not in CALLING:
        return ""
    goal = bot.events(reading, contest.trial)[0]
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
