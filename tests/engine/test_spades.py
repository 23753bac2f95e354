import pytest

from games.engine.hand import Refusal
from games.engine.scores import Standing
from games.engine.seats import Seat, Side
from games.engine.spades import NIL, SPADES, score_side
from tests.positions import position

ALL = {suit: " ".join(rank + suit for rank in "23456789TJQKA") for suit in "CDHS"}


@pytest.mark.parametrize(
    ("bags", "bids", "tricks", "points", "bags_after"),
    [
        (0, (3, 2), (1, 4), 50, 0),
        (8, (2, 2), (4, 3), -57, 1),
        (9, (1, 1), (7, 6), -169, 0),
        (0, (NIL, 4), (0, 3), 60, 0),
        (0, (NIL, 4), (2, 5), -59, 3),
        (0, (NIL, 4), (2, 3), -140, 2),
        (0, (NIL, NIL), (0, 3), 0, 3),
        (0, (8, 7), (7, 6), -150, 0),
    ],
)
def test_the_worked_scores(bags, bids, tricks, points, bags_after):
    score = score_side(bids, tricks, bags)
    assert (score.points, score.bags) == (points, bags_after)


def test_the_score_is_itemised():
    items = score_side((NIL, 4), (2, 5), bags=8).items
    assert [(item.label, item.points) for item in items] == [
        ("Contract", 40),
        ("Overtricks", 1),
        ("Nil", -100),
        ("Bags", None),
        ("Penalty", -100),
    ]


def test_bidding_starts_on_the_dealers_left_and_has_no_pass():
    hand = position(SPADES, dealer="W")
    assert hand.to_act is Seat.N
    assert hand.legal == tuple(str(bid) for bid in range(14))
    with pytest.raises(Refusal, match="North must bid a number from 0"):
        hand.apply("pass")


def test_a_seat_must_follow_suit():
    hand = position(SPADES, "3 3 3 3 AH", S="AH", W="2H 2S")
    with pytest.raises(Refusal) as refusal:
        hand.apply("2S")
    assert refusal.value.told_to(Seat.W).startswith("You must follow hearts")
    assert str(refusal.value).startswith("West must follow hearts")


def test_a_void_seat_may_play_anything_on_the_first_trick():
    west = ALL["C"].replace("AC", "2S")
    assert set(position(SPADES, "3 3 3 3 AH", S="AH", W=west).legal) == set(west.split())


def test_spades_may_not_be_led_until_one_is_played():
    hands = {"S": "AH AS 2D", "W": ALL["C"].replace("AC", "2S").replace("KC", "3S")}
    with pytest.raises(Refusal, match="cannot lead spades until they are broken"):
        position(SPADES, "3 3 3 3 AS", **hands)
    hand = position(SPADES, "3 3 3 3 AH 2S 2H 3H", N="2H", E="3H", **hands)
    assert hand.to_act is Seat.W
    assert "3S" in hand.legal


def test_a_leader_with_only_spades_may_lead_one():
    assert len(position(SPADES, "3 3 3 3", S=ALL["S"]).legal) == 13


def sweep(bids, **standing):
    """South holds every spade, and takes all thirteen tricks."""
    hand = position(SPADES, bids, standing=Standing(**standing), S=ALL["S"])
    while hand.to_act is not None:
        hand = hand.apply(hand.legal[0])
    return hand.score()


@pytest.mark.parametrize(
    ("before", "winner"),
    [((380, 0), Side.NS), ((379, 0), None), ((380, 521), Side.EW), ((380, 520), None)],
)
def test_a_match_ends_at_500_unless_the_scores_are_level(before, winner):
    score = sweep("11 1 1 1", scores=(before[0] - 1, before[1]))
    assert score.after.scores == (before[0] + 120, before[1] - 20)
    assert (score.winner, score.ends_match) == (winner, winner is not None)


def test_a_bag_penalty_can_keep_a_side_from_going_out():
    score = sweep("11 1 1 1", scores=(400, 0), bags=(9, 0))
    assert (score.after.scores[0], score.ends_match) == (421, False)


def test_a_challenge_ignores_500_and_ends_after_its_last_hand():
    assert not sweep("11 1 1 1", scores=(900, 0), hands_left=1).ends_match
    assert sweep("11 1 1 1", hands_left=0).winner is Side.NS


def test_a_challenge_may_be_drawn():
    score = sweep("11 1 1 1", scores=(0, 141), hands_left=0)
    assert (score.ends_match, score.winner) == (True, None)
