"""The computer players go by the view's rules: its target, its duties and its ranking."""

import random

import pytest

from games.bots.bot import Level
from games.bots.euchre.value import OUTCOMES
from games.bots.kernel.layout import UnsupportedDeck
from games.bots.value.race import race_to
from games.engine.euchre import EUCHRE
from games.engine.pinochle import PINOCHLE
from games.engine.scores import Standing
from games.engine.spades import SPADES
from games.registry import GAMES
from tests.bots.advising import advice, move
from tests.bots.test_levels import entries
from tests.bots.variants import PLAYABLE, BeatOnlyTrumps, DoubleDeck, JokersAndDeuces, OpenSpades
from tests.positions import playthrough, position

TARGETS = {
    f"{slug} to {target}": game.rules.with_options({"target": target})
    for slug, game in GAMES.items()
    for target in game.rules.option("target").values
}


@pytest.mark.parametrize("rules", PLAYABLE.values(), ids=PLAYABLE)
@pytest.mark.parametrize("level", Level)
def test_every_level_plays_legally_and_nothing_compiles_again(rules, level):
    rng = random.Random(1)
    for _ in range(1 if level is Level.EXPERT else 10):
        *_, end = playthrough(rules, rng, lambda hand: move(hand, level))  # refuses illegal moves
        assert len(end.tricks) == rules.hand_size
    assert all(len(entry.signatures) <= 1 for entry in entries().values())


@pytest.mark.parametrize("rules", TARGETS.values(), ids=TARGETS)
def test_the_search_sees_the_match_end_just_when_the_engine_does(rules):
    rng, bot, winners = random.Random(1), GAMES[rules.slug].bot, set()
    for number in range(16):
        standing = Standing((rules.target - 1, 1) if number % 2 else (1, 1))
        *_, last, end = playthrough(rules, rng, lambda hand: move(hand, Level.CAREFUL), standing)
        trial = bot.trial(last.view(last.to_act), [last.legal], seed=1)
        happened = {event.words for event in trial.events if event.happens.all()}
        side, winner = last.to_act.side, end.score().winner
        assert ("we win the match on this hand" in happened) == (winner == side)
        assert ("we lose the match on this hand" in happened) == (winner == side.other)
        winners.add(winner)
    assert len(winners) > 1


def test_a_race_is_worked_out_once_for_each_target():
    assert race_to(OUTCOMES, 5) is race_to(OUTCOMES, 5)
    assert race_to(OUTCOMES, 5).chance(4, 0, True) > race_to(OUTCOMES, 10).chance(4, 0, True)


@pytest.mark.parametrize(("target", "call"), [(10, "hearts-alone"), (5, "hearts")])
def test_euchre_does_not_go_alone_when_two_points_reach_the_target(target, call):
    rules = EUCHRE.with_options({"target": target})
    hand = position(rules, kitty="9H", S="JH JD AH KH AS", standing=Standing((3, 0)))
    assert move(hand, Level.CAREFUL) == call


@pytest.mark.parametrize(("target", "stretches"), [(500, False), (200, True)])
def test_spades_stretches_its_last_bid_only_when_the_others_would_reach_the_target(
    target, stretches
):
    rules, cards = SPADES.with_options({"target": target}), "AS 5S 4S AH 7H 6H KD 8D 3D 9C 7C 4C 2C"
    hand = position(rules, "3 3 3", E=cards, standing=Standing((150, 130)))
    assert advice(hand, Level.CAREFUL).reason.startswith("Stretched") == stretches


@pytest.mark.parametrize(("rules", "suit"), [(SPADES, "H"), (OpenSpades(), "S")])
def test_spades_are_led_unbroken_only_where_that_is_allowed(rules, suit):
    hand = position(rules, "12 1 1 1", S="AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3H 2H")
    assert move(hand, Level.CAREFUL)[1] == suit


@pytest.mark.parametrize("level", Level)
def test_the_jokers_and_deuces_are_counted_as_the_best_spades(level):
    hand = position(JokersAndDeuces(), S="BJ LJ 2D 2S 3C 4C 5C 3D 4D 5D 3H 4H 5H")
    assert int(move(hand, level)) >= (3 if level is Level.LEARNER else 4)


@pytest.mark.parametrize(("rules", "card"), [(PINOCHLE, "AC"), (BeatOnlyTrumps(), "KC")])
def test_partners_trick_is_overtaken_only_where_it_must_be(rules, card):
    clubs = {"S": "9C 9C AC", "W": "TC TC", "N": "JC JC QC QC", "E": "AC KC KC"}
    hand = position(rules, "20 pass pass pass hearts 9C TC JC", **clubs)
    assert move(hand, Level.CAREFUL) == card


def test_rules_of_thumb_refuse_a_deck_whose_ranks_they_would_misread():
    with pytest.raises(UnsupportedDeck, match="Pinochle players know only their usual deck"):
        move(position(DoubleDeck()), Level.CAREFUL)
