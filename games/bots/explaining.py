"""Puts a trial's figures into words, in the first person."""

import re
from collections.abc import Iterator

from games.bots.bot import Floats, Trial
from games.engine.cards import card_name, is_card
from games.engine.state import Phase
from games.engine.view import SeatView

_SECOND_PERSON = {"I am": "you are", "I": "you", "me": "you", "my": "your", "we": "you"}
_SECOND_PERSON |= {"us": "you", "our": "your"}
_FIRST_PERSON = re.compile(rf"\b({'|'.join(_SECOND_PERSON)})\b")


def to_the_player(words: str) -> str:
    return _FIRST_PERSON.sub(lambda found: _SECOND_PERSON[found[0]], words)


def figure(value: float) -> str:
    """As in "120", "4.5" and "0.25": about two digits, and never an exponent."""
    digits = 0 if abs(value) >= 9.95 else 1 if abs(value) >= 0.95 else 2
    return f"{round(value, digits):,.{digits}f}".removesuffix(".0")


def how_often(chance: float) -> str:
    return f"in {chance:.0%} of likely deals"


def mean_gain(values: Floats, better: int, worse: int) -> float:
    return float(values[:, better].mean() - values[:, worse].mean())


def comparison(trial: Trial, better: int, other: str) -> str:
    """Why a candidate beats the first, called `other`, by what accounts for most of the gain."""
    worse = 0
    points, worth = mean_gain(trial.points, better, worse), mean_gain(trial.worth, better, worse)
    share, words = max(_causes(trial, better, worse), default=(0.0, ""))
    if share > max(worth / 4, 0):
        return f"{words} with {other}"
    if points >= max(worth / 4, 0.005):
        gain = figure(points)
        words = f"we do {gain} point{'s' * (gain != '1')} better on average than with {other}"
    elif worth > 0:
        words = f"at this score we have a better chance of winning the match than with {other}"
    else:
        words = f"we do nearly as well as with {other}, at less risk"
    return f"{words}, and {trial.outlooks[better]}" if trial.outlooks else words


def _causes(trial: Trial, better: int, worse: int) -> Iterator[tuple[float, str]]:
    """Each difference that shows in the figures as told, with its rough worth."""
    for event in trial.events:
        chance, otherwise = event.happens[:, better].mean(), event.happens[:, worse].mean()
        share = float(chance - otherwise) * event.weight
        if abs(chance - otherwise) >= 0.2:
            odds = f"{10 * chance:.0f} of 10 likely deals, against {10 * otherwise:.0f} of 10"
            yield share, f"{event.words} in {odds}"
        elif f"{chance:.0%}" != f"{otherwise:.0%}":
            yield share, f"{event.words} {how_often(chance)}, against {otherwise:.0%}"
    for amount in trial.amounts:
        mean, otherwise = amount.values[:, better].mean(), amount.values[:, worse].mean()
        if f"{mean:.1f}" != f"{otherwise:.1f}":
            words = f"{amount.words.format(f'{mean:.1f}')} on average, against {otherwise:.1f}"
            yield float(mean - otherwise) * amount.weight, words


def deed(view: SeatView, action: str) -> str:
    """A move as the start of a sentence: "Trumped with the 4 of spades"."""
    if not is_card(action):
        words = view.rules.call_words(view, len(view.calls), action)
        return words[0].upper() + words[1:]
    return f"{_verb(view, action)} the {card_name(action)}"


def _verb(view: SeatView, card: str) -> str:
    if view.phase is Phase.DISCARD:
        return "Discarded"
    if not view.trick:
        return "Led"
    ranking = view.ranking
    best, following = ranking.winning(view.trick), ranking.suit[card] == ranking.led(view.trick)
    if ranking.beats(card, best.action):
        if ranking.suit[card] == ranking.trump and not following:
            return "Trumped with"
        return f"Beat the {card_name(best.action)} with"
    if not following:
        return "Threw"
    could_win = any(ranking.beats(other, best.action) for other in view.legal)
    return "Ducked with" if could_win and best.seat.side != view.seat.side else "Played"
