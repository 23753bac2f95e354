"""The moves that a partner would hold against Expert, which it makes only for a large gain."""

import numpy as np

from games.bots.bid_whist.discarding import kept
from games.bots.bid_whist.playing import BidWhistPlay, Terms, choose_card
from games.bots.bot import Floats
from games.bots.caution import margins, wasteful
from games.bots.kernel.bits import NONE, Cards, row, suit_cards, suit_of
from games.bots.layout import Scene
from games.bots.whist.playing import SUITLESS

THIN_BID = 0.1
WASTE, AGAINST_PLAY, NEVER = 0.2, 1.0, 20.0
RETURNS: dict[int, float] = {
    BidWhistPlay.RETURN_SUIT: AGAINST_PLAY,
    BidWhistPlay.TRUMP_TO_PARTNER: WASTE,
}


def card_caution(scene: Scene, terms: Terms, cards: list[int]) -> Floats:
    card, rule = choose_card(scene.table, terms, scene.position, scene.hand)
    joker_leads = 0 if scene.position.played else SUITLESS
    other_suits = ~suit_cards(suit_of(card))
    return margins(
        cards, (joker_leads, NEVER), (other_suits, RETURNS.get(rule, 0.0)), (wasteful(scene), WASTE)
    )


def discard_caution(scene: Scene, holdings: list[Cards]) -> Floats:
    trump = scene.table.trump
    usual = kept(scene.hand, trump)

    def caution(holding: Cards) -> float:
        if usual & ~holding & suit_cards(trump):
            return NEVER
        return AGAINST_PLAY if trump != NONE and _voids(holding) < _voids(usual) else 0.0

    return np.array([caution(holding) for holding in holdings])


def _voids(hand: Cards) -> int:
    return sum(not row(hand, suit) for suit in range(4))
