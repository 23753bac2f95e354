"""What players hold against a Euchre partner. East deals, so South calls and leads first."""

import pytest

from games.engine.euchre import EUCHRE
from games.engine.scores import Standing
from tests.bots.advising import both_levels, move
from tests.positions import position

PASSED_ROUND = "pass pass pass pass"


@both_levels
@pytest.mark.parametrize("cards", ["JH AC KS 9S TD", "JD 9H AC AS TD", "JD QC TC 9S KD"])
def test_leads_a_bower_to_the_partner_who_made_trumps(level, cards):
    hand = position(EUCHRE, f"{PASSED_ROUND} pass pass hearts", kitty="9C", S=cards)
    assert move(hand, level) == cards[:2]


@both_levels
def test_defender_plays_the_guard_under_the_right_bower(level):
    hand = position(
        EUCHRE, f"{PASSED_ROUND} hearts JH", kitty="9C", S="JH AH KH", W="JD 9H AC TS 9D"
    )
    assert move(hand, level) == "9H"


@both_levels
def test_defender_does_not_lead_away_from_the_left_bower(level):
    hand = position(EUCHRE, f"{PASSED_ROUND} pass hearts", kitty="9C", S="JD 9H QC TS 9D")
    assert move(hand, level) not in ("JD", "9H")


@both_levels
def test_defender_does_not_trump_with_the_left_bowers_guard(level):
    hand = position(
        EUCHRE, f"{PASSED_ROUND} pass pass hearts KS", kitty="9C", S="KS", W="JD 9H QC TC 9D"
    )
    assert move(hand, level) not in ("JD", "9H")


@both_levels
def test_stops_drawing_trumps_once_the_opponents_have_none(level):
    hand = position(
        EUCHRE,
        f"{PASSED_ROUND} hearts JH 9S 9H TS",
        kitty="9C",
        S="JH JD AH AC TD",
        W="9S JS QC KC 9D",
        N="9H TH",
        E="TS QS KS TC QD",
    )
    assert move(hand, level) in ("AC", "TD")


@both_levels
@pytest.mark.parametrize("passes", ["", "pass pass"])
def test_does_not_go_alone_when_the_call_hands_the_dealer_the_right_bower(level, passes):
    hand = position(EUCHRE, passes, kitty="JH", **{"N" if passes else "S": "JD AH KH QH AS"})
    assert move(hand, level) == "hearts"


@both_levels
def test_goes_alone_on_the_top_trumps_and_an_ace(level):
    hand = position(EUCHRE, PASSED_ROUND, kitty="9C", S="JH JD AH KH AS")
    assert move(hand, level) == "hearts-alone"


@both_levels
def test_dealer_discards_to_make_a_void(level):
    hand = position(EUCHRE, "pass pass pass hearts", kitty="9H", E="JH AH AC 9C TS")
    assert move(hand, level) == "TS"


@both_levels
def test_keeps_its_partner_when_one_point_wins_the_match(level):
    def call(score):
        standing = Standing((score, score))
        hand = position(EUCHRE, PASSED_ROUND, kitty="9C", S="JH AH KH AS AC", standing=standing)
        return move(hand, level)

    assert (call(0), call(9)) == ("hearts-alone", "hearts")
