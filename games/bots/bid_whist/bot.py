"""Bid Whist's three levels."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from games.bots.bid_whist import conventions, learner, reasons, search
from games.bots.bid_whist.bidding import (
    HIGHEST,
    PASSES,
    Bid,
    Plan,
    best_plan,
    choose_bid,
    kind_of,
    least_number,
    plan_for,
    plan_of_kind,
)
from games.bots.bid_whist.discarding import Discard, choose_discard, kept
from games.bots.bid_whist.playing import choose_card
from games.bots.bid_whist.terms import PLAIN, read_auction, read_bid, terms_of
from games.bots.bid_whist.worth import Results, trial_of
from games.bots.bot import Advice, Bot, Selection, Trial, candidates
from games.bots.kernel.bits import NO_SUIT, NONE, holds, lowest, only, suit_cards
from games.bots.kernel.sampling import Effort, Ints
from games.bots.kernel.search import TAKEN
from games.bots.layout import Scene, scene_of
from games.bots.telling import ONLY_CARD, card_advice
from games.engine import bid_whist
from games.engine.bid_whist import BOOK, DOWNTOWN, KINDS, UPTOWN, high_bid
from games.engine.cards import SUITS_BY_NAME, in_order, is_card
from games.engine.state import PASS, Phase
from games.engine.view import SeatView

CALLS = Effort(samples=640, settling=48, spacing=6)
CARDS = Effort(samples=352, settling=80, spacing=10)
SUITS = tuple(SUITS_BY_NAME)
# In books: how far short of the best a plan may be, or of a bid, and still be tried.
PLAUSIBLE_PLAN, PLAUSIBLE_BID = 1.0, 2.0


class BidWhistBot(Bot):
    worthwhile, inaccuracy, mistake = 0.02, 0.4, 1.2

    def learner(self, view: SeatView) -> Advice:
        return learner.choose(view)

    def careful(self, view: SeatView) -> Advice:
        if not view.contract:
            return _careful_bid(view) if view.phase is Phase.BID else _careful_naming(view)
        if len(view.legal) == 1:
            return Advice(view.legal[0], ONLY_CARD)
        scene = scene_of(view)
        if view.phase is Phase.DISCARD:
            bit, rule = choose_discard(scene.hand, scene.table.trump)
            return card_advice(view, scene.layout.cards[bit], reasons.DISCARDS[Discard(rule)])
        bit, rule = choose_card(scene.table, terms_of(view, scene), scene.position, scene.hand)
        return card_advice(view, scene.layout.cards[bit], reasons.PLAYS[rule])

    def trial(self, view: SeatView, include: Sequence[str], seed: int, scale: int = 1) -> Trial:
        # Naming comes after a downtown bid has turned the ranking, but is weighed like a bid.
        scene = scene_of(view if view.contract else replace(view, phase=Phase.BID))
        deals = likely_deals(view, scene, seed, scale)
        if view.contract:
            return _try_cards(view, scene, deals, include)
        return (_try_bids if view.phase is Phase.BID else _try_namings)(view, deals, include)

    def usual_selection(self, view: SeatView) -> Selection:
        scene = scene_of(view)
        holding = kept(scene.hand, scene.table.trump)
        return in_order(card for card in view.cards if not holds(holding, scene.bit(card)))

    def try_selections(
        self, view: SeatView, selections: Sequence[Selection], seed: int, scale: int = 1
    ) -> Trial:
        scene = scene_of(view)
        holdings = [scene.hand & ~scene.layout.pick(cards) for cards in selections]
        actions = tuple(" ".join(cards) for cards in selections)
        return _try_moves(view, scene, likely_deals(view, scene, seed, scale), actions, holdings)

    def name(self, view: SeatView, action: str) -> str:
        if action == PASS or is_card(action):
            return super().name(view, action)
        if action in SUITS:
            return f"{action} as trumps"
        return action if action in KINDS else bid_whist.Bid.read(action).words


def likely_deals(view: SeatView, scene: Scene, seed: int, scale: int = 1) -> Ints:
    terms, effort = terms_of(view, scene), CARDS if view.contract else CALLS
    clues, effort = read_auction(view)[1], effort._replace(samples=effort.samples * scale)
    return search.likely_deals(
        scene.table, terms, clues, scene.start, scene.plays, scene.knowledge, effort, seed
    )


def _careful_bid(view: SeatView) -> Advice:
    auction, plan = read_auction(view)[0], best_plan(PLAIN.pick(view.cards))
    (number, rule), kind = choose_bid(auction, plan), KINDS[kind_of(plan)]
    least = least_number(auction, plan.trump == NONE)
    if least > HIGHEST:
        return Advice(PASS, reasons.CEILING)
    way = "in no trump" if plan.trump == NONE else kind
    reason = reasons.BIDS[Bid(rule)].format(books=f"{plan.books:.1f}", way=way, needed=BOOK + least)
    return Advice(PASS if number == PASSES else bid_whist.Bid(number, kind).action, reason)


def _namings(view: SeatView) -> dict[str, Plan]:
    high, hand = high_bid(view), PLAIN.pick(view.cards)
    assert high
    if UPTOWN in view.legal:
        return {way: plan_for(hand, NONE, way == DOWNTOWN) for way in view.legal}
    downtown = high.action.endswith(DOWNTOWN)
    return {name: plan_for(hand, suit, downtown) for suit, name in enumerate(SUITS)}


def _careful_naming(view: SeatView) -> Advice:
    name, plan = max(_namings(view).items(), key=lambda naming: naming[1].books)
    return Advice(name, reasons.NAMING.format(name=name, books=f"{plan.books:.1f}"))


def _try_plans(
    view: SeatView, deals: Ints, actions: tuple[str, ...], bids: Sequence[tuple[int, Plan]]
) -> Trial:
    calls = np.array([(number, plan.trump, plan.downtown) for number, plan in bids], np.int64)
    results = search.call_results(read_auction(view)[0], deals, calls)
    return trial_of(view, actions, Results(*np.moveaxis(results, -1, 0)))


def _try_bids(view: SeatView, deals: Ints, include: Sequence[str]) -> Trial:
    hand = PLAIN.pick(view.cards)
    plans = [plan_of_kind(hand, kind) for kind in range(len(KINDS))]
    most = max(plan.books for plan in plans)

    def sensible(number: int, kind: int) -> bool:
        least = max(most - PLAUSIBLE_PLAN, BOOK + number - PLAUSIBLE_BID)
        return number == PASSES or plans[kind].books >= least

    actions = candidates(include, [action for action in view.legal if sensible(*read_bid(action))])
    bids = [(number, plans[kind]) for number, kind in map(read_bid, actions)]
    caution = np.array([conventions.THIN_BID * (action != PASS) for action in actions])
    return _try_plans(view, deals, actions, bids)._replace(caution=caution)


def _try_namings(view: SeatView, deals: Ints, include: Sequence[str]) -> Trial:
    plans = _namings(view)
    least = max(plan.books for plan in plans.values()) - PLAUSIBLE_PLAN
    actions = candidates(include, [name for name, plan in plans.items() if plan.books >= least])
    return _try_plans(view, deals, actions, [(PASSES, plans[name]) for name in actions])


def _try_cards(view: SeatView, scene: Scene, deals: Ints, include: Sequence[str]) -> Trial:
    table, hand = scene.table, scene.hand
    if view.phase is Phase.DISCARD:
        suits = (hand & suit_cards(suit) for suit in range(NO_SUIT + 1) if suit != table.trump)
        cards = candidates(include, [scene.layout.cards[lowest(held)] for held in suits if held])
        moves = [kept(hand & ~only(scene.bit(card)), table.trump) for card in cards]
    else:
        cards = candidates(include, scene.distinct((*include, *sorted(view.legal, key=scene.bit))))
        moves = [scene.bit(card) for card in cards]
    return _try_moves(view, scene, deals, cards, moves)


def _try_moves(
    view: SeatView, scene: Scene, deals: Ints, cards: tuple[str, ...], moves: list[int]
) -> Trial:
    assert view.contract
    table, terms = scene.table, terms_of(view, scene)
    if view.phase is Phase.DISCARD:
        discarder, caution = int(view.seat), conventions.discard_caution(scene, moves)
    else:
        discarder, caution = NONE, conventions.card_caution(scene, terms, moves)
    endings = search.card_endings(table, terms, scene.position, deals, discarder, np.array(moves))
    side = view.contract.maker.side
    books = 1 + endings[..., TAKEN + side] + endings[..., TAKEN + side + 2]
    fixed = (terms.maker, view.contract.bid, int(table.trump == NONE))
    maker, number, doubled = (np.array(value) for value in fixed)
    trial = trial_of(view, cards, Results(maker, number, doubled, books))
    return trial._replace(caution=caution)
