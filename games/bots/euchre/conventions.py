"""The moves that a partner would hold against Expert, which it makes only for a large gain."""

from games.bots.conventions import Fault, above_the_lowest, margin_of, wasteful
from games.bots.euchre.bidding import Auction, hands_over_bower
from games.bots.euchre.bowers import LEFT
from games.bots.euchre.playing import Facts, left_bowers_guard, still_out
from games.bots.euchre.reasons import EuchrePlay
from games.bots.kernel.bits import NONE, ROW, Cards, above, only, suit_cards
from games.bots.kernel.encoding import EncodedView
from games.bots.whist.playing import opposing
from games.bots.whist.reasons import Play

# The margins, in points.
THIN_CALL = 0.02
ALONE_INTO_BOWER = 4.0
WASTE, AGAINST_PLAY = 0.05, 0.5


def call_margin(auction: Auction, trump: int, alone: bool) -> float:
    if alone and hands_over_bower(auction):
        return ALONE_INTO_BOWER
    return 0.0 if trump == NONE else THIN_CALL * (1 + alone)


def discard_margin(encoded: EncodedView, thrown: Cards, usual: Cards) -> float:
    trumps = Fault(suit_cards(encoded.rules.trump), AGAINST_PLAY)
    return margin_of(thrown, [trumps, Fault(above_the_lowest(encoded.hand), WASTE)])


def card_faults(encoded: EncodedView, facts: Facts, usual: int, reason: int) -> list[Fault]:
    odd = _unconventional(encoded, facts, usual, reason)
    return [Fault(odd, AGAINST_PLAY), Fault(wasteful(encoded), WASTE)]


def _unconventional(encoded: EncodedView, facts: Facts, usual: int, reason: int) -> Cards:
    rules, position, hand = encoded.rules, encoded.position, encoded.hand
    trumps, out = hand & suit_cards(rules.trump), still_out(rules, facts, position, hand)
    if reason == EuchrePlay.BOWER_TO_PARTNER:
        return hand & ~above(rules.trump * ROW + LEFT - 1)
    if reason == EuchrePlay.GUARD_LEFT:
        return trumps
    if not position.played and not opposing(rules, position, out) & suit_cards(rules.trump):
        return trumps if trumps != hand else 0
    if left_bowers_guard(rules, facts, position, hand, out) and (
        not position.played or reason in (Play.CANNOT_WIN, Play.PARTNER_WINNING)
    ):
        return trumps & ~only(usual)
    return 0
