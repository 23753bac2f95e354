"""The compiled meld and the array scoring equal the engine's."""

import random

import numpy as np

from games.bots.kernel.bits import Cards
from games.bots.kernel.compiler import entry
from games.bots.kernel.layout import layout_of
from games.bots.pinochle.melding import meld
from games.bots.pinochle.value import Results, scores
from games.engine.cards import SUITS, in_order
from games.engine.meld import meld_points, melded_cards
from games.engine.pinochle import PINOCHLE, score_side
from tests.positions import position

LAYOUT = layout_of(PINOCHLE.deck, position(PINOCHLE).ranking)


@entry
def machine_meld(hand: Cards, trump: int):
    return meld(hand, trump)


def clumped_hand(rng):
    """From a few ranks or suits, so that runs and doubles are common."""
    ranks, suits = rng.choice(
        [
            ("ATKQJ9", SUITS),
            ("ATKQJ9", "DS"),
            ("ATKQJ", "HS"),
            ("KQ", SUITS),
            ("QJ", SUITS),
            ("AK", SUITS),
        ]
    )
    cards = [card for card in PINOCHLE.deck if card[0] in ranks and card[1] in suits]
    return rng.sample(cards, 12)


def test_meld_and_the_cards_shown_are_the_engines():
    rng = random.Random(1)
    double_run = [rank + "H" for rank in "ATKQJ9"] * 2
    for cards in [double_run, *(clumped_hand(rng) for _ in range(1500))]:
        some = sum(
            1 << bit for bit in LAYOUT.cards if rng.random() < 0.5
        )  # either twin may be held
        hand = LAYOUT.pick(cards, some, LAYOUT.deck)
        for trump, suit in enumerate(SUITS):
            points, shown = machine_meld(hand, trump)
            names = in_order(card for bit, card in LAYOUT.cards.items() if shown >> bit & 1)
            assert (points, names) == (meld_points(cards, suit), melded_cards(cards, suit))
            assert shown & ~hand == 0


def test_scores_are_the_engines():
    rng = random.Random(2)
    cases = [
        (0, rng.randint(20, 45), rng.randint(0, 45), rng.randint(0, 25), rng.randint(0, 20))
        for _ in range(3000)
    ]
    bidders, defenders = scores(Results(*np.array(cases).T))
    for number, (_, bid, melded, points, other_meld) in enumerate(cases):
        assert bidders[number] == score_side(melded, points, bid).points
        assert defenders[number] == score_side(other_meld, 25 - points).points
