"""What Expert, the coach and the site need from a game's computer players."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from games.bots.value.trial import Trial
from games.bots.wording.moves import noun
from games.engine.view import SeatView

# All the actions of one move. That is one action, except where cards are chosen together.
Actions: TypeAlias = tuple[str, ...]


class Level(StrEnum):
    LEARNER = "learner"
    CAREFUL = "careful"
    EXPERT = "expert"


class Advice(NamedTuple):
    """An action, and one plain sentence in the first person and the past tense that says why."""

    action: str
    reason: str


class Bot(ABC):
    """One game's three levels. Each is asked only when its seat is to act."""

    worthwhile: float  # the least gain, in points, for which Expert departs from Careful's move
    inaccuracy: float  # the least loss, in points, that the coach calls an inaccuracy
    mistake: float  # the least loss that it calls a mistake
    # If a first trial leaves Expert in doubt, a second has this many times the deals. 0 for none.
    second_look = 0

    @abstractmethod
    def learner(self, view: SeatView) -> Advice: ...

    @abstractmethod
    def careful(self, view: SeatView) -> Advice: ...

    @abstractmethod
    def candidates(self, view: SeatView, first: str) -> tuple[str, ...]:
        """This action, and then the other sensible ones."""

    @abstractmethod
    def trial(self, view: SeatView, moves: Sequence[Actions], seed: int, scale: int = 1) -> Trial:
        """Plays these moves out on `scale` times the usual number of likely deals.

        Careful finishes any move that has fewer actions than the view calls for.
        """

    def careful_move(self, view: SeatView) -> Actions:
        """All of Careful's move. Several cards are in the order that hands are held in."""
        return (self.careful(view).action,)

    def name(self, view: SeatView, action: str) -> str:
        """An action as a noun, such as "the 9 of hearts" or "a bid of 3"."""
        return noun(action)
