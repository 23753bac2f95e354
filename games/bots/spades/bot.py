"""Spades' three levels."""

from collections.abc import Sequence

import numpy as np

from games.bots.bot import Advice, Bot, Trial, candidates
from games.bots.kernel.play import opening
from games.bots.kernel.sampling import CHAINS, Effort, Ints
from games.bots.layout import Scene, scene_of
from games.bots.spades import conventions, learner, reasons, search, worth
from games.bots.spades.bidding import choose_bid
from games.bots.spades.playing import choose_card
from games.bots.spades.rules import Bid, Play
from games.bots.spades.terms import TABLE, Terms, terms_of
from games.engine.state import Phase, SeatView

BID_SAMPLES = 640
CARD_SAMPLES = 400


class SpadesBot(Bot):
    worthwhile, inaccuracy, mistake = 0.2, 4.0, 12.0

    def learner(self, view: SeatView) -> Advice:
        return learner.choose(view)

    def careful(self, view: SeatView) -> Advice:
        if len(view.legal) == 1:
            return Advice(view.legal[0], "Played the only card that I could.")
        scene, terms = scene_of(view, break_trumps=True), terms_of(view)
        if view.phase is Phase.BID:
            bid, rule = choose_bid(terms, view.seat, scene.hand)
            return Advice(str(bid), reasons.for_bid(Bid(rule), bid, scene.hand))
        bit, rule = choose_card(TABLE, terms, scene.position, scene.hand)
        card = scene.layout.cards[bit]
        return Advice(card, reasons.for_card(Play(rule), card, view, scene, terms))

    def trial(self, view: SeatView, include: Sequence[str], seed: int, scale: int = 1) -> Trial:
        attempt = _try_bids if view.phase is Phase.BID else _try_cards
        return attempt(view, include, seed, scale)

    def name(self, view: SeatView, action: str) -> str:
        if view.phase is Phase.BID:
            return f"a bid of {int(action) or 'Nil'}"
        return super().name(view, action)


def _likely_deals(scene: Scene, terms: Terms, samples: int, seed: int) -> Ints:
    hidden = sum(scene.knowledge.missing)
    effort = Effort(samples, settling=16 + hidden, spacing=2 + hidden // 3)
    return search.likely_deals(terms, scene.start, scene.plays, scene.knowledge, effort, seed)


def _try_bids(view: SeatView, include: Sequence[str], seed: int, scale: int) -> Trial:
    scene, terms = scene_of(view, break_trumps=True), terms_of(view)
    margins = conventions.bid_margins(terms, view.seat, scene.hand)
    actions = candidates(include, [str(bid) for bid in margins])
    bids = [int(action) for action in actions]
    deals = _likely_deals(scene, terms, BID_SAMPLES * scale, seed)
    start = opening(int(view.dealer.left), (0, 0, 0, 0))
    endings, all_bids = search.bid_endings(terms, start, int(view.seat), deals, np.array(bids))
    caution = np.array([margins.get(bid, 0.0) for bid in bids])
    return worth.trial_of(view, actions, all_bids, endings)._replace(caution=caution)


def _try_cards(view: SeatView, include: Sequence[str], seed: int, scale: int) -> Trial:
    scene, terms = scene_of(view, break_trumps=True), terms_of(view)
    # Of equals, lead the highest, which partner can read, and follow with the lowest.
    legal = view.legal if view.trick else view.legal[::-1]
    cards = candidates(include, scene.distinct((*include, *legal)))
    bits = [scene.bit(card) for card in cards]
    margins = conventions.card_margins(terms, scene.position, scene.hand, bits)
    deals = _likely_deals(scene, terms, CARD_SAMPLES * scale if len(cards) > 1 else CHAINS, seed)
    endings = search.card_endings(terms, scene.position, deals, np.array(bits))
    trial = worth.trial_of(view, cards, np.array(terms.bids), endings)
    return trial._replace(caution=np.array(margins))
