"""Euchre's three levels."""

from collections.abc import Iterable, Sequence

import numpy as np

from games.bots.bot import Advice
from games.bots.euchre import conventions, learner
from games.bots.euchre.bidding import (
    FIRST_ROUND,
    Auction,
    best_suit,
    choose_call,
    choose_discard,
    likely_tricks,
)
from games.bots.euchre.bowers import with_trumps, without_trumps
from games.bots.euchre.calls import call_results
from games.bots.euchre.facts import auction_of, facts_of
from games.bots.euchre.inference import misfit
from games.bots.euchre.playing import Facts, choose_card
from games.bots.euchre.reasons import Call
from games.bots.euchre.value import Results, trial_of
from games.bots.kernel.bits import NONE, Cards, lowest, only
from games.bots.kernel.encoding import EncodedView
from games.bots.kernel.layout import SUIT_CALLS
from games.bots.kernel.sampling import Deals, Effort, Ints
from games.bots.kernel.search import TAKEN, Search, side_total
from games.bots.trick_bot import TrickBot
from games.bots.value.trial import Trial
from games.bots.wording.reasons import sentence_of
from games.engine.cards import is_card
from games.engine.euchre import ALONE, EUCHRE
from games.engine.state import PASS
from games.engine.view import SeatView

PLAUSIBLE = 0.7  # a suit that counts this many tricks fewer than the best is not worth trying
PLAUSIBLE_ALONE = 2.0  # the fewest tricks with which going alone is tried


class EuchreBot(TrickBot[Facts, Auction]):
    worthwhile, inaccuracy, mistake = 0.005, 0.15, 0.45
    search = Search(choose_card, misfit)
    call_effort = Effort(samples=1280, settling=48, spacing=6)
    card_effort = Effort(samples=800, settling=96, spacing=8)
    deck = EUCHRE.deck

    facts = staticmethod(facts_of)
    clues = staticmethod(auction_of)
    learner_call = staticmethod(learner.call)
    card_faults = staticmethod(conventions.card_faults)
    discard_margin = staticmethod(conventions.discard_margin)

    def careful_call(self, view: SeatView, encoded: EncodedView) -> Advice:
        auction = auction_of(view)
        trump, reason = choose_call(auction, encoded.hand)
        suit, tricks = best_suit(auction, encoded.hand)
        action = PASS if trump == NONE else SUIT_CALLS[trump] + ALONE * (reason == Call.ALONE)
        return Advice(action, sentence_of(reason, suit=SUIT_CALLS[suit], tricks=f"{tricks:.1f}"))

    def sensible_calls(self, view: SeatView, encoded: EncodedView) -> Iterable[str]:
        best, most = best_suit(auction_of(view), encoded.hand)
        for call in view.legal:
            trump, alone = _read_call(call)
            tricks = most if trump in (best, NONE) else likely_tricks(encoded.hand, trump)
            if tricks >= max(most - PLAUSIBLE, PLAUSIBLE_ALONE * alone):
                yield call

    def try_calls(
        self, view: SeatView, encoded: EncodedView, deals: Deals, calls: Sequence[str]
    ) -> Trial:
        auction, choices = auction_of(view), [_read_call(call) for call in calls]
        results = call_results(encoded.rules, auction, deals, np.array(choices, np.int64))
        margins = [conventions.call_margin(auction, *choice) for choice in choices]
        return trial_of(view, Results(*np.moveaxis(results, -1, 0)))._replace(margins=margins)

    def value_endings(self, view: SeatView, facts: Facts, endings: Ints) -> Trial:
        assert view.contract
        maker, alone = np.array(facts.maker), np.array(int(view.contract.alone))
        return trial_of(view, Results(maker, alone, side_total(endings, TAKEN, facts.maker % 2)))

    def choose_discard(self, encoded: EncodedView, hand: Cards) -> tuple[int, int]:
        trump = encoded.rules.trump
        card, reason = choose_discard(without_trumps(hand, trump), trump)
        return lowest(with_trumps(only(card), trump)), reason

    def name(self, view: SeatView, action: str) -> str:
        if action == PASS or is_card(action):
            return super().name(view, action)
        words = super().name(view, action.removesuffix(ALONE))
        if len(view.calls) < FIRST_ROUND:
            words = "picking it up" if view.seat == view.dealer else "ordering it up"
        return f"{words} and going alone" if action.endswith(ALONE) else words


def _read_call(call: str) -> tuple[int, bool]:
    """The suit, which is NONE for a pass, and whether the call is to go alone."""
    trump = NONE if call == PASS else SUIT_CALLS.index(call.removesuffix(ALONE))
    return trump, call.endswith(ALONE)
