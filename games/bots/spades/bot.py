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
from games.bots.telling import ONLY_CARD
from games.engine.state import Phase
from games.engine.view import SeatView

BID_SAMPLES = 256
CARD_SAMPLES = 144


class SpadesBot(Bot):
    worthwhile, inaccuracy, mistake = 0.2, 4.0, 12.0
    second_look = 5

    def learner(self, view: SeatView) -> Advice:
        return learner.choose(view)

    def careful(self, view: SeatView) -> Advice:
        if len(view.legal) == 1:
            return Advice(view.legal[0], ONLY_CARD)
        scene, terms = scene_of(view, break_trumps=True), terms_of(view)
        if view.phase is Phase.BID:
            bid, rule = choose_bid(terms, view.seat, scene.hand)
            return Advice(str(bid), reasons.for_bid(Bid(rule), bid, scene.hand))
        bit, rule = choose_card(TABLE, terms, scene.position, scene.hand)
        card = scene.layout.cards[bit]
        return Advice(card, reasons.for_card(Play(rule), card, view, scene, terms))

    def trial(self, view: SeatView, include: Sequence[str], seed: int, scale: int = 1) -> Trial:
        return _try(view, candidates(include, _sensible(view, include)), seed, scale)

    def retrial(self, view: SeatView, actions: Sequence[str], seed: int) -> Trial:
        return _try(view, tuple(actions), seed, self.second_look)

    def name(self, view: SeatView, action: str) -> str:
        if view.phase is Phase.BID:
            return f"a bid of {int(action) or 'Nil'}"
        return super().name(view, action)


def _sensible(view: SeatView, include: Sequence[str]) -> Sequence[str]:
    scene = scene_of(view, break_trumps=True)
    if view.phase is Phase.BID:
        return [str(bid) for bid in conventions.bid_margins(terms_of(view), view.seat, scene.hand)]
    # Of equals, lead the highest, which partner can read, and follow with the lowest.
    return scene.distinct((*include, *(view.legal if view.trick else view.legal[::-1])))


def _try(view: SeatView, actions: tuple[str, ...], seed: int, scale: int) -> Trial:
    scene, terms = scene_of(view, break_trumps=True), terms_of(view)
    samples = scale * (BID_SAMPLES if view.phase is Phase.BID else CARD_SAMPLES)
    if view.phase is Phase.PLAY and len(actions) == 1:  # the legal cards are all equals
        samples = CHAINS
    hidden = sum(scene.knowledge.missing)
    effort = Effort(samples, settling=16 + hidden, spacing=1 + hidden // 4)
    deals = search.likely_deals(terms, scene.start, scene.plays, scene.knowledge, effort, seed)
    attempt = _try_bids if view.phase is Phase.BID else _try_cards
    return attempt(view, scene, terms, actions, deals)


def _try_bids(
    view: SeatView, scene: Scene, terms: Terms, actions: tuple[str, ...], deals: Ints
) -> Trial:
    bids = [int(action) for action in actions]
    start = opening(int(view.dealer.left), (0, 0, 0, 0))
    endings, all_bids = search.bid_endings(terms, start, int(view.seat), deals, np.array(bids))
    margins = conventions.bid_margins(terms, view.seat, scene.hand)
    caution = np.array([margins.get(bid, 0.0) for bid in bids])
    return worth.trial_of(view, actions, all_bids, endings)._replace(caution=caution)


def _try_cards(
    view: SeatView, scene: Scene, terms: Terms, actions: tuple[str, ...], deals: Ints
) -> Trial:
    cards = [scene.bit(card) for card in actions]
    endings = search.card_endings(terms, scene.position, deals, np.array(cards))
    caution = np.array(conventions.card_margins(terms, scene.position, scene.hand, cards))
    return worth.trial_of(view, actions, np.array(terms.bids), endings)._replace(caution=caution)
