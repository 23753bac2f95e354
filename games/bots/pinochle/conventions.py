"""The moves that a partner would hold against Expert, which it makes only for a large gain."""

from games.bots.bot import Floats
from games.bots.caution import margins, wasteful
from games.bots.kernel.bits import Cards, holds, size, suit_cards
from games.bots.kernel.play import partner, to_follow, unseen
from games.bots.layout import Scene
from games.bots.pinochle.bidding import PASSES, Auction, Bid, Rating, choose_bid, points_needed
from games.bots.pinochle.following import meld_at_risk
from games.bots.pinochle.playing import choose_card
from games.bots.pinochle.rules import Play
from games.bots.pinochle.sight import opposing_trumps
from games.bots.pinochle.terms import ACES, Terms

THIN_BID = 0.5
GOOD_HAND, PASSING_GOOD_HAND = 4.0, 10.0  # one that rates this much above the bid, and the margin
AGAINST_BIDDING = 15.0
WASTE, AGAINST_PLAY = 0.3, 4.0


def bid_caution(auction: Auction, rating: Rating, bid: int) -> float:
    rule = choose_bid(auction, rating)[1]
    if bid == PASSES:
        good = rating.points >= points_needed(auction, auction.high + 1) + GOOD_HAND
        return AGAINST_BIDDING if rule == Bid.CERTAIN else PASSING_GOOD_HAND * good
    unopposed = rule == Bid.LEFT_TO_PARTNER and size(auction.passed) == 2
    return AGAINST_BIDDING if unopposed or rule == Bid.SHAPELESS else THIN_BID


def card_caution(scene: Scene, terms: Terms, cards: list[int]) -> Floats:
    card, rule = choose_card(scene.table, terms, scene.position, scene.hand)
    odd = _odd_follows if scene.position.played else _odd_leads
    others = ~scene.layout.bits[scene.layout.cards[card]]
    waste = wasteful(scene) & ~scene.table.counters
    return margins(cards, (odd(scene, terms, rule) & others, AGAINST_PLAY), (waste & others, WASTE))


def _odd_follows(scene: Scene, terms: Terms, rule: int) -> Cards:
    table, position = scene.table, scene.position
    if rule == Play.SAVE_MELD:
        return ~table.counters
    if rule == Play.WIN_WITH_COUNTER:
        if meld_at_risk(table, terms, position, scene.hand):
            return ~table.counters
        already_ours = position.winner == partner(position.seat) and not to_follow(table, position)
        return (ACES | ~table.counters) & ~suit_cards(table.trump) if already_ours else 0
    if rule == Play.GIVE_COUNTER:
        return ACES | ~table.counters
    if rule == Play.GIVE_NOTHING and (position.played > 1 or holds(ACES, position.best)):
        return table.counters
    return ACES if rule in (Play.NOTHING_TO_GIVE, Play.GIVE_NOTHING) else 0


def _odd_leads(scene: Scene, terms: Terms, rule: int) -> Cards:
    table, position, hand = scene.table, scene.position, scene.hand
    trumps = hand & suit_cards(table.trump)
    if rule == Play.DRAW_TRUMPS or (rule == Play.FORCE_TRUMPS and not position.gone):
        return ~trumps
    if position.seat == terms.maker:
        drawn = not opposing_trumps(table, position, unseen(table, position, hand))
        return trumps if trumps != hand and (drawn or size(trumps) == 1) else 0
    defending = position.seat != partner(terms.maker)
    return trumps & ACES if defending and size(trumps) > 1 else 0
