"""Spades' three levels."""

from collections.abc import Iterable, Sequence

import numpy as np

from games.bots.bot import Advice
from games.bots.kernel.bits import NO_HANDS
from games.bots.kernel.encoding import EncodedView
from games.bots.kernel.play import opening
from games.bots.kernel.sampling import Deals, Effort, Ints
from games.bots.kernel.search import Search
from games.bots.spades import conventions, learner, value
from games.bots.spades.bidding import choose_bid
from games.bots.spades.calls import bid_endings
from games.bots.spades.counting import expected_tricks
from games.bots.spades.deductions import known_cards
from games.bots.spades.facts import Facts, facts_of, with_constants
from games.bots.spades.inference import misfit
from games.bots.spades.playing import aim_of, choose_card
from games.bots.trick_bot import TrickBot
from games.bots.value.trial import Trial
from games.bots.wording.reasons import card_sentence, sentence_of
from games.engine.cards import SUIT_NAMES, Card
from games.engine.spades import NIL
from games.engine.view import SeatView


class SpadesBot(TrickBot[Facts, None]):
    worthwhile, inaccuracy, mistake = 0.2, 4.0, 12.0
    second_look = 5
    search = Search(choose_card, misfit, with_constants)
    call_effort, card_effort = Effort(samples=256), Effort(samples=144)

    facts = staticmethod(facts_of)
    learner_call = staticmethod(learner.bid)
    learner_card = staticmethod(learner.play)
    card_faults = staticmethod(conventions.card_faults)

    def clues(self, view: SeatView) -> None:
        """There are none beyond the bids, which are among the facts."""

    def careful_call(self, view: SeatView, encoded: EncodedView) -> Advice:
        bid, reason = choose_bid(facts_of(view, encoded), view.seat, encoded.hand)
        tricks = max(expected_tricks(encoded.rules.deck, encoded.hand), 0)
        return Advice(str(bid), sentence_of(reason, bid=bid, tricks=f"about {tricks:.1f} tricks"))

    def sensible_calls(self, view: SeatView, encoded: EncodedView) -> Iterable[str]:
        return map(str, conventions.bid_margins(facts_of(view, encoded), view.seat, encoded.hand))

    def try_calls(
        self, view: SeatView, encoded: EncodedView, deals: Deals, calls: Sequence[str]
    ) -> Trial:
        facts, bids = facts_of(view, encoded), [int(call) for call in calls]
        start = opening(view.rules.first_leader(view), NO_HANDS)
        endings, auctions = bid_endings(
            encoded.rules, facts, start, view.seat, deals, np.array(bids)
        )
        margins = conventions.bid_margins(facts, view.seat, encoded.hand)
        trial = value.trial_of(view, auctions, endings)
        return trial._replace(margins=[margins.get(bid, 0.0) for bid in bids])

    def value_endings(self, view: SeatView, facts: Facts, endings: Ints) -> Trial:
        return value.trial_of(view, np.array(facts.bids), endings)

    def card_reason(self, view: SeatView, card: Card, reason: int) -> str:
        encoded = self.encode(view)
        known = known_cards(encoded.rules, encoded.position, encoded.hand)
        aim = sentence_of(aim_of(facts_of(view, encoded), encoded.position, known))
        sure = "had won the trick" if len(view.trick) == 3 else "looked sure to win"
        suit = SUIT_NAMES[view.ranking.suit[card] or ""].removesuffix("s")
        return card_sentence(view, card, reason, aim=aim, sure=sure, suit=suit)

    def card_order(self, view: SeatView, encoded: EncodedView) -> Iterable[Card]:
        """Of equal cards, lead the highest, which partner can read, and follow with the lowest."""
        return sorted(view.legal, key=encoded.bit, reverse=not view.trick)

    def effort(self, view: SeatView, encoded: EncodedView) -> Effort:
        """The more cards are hidden, the more swaps it takes to make a fresh deal of them."""
        hidden = sum(encoded.knowledge.missing)
        return super().effort(view, encoded)._replace(settling=16 + hidden, spacing=1 + hidden // 4)

    def name(self, view: SeatView, action: str) -> str:
        return "a bid of Nil" if action == str(NIL) else super().name(view, action)
