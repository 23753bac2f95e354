"""Bid Whist's three levels."""

from collections.abc import Iterable, Sequence

import numpy as np

from games.bots.bid_whist import conventions, learner
from games.bots.bid_whist.auctions import Clues, read_auction, read_bid
from games.bots.bid_whist.bidding import (
    HIGHEST,
    PASSES,
    Estimate,
    best_estimate,
    choose_bid,
    estimate_for,
    estimate_of_kind,
    kind_of,
    least_number,
)
from games.bots.bid_whist.calls import call_results
from games.bots.bid_whist.discarding import choose_discard
from games.bots.bid_whist.facts import Facts, facts_of
from games.bots.bid_whist.inference import misfit
from games.bots.bid_whist.playing import choose_card
from games.bots.bid_whist.reasons import Call
from games.bots.bid_whist.value import Results, trial_of
from games.bots.bot import Advice
from games.bots.conventions import by_suit
from games.bots.kernel.bits import NONE, SUITLESS, Cards, lowest, suit_cards
from games.bots.kernel.encoding import EncodedView
from games.bots.kernel.layout import SUIT_CALLS
from games.bots.kernel.sampling import Deals, Effort, Ints
from games.bots.kernel.search import TAKEN, Search, side_total
from games.bots.trick_bot import TrickBot
from games.bots.value.trial import Trial
from games.bots.wording.reasons import sentence_of
from games.engine.bid_whist import BID_WHIST, BOOK, DOWNTOWN, KINDS, UPTOWN, Bid, high_bid
from games.engine.cards import Card
from games.engine.state import PASS, Phase
from games.engine.view import SeatView

# A call is tried unless its estimate is this many books short of the best one, or of the bid.
SHORT_OF_BEST, SHORT_OF_BID = 1.0, 2.0


class BidWhistBot(TrickBot[Facts, Clues]):
    worthwhile, inaccuracy, mistake = 0.02, 0.4, 1.2
    search = Search(choose_card, misfit)
    call_effort = Effort(samples=640, settling=48, spacing=6)
    card_effort = Effort(samples=352, settling=80, spacing=10)
    deck = BID_WHIST.deck

    facts = staticmethod(facts_of)
    learner_call = staticmethod(learner.call)
    card_faults = staticmethod(conventions.card_faults)
    discard_margin = staticmethod(conventions.discard_margin)

    def clues(self, view: SeatView) -> Clues:
        return read_auction(view)[1]

    def careful_call(self, view: SeatView, encoded: EncodedView) -> Advice:
        if view.phase is Phase.BID:
            return _careful_bid(view, encoded.hand)
        options = _options(view, encoded.hand)
        books = {name: estimate.books for name, (_, estimate) in options.items()}
        name = max(books, key=books.__getitem__)
        return Advice(name, sentence_of(Call.NAME, name=name, books=f"{books[name]:.1f}"))

    def sensible_calls(self, view: SeatView, encoded: EncodedView) -> Iterable[str]:
        options = _options(view, encoded.hand)
        most = max(estimate.books for _, estimate in options.values())
        for call, (number, estimate) in options.items():
            promised = 0.0 if number == PASSES else BOOK + number - SHORT_OF_BID
            if call == PASS or estimate.books >= max(most - SHORT_OF_BEST, promised):
                yield call

    def try_calls(
        self, view: SeatView, encoded: EncodedView, deals: Deals, calls: Sequence[str]
    ) -> Trial:
        chosen = map(_options(view, encoded.hand).__getitem__, calls)
        rows = [(number, estimate.trump, estimate.downtown) for number, estimate in chosen]
        results = call_results(
            encoded.rules, read_auction(view)[0], deals, np.array(rows, np.int64)
        )
        margins = [conventions.THIN_BID * (number != PASSES) for number, _, _ in rows]
        return trial_of(view, Results(*np.moveaxis(results, -1, 0)))._replace(margins=margins)

    def value_endings(self, view: SeatView, facts: Facts, endings: Ints) -> Trial:
        assert view.contract
        books = 1 + side_total(endings, TAKEN, view.contract.maker.side)  # the discards are a book
        fixed = (facts.maker, view.contract.bid, int(not view.contract.trump))
        maker, number, doubled = (np.array(value) for value in fixed)
        return trial_of(view, Results(maker, number, doubled, books))

    def choose_discard(self, encoded: EncodedView, hand: Cards) -> tuple[int, int]:
        return choose_discard(hand, encoded.rules.trump)

    def sensible_discards(
        self, view: SeatView, encoded: EncodedView, first: Card
    ) -> Iterable[Card]:
        """The weakest card of each side suit, and a joker that is no trump."""
        side = encoded.hand & ~suit_cards(encoded.rules.trump)
        groups = (*by_suit(side), side & SUITLESS)
        return [encoded.layout.cards[lowest(held)] for held in groups if held]

    def name(self, view: SeatView, action: str) -> str:
        return Bid.read(action).words if "-" in action else super().name(view, action)


def _careful_bid(view: SeatView, hand: Cards) -> Advice:
    auction, estimate = read_auction(view)[0], best_estimate(hand)
    (number, reason), kind = choose_bid(auction, estimate), KINDS[kind_of(estimate)]
    least = least_number(auction, estimate.trump == NONE)
    if least > HIGHEST:
        return Advice(PASS, sentence_of(Call.CEILING))
    way = "in no trump" if estimate.trump == NONE else kind
    words = sentence_of(reason, books=f"{estimate.books:.1f}", way=way, needed=BOOK + least)
    return Advice(PASS if number == PASSES else Bid(number, kind).action, words)


def _options(view: SeatView, hand: Cards) -> dict[str, tuple[int, Estimate]]:
    """For each legal call, the number that it bids or PASSES, and the estimate behind it."""
    if view.phase is Phase.BID:
        by_kind = {kind: estimate_of_kind(hand, kind) for kind in range(len(KINDS))}
        by_kind[NONE] = max(by_kind.values(), key=lambda estimate: estimate.books)
        bids = {call: read_bid(call) for call in view.legal}
        return {call: (number, by_kind[kind]) for call, (number, kind) in bids.items()}
    if UPTOWN in view.legal:
        return {way: (PASSES, estimate_for(hand, NONE, way == DOWNTOWN)) for way in view.legal}
    high = high_bid(view)
    assert high
    downtown = high.action.endswith(DOWNTOWN)
    return {
        name: (PASSES, estimate_for(hand, suit, downtown)) for suit, name in enumerate(SUIT_CALLS)
    }
