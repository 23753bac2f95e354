"""The moves that a partner would hold against Expert, which it makes only for a large gain."""

from games.bots.bid_whist.discarding import kept
from games.bots.bid_whist.playing import BidWhistPlay, Terms, choose_card
from games.bots.kernel.bits import NONE, Cards, row, suit_cards, suit_of
from games.bots.layout import Scene
from games.bots.whist.playing import SUITLESS

THIN_BID = 0.15
AGAINST_PLAY = 1.0
NEVER = 20.0
RETURNS: dict[int, float] = {
    BidWhistPlay.RETURN_SUIT: AGAINST_PLAY,
    BidWhistPlay.TRUMP_TO_PARTNER: AGAINST_PLAY / 3,
}


def card_caution(scene: Scene, terms: Terms, cards: list[int]) -> list[float]:
    card, rule = choose_card(scene.table, terms, scene.position, scene.hand)

    def caution(other: int) -> float:
        if not scene.position.played and 1 << other & SUITLESS and scene.hand & ~SUITLESS:
            return NEVER
        return RETURNS.get(rule, 0.0) if suit_of(other) != suit_of(card) else 0.0

    return [caution(other) for other in cards]


def discard_caution(scene: Scene, holdings: list[Cards]) -> list[float]:
    trump = scene.table.trump
    usual = kept(scene.hand, trump)

    def caution(holding: Cards) -> float:
        if usual & ~holding & suit_cards(trump):
            return NEVER
        return AGAINST_PLAY if trump != NONE and _voids(holding) < _voids(usual) else 0.0

    return [caution(holding) for holding in holdings]


def _voids(hand: Cards) -> int:
    return sum(not row(hand, suit) for suit in range(4))
