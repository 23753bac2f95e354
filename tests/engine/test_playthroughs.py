"""What holds in every game, whatever is played."""

import json
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.hand import Refusal
from games.engine.hand_record import read_record, write_record
from games.engine.seats import SEATS
from games.registry import GAMES
from tests.positions import playthrough, redealt

pytestmark = pytest.mark.parametrize(
    "rules", [game.rules for game in GAMES.values()], ids=list(GAMES)
)
randoms = st.integers(0, 2**32).map(random.Random)
CALLS = [
    "pass",
    "0",
    "13",
    "14",
    "19",
    "20",
    "251",
    "hearts",
    "clubs-alone",
    "4-uptown",
    "uptown",
    "",
]


@given(rng=randoms)
def test_exactly_the_legal_actions_are_accepted(rules, rng):
    for hand in playthrough(rules, rng):
        assert len(set(hand.legal)) == len(hand.legal)
        assert bool(hand.legal) == (hand.to_act is not None)
        held = hand.held[hand.to_act or 0]
        for action in (*CALLS, *held, rng.choice(rules.deck)):
            if action in hand.legal:
                assert hand.apply(action).moves == (*hand.moves, (hand.to_act, action))
            else:
                with pytest.raises(Refusal, match=r"^[A-Z].+\w\.$"):
                    hand.apply(action)


@given(rng=randoms)
def test_no_card_is_lost_or_made(rules, rng):
    for hand in playthrough(rules, rng):
        taken = {0: 0, 4: 1, 6: 6}[len(hand.deal.kitty)] if hand.picked_up_by is not None else 0
        moved = [move.action for move in hand.plays + hand.discards]
        assert Counter([*sum(hand.held, ()), *moved, *hand.deal.kitty[taken:]]) == Counter(
            rules.deck
        )
    assert sum(hand.taken) == rules.hand_size


@given(rng=randoms)
def test_a_record_replays_to_the_same_hand(rules, rng):
    hand = rng.choice(list(playthrough(rules, rng)))
    assert read_record(rules, json.loads(json.dumps(write_record(hand)))) == hand


def test_a_view_does_not_change_when_hidden_cards_do(rules):
    rng, changed = random.Random(3), 0
    for _ in range(40):
        hand, seat = rng.choice(list(playthrough(rules, rng))), rng.choice(SEATS)
        other = redealt(hand, seat, rng, swaps=10)
        changed += other.deal != hand.deal
        assert other.view(seat) == hand.view(seat)
    assert changed >= 20
