import pytest

from games.engine.euchre import EUCHRE, makers_points
from games.engine.hand import Refusal
from games.engine.scores import Standing
from games.engine.seats import Seat, Side
from games.engine.state import Phase
from tests.positions import mid_trick, position

TURNED_DOWN = "pass pass pass pass"


def hearts():
    return position(EUCHRE, f"{TURNED_DOWN} hearts", kitty="TC")


@pytest.mark.parametrize(
    ("led", "holding", "legal"),
    [("AD", "JD 9C", "JD 9C"), ("9H", "JD AC", "JD"), ("JD", "9D 9H", "9H")],
)
def test_the_left_bower_is_a_trump_for_every_purpose(led, holding, legal):
    assert set(mid_trick(hearts(), led, holding).legal) == set(legal.split())


@pytest.mark.parametrize(
    ("led", "holding", "card"),
    [("9H", "JD AC", "AC"), ("AD", "JD 9D", "JD"), ("JD", "9D 9H", "9D")],
)
def test_a_refusal_explains_the_left_bower(led, holding, card):
    with pytest.raises(Refusal, match="jack of diamonds is the left bower"):
        mid_trick(hearts(), led, holding).apply(card)


@pytest.mark.parametrize(
    ("trick", "last", "winner"), [("AH JD KH", "9H", "W"), ("AH JD JH", "9H", "N")]
)
def test_the_bowers_rank_above_the_ace(trick, last, winner):
    assert mid_trick(hearts(), trick, last).apply(last).tricks[0].winner.name == winner


def test_the_dealer_takes_the_card_and_may_discard_any_of_the_six():
    hand = position(EUCHRE, "hearts", kitty="9H")
    assert (hand.phase, hand.to_act, len(hand.legal)) == (Phase.DISCARD, Seat.E, 6)
    assert hand.apply("9H").to_act is Seat.S


def test_the_second_round_bars_the_suit_turned_down_and_sticks_the_dealer():
    hand = position(EUCHRE, TURNED_DOWN, kitty="9H")
    assert "hearts" not in hand.legal
    assert hand.apply("clubs").phase is Phase.PLAY
    with pytest.raises(Refusal, match="dealer may not pass twice"):
        hand.after_all(["pass"] * 4)


def test_a_dealer_who_sits_out_makes_no_exchange():
    hand = position(EUCHRE, "pass hearts-alone", kitty="9H")
    assert (hand.phase, hand.sitting_out, hand.to_act) == (Phase.PLAY, (Seat.E,), Seat.S)


def test_the_first_active_seat_leads():
    assert position(EUCHRE, "pass pass hearts-alone 9H", kitty="9H").to_act is Seat.W


@pytest.mark.parametrize(
    ("tricks", "alone", "points"),
    [(3, False, 1), (4, True, 1), (5, False, 2), (5, True, 4), (2, True, 0)],
)
def test_the_makers_points(tricks, alone, points):
    assert makers_points(tricks, alone) == points


@pytest.mark.parametrize(
    ("calls", "scores", "winner"),
    [("hearts-alone", (10, 0), Side.NS), ("pass hearts", (8, 0), None)],
)
def test_a_lone_march_and_a_euchre(calls, scores, winner):
    south = "JH JD AH KH QH"
    hand = position(EUCHRE, calls, kitty="9H", standing=Standing((6, 0)), S=south)
    while hand.to_act is not None:
        hand = hand.apply(hand.legal[0])
    assert (hand.score().after.scores, hand.score().winner) == (scores, winner)
