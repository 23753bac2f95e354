"""Moves a hand between the plain layout (no trump, uptown) and that of a contract."""

import numpy as np

from games.bots.kernel.bits import EVERY_SUIT, NO_SUIT, NONE, ROW, Cards, in_row, row
from games.bots.kernel.compiler import compiled
from games.bots.kernel.wide import Wide, narrow

# These are places in a row, so downtown the card at KING is the 2, and the one at QUEEN is the 3.
JACK, QUEEN, KING, ACE, JOKER = range(9, 14)
ACES = Wide(EVERY_SUIT << ACE)
BELOW_ACE = (1 << ACE) - 1
# For every holding of the twelve ranks below the ace, the same bits in the opposite order.
MIRRORED = np.array([int(f"{ranks:012b}"[::-1], 2) for ranks in range(BELOW_ACE + 1)], np.int16)


@compiled
def turned(cards: Cards) -> Cards:
    """Uptown's layout as downtown's, or the reverse. Aces and jokers stay where they are."""
    for suit in range(4):
        ranks = row(cards, suit) & BELOW_ACE
        cards ^= in_row(ranks ^ int(MIRRORED[ranks]), suit)
    return cards


@compiled
def _jokers_moved(cards: Cards, source: int, target: int) -> Cards:
    """Moves both jokers and swaps them, since with no suit the big joker has the first bit."""
    jokers = narrow(cards >> source) & 0b11
    return cards & ~(Wide(0b11) << source) | Wide(jokers >> 1 | (jokers & 1) << 1) << target


@compiled
def for_contract(plain: Cards, trump: int, downtown: bool) -> Cards:
    cards = turned(plain) if downtown else plain
    return cards if trump == NONE else _jokers_moved(cards, NO_SUIT * ROW, trump * ROW + JOKER)


@compiled
def as_plain(cards: Cards, trump: int, downtown: bool) -> Cards:
    cards = turned(cards) if downtown else cards
    return cards if trump == NONE else _jokers_moved(cards, trump * ROW + JOKER, NO_SUIT * ROW)
