"""Integers of 128 bits mean the same in compiled code as in Python."""

import random

import numpy as np
import pytest

from games.bots.kernel.bits import ALL, Cards, above, below, in_row, only, row, suit_cards, weakest
from games.bots.kernel.compiler import entry
from games.bots.kernel.wide import WideArray, highest, load, lowest, size, store, wide_array

EDGES = [1, 0b101100, 1 << 61 | 1 << 15, 1 << 63, 1 << 64, (1 << 64) - 1, 1 << 119, ALL]


def arithmetic(cards: Cards, other: Cards, card: int, cells: WideArray):
    store(cells, 1, cards)
    return (
        (size(cards), lowest(cards), highest(cards), weakest(cards), highest(cards & 0)),
        (size(card), lowest(card + 1), highest(card)),
        (cards & other, cards | other, cards ^ other, ~cards, cards - 1, cards >> card),
        (cards == other, cards != other, not cards & other, bool(cards & other)),
        (only(card), above(card), below(card), suit_cards(card % 6 - 1), load(cells, 1)),
        in_row(row(cards, card % 5), card % 4),
    )


def test_machine_code_agrees_with_python():
    rng, machine = random.Random(1), entry(arithmetic)
    numbers = EDGES + [rng.getrandbits(120) for _ in range(20)]
    for cards in numbers:
        for other in numbers:
            card = rng.randrange(120)
            asked = cards, other, card, np.empty((2, 2), np.int64)
            assert machine(*asked) == arithmetic(*asked)
    with pytest.raises(TypeError):
        machine(None, *asked[1:])


def test_an_array_gives_back_the_numbers_that_it_was_made_of():
    array = wide_array(EDGES)
    assert [load(array, index) for index in range(len(EDGES))] == EDGES
