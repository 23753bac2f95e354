"""Spades' three levels."""

from collections.abc import Sequence

import numpy as np

from games.bots.bot import Advice, Bot, Trial, candidates
from games.bots.kernel.sampling import Effort
from games.bots.kernel.search import TAKEN
from games.bots.layout import scene_of
from games.bots.spades import learner, reasons, search
from games.bots.spades.bidding import Bid, choose_bid, expected_tricks, nil_chance
from games.bots.spades.playing import Play, choose_card
from games.bots.spades.terms import terms_of
from games.bots.spades.worth import trial_of
from games.engine.cards import card_name
from games.engine.spades import NIL, TRICKS
from games.engine.state import Phase, SeatView

SAMPLES = 320
NIL_CAUTION = 8.0


class SpadesBot(Bot):
    worthwhile, inaccuracy, mistake = 0.3, 4.0, 12.0

    def learner(self, view: SeatView) -> Advice:
        return learner.choose(view)

    def careful(self, view: SeatView) -> Advice:
        if len(view.legal) == 1:
            return Advice(view.legal[0], "Played the only card that I could.")
        scene, terms = scene_of(view, break_trumps=True), terms_of(view)
        if view.phase is Phase.BID:
            bid, rule = choose_bid(terms, view.seat, scene.hand)
            tricks = f"{expected_tricks(scene.hand):.1f}"
            return Advice(str(bid), reasons.BIDS[Bid(rule)].format(tricks=tricks))
        bit, rule = choose_card(scene.table, terms, scene.position, scene.hand)
        card, facts = scene.layout.cards[bit], {}
        if view.trick:
            best = view.ranking.winning(view.trick)
            facts = {"best": card_name(best.action), "winner": best.seat.title}
        return Advice(card, reasons.PLAYS[Play(rule)].format(card=card_name(card), **facts))

    def trial(self, view: SeatView, include: Sequence[str], seed: int, scale: int = 1) -> Trial:
        scene, terms = scene_of(view, break_trumps=True), terms_of(view)
        table, effort = scene.table, Effort(SAMPLES * scale)
        deals = search.likely_deals(
            table, terms, scene.start, scene.plays, scene.knowledge, effort, seed
        )
        if view.phase is Phase.PLAY:
            cards = candidates(include, scene.distinct((*include, *view.legal)))
            bits = np.array([scene.bit(card) for card in cards])
            endings = search.card_endings(table, terms, scene.position, deals, bits)
            return trial_of(view, cards, np.array(terms.bids), endings[..., TAKEN : TAKEN + 4])
        partners = terms.bids[view.seat.partner]
        middle, room = round(expected_tricks(scene.hand)), TRICKS - max(partners, 0)
        bids = list(range(max(middle - 2, 1), min(middle + 2, room) + 1))
        if partners != NIL and nil_chance(scene.hand) > 0.2:
            bids.append(NIL)
        actions = candidates(include, [str(bid) for bid in bids])
        numbers = np.array([int(action) for action in actions])
        endings, all_bids = search.bid_endings(table, terms, int(view.seat), deals, numbers)
        trial = trial_of(view, actions, all_bids, endings[..., TAKEN : TAKEN + 4])
        return trial._replace(caution=np.where(numbers == NIL, NIL_CAUTION, 0.0))

    def name(self, view: SeatView, action: str) -> str:
        if view.phase is Phase.BID:
            return f"a bid of {int(action) or 'Nil'}"
        return super().name(view, action)
