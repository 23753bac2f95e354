"""What players hold against a computer partner, each as a position on several deals.

East deals, so the bids and the first trick run South, West, North, East.
"""

import pytest

from games.bots.bot import Level
from games.bots.levels import advise
from games.engine.scores import Standing
from games.engine.spades import SPADES
from games.registry import GAMES
from tests.positions import position

pytestmark = pytest.mark.parametrize("level", [Level.CAREFUL, Level.EXPERT])


def choices(level, actions, **deal):
    """What the seat to act does, whatever the cards that are not named."""
    hands = [position(SPADES, actions, seed=seed, **deal) for seed in range(4)]
    return {advise(GAMES["spades"].bot, hand.view(hand.to_act), level).action for hand in hands}


NO_HEARTS = "2S 7S 9S 3C 5C 8C TC QC 3D 4D 7D 9D JD"


def test_partners_ace_is_not_trumped(level):
    played = choices(level, "3 3 3 3 AH 4H", S="AH", W="4H", N=NO_HEARTS)
    assert not played & {"2S", "7S", "9S"}


def test_partners_won_trick_is_not_overtaken(level):
    east = "3H QH AH 4S 8S 2C 6C 9C KC 2D 5D 8D TD"
    assert choices(level, "3 3 3 3 4H JH 5H", S="4H", W="JH", N="5H", E=east) == {"3H"}


def test_last_to_play_wins_with_the_cheapest_card_that_wins(level):
    east = "3H JH AH 4S 8S 2C 6C 9C KC 2D 5D 8D TD"
    assert choices(level, "3 3 3 3 4H 5H 9H", S="4H", W="5H", N="9H", E=east) == {"JH"}


def test_last_to_play_trumps_with_the_lowest_spade(level):
    assert choices(level, "3 3 3 3 AH 5H 9H", S="AH", W="5H", N="9H", E=NO_HEARTS) == {"2S"}


def test_third_to_play_goes_high_with_the_lowest_of_equals(level):
    north = "3H QH KH 4S 8S 2C 6C 9C KC 2D 5D 8D TD"
    assert choices(level, "3 3 3 3 4H 7H", S="4H", W="7H", N=north) == {"QH"}


def test_covering_a_nil_leads_a_top_card(level):
    south = "AH 8H 3H 4S 8S JS 2C 6C TC 2D 5D 8D JD"
    assert choices(level, "3 4 0 4", S=south) == {"AH"}


def test_covering_a_nil_leads_a_suit_that_partner_lacks(level):
    south, north = (
        "AH 8H 3H 4S 8S JS 2C 6C TC 2D 5D 8D JD",
        "3C 4C 5C 7C 8C 9C 3D 4D 6D 7D 9D 2S 3S",
    )
    played = choices(level, "3 4 0 4 AH 4H 9D 5H", S=south, W="4H", N=north, E="5H")
    assert played <= {"8H", "3H"}


def test_partners_nil_is_overtaken(level):
    north = "3H JH 4S 8S JS 2C 6C 9C KC 2D 5D 8D AD"
    assert choices(level, "0 4 3 4 7H 4H", S="7H", W="4H", N=north) == {"JH"}


def test_partners_nil_is_saved_with_a_spade(level):
    assert choices(level, "3 0 4 3 4H 8H 5H", S="4H", W="8H", N="5H", E=NO_HEARTS) == {"2S"}


def test_covering_a_nil_still_takes_the_tricks_bid(level):
    east = "3H KH 4S 8S AS 2C 6C 9C AC 2D 5D KD AD"
    assert choices(level, "3 0 3 6 QH 5H 9H", S="QH", W="5H", N="9H", E=east) == {"KH"}


def test_an_opposing_nil_is_left_winning(level):
    east = "3H AH 4S 8S KS 2C 6C 9C AC 2D 5D 8D TD"
    assert choices(level, "4 3 0 3 4H 5H 9H", S="4H", W="5H", N="9H", E=east) == {"3H"}


def test_a_large_contract_is_not_lost_chasing_a_nil(level):
    east = "AS KS QS JS TS 9S 8S 7S AC KC AD KD QD"
    assert choices(level, "1 1 0 12 4H 5H 9H", S="4H", W="5H", N="9H", E=east) == {"7S"}


# South takes three tricks and West three. West leads to the seventh, and East may take it or duck.
SEVENTH_TRICK = "AC 2C 3C 4C KC 5C 6C 7C AD 2D 3D 4D 5D KD 6D 7D QD 8D 9D TD AH 2H 3H 4H 5H 9H"
SEVEN = {
    "S": "AC KC AD 5D TD 4H",
    "W": "2C 5C 2D KD QD AH 5H",
    "N": "3C 6C 3D 6D 8D 2H 9H",
    "E": "4C 7C 4D 7D 9D 3H 6H KH 8C 9C 2S 3S 4S",
}


def test_once_both_contracts_are_settled_the_trick_is_ducked(level):
    assert choices(level, f"2 2 1 1 {SEVENTH_TRICK}", **SEVEN) == {"6H"}


@pytest.mark.parametrize("bags", [0, 9])
def test_a_bag_is_taken_to_set_a_large_contract(level, bags):
    standing = Standing(bags=(0, bags))
    assert choices(level, f"6 2 4 1 {SEVENTH_TRICK}", standing=standing, **SEVEN) == {"KH"}


# East-West take ten tricks and South one. East may take the last two, or let South have another.
TWELFTH_TRICK = (
    "2D AD 3D 4D KD 6D 7D 5D QD 9D TD 8D AH 3H 4H 2H QH 6H JH 5H AC 3C 4C 2C KC 6C 7C 5C"
    " JD 8C 2S 9C 5S 3S AS 4S KS 7S 8S 6S 9S TS JS QS TH 8H 9H"
)
TWELVE = {
    "S": "2D 5D 8D 2H 5H 2C 5C 9C 3S 6S QS TH",
    "W": "AD KD QD AH QH AC KC JD AS KS 9S 8H",
    "N": "3D 6D 9D 3H 6H 3C 6C 8C 4S 7S TS 9H",
    "E": "4D 7D TD 4H JH 4C 7C 2S 5S 8S JS 7H KH",
}


def test_a_small_contract_is_not_set_at_the_price_of_the_tenth_bag(level):
    actions = f"1 8 1 2 {TWELFTH_TRICK}"
    assert choices(level, actions, **TWELVE) == {"KH"}
    nine_bags = Standing((100, 49), (0, 9), hands_left=0)
    assert choices(level, actions, standing=nine_bags, **TWELVE) == {"7H"}


def test_a_nil_is_covered_with_the_cheapest_card_that_does_it(level):
    north = "3H TH AH 4S 8S JS 2C 6C 9C KC 2D 5D 8D"
    assert choices(level, "0 4 3 4 7H 4H", S="7H", W="4H", N=north) == {"TH"}
    north = "3S 9S AS 4C 8C JC 2C 6C 9C KC 2D 5D 8D"
    assert choices(level, "0 4 3 4 7H 4H", S="7H", W="4H", N=north) == {"3S"}


def test_a_contract_is_not_made_at_the_price_of_the_match(level):
    """North's Nil would win the match, and East can break it only by giving up the contract."""
    east = "AS KS QS JS TS 9S 8S 7S AC KC AD KD QD"
    deal = {"S": "4H", "W": "5H", "N": "9H", "E": east, "standing": Standing((450, 200))}
    assert not [card for card in choices(level, "1 1 0 12 4H 5H 9H", **deal) if card[1] == "S"]


def test_bags_are_minded_only_with_a_word_on_the_contract(level):
    hands = {
        "S": "8S 6H QC 5C 4S AD 4C 4D QD AH 5S 2H TC",
        "W": "3D QS 2D 6C 3C KD AS 7H QH 8C JD 4H 2S",
        "N": "8H KS 5D 5H AC 9H 3H KH 2C JH JS 7D 9C",
    }
    tricks = "TH 2H QH KH 7D 8D AD 2D 4D KD 5D 6D 3D 2C 9D QD QC 3C AC 7C 5H 3S 6H 4H"
    hand = position(SPADES, f"3 3 3 2 {tricks} KC 4C 6C 9C JC 5C 8C JS 3H", dealer="N", **hands)
    reason = advise(GAMES["spades"].bot, hand.view(hand.to_act), level).reason
    assert "bag" not in reason or "sure of the 3 tricks" in reason
