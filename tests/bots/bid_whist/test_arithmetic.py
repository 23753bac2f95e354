"""The layouts and the array scoring equal the engine's."""

import random

import numpy as np
import pytest

from games.bots.bid_whist.directions import as_plain, for_contract
from games.bots.bid_whist.value import Results, trial_of
from games.bots.kernel.layout import layout_of
from games.engine.bid_whist import BID_WHIST, books
from games.engine.cards import SUITS_BY_NAME
from games.engine.scores import Standing
from games.engine.seats import SEATS
from tests.positions import playthrough, position

PLAIN = layout_of(BID_WHIST.deck, position(BID_WHIST).ranking)


@pytest.mark.parametrize("way", ["uptown", "downtown"])
def test_every_card_moves_to_where_the_engine_ranks_it(way):
    for bid, name in [*((way, suit) for suit in SUITS_BY_NAME), ("notrump", way)]:
        ranking = position(BID_WHIST, f"4-{bid} pass pass pass {name}").ranking
        layout = layout_of(BID_WHIST.deck, ranking)
        contract = layout.trump, way == "downtown"
        for card in BID_WHIST.deck:
            assert for_contract(PLAIN.bits[card], *contract) == layout.bits[card]
            assert as_plain(layout.bits[card], *contract) == PLAIN.bits[card]


@pytest.mark.parametrize("target", BID_WHIST.option("target").values)
def test_the_margin_and_the_end_of_the_match_are_the_engines(target):
    rng, rules = random.Random(1), BID_WHIST.with_options({"target": target})
    for _ in range(300):
        standing = Standing(tuple(rng.randint(1 - target, target - 1) for _ in range(2)))
        *_, hand = playthrough(rules, rng, standing=standing)
        seat, contract, score = rng.choice(SEATS), hand.contract, hand.score()
        ending = (
            contract.maker,
            contract.bid,
            not contract.trump,
            books(hand, contract.maker.side),
        )
        trial = trial_of(hand.view(seat), Results(*np.array(ending).reshape(4, 1, 1)))
        happened = {event.words for event in trial.events if event.happens.all()}
        assert trial.points == score.sides[seat.side].points - score.sides[seat.side.other].points
        assert ("we win the match on this hand" in happened) == (score.winner == seat.side)
        assert ("we lose the match on this hand" in happened) == (score.winner == seat.side.other)
