import itertools
import random
from collections import Counter
from functools import cache

import pytest

from games.engine.meld import find_melds, meld_points, melded_cards
from games.engine.pinochle import PINOCHLE

RUN = "AH TH KH QH JH"
ROUNDHOUSE = "KC QC KD QD KH QH KS QS"


@pytest.mark.parametrize(
    ("holding", "points"),
    [
        (RUN, 15),
        (f"{RUN} KH", 15),
        (f"{RUN} KH QH", 19),
        (f"{RUN} {RUN} 9H 9H", 152),
        ("KC KC QC", 2),
        ("AS TS KS QS JS", 2),
        (ROUNDHOUSE, 24),
        (f"{ROUNDHOUSE} AH TH JH", 35),
        ("TC TD TH TS", 0),
        ("QS JD QS JD", 30),
        ("AC AD AH AS AC AD AH AS", 100),
    ],
)
def test_the_worked_melds_with_hearts_as_trumps(holding, points):
    assert meld_points(holding.split(), "H") == points


def brute_force(cards, trump):
    """In each class, the best of every way to lay melds down without using a card twice."""
    sequences = [([r + trump for r in "ATKQJ"], 15, 150), (["9" + trump], 1, 2)]
    sequences += [(["K" + s, "Q" + s], *((4, 8) if s == trump else (2, 4))) for s in "CDHS"]
    values = zip("AKQJ", (10, 8, 6, 4), (100, 80, 60, 40), strict=True)
    arounds = [([rank + s for s in "CDHS"], one, both) for rank, one, both in values]
    held, total = Counter(cards), 0
    for melds in (sequences, arounds, [(["QS", "JD"], 4, 30)]):
        melds = [meld for meld in melds if set(meld[0]) <= set(held)]
        total += max(
            sum((0, one, both)[n] for (_, one, both), n in zip(melds, times, strict=True))
            for times in itertools.product(range(3), repeat=len(melds))
            if Counter(c for meld, n in zip(melds, times, strict=True) for c in meld[0] * n) <= held
        )
    return total


@cache
def hands():
    """Random hands, and hands clumped by suit or by rank, where the rare melds live."""
    rng, deck, found = random.Random(1), PINOCHLE.deck, []
    for _ in range(250):
        suit, rank, other = rng.choice("CDHS"), rng.choice("AKQJ"), rng.choice("AKQJ")
        for pool in (
            deck,
            [card for card in deck if card[1] == suit or card in ("QS", "JD")],
            [card for card in deck if card[0] in (rank, other) or card in ("QS", "JD", "9H", "9C")],
            [card for card in deck if card[1] == suit or card[0] == rank],
        ):
            found.append(rng.sample(pool, 12))
    return found


def test_meld_equals_a_brute_force_count():
    names = set()
    for cards, trump in itertools.product(hands(), "CDHS"):
        assert meld_points(cards, trump) == brute_force(cards, trump), (cards, trump)
        names.update(meld.name for meld in find_melds(cards, trump))
    assert {"double run", "double aces around", "double pinochle", "double dix"} <= names


def test_the_cards_shown_are_all_the_meld_and_nothing_else():
    for cards, trump in itertools.product(hands()[:300], "CDHS"):
        shown = melded_cards(cards, trump)
        assert Counter(shown) <= Counter(cards)
        assert find_melds(shown, trump) == find_melds(cards, trump)
        for place in range(len(shown)):
            assert meld_points(shown[:place] + shown[place + 1 :], trump) < meld_points(
                shown, trump
            )
