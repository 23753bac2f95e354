"""The coach on real hands of every game."""

import random
import re
from functools import cache

import pytest

from games.bots.bot import Level
from games.bots.coach import Grade, Verdict, grade
from games.bots.levels import advise
from games.engine.spades import SPADES
from games.registry import GAMES
from tests.bots.advising import whole_moves
from tests.bots.variants import every_preset
from tests.positions import any_standing, playthrough, position, redealt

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
        words = r"([^.{}]|\.\d)+"
        assert re.fullmatch(
            rf"[A-Z]{words} gave away {words}\. {words} was better, {words}\.", mark.why
        )
        assert mark.habit
        assert not re.search(r"\b(I|my|we|our|us)\b", mark.why), mark.why


@every_game
def test_a_grade_owes_nothing_to_hindsight(slug):
    for hand, actions, mark in faults(slug)[:3]:
        other = redealt(hand, hand.to_act, random.Random(0), swaps=12)
        assert grade(GAMES[slug].bot, other.view(other.to_act), actions) == mark


def test_a_forced_move_is_not_graded():
    hand = position(SPADES, "3 3 3 3 2H", S="2H", W="3H 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC")
    assert grade(GAMES["spades"].bot, hand.view(hand.to_act), ["3H"]) == Grade(Verdict.FINE)


def test_the_coach_says_what_was_given_away_and_names_the_habit():
    north = "3H JH 4S 8S JS 2C 6C 9C KC 2D 5D 8D AD"
    hand = position(SPADES, "0 4 3 4 9H 4H", S="9H", W="4H", N=north)
    mark = grade(GAMES["spades"].bot, hand.view(hand.to_act), ["3H"])
    assert (mark.verdict, mark.better) == (Verdict.MISTAKE, ("JH",))
    assert mark.habit == "leaves partner's Nil uncovered"
    assert mark.why.startswith(
        "The 3 of hearts gave away a chance to save your partner's Nil."
        " The jack of hearts was better, to cover your partner's Nil"
    )


@every_preset
def test_every_kind_of_move_is_graded_under_house_rules(rules):
    rng, bot = random.Random(2), GAMES[rules.slug].bot
    for hand, actions in whole_moves(list(playthrough(rules, rng, None, any_standing(rules, rng)))):
        if not hand.plays:
            mark = grade(bot, hand.view(hand.to_act), actions)
            assert bool(mark.why) == (len(hand.legal) > 1)
            assert mark.verdict is Verdict.FINE or hand.after_move(mark.better)
