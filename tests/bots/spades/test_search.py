"""Spades' compiled playouts, scores and inference, against the engine."""

import random

import numpy as np
import pytest

from games.bots.kernel.encoding import encode
from games.bots.kernel.sampling import Effort
from games.bots.kernel.search import TAKEN
from games.bots.kernel.wide import wide_array
from games.bots.spades import prospects
from games.bots.spades.calls import bid_endings
from games.bots.spades.facts import facts_of
from games.bots.spades.value import score_sides
from games.engine.scores import Standing
from games.engine.seats import SEATS, Seat, Side
from games.engine.spades import SPADES, bids_of, score_side
from games.registry import GAMES
from tests.bots.advising import piles_of, share_with
from tests.bots.variants import JokersAndDeuces, OpenSpades
from tests.positions import playthrough, position

BOT = GAMES["spades"].bot


def test_many_endings_are_scored_as_the_engine_scores_one():
    rng = np.random.default_rng(1)
    bids = rng.choice([0, 0, 1, 2, 3, 5, 8, 13], (300, 4))
    taken = np.array([rng.multinomial(13, rng.dirichlet([0.5] * 4)) for _ in bids])
    for side, bags in [(Side.NS, 0), (Side.EW, 9)]:
        for number, scored in enumerate(zip(*score_sides(bids, taken, bags, side), strict=True)):
            true = score_side(bids[number, side::2], taken[number, side::2], bags, side)
            assert scored[:3] == (true.points, true.new_bags, true.bags)
            assert true.made in (None, scored[3])


@pytest.mark.parametrize(
    ("rules", "standing"),
    [
        (SPADES, Standing()),
        (SPADES, Standing((460, 450), (9, 8))),
        (SPADES.with_options({"target": 200}), Standing((160, 150), (9, 8))),
        (OpenSpades(), Standing()),
        (JokersAndDeuces(), Standing()),
    ],
)
def test_a_compiled_playout_is_the_hand_that_careful_plays(rules, standing):
    rng = random.Random(1)
    for _ in range(15):
        first, *_, end = playthrough(
            rules, rng, lambda hand: BOT.careful(hand.view(hand.to_act)).action, standing
        )
        view = first.view(first.to_act)
        encoded = encode(view)
        deal = wide_array([*(encoded.layout.pick(cards) for cards in first.held), 0])[np.newaxis]
        opening_bid = np.array([int(end.calls[0].action)])
        endings, bids = bid_endings(
            encoded.rules, facts_of(view, encoded), encoded.start, int(view.seat), deal, opening_bid
        )
        assert tuple(bids[0, 0]) == bids_of(end)
        assert tuple(endings[0, 0, TAKEN : TAKEN + 4]) == end.taken


def chances(hand, card):
    """How often each seat holds a card in the deals that the seat to act thinks likely."""
    view = hand.view(hand.to_act)
    encoded = encode(view)
    deals = BOT.search.likely_deals(
        encoded.rules,
        facts_of(view, encoded),
        None,
        encoded.start,
        encoded.plays,
        encoded.knowledge,
        Effort(1600, 100, 20),
        1,
    )
    piles = piles_of(deals)
    return {seat: share_with(piles, encoded, seat, card) for seat in SEATS}


def test_the_ace_of_spades_goes_with_the_high_bid_and_not_with_the_nil():
    ace = chances(position(SPADES, "7 0 2", S="AS"), "AS")
    assert ace[Seat.S] > 2 * ace[Seat.N]
    assert ace[Seat.W] < 0.02


def test_a_seat_that_let_a_cheap_trick_go_is_unlikely_to_have_held_the_winner():
    hand = position(SPADES, "3 3 3 3 JH 2H 3H 4H", S="JH", W="2H QH", N="3H", E="4H")
    queen = chances(hand, "QH")
    assert queen[Seat.E] < 0.15
    assert queen[Seat.E] > 0  # but a person might


def test_a_bag_costs_about_ten_in_a_long_match_and_nothing_after_the_last_hand():
    assert prospects.bag_costs(9)[5] == pytest.approx(50, abs=10)
    assert not prospects.bag_costs(0).any()
    assert prospects.bag_costs(1)[9] > 10 * prospects.bag_costs(1)[4]
