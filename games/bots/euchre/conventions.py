"""The moves that a partner would hold against Expert, which it makes only for a large gain."""

from games.bots.bot import Floats
from games.bots.caution import above_the_lowest, margins, wasteful
from games.bots.euchre.bowers import LEFT
from games.bots.euchre.calling import Auction, hands_over_bower
from games.bots.euchre.playing import EuchrePlay, Terms, choose_card, left_bowers_guard, still_out
from games.bots.kernel.bits import NONE, ROW, Cards, above, suit_cards
from games.bots.layout import Scene
from games.bots.whist.playing import Play, opposing

THIN_CALL = 0.02
ALONE_INTO_BOWER = 4.0
WASTE, AGAINST_PLAY = 0.05, 0.5


def call_caution(auction: Auction, trump: int, alone: bool) -> float:
    if alone and hands_over_bower(auction):
        return ALONE_INTO_BOWER
    return 0.0 if trump == NONE else THIN_CALL * (1 + alone)


def discard_caution(scene: Scene, cards: list[int]) -> Floats:
    trumps = suit_cards(scene.table.trump)
    return margins(cards, (trumps, AGAINST_PLAY), (above_the_lowest(scene.hand), WASTE))


def card_caution(scene: Scene, terms: Terms, cards: list[int]) -> Floats:
    return margins(cards, (_unconventional(scene, terms), AGAINST_PLAY), (wasteful(scene), WASTE))


def _unconventional(scene: Scene, terms: Terms) -> Cards:
    table, position, hand = scene.table, scene.position, scene.hand
    card, rule = choose_card(table, terms, position, hand)
    trumps, out = hand & suit_cards(table.trump), still_out(table, terms, position, hand)
    if rule == EuchrePlay.BOWER_TO_PARTNER:
        return hand & ~above(table.trump * ROW + LEFT - 1)
    if rule == EuchrePlay.GUARD_LEFT:
        return trumps
    if not position.played and not opposing(table, position, out) & suit_cards(table.trump):
        return trumps if trumps != hand else 0
    if left_bowers_guard(table, terms, position, hand, out) and (
        not position.played or rule in (Play.CANNOT_WIN, Play.PARTNER_WINNING)
    ):
        return trumps & ~(1 << card)
    return 0
