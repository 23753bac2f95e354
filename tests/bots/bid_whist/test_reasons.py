"""What Careful says of a position is true of all four hands."""

import re

import pytest

from games.bots.bid_whist.reasons import BidWhistPlay, Discard
from games.bots.bot import Level
from games.bots.learner import Beginner
from games.bots.whist.reasons import Play
from games.engine.bid_whist import BID_WHIST, Bid, high_bid
from games.engine.cards import JOKERS
from tests.bots.advising import (
    assert_reasons_true,
    decisions,
    held,
    is_trump,
    lowest_in_suit,
    move,
    suit_mates,
    unbeaten_in_suit,
)
from tests.bots.whist_claims import WHIST_CLAIMS, cheapest_winner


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
    assert_reasons_true(decisions(BID_WHIST, 200, Level.CAREFUL), CLAIMS)


# Downtown a 2 beats a king, so none of these words says which way is meant.
AMBIGUOUS = re.compile(r"\b(low|high|cheap)(er|est|ly)?\b|\b(top|up)\b")

DOWNTOWN_CLAIMS = {
    Level.LEARNER: {
        "my weakest card": lowest_in_suit,
        "weakest card that would": cheapest_winner,
        "as good a card": lambda hand, card: (
            hand.ranking.strength[card] == max(hand.ranking.strength[c] for c in hand.legal)
        ),
    },
    Level.CAREFUL: {
        "Led my weakest": lowest_in_suit,
        "Played my weakest": lowest_in_suit,
        "a better card of its suit": unbeaten_in_suit,
        "weakest card that would": cheapest_winner,
        "a strong trump": lambda hand, card: (
            is_trump(hand, card) and not cheapest_winner(hand, card)
        ),
    },
}


def downtown(level, hands):
    met = decisions(BID_WHIST, hands, level)
    return [(hand, given) for hand, given in met if hand.contract and hand.contract.downtown]


@pytest.mark.parametrize(("level", "hands"), [(Level.LEARNER, 30), (Level.CAREFUL, 200)])
def test_downtown_reasons_say_best_and_weakest_and_are_true(level, hands):
    assert_reasons_true(downtown(level, hands), DOWNTOWN_CLAIMS[level])


@pytest.mark.parametrize(
    ("level", "hands"), [(Level.LEARNER, 30), (Level.CAREFUL, 200), (Level.EXPERT, 6)]
)
def test_no_level_calls_a_card_high_or_low_downtown(level, hands):
    said = {given.reason for _, given in downtown(level, hands)}
    assert said
    assert not [reason for reason in said if AMBIGUOUS.search(reason)]


def test_even_a_rare_reason_has_words_that_are_true_downtown():
    reasons = [*Play, *BidWhistPlay, *Discard, *Beginner]
    assert not [reason for reason in reasons if AMBIGUOUS.search(reason.downtown_sentence)]


def test_the_learner_does_not_call_downtowns_winners_top_cards():
    met = decisions(BID_WHIST, 30, Level.LEARNER)
    said = [given.reason for _, given in met if given.action.endswith("downtown")]
    assert said
    assert not [reason for reason in said if AMBIGUOUS.search(reason)]
