"""The coach on real hands of every game."""

import random
import re
from functools import cache

import pytest

from games.bots.bot import Level
from games.bots.coach import Verdict, grade
from games.bots.levels import advise
from games.registry import GAMES
from tests.bots.advising import whole_moves
from tests.positions import playthrough, redealt

every_game = pytest.mark.parametrize("slug", GAMES)


@cache
def graded(slug, level, decisions):
    """Positions, moves and grades from hands played at one level, or at random for None."""
    game, rng, grades = GAMES[slug], random.Random(slug), []
    choose = level and (lambda hand: advise(game.bot, hand.view(hand.to_act), level).action)
    while len(grades) < decisions:
        for hand, actions in whole_moves(list(playthrough(game.rules, rng, choose))):
            if len(hand.legal) > 1 and len(grades) < decisions:
                grades.append((hand, actions, grade(game.bot, hand.view(hand.to_act), actions)))
    return grades


def faults(slug):
    return [row for row in graded(slug, None, 50) if row[2].verdict is not Verdict.FINE]


@every_game
def test_experts_own_play_gets_under_two_mistakes_in_a_hundred(slug):
    verdicts = [mark.verdict for _, _, mark in graded(slug, Level.EXPERT, 60)]
    assert verdicts.count(Verdict.MISTAKE) < 0.02 * len(verdicts)


@every_game
def test_random_play_is_faulted_with_a_better_move_told_to_the_player(slug):
    assert faults(slug)
    for hand, actions, mark in faults(slug):
        assert set(mark.better) <= set(hand.legal)
        assert len(mark.better) == len(actions)
        assert set(mark.better) != set(actions)
        assert mark.cost > 0
        assert re.fullmatch(r"With ([^.{}]|\.\d)+\.", mark.why), mark.why
        assert not re.search(r"\b(I|my|we|our|us)\b", mark.why), mark.why


@every_game
def test_a_grade_owes_nothing_to_hindsight(slug):
    for hand, actions, mark in faults(slug)[:3]:
        other = redealt(hand, hand.to_act, random.Random(0), swaps=12)
        assert grade(GAMES[slug].bot, other.view(other.to_act), actions) == mark
