"""Which positions have an answer that is clear enough for a puzzle."""

from games.bots.puzzles import clear_answers
from games.engine.spades import SPADES
from games.registry import GAMES
from tests.positions import position


def answers(actions, **deal):
    hand = position(SPADES, actions, **deal)
    return clear_answers(GAMES["spades"].bot, hand.view(hand.to_act))


def test_the_answer_comes_with_its_equals():
    north = "3H JH QH 4S 8S JS 2C 6C 9C KC 2D 5D AD"
    assert answers("0 4 3 4 9H 4H", S="9H", W="4H", N=north) == ("JH", "QH")


def test_a_choice_that_hardly_matters_is_no_puzzle():
    assert answers("3 3 3 3 AH", S="AH", W="2H 4H 2S 8S JS 2C 6C 9C KC 2D 5D 8D AD") == ()
