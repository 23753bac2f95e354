"""Spades bids: what holds for any hand, and the end of a match."""

import random

import pytest

from games.bots.bot import Level
from games.bots.levels import advise
from games.engine.scores import Standing
from games.engine.spades import NIL, SPADES
from games.registry import GAMES
from tests.positions import position

sound_levels = pytest.mark.parametrize("level", [Level.CAREFUL, Level.EXPERT])
every_level = pytest.mark.parametrize("level", Level)

LOW_CARDS = "2C 3C 4C 5C 2D 3D 4D 2H 3H 4H"
FIRST_RATE_NIL = f"{LOW_CARDS} 5H 2S 3S"
THREE_TRICKS = "AH 7H 4H AD 8D 3D KC 9C 5C QS 8S 4S 2C"
FAR_BEHIND = Standing((200, 470))


def bid(level, earlier, standing=None, seed=0, **hands):
    """East deals, so the earlier bids are South's, West's and North's."""
    hand = position(SPADES, earlier, standing=standing, seed=seed, **hands)
    return int(advise(GAMES["spades"].bot, hand.view(hand.to_act), level).action)


@every_level
def test_a_hand_of_low_cards_is_bid_nil(level):
    assert bid(level, "4 3", N=FIRST_RATE_NIL) == NIL


@every_level
@pytest.mark.parametrize("standing", [None, FAR_BEHIND, Standing((0, 90), hands_left=0)])
def test_no_nil_with_the_ace_of_spades_or_after_partners_nil(level, standing):
    assert bid(level, "4 3", standing, N=f"{LOW_CARDS} 5H 2S AS") != NIL
    assert bid(level, "0 3", standing, N=FIRST_RATE_NIL) != NIL


@every_level
@pytest.mark.parametrize("earlier", ["1 1", "6 6", "9 3"])
def test_the_top_three_spades_are_at_least_three(level, earlier):
    assert bid(level, earlier, N=f"{LOW_CARDS} AS KS QS") >= 3


@sound_levels
def test_a_hand_is_bid_higher_opposite_a_nil(level):
    raises = [bid(level, "0 3", seed=seed) - bid(level, "3 3", seed=seed) for seed in range(16)]
    assert min(raises) >= 0
    assert sum(more > 0 for more in raises) > len(raises) / 2


@every_level
def test_partners_bids_never_pass_thirteen_while_there_is_room(level):
    rng = random.Random(1)
    for seed in range(12):
        partners, standing = rng.randint(8, 12), rng.choice([None, Standing((470, 300))])
        assert partners + bid(level, f"4 {partners} 3", standing, seed, E="AS KS AH") <= 13


@every_level
def test_over_partners_thirteen_the_bid_is_nil_unless_that_is_hopeless(level):
    assert bid(level, "13 1", N=THREE_TRICKS) == NIL
    assert bid(level, "13 1", N=f"{LOW_CARDS} 5H 2S AS") == 1
    assert bid(level, "13 1", N=f"{LOW_CARDS} 5H QS KS") == 1


@sound_levels
def test_the_last_bidder_outscores_opponents_who_would_go_out(level):
    assert bid(level, "3 3 2", E=THREE_TRICKS) < 5
    assert bid(level, "3 3 2", Standing((455, 430)), E=THREE_TRICKS) == 5


@sound_levels
def test_the_last_bidder_bids_to_set_opponents_who_cannot_be_outscored(level):
    assert bid(level, "3 3 3", Standing((470, 200)), E=THREE_TRICKS) == 5


def test_expert_stretches_to_win_the_last_hand_of_a_challenge():
    cards = "AH 7H 4H AD 8D 3D KC 9C 5C KS JS 4S 2S"
    assert bid(Level.EXPERT, "3 3 2", E=cards) < 5
    assert bid(Level.EXPERT, "3 3 2", Standing((225, 200), hands_left=0), E=cards) == 5


@sound_levels
def test_no_risk_is_taken_when_a_small_bid_wins_the_match(level):
    strong = "AH KH 4H AD 8D 3D KC 9C AS QS 8S 4S 2C"
    assert bid(level, "3 2 3", Standing((400, 460)), E=strong) < bid(level, "3 2 3", E=strong)


def test_expert_passes_up_a_fair_nil_when_a_bid_of_one_wins_the_match():
    fair_nil = "2C 3C 5C KC 2D 3D 6D KD 4H 7H QH 3S 9S"
    assert bid(Level.EXPERT, "3 4 3", E=fair_nil) == NIL
    assert bid(Level.EXPERT, "3 4 3", Standing((430, 470)), E=fair_nil) == 1
