"""What Careful says of a position is true of all four hands."""

from games.bots.bot import Level
from games.engine.bid_whist import BID_WHIST, Bid, high_bid
from games.engine.cards import JOKERS
from tests.bots.advising import assert_reasons_true, decisions, held, is_trump, move, suit_mates
from tests.bots.whist_claims import WHIST_CLAIMS


def partner_holds_bid(hand, action):
    return high_bid(hand).seat == hand.to_act.partner


def is_jump(hand, action):
    number, kind = Bid.read(action)
    return Bid(number - 1, kind).action in hand.legal and hand.to_act != hand.dealer


def left_in_suit(hand, card):
    """What Careful holds of this card's suit once it has made all its discards."""
    while hand.phase == "discard":
        hand = hand.apply(move(hand, Level.CAREFUL))
    return suit_mates(hand, card, held(hand))


def leaves_only_winners(hand, card):
    strengths = sorted(hand.ranking.strength[other] for other in left_in_suit(hand, card))
    return strengths and strengths == list(range(13 - len(strengths), 13))


def partner_led_it(hand, card):
    leads = [trick.plays[0] for trick in hand.tricks]
    return suit_mates(hand, card, [led for seat, led in leads if seat == hand.to_act.partner])


CLAIMS = WHIST_CLAIMS | {
    "over my partner": partner_holds_bid,
    "my partner held the bid": partner_holds_bid,
    "shut the others out": is_jump,
    "can never win": lambda hand, card: card in JOKERS and not hand.contract.trump,
    "make a void": lambda hand, card: not left_in_suit(hand, card),
    "only winners": leaves_only_winners,
    "Discarded": lambda hand, card: not is_trump(hand, card),
    "Returned": partner_led_it,
    "help my partner draw": lambda hand, card: (
        is_trump(hand, card) and hand.contract.maker == hand.to_act.partner
    ),
}


def test_carefuls_reasons_are_true():
    assert_reasons_true(decisions(BID_WHIST, 200), CLAIMS)
