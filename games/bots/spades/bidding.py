"""Careful's bid."""

from enum import IntEnum

from games.bots.kernel.bits import NONE, Cards, holds, lowest, row, size
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import partner
from games.bots.spades.terms import ACE, JACK, KING, QUEEN, SPADES, Terms
from games.engine.spades import NIL, TRICKS

NIL_SAFETY = 0.6


class Bid(IntEnum):
    COUNT = 0
    NIL = 1
    OPPOSITE_NIL = 2
    NO_ROOM = 3
    NIL_FOR_ROOM = 4
    TOO_RISKY_FOR_NIL = 5


@compiled
def expected_tricks(hand: Cards) -> float:
    spades = row(hand, SPADES)
    length, tricks, honours = size(spades), 0.0, 0
    for rank in range(ACE, JACK - 1, -1):
        if holds(spades, rank):
            guarded = length - honours > ACE - rank - honours
            tricks += (1.0 if honours == ACE - rank else 0.8) if guarded else 0.3
            honours += 1
    long_spades = max(length - max(honours, 3), 0)
    tricks += 0.9 * long_spades
    spare = length - honours - long_spades
    for suit in range(SPADES):
        cards = row(hand, suit)
        held = size(cards)
        survives = 1.0 if held <= 3 else 0.85 if held == 4 else 0.6 if held == 5 else 0.3
        if holds(cards, ACE):
            tricks += 0.7 + 0.25 * survives
        if holds(cards, KING):
            tricks += 0.25 if held == 1 else survives * (0.85 if holds(cards, ACE) else 0.65)
        if holds(cards, QUEEN) and held >= 2:
            tricks += survives * survives * (0.4 if cards >> KING else 0.2)
        for round_ in range(held, 3):
            if spare:
                tricks += (0.85, 0.65, 0.35)[round_]
                spare -= 1
    return tricks


@compiled
def nil_chance(hand: Cards) -> float:
    """Roughly how often this hand takes no trick, with a partner covering."""
    if holds(row(hand, SPADES), ACE):
        return 0.0
    chance = 1.0
    for suit in range(4):
        cards, place = row(hand, suit), 0
        while cards:
            danger = lowest(cards) / ACE
            if suit == SPADES:
                chance *= 0.3 if place >= 3 else 1 - danger ** (4 + place) - 0.06 * place
            elif place < 3:
                chance *= 1 - (0.75, 0.4, 0.15)[place] * danger ** (3 + place)
            cards &= cards - 1
            place += 1
    return max(chance, 0.0)


@compiled
def choose_bid(terms: Terms, seat: int, hand: Cards) -> tuple[int, int]:
    partners, tricks, chance = terms.bids[partner(seat)], expected_tricks(hand), nil_chance(hand)
    if partners == NIL:
        return min(int(tricks + 1.0), TRICKS), Bid.OPPOSITE_NIL.value
    if chance >= NIL_SAFETY + 0.04 * tricks - 0.02 * max(partners - 3, -2):
        return NIL, Bid.NIL.value
    room = TRICKS - (0 if partners == NONE else partners)
    if room == 0 and chance > 0:
        return NIL, Bid.NIL_FOR_ROOM.value
    bid = int(tricks + 0.4)
    if bid == 0:
        return 1, Bid.TOO_RISKY_FOR_NIL.value
    return (max(room, 1), Bid.NO_ROOM.value) if bid > room else (bid, Bid.COUNT.value)
