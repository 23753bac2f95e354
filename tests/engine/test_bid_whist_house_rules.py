import pytest

from games.engine.bid_whist import BID_WHIST
from games.engine.hand import Refusal
from games.engine.seats import SEATS
from tests.positions import position


def bid_whist(actions="", hands=None, **options):
    return position(BID_WHIST.with_options(options), actions, **hands or {})


def test_the_lowest_bid_may_be_4():
    assert bid_whist(minimum=4).legal[:2] == ("pass", "4-uptown")
    with pytest.raises(Refusal, match="must bid 4 to 7"):
        bid_whist("3-notrump", minimum=4)


@pytest.mark.parametrize(("bid", "lowest"), [("uptown", "4-downtown"), ("downtown", "4-notrump")])
def test_downtown_may_overcall_uptown(bid, lowest):
    assert bid_whist(f"4-{bid}", downtown_wins=True).legal[1] == lowest


def test_a_kitty_that_is_not_shown_is_seen_by_the_bidder_alone():
    hand = bid_whist("4-uptown pass pass pass clubs", show_kitty=False)
    assert [len(hand.view(seat).kitty) for seat in SEATS] == [6, 0, 0, 0]


@pytest.mark.parametrize(("jokers", "kept"), [(1, {"BJ"}), (0, set())])
def test_fewer_jokers_make_a_smaller_kitty(jokers, kept):
    hand = bid_whist("4-uptown pass pass pass clubs", jokers=jokers)
    assert set(hand.rules.deck) & {"BJ", "LJ"} == kept
    assert len(hand.deal.kitty) == hand.move_size == 4 + jokers


@pytest.mark.parametrize(
    ("calls", "scores"),
    [("7-uptown pass pass pass spades", (0, 7)), ("7-notrump pass pass pass uptown", (0, 14))],
)
def test_the_defenders_may_gain_what_a_missed_bid_would_cost(calls, scores):
    hand = bid_whist(calls, {"W": "BJ LJ AS AH AD AC"}, defenders_score=True)
    while hand.to_act is not None:
        hand = hand.apply(hand.legal[0])
    assert hand.score().after.scores == scores
