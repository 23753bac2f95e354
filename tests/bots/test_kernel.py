"""The compiled kernel against the engine, in every game."""

import random
from collections import Counter

import numpy as np
import pytest

from games.bots.kernel.bits import highest, holds, lowest, size
from games.bots.kernel.compiler import compiled, entry
from games.bots.kernel.play import after, legal_cards
from games.bots.kernel.sampling import CHAINS, REST, Effort, sample_deals
from games.bots.kernel.search import positions_of
from games.bots.layout import scene_of
from games.engine.seats import SEATS
from games.engine.spades import SPADES
from games.engine.state import Phase
from games.registry import GAMES
from tests.positions import playthrough, position

TABLES = {"spades": {"break_trumps": True}, "pinochle": {"counters": "ATK", "must_beat": True}}

every_game = pytest.mark.parametrize("slug", GAMES)


@entry
def ruling(table, start, plays, hand):
    now = positions_of(table, start, plays)[-1]
    return now, legal_cards(table, now, hand)


@entry
def instructions(cards):
    return size(cards), lowest(cards), highest(cards)


@compiled
def misfit(unlikely, seat, cards, rest):
    """Each of these cards costs 2 in West's hand."""
    return 2.0 * size(cards & unlikely) if seat == 1 else 0.0


@entry
def deals_for(unlikely, knowledge, effort, seed):
    return sample_deals(misfit, unlikely, knowledge, effort, seed)


def scenes(slug, hands):
    rng = random.Random(slug)
    for _ in range(hands):
        for hand in playthrough(GAMES[slug].rules, rng):
            if hand.phase is Phase.PLAY:
                yield hand, scene_of(hand.view(hand.to_act), **TABLES.get(slug, {}))


def cards_of(scene, bits):
    return Counter(card for bit, card in scene.layout.cards.items() if holds(int(bits), bit))


@pytest.mark.parametrize("cards", [1, 0b101100, 1 << 61 | 1 << 15])
def test_the_machine_instructions_agree_with_python(cards):
    assert instructions(cards) == (size(cards), lowest(cards), highest(cards))


@every_game
def test_the_kernel_has_the_engines_legal_cards_and_trick_winners(slug):
    for hand, scene in scenes(slug, hands=20):
        now, legal = ruling(scene.table, scene.start, scene.plays, scene.hand)
        assert now == scene.position  # the same code, run as plain Python
        assert set(cards_of(scene, legal)) == set(hand.legal)
        assert (now.seat, now.taken) == (hand.to_act, hand.taken)
        if hand.trick:
            assert now.winner == hand.ranking.winning(hand.trick).seat
    assert ruling.signatures


def test_the_kernel_counts_the_counters_in_each_seats_tricks():
    for hand, scene in scenes("pinochle", hands=2):
        now, _ = ruling(scene.table, scene.start, scene.plays, scene.hand)
        for seat in SEATS:
            won = [play for trick in hand.tricks if trick.winner == seat for play in trick.plays]
            assert now.counters[seat] == sum(play.action[0] in "ATK" for play in won)


@every_game
def test_what_the_kernel_takes_as_proved_is_true(slug):
    for hand, scene in scenes(slug, hands=8):
        for seat in SEATS:
            known = scene.knowledge.known[seat] & ~scene.position.gone
            held = Counter(hand.held[seat])
            assert cards_of(scene, known) <= held
            assert held <= cards_of(scene, known | scene.knowledge.possible[seat])


@every_game
def test_every_sample_fits_all_that_the_seat_knows(slug):
    for number, (hand, scene) in enumerate(scenes(slug, hands=4)):
        if number % 3:
            continue
        view = hand.view(hand.to_act)
        for piles in deals_for(0, scene.knowledge, Effort(CHAINS), number).tolist()[:4]:
            assert sum((cards_of(scene, pile) for pile in piles), Counter()) == Counter(
                hand.rules.deck
            )
            held = [cards_of(scene, pile & ~scene.position.gone) for pile in piles[:REST]]
            assert held[view.seat] == Counter(view.cards)
            assert [cards.total() for cards in held] == list(view.counts)
            assert Counter(view.discards) <= cards_of(scene, piles[REST])
            for seat in SEATS:
                assert Counter(view.shown[seat]) <= cards_of(scene, piles[seat])
                assert seat == view.picked_up_by or not set(view.kitty) & set(held[seat])
            now = scene.start
            for card in scene.plays.tolist():
                assert holds(legal_cards(scene.table, now, piles[now.seat] & ~now.gone), card)
                now = after(scene.table, now, card)


@pytest.mark.parametrize(("costly", "odds"), [(False, 1), (True, np.exp(-2))])
def test_a_card_is_dealt_to_a_seat_in_proportion_to_its_likelihood(costly, odds):
    scene = scene_of(position(SPADES, W="AS").view(SEATS[0]))
    ace = scene.layout.bits["AS"]
    deals = deals_for(ace * costly, scene.knowledge, Effort(8000, 200, 40), 1)
    assert np.mean(deals[:, 1] & ace != 0) == pytest.approx(odds / (odds + 2), abs=0.02)
