"""Pinochle's three levels."""

from collections.abc import Sequence

import numpy as np

from games.bots.bot import Advice, Bot, Trial, candidates
from games.bots.kernel.bits import row, size
from games.bots.kernel.sampling import Effort, Ints
from games.bots.kernel.search import COUNTERS, LAST
from games.bots.layout import Scene
from games.bots.pinochle import conventions, learner, reasons, search
from games.bots.pinochle.auctions import action_of, bid_of, read_auction
from games.bots.pinochle.bidding import Bid, choose_bid, rate, suit_points, trick_points
from games.bots.pinochle.playing import choose_card
from games.bots.pinochle.rules import Play
from games.bots.pinochle.terms import pinochle_scene, terms_of
from games.bots.pinochle.worth import Results, trial_of
from games.bots.telling import ONLY_CARD, card_advice
from games.engine.cards import SUITS_BY_NAME
from games.engine.state import PASS, Phase
from games.engine.view import SeatView
from games.engine.words import count

CALLS = Effort(samples=960, settling=96, spacing=8)
CARDS = Effort(samples=480, settling=160, spacing=12)
SUITS = tuple(SUITS_BY_NAME)
PLAUSIBLE = 5.0  # a suit that rates this far below the best is not worth trying


class PinochleBot(Bot):
    worthwhile, inaccuracy, mistake = 0.2, 1.5, 5.0

    def learner(self, view: SeatView) -> Advice:
        return learner.choose(view)

    def careful(self, view: SeatView) -> Advice:
        if view.phase is not Phase.PLAY:
            return _careful_call(view)
        if len(view.legal) == 1:
            return Advice(view.legal[0], ONLY_CARD)
        scene = pinochle_scene(view)
        bit, rule = choose_card(scene.table, terms_of(view), scene.position, scene.hand)
        return card_advice(view, scene.layout.cards[bit], reasons.PLAYS[Play(rule)])

    def trial(self, view: SeatView, include: Sequence[str], seed: int, scale: int = 1) -> Trial:
        scene = pinochle_scene(view)
        deals = likely_deals(view, scene, seed, scale)
        attempt = {Phase.BID: _try_bids, Phase.NAME: _try_suits}.get(view.phase, _try_cards)
        return attempt(view, scene, deals, include)

    def name(self, view: SeatView, action: str) -> str:
        if action in SUITS:
            return f"{action} as trumps"
        return f"a bid of {action}" if action.isdigit() else super().name(view, action)


def likely_deals(view: SeatView, scene: Scene, seed: int, scale: int = 1) -> Ints:
    terms, clues, effort = terms_of(view), read_auction(view)[1], CARDS if view.contract else CALLS
    effort = effort._replace(samples=effort.samples * scale)
    return search.likely_deals(
        scene.table, terms, clues, scene.start, scene.plays, scene.knowledge, effort, seed
    )


def _careful_call(view: SeatView) -> Advice:
    hand = pinochle_scene(view).hand
    rating = rate(hand)
    if view.phase is Phase.NAME:
        suit, trumps = SUITS[rating.trump], count(size(row(hand, rating.trump)), "trump")
        return Advice(suit, reasons.TRUMPS.format(suit=suit, meld=rating.certain, trumps=trumps))
    if view.legal == (PASS,):
        return Advice(PASS, reasons.CEILING)
    auction, tricks = read_auction(view)[0], round(trick_points(hand, rating.trump))
    bid, rule = choose_bid(auction, rating)
    reason = reasons.BIDS[Bid(rule)].format(
        meld=rating.certain, tricks=tricks, bid=auction.high + 1
    )
    return Advice(action_of(bid), reason)


def _try_calls(
    view: SeatView, scene: Scene, deals: Ints, actions: tuple[str, ...], calls: Sequence[int]
) -> Trial:
    results = search.call_results(scene.table, read_auction(view)[0], deals, np.array(calls))
    return trial_of(view, actions, Results(*np.moveaxis(results, -1, 0)))


def _try_bids(view: SeatView, scene: Scene, deals: Ints, include: Sequence[str]) -> Trial:
    actions = candidates(include, view.legal[:2])
    bids = [bid_of(action) for action in actions]
    auction, rating = read_auction(view)[0], rate(scene.hand)
    caution = np.array([conventions.bid_caution(auction, rating, bid) for bid in bids])
    return _try_calls(view, scene, deals, actions, bids)._replace(caution=caution)


def _try_suits(view: SeatView, scene: Scene, deals: Ints, include: Sequence[str]) -> Trial:
    least = rate(scene.hand).points - PLAUSIBLE
    suits = [name for suit, name in enumerate(SUITS) if suit_points(scene.hand, suit) >= least]
    actions = candidates(include, suits)
    return _try_calls(view, scene, deals, actions, [SUITS.index(name) for name in actions])


def _try_cards(view: SeatView, scene: Scene, deals: Ints, include: Sequence[str]) -> Trial:
    assert view.contract
    terms, cards = terms_of(view), candidates(include, view.legal)
    bits = [scene.bit(card) for card in cards]
    endings = search.card_endings(scene.table, terms, scene.position, deals, np.array(bits))
    side = view.contract.maker.side
    points = endings[..., COUNTERS + side] + endings[..., COUNTERS + side + 2]
    points += endings[..., LAST] % 2 == side
    fixed = (terms.maker, view.contract.bid, terms.meld[side], terms.meld[side.other])
    maker, bid, meld, other_meld = (np.array(value) for value in fixed)
    trial = trial_of(view, cards, Results(maker, bid, meld, points, other_meld))
    return trial._replace(caution=conventions.card_caution(scene, terms, bits))
