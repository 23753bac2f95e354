"""The result of playing candidate moves out on the same likely deals."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.bots.kernel.sampling import CHAINS, Ints

Floats: TypeAlias = NDArray[np.float64]
Bools: TypeAlias = NDArray[np.bool_]


class Event(NamedTuple):
    """Something that a player cares about, and whether it happens, by deal and candidate."""

    words: str  # in the first person, as in "we make our bid", which the coach turns into "you"
    happens: Bools
    weight: float  # roughly the points that it gains this seat's side, and negative if it is bad


class Amount(NamedTuple):
    """Something that a player counts, by deal and candidate."""

    words: str  # with a place for the number, as in "we take {} bags"
    values: Ints
    weight: float  # roughly the points that each one gains this seat's side


class Trial(NamedTuple):
    """How each candidate fared. The arrays have a row for a deal and a column for a candidate."""

    points: Floats  # this side's points on the hand, less the other side's
    values: Floats  # the same, adjusted for what the hand does to the match
    events: Sequence[Event] = ()
    amounts: Sequence[Amount] = ()
    # For each candidate, the safety margin in points that it must earn to be chosen.
    margins: Sequence[float] = ()
    # For each candidate, a forecast such as "we make our bid in 90% of likely deals".
    forecasts: Sequence[str] = ()

    @property
    def cautious_values(self) -> Floats:
        return self.values - np.array(self.margins, np.float64) if self.margins else self.values


def gains(values: Floats, over: int) -> tuple[Floats, Floats]:
    """Each candidate's mean gain over one of them, and the standard error of that gain.

    Deals from one chain resemble each other, so the error is taken across chains.
    """
    by_chain = (values - values[:, [over]]).reshape(CHAINS, -1, values.shape[1]).mean(axis=1)
    return by_chain.mean(axis=0), by_chain.std(axis=0, ddof=1) / np.sqrt(CHAINS)
