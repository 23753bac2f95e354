"""What Careful says of a position is true of all four hands."""

from games.engine.euchre import EUCHRE, left_bower
from tests.bots.advising import (
    assert_reasons_true,
    decisions,
    held,
    is_trump,
    suit_mates,
    unbeaten_in_suit,
)
from tests.bots.whist_claims import WHIST_CLAIMS


def gives_dealer_the_right(hand, call):
    opposing = hand.dealer.side != hand.to_act.side
    return opposing and len(hand.calls) < 4 and hand.turned_up[0] == "J"


CLAIMS = WHIST_CLAIMS | {
    "Went alone": lambda hand, call: (
        call.endswith("-alone") and not gives_dealer_the_right(hand, call)
    ),
    "as dealer": lambda hand, _: "pass" not in hand.legal,
    "to be void": lambda hand, card: suit_mates(hand, card, held(hand)) == (card,),
    "side card that": lambda hand, card: not is_trump(hand, card),
    "a bower": lambda hand, card: card[0] == "J" and is_trump(hand, card),
    "who made trumps": lambda hand, _: hand.contract.maker == hand.to_act.partner,
    "a sure third trick": lambda hand, card: (
        unbeaten_in_suit(hand, card) and sum(hand.taken[hand.to_act.side :: 2]) == 2
    ),
    "left bower guarded": lambda hand, card: (
        left_bower(hand.contract.trump) in held(hand) and not is_trump(hand, card)
    ),
}


def test_carefuls_reasons_are_true():
    assert_reasons_true(decisions(EUCHRE, 600), CLAIMS)
