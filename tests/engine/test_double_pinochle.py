import pytest

from games.engine.double_pinochle import DOUBLE_PINOCHLE
from games.engine.hand import Refusal
from games.engine.meld import meld_points, melded_cards
from games.engine.pinochle import trick_points
from games.engine.scores import Standing
from games.engine.seats import SIDES, Seat, Side
from tests.positions import position

RUN = "AH TH KH QH JH "
# With hearts as trumps South melds 19, West 4, North 0 and East 0.
HANDS = {
    "S": RUN + "KH QH " + "AC " * 4 + "TC " * 4 + "JC " * 4 + "TH",
    "W": "KC " * 4 + "QC " * 2 + "AD " * 4 + "TD " * 4 + "JD " * 4 + "KH KH",
    "N": "QC QC QH QH " + "KD " * 4 + "AS " * 4 + "TS " * 4 + "QS " * 4,
    "E": "QD " * 4 + "KS " * 4 + "JS " * 4 + "AH " * 3 + "JH " * 3 + "TH TH",
}


def double(actions="", swaps="", **options):
    """The deal above, with some cards exchanged: "N:QS E:KS" gives North a marriage."""
    hands = {seat: cards.split() for seat, cards in HANDS.items()}
    places = [place.split(":") for place in swaps.split()]
    for (one, card), (other, taken) in zip(places[::2], places[1::2], strict=True):
        hands[one][hands[one].index(card)], hands[other][hands[other].index(taken)] = taken, card
    hands = {seat: " ".join(cards) for seat, cards in hands.items()}
    return position(DOUBLE_PINOCHLE.with_options(options), actions, **hands)


def test_bids_go_in_ones_to_60_and_then_in_fives():
    bids = double().legal
    assert bids[:14] == ("pass", *map(str, range(50, 61)), "65", "70")
    assert (bids[-1], double("60").legal[1], double("500").legal) == ("500", "65", ("pass",))
    with pytest.raises(Refusal, match="must pass or bid from 59 to 500, in fives above 60"):
        double("58 61")


def test_a_dealer_left_with_the_bid_must_bid_50():
    assert double("pass pass pass").legal == ("50",)


def test_trumps_need_a_marriage_and_with_none_the_bid_is_lost():
    assert double("50 pass pass pass").legal == ("hearts",)
    stuck = double("pass pass pass 50")
    assert stuck.legal == ("throw-in",)
    assert stuck.apply("throw-in").score().after.scores == (0, -50)


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        (RUN, (15, 150, 225, 300)),
        ("KH QH ", (4, 8, 12, 16)),
        ("KC QC ", (2, 4, 6, 8)),
        ("AC AD AH AS ", (10, 100, 150, 200)),
        ("KC KD KH KS ", (8, 80, 120, 160)),
        ("QC QD QH QS ", (6, 60, 90, 120)),
        ("JC JD JH JS ", (4, 40, 60, 80)),
        ("QS JD ", (4, 30, 60, 90)),
    ],
)
def test_one_to_four_of_each_meld(cards, points):
    table = DOUBLE_PINOCHLE.meld_table
    assert tuple(meld_points((cards * n).split(), "H", table) for n in (1, 2, 3, 4)) == points


def test_royal_marriages_count_beyond_those_in_runs():
    cards, table = (RUN * 2 + "KH QH " * 2 + "AH").split(), DOUBLE_PINOCHLE.meld_table
    assert (meld_points(cards, "H", table), len(melded_cards(cards, "H", table))) == (158, 14)


def test_bidders_with_less_than_20_meld_must_throw_in_and_the_others_count_none_of_theirs():
    hand = double("50 pass pass pass hearts")
    assert hand.rules.extras(hand) == {"meld": {"S": 19, "W": 4, "N": 0, "E": 0}}
    with pytest.raises(Refusal, match="must throw the hand in, having only 19 of the 20 meld"):
        hand.apply("AC")
    assert hand.apply("throw-in").score().after.scores == (-50, 0)


def test_a_hand_thrown_in_gives_the_others_the_meld_that_they_count():
    hand = double("50 pass pass pass hearts", "W:AD N:QS W:AD N:QS")
    assert hand.apply("throw-in").score().after.scores == (-50, 34)


def test_bidders_more_than_50_short_must_throw_in():
    rules = DOUBLE_PINOCHLE
    assert not rules.unplayable(70, 20)
    assert "51 short" in rules.unplayable(75, 24)
    assert double("75 pass pass pass hearts", "N:QS E:KS").legal == ("throw-in",)


def test_a_hand_that_is_played_out_has_50_points():
    hand = double("50 pass pass pass hearts", "N:QS E:KS")
    assert {"AC", "throw-in"} <= set(hand.legal)
    ours, theirs = hand.view(Seat.S).summary().sides
    assert (ours.needs, ours.to_save, theirs.laid, theirs.meld) == (50 - ours.meld, 20, 6, 0)
    while hand.to_act is not None:
        hand = hand.apply(hand.legal[0])
    assert sum(trick_points(hand, side, hand.rules.last_trick) for side in SIDES) == 50


@pytest.mark.parametrize(
    ("bid", "meld", "points", "score"),
    [
        (55, 30, 26, 56),
        (55, 30, 24, -55),
        (60, 110, 19, -60),
        (None, 18, 24, 24),
        (None, 40, 19, 0),
    ],
)
def test_the_worked_scores(bid, meld, points, score):
    assert DOUBLE_PINOCHLE.score_play(meld, points, bid).points == score


def test_the_bidders_win_if_both_sides_reach_the_target():
    hand = double("50 pass pass pass hearts", target=350)
    assert hand.rules.winner(hand, Standing((350, 400))) is Side.NS
    assert hand.rules.winner(hand, Standing((349, 349))) is None
