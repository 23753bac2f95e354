"""The moves that a partner would hold against Expert, which it makes only for a large gain."""

from games.bots.conventions import Fault, wasteful
from games.bots.kernel.bits import Cards, holds, size, suit_cards
from games.bots.kernel.encoding import EncodedView
from games.bots.kernel.play import partner, to_follow, unseen
from games.bots.pinochle.bidding import PASSES, Auction, Rating, choose_bid, points_needed
from games.bots.pinochle.deductions import opposing_trumps
from games.bots.pinochle.facts import ACES, Facts
from games.bots.pinochle.following import meld_at_risk
from games.bots.pinochle.reasons import Call, Play

GOOD_HAND = 4.0  # a good hand rates this many points above what the bid needs
# The margins, in points.
THIN_BID = 0.5
PASSING_GOOD_HAND = 10.0
AGAINST_BIDDING = 15.0
WASTE, AGAINST_PLAY = 0.3, 4.0


def bid_margin(auction: Auction, rating: Rating, bid: int) -> float:
    reason = choose_bid(auction, rating)[1]
    if bid == PASSES:
        good = rating.points >= points_needed(auction, auction.high + 1) + GOOD_HAND
        return AGAINST_BIDDING if reason == Call.CERTAIN else PASSING_GOOD_HAND * good
    unopposed = reason == Call.LEFT_TO_PARTNER and size(auction.passed) == 2
    return AGAINST_BIDDING if unopposed or reason == Call.SHAPELESS else THIN_BID


def card_faults(encoded: EncodedView, facts: Facts, usual: int, reason: int) -> list[Fault]:
    odd = _odd_follows if encoded.position.played else _odd_leads
    others = ~encoded.layout.bits[encoded.layout.cards[usual]]
    waste = wasteful(encoded) & ~encoded.rules.counters
    return [Fault(odd(encoded, facts, reason) & others, AGAINST_PLAY), Fault(waste & others, WASTE)]


def _odd_follows(encoded: EncodedView, facts: Facts, reason: int) -> Cards:
    rules, position = encoded.rules, encoded.position
    if reason == Play.SAVE_MELD:
        return ~rules.counters
    if reason == Play.WIN_WITH_COUNTER:
        if meld_at_risk(rules, facts, position, encoded.hand):
            return ~rules.counters
        already_ours = position.winner == partner(position.seat) and not to_follow(rules, position)
        return (ACES | ~rules.counters) & ~suit_cards(rules.trump) if already_ours else 0
    if reason == Play.GIVE_COUNTER:
        return ACES | ~rules.counters
    if reason == Play.GIVE_NOTHING and (position.played > 1 or holds(ACES, position.best)):
        return rules.counters
    return ACES if reason in (Play.NOTHING_TO_GIVE, Play.GIVE_NOTHING) else 0


def _odd_leads(encoded: EncodedView, facts: Facts, reason: int) -> Cards:
    rules, position, hand = encoded.rules, encoded.position, encoded.hand
    trumps = hand & suit_cards(rules.trump)
    if reason == Play.DRAW_TRUMPS or (reason == Play.FORCE_TRUMPS and not position.gone):
        return ~trumps
    if position.seat == facts.maker:
        drawn = not opposing_trumps(rules, position, unseen(rules, position, hand))
        return trumps if trumps != hand and (drawn or size(trumps) == 1) else 0
    defending = position.seat != partner(facts.maker)
    return trumps & ACES if defending and size(trumps) > 1 else 0
