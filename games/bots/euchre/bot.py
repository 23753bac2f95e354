"""Euchre's three levels."""

from collections.abc import Sequence

import numpy as np

from games.bots.bot import Advice, Bot, Trial, candidates
from games.bots.euchre import conventions, learner, reasons, search
from games.bots.euchre.calling import (
    FIRST_ROUND,
    Call,
    Discard,
    best_suit,
    choose_call,
    choose_discard,
    likely_tricks,
)
from games.bots.euchre.playing import choose_card
from games.bots.euchre.terms import PLAIN, auction_of, terms_of
from games.bots.euchre.worth import trial_of
from games.bots.kernel.bits import NONE, only
from games.bots.kernel.play import opening
from games.bots.kernel.sampling import Effort, Ints
from games.bots.kernel.search import TAKEN
from games.bots.layout import Scene, scene_of
from games.bots.telling import ONLY_CARD, card_advice
from games.engine.cards import SUITS_BY_NAME, is_card
from games.engine.euchre import ALONE
from games.engine.state import PASS, Phase
from games.engine.view import SeatView

CALLS = Effort(samples=1280, settling=48, spacing=6)
CARDS = Effort(samples=800, settling=96, spacing=8)
SUITS = tuple(SUITS_BY_NAME)
# In tricks: how far short of the best a suit may be and still be tried, and the least to try alone.
PLAUSIBLE, PLAUSIBLE_ALONE = 0.7, 2.0


class EuchreBot(Bot):
    worthwhile, inaccuracy, mistake = 0.005, 0.15, 0.45

    def learner(self, view: SeatView) -> Advice:
        return learner.choose(view)

    def careful(self, view: SeatView) -> Advice:
        if view.phase is Phase.BID:
            return _careful_call(view)
        if len(view.legal) == 1:
            return Advice(view.legal[0], ONLY_CARD)
        scene = scene_of(view)
        if view.phase is Phase.DISCARD:
            bit, rule = choose_discard(PLAIN.pick(view.cards), scene.table.trump)
            return card_advice(view, PLAIN.cards[bit], reasons.DISCARDS[Discard(rule)])
        bit, rule = choose_card(scene.table, terms_of(view, scene), scene.position, scene.hand)
        return card_advice(view, scene.layout.cards[bit], reasons.PLAYS[rule])

    def trial(self, view: SeatView, include: Sequence[str], seed: int, scale: int = 1) -> Trial:
        scene = scene_of(view)
        deals = likely_deals(view, scene, seed, scale)
        return (_try_cards if view.contract else _try_calls)(view, scene, deals, include)

    def name(self, view: SeatView, action: str) -> str:
        if action == PASS or is_card(action):
            return super().name(view, action)
        words = f"{action.removesuffix(ALONE)} as trumps"
        if len(view.calls) < FIRST_ROUND:
            words = "picking it up" if view.seat == view.dealer else "ordering it up"
        return f"{words} and going alone" if action.endswith(ALONE) else words


def likely_deals(view: SeatView, scene: Scene, seed: int, scale: int = 1) -> Ints:
    terms, effort = terms_of(view, scene), CARDS if view.contract else CALLS
    effort = effort._replace(samples=effort.samples * scale)
    return search.likely_deals(
        scene.table,
        terms,
        auction_of(view),
        scene.start,
        scene.plays,
        scene.knowledge,
        effort,
        seed,
    )


def _careful_call(view: SeatView) -> Advice:
    auction, hand = auction_of(view), PLAIN.pick(view.cards)
    (trump, rule), (suit, tricks) = choose_call(auction, hand), best_suit(auction, hand)
    action = PASS if trump == NONE else SUITS[trump] + ALONE * (rule == Call.ALONE)
    reason = reasons.CALLS[Call(rule)].format(suit=SUITS[suit], tricks=f"{tricks:.1f}")
    return Advice(action, reason)


def _call_of(action: str) -> tuple[int, bool]:
    trump = NONE if action == PASS else SUITS.index(action.removesuffix(ALONE))
    return trump, action.endswith(ALONE)


def _try_calls(view: SeatView, scene: Scene, deals: Ints, include: Sequence[str]) -> Trial:
    auction = auction_of(view)
    best, most = best_suit(auction, scene.hand)

    def sensible(trump: int, alone: bool) -> bool:
        tricks = most if trump in (best, NONE) else likely_tricks(scene.hand, trump)
        return tricks >= max(most - PLAUSIBLE, PLAUSIBLE_ALONE * alone)

    actions = candidates(include, [action for action in view.legal if sensible(*_call_of(action))])
    calls = [_call_of(action) for action in actions]
    results = search.call_results(PLAIN.deck, auction, deals, np.array(calls, np.int64))
    caution = np.array([conventions.call_caution(auction, *call) for call in calls])
    return trial_of(view, actions, *np.moveaxis(results, -1, 0))._replace(caution=caution)


def _try_cards(view: SeatView, scene: Scene, deals: Ints, include: Sequence[str]) -> Trial:
    assert view.contract
    cards = candidates(include, scene.distinct((*include, *sorted(view.legal, key=scene.bit))))
    terms, bits = terms_of(view, scene), [scene.bit(card) for card in cards]
    if view.phase is Phase.DISCARD:
        position = opening(int(view.rules.first_leader(view)), scene.start.shown)
        discarder, moves = int(view.seat), [scene.hand & ~only(bit) for bit in bits]
        caution = conventions.discard_caution(scene, bits)
    else:
        position, discarder, moves = scene.position, NONE, bits
        caution = conventions.card_caution(scene, terms, bits)
    endings = search.card_endings(scene.table, terms, position, deals, discarder, np.array(moves))
    side = view.contract.maker.side
    tricks = endings[..., TAKEN + side] + endings[..., TAKEN + side + 2]
    trial = trial_of(view, cards, np.array(terms.maker), np.array(int(view.contract.alone)), tricks)
    return trial._replace(caution=caution)
