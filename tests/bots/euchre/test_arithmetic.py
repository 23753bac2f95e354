"""The layouts and the array scoring equal the engine's."""

import random

import numpy as np
import pytest

from games.bots.euchre.bowers import with_trumps, without_trumps
from games.bots.euchre.value import Results, trial_of
from games.bots.kernel.layout import layout_of
from games.engine.euchre import EUCHRE
from games.engine.scores import Standing
from games.engine.seats import SEATS
from tests.positions import playthrough, position

PLAIN = layout_of(EUCHRE.deck, position(EUCHRE).ranking)


def test_the_bowers_move_to_where_the_engine_ranks_them():
    for suit in ("clubs", "diamonds", "hearts", "spades"):
        ranking = position(EUCHRE, suit, kitty="9" + suit[0].upper()).ranking
        layout = layout_of(EUCHRE.deck, ranking)
        for card in EUCHRE.deck:
            assert with_trumps(PLAIN.bits[card], layout.trump) == layout.bits[card]
            assert without_trumps(layout.bits[card], layout.trump) == PLAIN.bits[card]


@pytest.mark.parametrize("target", EUCHRE.option("target").values)
def test_the_margin_and_the_end_of_the_match_are_the_engines(target):
    rng, rules = random.Random(1), EUCHRE.with_options({"target": target})
    for _ in range(400):
        standing = Standing((target - rng.randint(1, 5), target - rng.randint(1, 5)))
        *_, hand = playthrough(rules, rng, standing=standing)
        seat, maker, score = rng.choice(SEATS), hand.contract.maker, hand.score()
        ending = (maker, int(hand.contract.alone), sum(hand.taken[maker.side :: 2]))
        trial = trial_of(hand.view(seat), Results(*np.array(ending).reshape(3, 1, 1)))
        happened = {event.words for event in trial.events if event.happens.all()}
        assert trial.points == score.sides[seat.side].points - score.sides[seat.side.other].points
        assert ("we win the match on this hand" in happened) == (score.winner == seat.side)
        assert ("we lose the match on this hand" in happened) == (score.winner == seat.side.other)
