"""The computer players of any trick-taking game, but for what is particular to the game."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic

from games.bots.bot import Actions, Advice, Bot
from games.bots.conventions import Fault, margin_of
from games.bots.kernel.bits import NONE, Cards, only
from games.bots.kernel.encoding import EncodedView, encode
from games.bots.kernel.inference import Clues
from games.bots.kernel.layout import UnsupportedDeck
from games.bots.kernel.play import Facts
from games.bots.kernel.sampling import Deals, Effort, Ints
from games.bots.kernel.search import Search
from games.bots.kernel.wide import wide_array
from games.bots.learner import discard_weakest, play_to_win
from games.bots.value.trial import Trial
from games.bots.wording.reasons import ONLY_CARD, card_sentence
from games.engine.cards import Card
from games.engine.state import Phase
from games.engine.view import SeatView

CALLING = (Phase.BID, Phase.NAME)  # the phases in which a move is a call, and not a card


class TrickBot(Bot, Generic[Facts, Clues]):
    """A game fills in the abstract methods, and overrides the others where it differs."""

    search: Search[Facts, Clues]
    call_effort: Effort
    card_effort: Effort
    counters = ""  # the ranks that are worth a point each in a trick
    # The one deck that the game's rules of thumb can read, if they name ranks by their bits.
    deck: tuple[Card, ...] | None = None

    # What every game provides.

    @abstractmethod
    def facts(self, view: SeatView, encoded: EncodedView) -> Facts:
        """What Careful's choice of card needs to know, beyond the cards played."""

    @abstractmethod
    def clues(self, view: SeatView) -> Clues:
        """What the calls suggest about the hidden hands, for the game's misfit."""

    @abstractmethod
    def learner_call(self, view: SeatView) -> Advice: ...

    @abstractmethod
    def careful_call(self, view: SeatView, encoded: EncodedView) -> Advice: ...

    @abstractmethod
    def sensible_calls(self, view: SeatView, encoded: EncodedView) -> Iterable[str]:
        """The legal calls that Expert and the coach consider."""

    @abstractmethod
    def try_calls(
        self, view: SeatView, encoded: EncodedView, deals: Deals, calls: Sequence[str]
    ) -> Trial:
        """Finishes the auction and the hand after each call, and gives each its safety margin."""

    @abstractmethod
    def card_faults(
        self, encoded: EncodedView, facts: Facts, usual: int, reason: int
    ) -> Sequence[Fault]:
        """The cards that would surprise a partner, given Careful's card and its reason."""

    @abstractmethod
    def value_endings(self, view: SeatView, facts: Facts, endings: Ints) -> Trial:
        """Scores the search's endings under the contract that is being played."""

    # What a game with discards also provides.

    def choose_discard(self, encoded: EncodedView, hand: Cards) -> tuple[int, int]:
        """Careful's next discard from these cards, and the id of its reason."""
        raise NotImplementedError

    def discard_margin(self, encoded: EncodedView, thrown: Cards, usual: Cards) -> float:
        """The safety margin for throwing these cards, where Careful throws the usual ones."""
        raise NotImplementedError

    # What a game may change.

    def learner_card(self, view: SeatView) -> Advice:
        return play_to_win(view)

    def card_reason(self, view: SeatView, card: Card, reason: int) -> str:
        return card_sentence(view, card, reason)

    def card_order(self, view: SeatView, encoded: EncodedView) -> Iterable[Card]:
        """The legal cards. Of two that do equally well, Expert takes the earlier."""
        return sorted(view.legal, key=encoded.bit)

    def sensible_discards(
        self, view: SeatView, encoded: EncodedView, first: Card
    ) -> Iterable[Card]:
        return encoded.distinct((first, *self.card_order(view, encoded)))

    def effort(self, view: SeatView, encoded: EncodedView) -> Effort:
        return self.call_effort if view.phase in CALLING else self.card_effort

    # What is the same in every game.

    def encode(self, view: SeatView) -> EncodedView:
        if self.deck not in (None, view.rules.deck):
            raise UnsupportedDeck(f"The {view.rules.title} players know only their usual deck.")
        return encode(view, self.counters)

    def learner(self, view: SeatView) -> Advice:
        if view.phase in CALLING:
            return self.learner_call(view)
        return discard_weakest(view) if view.phase is Phase.DISCARD else self.learner_card(view)

    def careful(self, view: SeatView) -> Advice:
        if view.phase in CALLING:
            return self.careful_call(view, self.encode(view))
        if len(view.legal) == 1:
            return Advice(view.legal[0], ONLY_CARD)
        encoded = self.encode(view)
        if view.phase is Phase.DISCARD:
            bit, reason = self.choose_discard(encoded, encoded.hand)
        else:
            bit, reason = self._choose_card(encoded, self.facts(view, encoded))
        card = encoded.layout.cards[bit]
        return Advice(card, self.card_reason(view, card, reason))

    def careful_move(self, view: SeatView) -> Actions:
        if view.phase is not Phase.DISCARD:
            return super().careful_move(view)
        encoded = self.encode(view)
        return encoded.layout.names(self._all_discards(view, encoded))

    def candidates(self, view: SeatView, first: str) -> tuple[str, ...]:
        encoded = self.encode(view)
        if view.phase is Phase.PLAY:
            return encoded.distinct((first, *self.card_order(view, encoded)))
        if view.phase is Phase.DISCARD:
            others = self.sensible_discards(view, encoded, first)
        else:
            others = self.sensible_calls(view, encoded)
        return tuple(dict.fromkeys((first, *others)))

    def likely_deals(self, view: SeatView, seed: int, scale: int = 1) -> Deals:
        encoded = self.encode(view)
        effort = self.effort(view, encoded)
        return self.search.likely_deals(
            encoded.rules,
            self.facts(view, encoded),
            self.clues(view),
            encoded.start,
            encoded.plays,
            encoded.knowledge,
            effort._replace(samples=effort.samples * scale),
            seed,
        )

    def trial(self, view: SeatView, moves: Sequence[Actions], seed: int, scale: int = 1) -> Trial:
        encoded, deals = self.encode(view), self.likely_deals(view, seed, scale)
        if view.phase in CALLING:
            return self.try_calls(view, encoded, deals, [call for (call,) in moves])
        facts = self.facts(view, encoded)
        choices = [encoded.layout.pick(cards, encoded.hand) for cards in moves]
        if view.phase is Phase.DISCARD:
            discarder, usual = int(view.seat), self._all_discards(view, encoded)
            choices = [self._all_discards(view, encoded, thrown) for thrown in choices]
            margins = [self.discard_margin(encoded, thrown, usual) for thrown in choices]
        else:
            faults = self.card_faults(encoded, facts, *self._choose_card(encoded, facts))
            discarder, margins = NONE, [margin_of(card, faults) for card in choices]
        endings = self.search.endings(
            encoded.rules, facts, encoded.position, deals, discarder, wide_array(choices)
        )
        return self.value_endings(view, facts, endings)._replace(margins=margins)

    def _choose_card(self, encoded: EncodedView, facts: Facts) -> tuple[int, int]:
        return self.search.policy(encoded.rules, facts, encoded.position, encoded.hand)

    def _all_discards(self, view: SeatView, encoded: EncodedView, thrown: Cards = 0) -> Cards:
        """These discards, and as many more of Careful's as the move needs."""
        for _ in range(view.to_discard - thrown.bit_count()):
            thrown |= only(self.choose_discard(encoded, encoded.hand & ~thrown)[0])
        return thrown
