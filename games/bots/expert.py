"""Expert: try the candidates on likely deals, and leave convention only for a clear gain."""

import hashlib

import numpy as np

from games.bots.bot import Advice, Bot, Floats, Trial
from games.bots.kernel.sampling import CHAINS
from games.engine.cards import card_name, is_card
from games.engine.state import Phase, SeatView

# How many standard errors a gain must reach before it is more than noise.
CLEAR = 1.0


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
    gain, error = gains(trial.worth, over=0)
    if trial.caution is not None:
        gain = gain - trial.caution + trial.caution[0]
    clear = gain > np.maximum(CLEAR * error, bot.worthwhile)
    if not clear.any():
        return conventional
    best = int(np.argmax(np.where(clear, gain, -np.inf)))
    action = trial.actions[best]
    return Advice(action, f"{_did(view, action)}: {comparison(bot, view, trial, best, 0)}.")


def comparison(bot: Bot, view: SeatView, trial: Trial, better: int, worse: int) -> str:
    """Why one candidate beats another, by the event that accounts for most of the difference."""
    other = bot.name(view, trial.actions[worse])
    most, words = 0.0, ""
    for event in trial.events:
        chance, otherwise = event.happens[:, better].mean(), event.happens[:, worse].mean()
        out_of = 10 if abs(chance - otherwise) >= 0.15 else 100
        times, other_times = round(chance * out_of), round(otherwise * out_of)
        if times != other_times and (share := (chance - otherwise) * event.weight) > most:
            most = share
            words = (
                f"{event.words} in {times} of {out_of} likely deals, "
                f"against {other_times} of {out_of} with {other}"
            )
    points, worth = (
        float((values[:, better] - values[:, worse]).mean())
        for values in (trial.points, trial.worth)
    )
    if most >= worth / 4 and words:
        return words
    if points >= max(worth / 4, 0.005):
        return f"over the likely deals it gains {points:.2g} points on average against {other}"
    if worth > 0:
        return f"at this score it gives a better chance of winning the match than {other}"
    return f"it scores nearly as well as {other} over the likely deals, with less risk"


def _did(view: SeatView, action: str) -> str:
    if not is_card(action):
        words = view.rules.call_words(view, len(view.calls), action)
        return words[0].upper() + words[1:]
    name = card_name(action)
    if view.phase is Phase.DISCARD:
        return f"Discarded the {name}"
    if not view.trick:
        return f"Led the {name}"
    ranking = view.ranking
    if ranking.beats(action, ranking.winning(view.trick).action):
        trumping = ranking.suit[action] == ranking.trump != ranking.led(view.trick)
        return f"Trumped with the {name}" if trumping else f"Went up with the {name}"
    following = ranking.suit[action] == ranking.led(view.trick)
    return f"Ducked with the {name}" if following else f"Threw the {name}"
