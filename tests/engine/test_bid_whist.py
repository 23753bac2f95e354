import pytest

from games.engine.bid_whist import BID_WHIST, bidders_points, books
from games.engine.hand import Refusal
from games.engine.scores import Standing
from games.engine.seats import Seat, Side
from tests.positions import mid_trick, position

KITTY = "2C 3C 4C 5C 6C 7C"


def playing(bid, named):
    return position(BID_WHIST, f"{bid} pass pass pass {named} {KITTY}", kitty=KITTY)


@pytest.mark.parametrize(
    ("bid", "taken", "no_trump", "points"),
    [(4, 11, False, 5), (4, 9, False, -4), (4, 10, True, 8), (4, 9, True, -8)],
)
def test_the_worked_scores(bid, taken, no_trump, points):
    assert bidders_points(bid, taken, no_trump) == points


@pytest.mark.parametrize(
    ("bid", "named", "trick", "best"),
    [
        ("4-notrump", "uptown", "LJ 4D 9D AC", "9D"),
        ("4-notrump", "uptown", "LJ BJ 8C AD", "8C"),
        ("4-notrump", "downtown", "KD 2D BJ 9D", "2D"),
        ("4-downtown", "hearts", "2D AD 3D KD", "AD"),
        ("4-downtown", "hearts", "AD KH 3H 2D", "3H"),
        ("4-uptown", "hearts", "AH LJ BJ KH", "BJ"),
        ("4-uptown", "hearts", "AD AH LJ KD", "LJ"),
    ],
)
def test_who_wins_a_trick(bid, named, trick, best):
    *first, last = trick.split()
    won = mid_trick(playing(bid, named), " ".join(first), last).apply(last).tricks[0]
    assert dict(won.plays)[won.winner] == best


@pytest.mark.parametrize(
    ("bid", "named", "trick", "holding", "legal"),
    [
        ("4-uptown", "hearts", "2H", "BJ AS", "BJ"),
        ("4-uptown", "hearts", "LJ", "2H AS", "2H"),
        ("4-notrump", "uptown", "2H", "BJ 3H", "3H"),
        ("4-notrump", "uptown", "2H", "BJ 3S", "BJ 3S"),
        ("4-notrump", "uptown", "LJ", "BJ 3S 4D", "BJ 3S 4D"),
        ("4-notrump", "uptown", "LJ 5D", "BJ 3S 4D", "4D"),
    ],
)
def test_jokers_are_trumps_or_have_no_suit(bid, named, trick, holding, legal):
    assert set(mid_trick(playing(bid, named), trick, holding).legal) == set(legal.split())


def test_at_the_same_number_only_no_trump_overcalls():
    legal = position(BID_WHIST, "4-uptown").legal
    assert legal[:3] == ("pass", "4-notrump", "5-uptown")
    assert position(BID_WHIST, "7-notrump").legal == ("pass",)


def test_after_three_passes_the_dealer_must_bid():
    with pytest.raises(Refusal, match="East must bid as dealer"):
        position(BID_WHIST, "pass pass pass pass")


@pytest.mark.parametrize(("calls", "seen_by"), [("", ""), ("clubs", "SWNE")])
def test_the_kitty_is_shown_to_all_once_a_suit_is_named(calls, seen_by):
    hand = position(BID_WHIST, f"4-uptown pass pass pass {calls}")
    assert "".join(seat.name for seat in Seat if hand.view(seat).kitty) == seen_by


def test_in_no_trump_only_the_bidder_sees_the_kitty_and_the_discards():
    hand = playing("4-notrump", "uptown")
    assert [len(hand.view(seat).kitty + hand.view(seat).discards) for seat in Seat] == [12, 0, 0, 0]


def test_the_discards_are_the_bidders_first_book():
    hand = playing("4-uptown", "hearts")
    assert (books(hand, Side.NS), books(hand, Side.EW), hand.to_act) == (1, 0, Seat.S)


@pytest.mark.parametrize(
    ("after", "winner"), [((7, 6), Side.NS), ((-7, -6), Side.EW), ((6, -6), None)]
)
def test_a_side_wins_at_7_and_loses_at_minus_7(after, winner):
    assert BID_WHIST.winner(playing("4-uptown", "hearts"), Standing(after)) is winner
