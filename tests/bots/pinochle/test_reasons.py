"""What Careful says of a position is true of all four hands."""

from games.bots.bot import Level
from games.engine.cards import SUITS
from games.engine.meld import meld_points
from games.engine.pinochle import COUNTERS, PINOCHLE, high_bid
from tests.bots.advising import (
    advice,
    assert_reasons_true,
    cannot_win,
    decisions,
    held,
    is_trump,
    lowest_in_suit,
    partner_lacks,
    partner_winning,
    suit_mates,
    unbeaten_in_suit,
    wins_so_far,
)
from tests.positions import position


def best_meld(hand):
    return max(meld_points(held(hand), suit) for suit in SUITS)


def trumps(hand):
    return [card for card in held(hand) if is_trump(hand, card)]


def partner_holds_bid(hand, action):
    return high_bid(hand).seat == hand.to_act.partner


def an_opponent_lacks(hand, card):
    return any(not suit_mates(hand, card, held(hand, s)) for s in hand.to_act.side.other.seats)


CLAIMS = {
    "certain meld": lambda hand, bid: best_meld(hand) >= int(bid),
    "over my partner": partner_holds_bid,
    "my partner held the bid": partner_holds_bid,
    "no long suit": lambda hand, _: all(
        len(hand.ranking.in_suit(held(hand), s)) < 5 for s in SUITS
    ),
    "as dealer": lambda hand, _: hand.legal == ("20",),
    "to draw trumps": lambda hand, card: is_trump(hand, card) and unbeaten_in_suit(hand, card),
    "which is no counter": lambda hand, card: is_trump(hand, card) and card[0] not in COUNTERS,
    "bare ace": lambda hand, card: card[0] == "A" and trumps(hand) == [card],
    "no higher card": unbeaten_in_suit,
    "meld showed": lambda hand, card: (
        set(suit_mates(hand, card, hand.shown[hand.to_act.partner]))
        & set(held(hand, hand.to_act.partner))
    ),
    "my partner lacks": partner_lacks,
    "an opponent lacks": an_opponent_lacks,
    "my lowest": lowest_in_suit,
    "for the last trick": lambda hand, card: (
        len(held(hand)) == 2 and card not in trumps(hand) != []
    ),
    "only trumps": lambda hand, _: len(trumps(hand)) == len(held(hand)),
    "Beat the": wins_so_far,
    "bring a counter": lambda hand, card: card[0] in COUNTERS,
    "a counter, to the trick": lambda hand, card: card[0] in "KT" and partner_winning(hand, card),
    "no king or 10": lambda hand, _: all(card[0] not in "KT" for card in hand.legal),
    "Could not beat": lambda hand, card: cannot_win(hand, card) and not partner_winning(hand, card),
    "gave no counter": lambda hand, card: card[0] not in COUNTERS,
    "nothing but a counter": lambda hand, _: all(card[0] in COUNTERS for card in hand.legal),
}


def test_carefuls_reasons_are_true():
    assert_reasons_true(decisions(PINOCHLE, 150), CLAIMS)


def test_careful_leads_to_the_ace_that_partner_showed_in_aces_around():
    deal = {"S": "TH 9C 9C JC QC KC 9D JD TD TS KS JS", "N": "AC AD AH AS"}
    hand = position(PINOCHLE, "20 pass pass pass hearts", **deal)
    assert "my partner's meld showed" in advice(hand, Level.CAREFUL).reason
