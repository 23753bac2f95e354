"""Pinochle's three levels."""

from collections.abc import Iterable, Sequence

import numpy as np

from games.bots.bot import Advice
from games.bots.kernel.bits import row, size
from games.bots.kernel.encoding import EncodedView
from games.bots.kernel.layout import SUIT_CALLS
from games.bots.kernel.sampling import Deals, Effort, Ints
from games.bots.kernel.search import COUNTERS, LAST, Search, side_total
from games.bots.pinochle import conventions, learner
from games.bots.pinochle.auctions import Clues, action_of, bid_of, read_auction
from games.bots.pinochle.bidding import choose_bid, rate, suit_points, trick_points
from games.bots.pinochle.calls import call_results
from games.bots.pinochle.facts import Facts, facts_of
from games.bots.pinochle.inference import misfit
from games.bots.pinochle.playing import choose_card
from games.bots.pinochle.reasons import Call
from games.bots.pinochle.value import Results, trial_of
from games.bots.trick_bot import TrickBot
from games.bots.value.trial import Trial
from games.bots.wording.reasons import sentence_of
from games.engine import pinochle
from games.engine.cards import Card
from games.engine.state import PASS, Phase
from games.engine.view import SeatView
from games.engine.words import count

PLAUSIBLE = 5.0  # a suit that rates this many points below the best is not worth trying


class PinochleBot(TrickBot[Facts, Clues]):
    worthwhile, inaccuracy, mistake = 0.2, 1.5, 5.0
    search = Search(choose_card, misfit)
    call_effort = Effort(samples=960, settling=96, spacing=8)
    card_effort = Effort(samples=480, settling=160, spacing=12)
    counters = pinochle.COUNTERS
    deck = pinochle.PINOCHLE.deck

    facts = staticmethod(facts_of)
    learner_call = staticmethod(learner.call)
    learner_card = staticmethod(learner.play)
    card_faults = staticmethod(conventions.card_faults)

    def clues(self, view: SeatView) -> Clues:
        return read_auction(view)[1]

    def careful_call(self, view: SeatView, encoded: EncodedView) -> Advice:
        rating = rate(encoded.hand)
        if view.phase is Phase.NAME:
            suit, trumps = (
                SUIT_CALLS[rating.trump],
                count(size(row(encoded.hand, rating.trump)), "trump"),
            )
            return Advice(
                suit, sentence_of(Call.NAME, suit=suit, meld=rating.certain, trumps=trumps)
            )
        if view.legal == (PASS,):
            return Advice(PASS, sentence_of(Call.CEILING))
        auction, tricks = read_auction(view)[0], round(trick_points(encoded.hand, rating.trump))
        bid, reason = choose_bid(auction, rating)
        words = sentence_of(reason, meld=rating.certain, tricks=tricks, bid=auction.high + 1)
        return Advice(action_of(bid), words)

    def sensible_calls(self, view: SeatView, encoded: EncodedView) -> Iterable[str]:
        if view.phase is Phase.BID:
            return view.legal[:2]  # a pass and the least bid
        least = rate(encoded.hand).points - PLAUSIBLE
        return [
            name for suit, name in enumerate(SUIT_CALLS) if suit_points(encoded.hand, suit) >= least
        ]

    def try_calls(
        self, view: SeatView, encoded: EncodedView, deals: Deals, calls: Sequence[str]
    ) -> Trial:
        auction, bidding = read_auction(view)[0], view.phase is Phase.BID
        numbers = [bid_of(call) if bidding else SUIT_CALLS.index(call) for call in calls]
        results = call_results(encoded.rules, auction, deals, np.array(numbers))
        rating = rate(encoded.hand)
        margins = [conventions.bid_margin(auction, rating, bid) for bid in numbers if bidding]
        return trial_of(view, Results(*np.moveaxis(results, -1, 0)))._replace(margins=margins)

    def value_endings(self, view: SeatView, facts: Facts, endings: Ints) -> Trial:
        assert view.contract
        side = view.contract.maker.side
        points = side_total(endings, COUNTERS, side) + (endings[..., LAST] % 2 == side)
        fixed = (facts.maker, view.contract.bid, facts.meld[side], facts.meld[side.other])
        maker, bid, meld, other_meld = (np.array(value) for value in fixed)
        return trial_of(view, Results(maker, bid, meld, points, other_meld))

    def card_order(self, view: SeatView, encoded: EncodedView) -> Iterable[Card]:
        """The order of the hand, which parts with a 10 sooner than with a court card."""
        return view.legal
