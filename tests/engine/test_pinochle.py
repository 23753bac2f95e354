from dataclasses import replace

import pytest

from games.engine.hand import Refusal
from games.engine.pinochle import PINOCHLE, score_side, trick_points
from games.engine.scores import Standing
from games.engine.seats import Seat, Side
from tests.positions import mid_trick, position

HEARTS = "20 pass pass pass hearts"


@pytest.mark.parametrize(
    ("trick", "holding", "legal"),
    [
        ("TC", "AC TC 9C", "AC"),
        ("AC", "AC 9C", "AC 9C"),
        ("KC 9H", "AC 9C", "AC 9C"),
        ("KC KH", "AH 9H AS", "AH"),
        ("KC AH", "TH 9H AS", "TH 9H"),
        ("KC 9C", "AC QC", "AC"),  # even over a partner
        ("KC", "AS 9D", "AS 9D"),
    ],
)
def test_the_worked_duties_with_hearts_as_trumps(trick, holding, legal):
    assert set(mid_trick(position(PINOCHLE, HEARTS), trick, holding).legal) == set(legal.split())


@pytest.mark.parametrize(
    ("trick", "holding", "card", "duty"),
    [
        ("KC", "9C AS", "AS", "must follow suit: clubs were led"),
        ("TC", "AC 9C", "9C", "must beat the 10"),
        ("KC", "9H AS", "AS", "must trump"),
        ("KC KH", "AH 9H", "9H", "must beat the trump already played"),
    ],
)
def test_a_refusal_names_the_duty(trick, holding, card, duty):
    with pytest.raises(Refusal, match=duty):
        mid_trick(position(PINOCHLE, HEARTS), trick, holding).apply(card)


def test_the_first_of_two_twins_wins():
    hand = mid_trick(position(PINOCHLE, HEARTS), "AC AC 9C", "TC QD").apply("TC")
    assert hand.tricks[0].winner is Seat.S


def test_the_auction_goes_round_and_a_pass_is_final():
    hand = position(PINOCHLE, "20 pass 25 pass 26")
    assert hand.to_act is Seat.N
    assert hand.legal == ("pass", *map(str, range(27, 251)))
    hand = hand.apply("pass")
    assert (hand.to_act, hand.legal) == (Seat.S, ("clubs", "diamonds", "hearts", "spades"))
    assert hand.apply("clubs").to_act is Seat.S


def test_after_three_passes_the_dealer_can_only_bid_20():
    hand = position(PINOCHLE, "pass pass pass")
    assert hand.legal == ("20",)
    with pytest.raises(Refusal, match="must bid 20 as dealer"):
        hand.apply("21")
    assert hand.apply("20").apply("spades").contract.maker is Seat.E


def test_250_is_the_ceiling():
    assert position(PINOCHLE, "250").legal == ("pass",)


@pytest.mark.parametrize(
    ("meld", "points", "bid", "score"),
    [
        (10, 12, 22, 22),
        (10, 11, 22, -22),
        (30, 0, 20, -20),
        (30, 1, 20, 31),
        (8, 0, None, 0),
        (8, 1, None, 9),
    ],
)
def test_meld_needs_a_point_and_bidders_need_their_bid(meld, points, bid, score):
    assert score_side(meld, points, bid).points == score


def test_the_score_says_when_meld_was_lost_or_the_bidders_were_set():
    assert "8 lost" in score_side(8, 0).items[0].detail
    assert score_side(10, 11, 22).items[0].label == "Set"


def played_out():
    hand = position(PINOCHLE, HEARTS, S="AH AH TH TH KH QH JH AC AD AS")
    while hand.to_act is not None:
        hand = hand.apply(hand.legal[-1])
    return hand


def test_there_are_25_points_in_the_tricks():
    hand = played_out()
    assert trick_points(hand, Side.NS) + trick_points(hand, Side.EW) == 25


def test_when_both_sides_reach_150_the_bidders_win():
    score = replace(played_out(), standing=Standing((125, 400))).score()
    assert 150 <= score.after.scores[0] < score.after.scores[1]
    assert score.winner is Side.NS
