"""The moves that a partner would hold against Expert, which it makes only for a large gain."""

from games.bots.kernel.bits import Cards, size, suit_cards
from games.bots.kernel.play import unseen
from games.bots.layout import Scene
from games.bots.pinochle.bidding import PASSES, Auction, Bid, Rating, choose_bid, points_needed
from games.bots.pinochle.playing import Play, choose_card, meld_at_risk, opposing_trumps
from games.bots.pinochle.terms import ACES, Terms

THIN_BID = 0.5
GOOD_HAND, PASSING_GOOD_HAND = 4.0, 5.0  # one that rates this much above the bid, and the margin
AGAINST_BIDDING = 15.0
AGAINST_PLAY = 3.0


def bid_caution(auction: Auction, rating: Rating, bid: int) -> float:
    rule = choose_bid(auction, rating)[1]
    if bid == PASSES:
        good = rating.points >= points_needed(auction, auction.high + 1) + GOOD_HAND
        return AGAINST_BIDDING if rule == Bid.CERTAIN else PASSING_GOOD_HAND * good
    unopposed = rule == Bid.LEFT_TO_PARTNER and size(auction.passed) == 2
    return AGAINST_BIDDING if unopposed or rule == Bid.SHAPELESS else THIN_BID


def unconventional(scene: Scene, terms: Terms) -> Cards:
    table, position, hand = scene.table, scene.position, scene.hand
    card, rule = choose_card(table, terms, position, hand)
    trumps = hand & suit_cards(table.trump)
    saving = rule == Play.WIN_WITH_COUNTER and meld_at_risk(terms, position)
    if rule == Play.SAVE_MELD or (saving and not position.trick & table.counters):
        return hand & ~table.counters
    if rule == Play.GIVE_COUNTER:
        return hand & (ACES | ~table.counters)
    if rule == Play.NOTHING_TO_GIVE:
        return hand & ACES
    if rule == Play.GIVE_NOTHING:
        return hand & table.counters if position.played > 1 else hand & ACES
    if rule == Play.DRAW_TRUMPS:
        return hand & ~trumps
    if position.played or 1 << card & trumps:
        return 0
    if position.seat == terms.maker:
        drawn = not opposing_trumps(table, position, unseen(table, position, hand))
        return trumps if drawn or size(trumps) == 1 else 0
    return trumps & ACES if (position.seat ^ terms.maker) & 1 and size(trumps) > 1 else 0
