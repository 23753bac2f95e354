"""Moves a hand between the plain layout (no trump, uptown) and that of a contract."""

import numpy as np

from games.bots.kernel.bits import NO_SUIT, NONE, ROW, Cards, row
from games.bots.kernel.compiler import compiled

JACK, QUEEN, KING, ACE, JOKER = range(9, 14)  # places in a row; downtown's "king" is the 2
ACES = sum(1 << suit * ROW + ACE for suit in range(4))
BELOW_ACE = (1 << ACE) - 1
MIRRORED = np.array([int(f"{ranks:012b}"[::-1], 2) for ranks in range(BELOW_ACE + 1)], np.int16)


@compiled
def turned(cards: Cards) -> Cards:
    """Uptown's layout as downtown's, or the reverse. Aces and jokers stay where they are."""
    for suit in range(4):
        ranks = row(cards, suit) & BELOW_ACE
        cards ^= (ranks ^ int(MIRRORED[ranks])) << suit * ROW
    return cards


@compiled
def _jokers_moved(cards: Cards, source: int, target: int) -> Cards:
    """The two bits trade places, since the big joker is first of the pair that has no suit."""
    jokers = cards >> source & 3
    return cards & ~(3 << source) | (jokers >> 1 | (jokers & 1) << 1) << target


@compiled
def for_contract(plain: Cards, trump: int, downtown: bool) -> Cards:
    cards = turned(plain) if downtown else plain
    return cards if trump == NONE else _jokers_moved(cards, NO_SUIT * ROW, trump * ROW + JOKER)


@compiled
def as_plain(cards: Cards, trump: int, downtown: bool) -> Cards:
    cards = turned(cards) if downtown else cards
    return cards if trump == NONE else _jokers_moved(cards, trump * ROW + JOKER, NO_SUIT * ROW)
