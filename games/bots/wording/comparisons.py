"""Says how two moves fared, in the first person. The better move is the trial's first."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.bots.value.trial import Amount, Bools, Event, Trial

REAL_GAP = 0.08  # a smaller difference between two chances is never cited
REAL_AMOUNT = 0.25  # nor a smaller one between two mean counts
ERRORS = 2.5  # nor one that is within this many standard errors

_SECOND_PERSON = {"I was": "you were", "I am": "you are", "I": "you", "me": "you", "my": "your"}
_SECOND_PERSON |= {"we": "you", "us": "you", "our": "your"}
_FIRST_PERSON = re.compile(rf"\b({'|'.join(_SECOND_PERSON)})\b")


class Cause(NamedTuple):
    """A real difference between the two moves."""

    share: float  # roughly the points of the gain that it accounts for
    figure: str  # with a place for the name of the other move
    loss: str  # what the other move gives away


def to_the_player(words: str) -> str:
    return _FIRST_PERSON.sub(lambda found: _SECOND_PERSON[found[0]], words)


def figure(value: float) -> str:
    """As in "120", "4.5" and "0.25": about two digits, and never an exponent."""
    digits = 0 if abs(value) >= 9.95 else 1 if abs(value) >= 0.95 else 2
    return f"{round(value, digits):,.{digits}f}".removesuffix(".0")


def in_ten(chance: float) -> str:
    """Only what always or never happens is said to happen in 10 or in 0 of 10."""
    if 0.95 <= chance < 1:
        return "in nearly all likely deals"
    if 0 < chance <= 0.05:
        return "in hardly any likely deal"
    return f"in {10 * chance:.0f} of 10 likely deals"


def match_events(trial: Trial, prize: float) -> list[Event]:
    return [
        Event(
            "we win the match on this hand", trial.result > 0, prize, "a chance to win the match"
        ),
        Event("we stay in the match", trial.result >= 0, prize, "a chance to stay in the match"),
    ]


def main_cause(events: Sequence[Event], amounts: Sequence[Amount]) -> Cause | None:
    """What accounts for most of the first move's gain. An event comes before a count."""
    causes = [cause for event in events if (cause := _from_event(event))]
    return max(causes or [c for amount in amounts if (c := _from_amount(amount))], default=None)


def _real_gain(values: Bools, least: float) -> float:
    """The first move's mean gain, or 0 if that is too small or unsure to speak of."""
    gained = values[:, 0].astype(np.int64) - values[:, 1]
    total, count = int(gained.sum()), len(gained)
    sure = total**2 > ERRORS**2 * (int(gained @ gained) - total**2 / count)
    return total / count if sure and total >= least * count else 0.0


def _from_event(event: Event) -> Cause | None:
    # A chance of making a bid cannot be set beside a pass, which has no bid to make.
    if event.applies is not None and not event.applies.all():
        return None
    if not (gain := _real_gain(event.happens, REAL_GAP)):
        return None
    chance, otherwise = event.happens.mean(axis=0)
    odds = f"in {chance:.0%} of likely deals, against {otherwise:.0%}"
    return Cause(gain * event.weight, f"{event.words} {odds} with {{}}", event.prize)


def _from_amount(amount: Amount) -> Cause | None:
    sign = 1 if amount.weight > 0 else -1
    if not (gain := _real_gain(sign * amount.values, REAL_AMOUNT)):
        return None
    how_many = f"{gain:.1f} {'more' if sign > 0 else 'fewer'} {amount.noun}s"
    loss = f"{amount.noun}s" if gain >= 1.5 else f"a {amount.noun}"
    words = f"on average we take {how_many} than with {{}}"
    return Cause(
        gain * abs(amount.weight), words, loss if sign > 0 else f"points in {amount.noun}s"
    )


def forecast(event: Event, move: int) -> float | None:
    """How often the event happens after a move, if it is at stake in most deals."""
    happens = event.happens[:, move]
    if event.applies is None:
        return float(happens.mean())
    applies = event.applies[:, move]
    return float(happens[applies].mean()) if applies.mean() >= 0.5 else None
