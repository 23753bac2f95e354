"""A game's computer players: Learner and Careful, and what Expert and the coach need of a game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np

from games.bots import learner
from games.bots.conventions import NEVER, Convention, binding, keeping_to
from games.bots.kernel.bits import NONE, Cards, highest, lowest, only
from games.bots.kernel.playouts import COUNTERS, TAKEN, side_total
from games.bots.model import Model
from games.bots.reading import Reading
from games.bots.search import Actions
from games.bots.sight import Sight, by_suit
from games.bots.value.trial import Amount, Bools, Event, Trial
from games.bots.wording import following, leading, sparing
from games.bots.wording.ideas import Idea, told
from games.bots.wording.moves import Advice as Advice
from games.bots.wording.moves import forced, noun
from games.engine.state import CALLING, CHOOSING, THROW_IN
from games.engine.view import SeatView


class Level(StrEnum):
    LEARNER = "learner"
    CAREFUL = "careful"
    EXPERT = "expert"


class Words(NamedTuple):
    """How a game speaks of its contract, in the first person."""

    we_make: str = "we make our bid"
    to_make: str = "a chance to make our bid"
    we_set: str = "we set the other side"
    to_set: str = "a chance to set the other side"
    goal: str = "our bid"
    trick: str = "trick"
    spoils: str = "tricks"  # what the sides play for


class Bot(ABC):
    """Each level is asked only when its seat is to act."""

    model: Model[Any]
    words = Words()

    # What every game provides.

    @abstractmethod
    def learner_call(self, view: SeatView) -> Advice: ...

    @abstractmethod
    def call_idea(self, reading: Reading, action: str) -> Idea:
        """What speaks for any call that the conventions allow."""

    @abstractmethod
    def call_habit(self, reading: Reading, made: str, better: str) -> str:
        """The kind of mistake that one call is beside another, such as "bids one too few"."""

    @abstractmethod
    def conventions(self, sight: Sight) -> Iterable[Convention]: ...

    @abstractmethod
    def rule_of_thumb(self, sight: Sight) -> int:
        """Careful's card, of the several that the conventions leave it."""

    # What a game may change.

    def learner_card(self, view: SeatView) -> Advice:
        return learner.play_to_win(view)

    def call_margins(self, reading: Reading) -> Mapping[str, float]:
        """The calls to consider, Careful's first, with what each must gain to be preferred."""
        return {action: margin for action, (_, margin) in reading.rated_calls.items()}

    def meaning(self, view: SeatView, action: str) -> str:
        """What a computer partner takes a call to mean, in a few words, if it means anything."""
        return ""

    def gives_up(self, sight: Sight) -> bool:
        """Whether Careful throws the hand in, when it may do so in place of a lead."""
        return False

    def wants_tricks(self, sight: Sight, trial: Trial | None = None) -> bool:
        """Whether a card was chosen to take tricks. In any trial it is the first of two moves."""
        return True

    def other_spares(self, reading: Reading, usual: Cards) -> Cards:
        """The cards that Expert considers parting with, beside Careful's."""
        plain = reading.hand & ~usual & ~reading.trumps
        return sum(only(lowest(held)) for held in by_suit(plain))

    def spare_margin(self, reading: Reading, chosen: Cards, usual: Cards) -> float:
        """What a whole discard or pass must gain, in grains, to be preferred to Careful's."""
        return NEVER * (chosen & ~usual & reading.trumps != 0)

    def spare_idea(self, reading: Reading, card: int) -> Idea:
        return sparing.discard_idea(reading, card)

    def card_idea(self, sight: Sight, card: int, wanted: bool) -> Idea:
        return (leading.idea if sight.leading else following.idea)(sight, card, wanted)

    def passed_over(self, reading: Reading, trial: Trial) -> Bools:
        """The moves of a trial that Expert will not make, whatever their value."""
        return np.zeros(trial.values.shape[1], np.bool_)

    def events(self, reading: Reading, trial: Trial) -> list[Event]:
        """What hangs on the hand. The first is this side's own goal."""
        maker, words = np.broadcast_to(trial.auctions["maker"], trial.ours.shape), self.words
        ours = (maker != NONE) & ((maker ^ reading.seat) & 1 == 0)
        theirs, stake = (maker != NONE) & ~ours, 2 * float(abs(trial.points).mean())
        made = Event(words.we_make, ours & (trial.ours > 0), stake, words.to_make, ours)
        beaten = Event(words.we_set, theirs & (trial.theirs <= 0), stake, words.to_set, theirs)
        return [beaten, made] if theirs.all() else [made, beaten]

    def amounts(self, reading: Reading, trial: Trial) -> list[Amount]:
        if self.model.counters:
            return [Amount("counter", side_total(trial.endings, COUNTERS, reading.seat & 1), 2)]
        tricks = side_total(trial.endings, TAKEN, reading.seat & 1)
        return [Amount(self.words.trick, tricks, 12 * reading.grain)]

    def name(self, view: SeatView, action: str) -> str:
        """An action as a noun, such as "the 9 of hearts" or "a bid of 3"."""
        return noun(action)

    # What is the same in every game.

    def read(self, view: SeatView) -> Reading:
        return Reading(self.model, view)

    def learner(self, view: SeatView) -> Advice:
        if len(view.legal) == 1:
            return forced(view)
        if view.phase in CALLING:
            return self.learner_call(view)
        return learner.spare(view) if view.phase in CHOOSING else self.learner_card(view)

    def careful(self, view: SeatView) -> Advice:
        if len(view.legal) == 1:
            return forced(view)
        reading = self.read(view)
        if view.phase in CALLING:
            action = next(iter(self.call_margins(reading)))
            return told(view, action, self.call_idea(reading, action))
        if view.phase in CHOOSING:
            card = reading.spares()[0]
            return told(view, reading.layout.cards[card], self.spare_idea(reading, card))
        sight = Sight(reading)
        if THROW_IN in view.legal and self.gives_up(sight):
            return told(view, THROW_IN, leading.giving_up(sight))
        card = self.careful_card(sight)
        idea = self.card_idea(sight, card, self.wants_tricks(sight))
        return told(view, reading.layout.cards[card], idea)

    def careful_card(self, sight: Sight) -> int:
        cards = keeping_to(sight.legal, binding(sight, self.conventions(sight)))
        card = self.rule_of_thumb(sight.among(cards))
        return of_equals(sight, sight.equals(card) & cards)

    def careful_spares(self, reading: Reading) -> Actions:
        """All of Careful's discard or pass, in the order that hands are held in."""
        return reading.layout.names(sum(map(only, reading.spares())))


def of_equals(sight: Sight, cards: Cards) -> int:
    """A seat leads the highest of equals, which partner can read, and follows with the lowest."""
    return highest(cards) if sight.leading and sight.mate not in sight.nils else lowest(cards)
