"""What a game's computer players must provide."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.engine.cards import Card, card_name, is_card
from games.engine.view import SeatView

Floats: TypeAlias = NDArray[np.float64]
# Several cards that are chosen together as one move, in the order that hands are held in.
Selection: TypeAlias = tuple[Card, ...]


class Level(StrEnum):
    LEARNER = "learner"
    CAREFUL = "careful"
    EXPERT = "expert"


class Advice(NamedTuple):
    """A move, and one plain sentence in the first person and the past tense that says why."""

    action: str
    reason: str


class Event(NamedTuple):
    """Something that a player cares about, and whether it happens, by deal and candidate."""

    words: str  # "we make our bid": in the first person, which the coach turns into "you"
    happens: NDArray[np.bool_]
    weight: float  # roughly what it is worth to this seat's side, in points; negative if bad


class Amount(NamedTuple):
    """Something that a player counts, by deal and candidate."""

    words: str  # "we take {} bags"
    values: NDArray[np.int64]
    weight: float  # roughly what each one is worth to this seat's side, in points


class Trial(NamedTuple):
    """Candidate moves, each played out on the same likely deals. Arrays are deal by candidate."""

    actions: tuple[str, ...]
    points: Floats  # this side's margin on the hand
    worth: Floats  # the same, adjusted for what it does to the match
    events: Sequence[Event] = ()
    caution: Floats | None = None  # by candidate: the safety margin that it must earn
    amounts: Sequence[Amount] = ()
    outlooks: Sequence[str] = ()  # by candidate: "we make our bid in 90% of likely deals"

    @property
    def cautious_values(self) -> Floats:
        return self.worth if self.caution is None else self.worth - self.caution


class Bot(ABC):
    """One game's three levels. Each is asked only when its seat is to act."""

    # In points: Expert leaves the conventional move for no smaller gain, and the coach calls no
    # smaller loss an inaccuracy or a mistake.
    worthwhile: float
    inaccuracy: float
    mistake: float
    # Where a first trial leaves Expert in doubt, the scale of a second one; 0 for none.
    second_look = 0

    @abstractmethod
    def learner(self, view: SeatView) -> Advice: ...

    @abstractmethod
    def careful(self, view: SeatView) -> Advice: ...

    @abstractmethod
    def trial(self, view: SeatView, include: Sequence[str], seed: int, scale: int = 1) -> Trial:
        """Tries the sensible moves, `include` first and in order, on `scale` times the samples."""

    def retrial(self, view: SeatView, actions: Sequence[str], seed: int) -> Trial:
        """The second look, in which moves other than these may be left out."""
        return self.trial(view, actions, seed, self.second_look)

    def usual_selection(self, view: SeatView) -> Selection:
        """Careful's whole move. Only a game with moves of several cards provides this."""
        raise NotImplementedError

    def try_selections(
        self, view: SeatView, selections: Sequence[Selection], seed: int, scale: int = 1
    ) -> Trial:
        """Tries just these whole moves. Only a game with moves of several cards provides this."""
        raise NotImplementedError

    def name(self, view: SeatView, action: str) -> str:
        """A move as a noun: "the 9 of hearts", "a bid of 3"."""
        if is_card(action):
            return f"the {card_name(action)}"
        return "a pass" if action == "pass" else action


def candidates(include: Sequence[str], others: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*include, *others)))
