import pytest

from games.engine.hand import Refusal
from games.engine.scores import Standing
from games.engine.seats import SEATS, Seat, Side
from games.engine.spades import NIL, SPADES, score_side
from games.engine.state import Phase
from tests.positions import mid_trick, position

BEHIND = Standing((0, 100))


def spades(actions="", standing=None, hands=None, **options):
    return position(SPADES.with_options(options), actions, standing=standing, **hands or {})


@pytest.mark.parametrize(
    ("options", "bids", "tricks", "points", "bags"),
    [
        ({"blind_nil": True}, (NIL, 4), (0, 5), 241, 1),
        ({"blind_nil": True}, (NIL, 4), (1, 4), -160, 1),
        ({"ten_for_200": True}, (6, 4), (6, 5), 201, 1),
        ({"ten_for_200": True}, (6, 4), (5, 4), -100, 0),
        ({"ten_for_200": True}, (5, 4), (5, 4), 90, 0),
        ({"bags": False}, (2, 2), (7, 6), 49, 0),
    ],
)
def test_the_worked_scores(options, bids, tricks, points, bags):
    score = score_side(bids, tricks, rules=SPADES.with_options(options), blind=Seat.S)
    assert (score.points, score.bags) == (points, bags)


@pytest.mark.parametrize(
    ("floor", "after", "winner"),
    [(True, (-200, 0), Side.EW), (True, (-199, 0), None), (True, (-200, -200), None),
     (False, (-900, 0), None)],
)  # fmt: skip
def test_the_floor_ends_a_match_unless_the_scores_are_level(floor, after, winner):
    hand = spades(floor=floor)
    assert hand.rules.winner(hand, Standing(after)) is winner


def test_spades_may_be_led_at_once_where_they_need_not_be_broken():
    assert "AS" in spades("3 3 3 3", hands={"S": "AS 2H"}, break_spades=False).legal


@pytest.mark.parametrize(
    ("deck", "order"), [("jokers", "BJ LJ AS 3S 2S AH"), ("deuces", "BJ LJ 2D 2S AS 3S AH")]
)
def test_the_trumps_of_each_deck(deck, order):
    hand, cards = spades(deck=deck), order.split()
    assert len(hand.rules.deck) == 52
    assert not {"2C", "2H"} & set(hand.rules.deck)
    assert all(map(hand.ranking.beats, cards, cards[1:]))


@pytest.mark.parametrize(
    ("trick", "holding", "legal", "refused", "why"),
    [
        ("", "BJ 2D 5H", "5H", "2D", "broken. The 2 of diamonds counts as a spade"),
        ("AD", "2D 5D", "5D", "2D", "led. The 2 of diamonds counts as a spade"),
        ("2D", "5D 3S", "3S", "5D", "must follow spades.* 2 of diamonds counts"),
        ("AS", "LJ 5D", "LJ", "5D", "The little joker counts as a spade"),
    ],
)
def test_jokers_and_deuces_are_spades_for_every_purpose(trick, holding, legal, refused, why):
    hand = mid_trick(spades("3 3 3 3", deck="deuces"), trick, holding)
    assert hand.legal == (legal,)
    with pytest.raises(Refusal, match=why):
        hand.apply(refused)


@pytest.mark.parametrize(("deck", "broken"), [("jokers", False), ("deuces", True)])
def test_the_2_of_diamonds_breaks_spades_only_as_a_trump(deck, broken):
    hand = mid_trick(spades("3 3 3 3", deck=deck), "AH 2D", "5H")
    assert hand.rules.spades_broken(hand) == broken


@pytest.mark.parametrize(("first", "least"), [("0", "4"), ("1", "3"), ("3", "1"), ("4", "0")])
def test_the_second_bidder_must_reach_the_board(first, least):
    assert spades(f"{first} 3", board=True).legal[0] == least


@pytest.mark.parametrize(
    ("actions", "standing", "board", "face_down"),
    [
        ("", Standing((0, 99)), False, ""),
        ("", BEHIND, False, "SN"),
        ("look", BEHIND, False, "N"),
        ("look 1", BEHIND, False, "N"),
        ("look 0", BEHIND, False, ""),
        ("blind-nil", BEHIND, False, ""),
        ("look 3", BEHIND, True, ""),
        ("look 4 3", BEHIND, True, "N"),
    ],
)
def test_cards_lie_face_down_while_blind_nil_may_be_offered(actions, standing, board, face_down):
    hand = spades(actions, standing, blind_nil=True, board=board)
    views = [hand.view(seat) for seat in SEATS]
    assert "".join(view.seat.name for view in views if view.face_down) == face_down
    assert all(len(view.cards) == (0 if view.face_down else 13) for view in views)
    assert (hand.legal == ("blind-nil", "look")) == (hand.to_act.name in face_down)


def test_nobody_goes_blind_after_a_look():
    with pytest.raises(Refusal, match="Blind Nil is not on offer"):
        spades("look blind-nil", BEHIND, blind_nil=True)


@pytest.mark.parametrize(
    ("actions", "nil_pass", "passes"),
    [
        ("look 0 3 3 3", 0, ""),
        ("blind-nil 3 3 3", 0, "S2 N2"),
        ("blind-nil 3 0 3", 1, "S2 N2"),
        ("look 0 3 0 3", 1, "S1 N1"),
        ("look 3 0 blind-nil 3", 1, "W1 E1 N2 S2"),
    ],
)
def test_each_side_exchanges_once_in_the_order_of_their_nils(actions, nil_pass, passes):
    hand, made = spades(actions, BEHIND, blind_nil=True, nil_pass=nil_pass), []
    while hand.phase is Phase.PASS:
        made.append(f"{hand.to_act.name}{hand.move_size}")
        hand = hand.after_move(hand.legal[: hand.move_size])
    assert (" ".join(made), hand.to_act) == (passes, Seat.S)


def test_the_same_cards_may_come_back_and_the_other_side_sees_none():
    hand = spades("0 3 3 3 AS KS", hands={"S": "AS KS", "N": "2H"}, nil_pass=2)
    with pytest.raises(Refusal, match="North must pass 2 cards, and chose 1"):
        hand.after_move(["AS"])
    views = [hand.after_move(["AS", "2H"]).view(seat) for seat in SEATS]
    assert (views[0].passed, views[0].received) == (("KS", "AS"), ("2H", "AS"))
    assert (views[2].received, views[2].passed) == (("KS", "AS"), ("2H", "AS"))
    assert not views[1].passed + views[1].received + views[3].passed + views[3].received


def test_a_blind_nil_scores_200():
    north = " ".join(rank + "S" for rank in "23456789TJQKA")
    hand = spades("blind-nil 1 13 1", BEHIND, {"N": north}, blind_nil=True)
    hand = hand.after_all(hand.legal[:2] * 2)
    while hand.to_act is not None:
        hand = hand.apply(hand.legal[0])
    assert hand.score().sides[Side.NS].points == 330
