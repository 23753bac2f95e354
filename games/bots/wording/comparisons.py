"""Puts a trial's figures into words, in the first person."""

import re
from collections.abc import Iterator

from games.bots.value.trial import Event, Floats, Trial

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


def forecasts(event: Event) -> list[str]:
    """Says how often the event happens, for each candidate."""
    return [f"{event.words} {how_often(chance)}" for chance in event.happens.mean(axis=0)]


def _mean_gain(values: Floats, better: int) -> float:
    return float(values[:, better].mean() - values[:, 0].mean())


def comparison(trial: Trial, better: int, other: str) -> str:
    """Why a candidate beats the first, called `other`, by what accounts for most of the gain."""
    points, value = _mean_gain(trial.points, better), _mean_gain(trial.values, better)
    share, words = max(_causes(trial, better), default=(0.0, ""))
    if share > max(value / 4, 0):
        return f"{words} with {other}"
    if points >= max(value / 4, 0.005):
        gain = figure(points)
        words = f"we do {gain} point{'s' * (gain != '1')} better on average than with {other}"
    elif value > 0:
        words = f"at this score we have a better chance of winning the match than with {other}"
    else:
        words = f"we do nearly as well as with {other}, at less risk"
    return f"{words}, and {trial.forecasts[better]}" if trial.forecasts else words


def _causes(trial: Trial, better: int) -> Iterator[tuple[float, str]]:
    """Each difference that survives rounding, as its rough share of the gain and its words."""
    for event in trial.events:
        chance, otherwise = event.happens[:, better].mean(), event.happens[:, 0].mean()
        share = float(chance - otherwise) * event.weight
        if abs(chance - otherwise) >= 0.2:
            odds = f"{10 * chance:.0f} of 10 likely deals, against {10 * otherwise:.0f} of 10"
            yield share, f"{event.words} in {odds}"
        elif f"{chance:.0%}" != f"{otherwise:.0%}":
            yield share, f"{event.words} {how_often(chance)}, against {otherwise:.0%}"
    for amount in trial.amounts:
        mean, otherwise = amount.values[:, better].mean(), amount.values[:, 0].mean()
        if f"{mean:.1f}" != f"{otherwise:.1f}":
            words = f"{amount.words.format(f'{mean:.1f}')} on average, against {otherwise:.1f}"
            yield float(mean - otherwise) * amount.weight, words
