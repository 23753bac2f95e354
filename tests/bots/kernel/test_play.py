"""The compiled kernel against the engine, in every game and under other decks and duties."""

import random
from collections import Counter

import numpy as np
import pytest

from games.bots.kernel.bits import Cards, holds, size
from games.bots.kernel.compiler import compiled, entry
from games.bots.kernel.encoding import encode
from games.bots.kernel.inference import positions_of
from games.bots.kernel.play import Position, TrickRules, after, legal_cards
from games.bots.kernel.sampling import CHAINS, REST, Effort, Ints, Knowledge, sample_deals
from games.engine.pinochle import COUNTERS, PINOCHLE
from games.engine.seats import SEATS
from games.engine.spades import SPADES
from games.engine.state import Phase
from games.registry import GAMES
from tests.bots.advising import piles_of, share_with
from tests.bots.variants import VARIANTS, DoubleDeck
from tests.positions import playthrough, position

RULES = {slug: game.rules for slug, game in GAMES.items()} | VARIANTS
DEFAULTS = [game.rules for game in GAMES.values()]

all_rules = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


@entry
def ruling(rules: TrickRules, start: Position, plays: Ints, hand: Cards):
    now = positions_of(rules, start, plays)[-1]
    return now, legal_cards(rules, now, hand)


@compiled
def misfit(unlikely, seat, cards, rest):
    """Each of these cards costs 2 in West's hand."""
    return 2.0 * size(cards & unlikely) if seat == 1 else 0.0


@entry
def deals_for(unlikely: Cards, knowledge: Knowledge, effort: Effort, seed: int):
    return sample_deals(misfit, unlikely, knowledge, effort, seed)


def turns(rules, hands):
    rng = random.Random(rules.slug)
    for _ in range(hands):
        for hand in playthrough(rules, rng):
            if hand.phase is Phase.PLAY:
                yield hand, encode(hand.view(hand.to_act), COUNTERS)


def cards_of(encoded, bits):
    return Counter(card for bit, card in encoded.layout.cards.items() if holds(int(bits), bit))


@all_rules
def test_the_kernel_has_the_engines_legal_cards_and_trick_winners(rules):
    for hand, encoded in turns(rules, hands=20 if rules in DEFAULTS else 6):
        now, legal = ruling(encoded.rules, encoded.start, encoded.plays, encoded.hand)
        assert now == encoded.position  # the same code, run as plain Python
        assert set(cards_of(encoded, legal)) == set(hand.legal)
        assert (now.seat, now.taken) == (hand.to_act, hand.taken)
        if hand.trick:
            assert now.winner == hand.ranking.winning(hand.trick).seat
    assert len(ruling.dispatcher.signatures) == 1


@pytest.mark.parametrize("rules", [PINOCHLE, DoubleDeck()])
def test_the_kernel_counts_the_counters_in_each_seats_tricks(rules):
    for hand, encoded in turns(rules, hands=2):
        now, _ = ruling(encoded.rules, encoded.start, encoded.plays, encoded.hand)
        for seat in SEATS:
            won = [play for trick in hand.tricks if trick.winner == seat for play in trick.plays]
            assert now.counters[seat] == sum(play.action[0] in "ATK" for play in won)


@all_rules
def test_what_the_kernel_takes_as_proved_is_true(rules):
    for hand, encoded in turns(rules, hands=8 if rules in DEFAULTS else 3):
        for seat in SEATS:
            known = encoded.knowledge.known[seat] & ~encoded.position.gone
            held = Counter(hand.held[seat])
            assert cards_of(encoded, known) <= held
            assert held <= cards_of(encoded, known | encoded.knowledge.possible[seat])


@all_rules
def test_every_sample_fits_all_that_the_seat_knows(rules):
    for number, (hand, encoded) in enumerate(turns(rules, hands=4 if rules in DEFAULTS else 1)):
        if number % 3:
            continue
        view = hand.view(hand.to_act)
        for piles in piles_of(deals_for(0, encoded.knowledge, Effort(CHAINS), number)[:4]):
            assert sum((cards_of(encoded, pile) for pile in piles), Counter()) == Counter(
                hand.rules.deck
            )
            held = [cards_of(encoded, pile & ~encoded.position.gone) for pile in piles[:REST]]
            assert held[view.seat] == Counter(view.cards)
            assert [cards.total() for cards in held] == list(view.counts)
            assert Counter(view.discards) <= cards_of(encoded, piles[REST])
            for seat in SEATS:
                assert Counter(view.shown[seat]) <= cards_of(encoded, piles[seat])
                assert seat == view.picked_up_by or not set(view.kitty) & set(held[seat])
            now = encoded.start
            for card in encoded.plays.tolist():
                assert holds(legal_cards(encoded.rules, now, piles[now.seat] & ~now.gone), card)
                now = after(encoded.rules, now, card)


@pytest.mark.parametrize(("costly", "odds"), [(False, 1), (True, np.exp(-2))])
def test_a_card_is_dealt_to_a_seat_in_proportion_to_its_likelihood(costly, odds):
    encoded = encode(position(SPADES, W="AS").view(SEATS[0]))
    ace = encoded.layout.bits["AS"]
    deals = deals_for(ace * costly, encoded.knowledge, Effort(8000, 200, 40), 1)
    assert share_with(piles_of(deals), encoded, 1, "AS") == pytest.approx(
        odds / (odds + 2), abs=0.02
    )


def test_the_copies_of_a_card_do_the_same_work_and_no_other_card_does():
    for hand, encoded in turns(DoubleDeck(), hands=1):
        cards = hand.held[hand.to_act]
        assert encoded.distinct(cards) == tuple(dict.fromkeys(cards))
