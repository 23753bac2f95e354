"""Asks the computer players about positions, drawn by hand or met in play."""

import random
from functools import cache

import pytest

from games.bots.bot import Level
from games.bots.kernel.sampling import PILES, pile_of
from games.bots.levels import advise
from games.engine.hand import Hand, shuffled_deal
from games.engine.scores import Standing
from games.engine.seats import SEATS
from games.registry import GAMES
from tests.positions import modest_move

both_levels = pytest.mark.parametrize("level", [Level.CAREFUL, Level.EXPERT])


def advice(hand, level):
    return advise(GAMES[hand.rules.slug].bot, hand.view(hand.to_act), level)


def move(hand, level):
    return advice(hand, level).action


def whole_moves(history):
    """Each position at which a move began, with all of its actions, from a hand's every state."""
    number, actions = 0, [move.action for move in history[-1].moves]
    while number < len(actions):
        hand = history[number]
        size = hand.view(hand.to_act).move_size
        yield hand, actions[number : number + size]
        number += size


@cache
def decisions(rules, hands, level=Level.CAREFUL):
    """Each position of some hands with a level's advice, which the seats mostly follow."""
    rng, met = random.Random(rules.slug), []
    for _ in range(hands):
        hand = Hand.dealt(rules, shuffled_deal(rules, rng.choice(SEATS), rng), Standing())
        while hand.to_act is not None:
            met.append((hand, advice(hand, level)))
            hand = hand.apply(modest_move(hand, rng) if rng.random() < 0.1 else met[-1][1].action)
    return met


def assert_reasons_true(met, claims):
    """`claims` maps words to a test of the hand and the action. Each must be met, and hold."""
    for words, holds in claims.items():
        cases = [(hand, given) for hand, given in met if words in given.reason]
        assert cases, f"nobody said {words!r}"
        for hand, given in cases:
            assert holds(hand, given.action), (given, hand.held, hand.moves)


def piles_of(deals):
    """The five sets of cards of each sampled deal."""
    return [[pile_of(deals, sample, pile) for pile in range(PILES)] for sample in range(len(deals))]


def sampled(hand, seat):
    """The deals that Expert in this seat thinks likely, and the view that they were made from."""
    bot, view = GAMES[hand.rules.slug].bot, hand.view(seat)
    return piles_of(bot.likely_deals(view, seed=1)), bot.encode(view)


def share_with(deals, encoded, pile, cards):
    """The share of sampled deals in which a pile has any of these cards."""
    bits = sum(encoded.layout.bits[card] for card in cards.split())
    return sum(piles[pile] & bits != 0 for piles in deals) / len(deals)


def held(hand, seat=None):
    return hand.held[hand.to_act if seat is None else seat]


def opponents_cards(hand):
    seats = hand.to_act.side.other.seats
    return [card for seat in seats if seat not in hand.sitting_out for card in hand.held[seat]]


def is_trump(hand, card):
    return hand.ranking.trump is not None and hand.ranking.suit[card] == hand.ranking.trump


def suit_mates(hand, card, cards):
    return hand.ranking.in_suit(cards, hand.ranking.suit[card])


def unbeaten_in_suit(hand, card):
    rivals = suit_mates(hand, card, opponents_cards(hand))
    return not any(hand.ranking.beats(rival, card) for rival in rivals)


def lowest_in_suit(hand, card):
    return not any(hand.ranking.beats(card, other) for other in suit_mates(hand, card, hand.legal))


def wins_so_far(hand, card):
    return hand.ranking.beats(card, hand.ranking.winning(hand.trick).action)


def cannot_win(hand, card):
    return not any(wins_so_far(hand, other) for other in hand.legal)


def partner_winning(hand, card):
    return hand.ranking.winning(hand.trick).seat == hand.to_act.partner


def partner_lacks(hand, card):
    return not suit_mates(hand, card, held(hand, hand.to_act.partner))
