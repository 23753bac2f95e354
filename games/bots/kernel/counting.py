"""Counts what a hand is likely to take under each way of ranking the cards, from fitted tables."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.bots.kernel.bits import BITS, NONE, Cards, Ints, highest, lowest, only, row, size
from games.bots.kernel.compiler import compiled, entry
from games.bots.kernel.layout import Layout
from games.bots.kernel.wide import WideArray, load, wide_array

PLAIN_WAY = 0  # how the cards rank while the hand is bid
# A count is in hundredths of a trick, or of a point where there are counters. It is for a maker's
# hand as it is dealt, before any kitty or pass, or as it is held at the first lead.
WHOLE = 100
AS_DEALT, AS_HELD = range(2)
# A suit has one cell for its kind, its best cards and its length, and one for trumping it.
TRUMPS, SIDE_SUIT, NO_TRUMP_SUIT = range(3)
PATTERNS, LENGTHS = 32, 14
TRUMPING = 3 * PATTERNS * LENGTHS
CELLS = TRUMPING + 10 * 5 + 1


class Tables(NamedTuple):
    """What compiled code looks up while a hand is bid."""

    copies: int
    trumps: Ints  # by way
    decks: WideArray
    steady: WideArray  # the cards that have the same bit as in the plain way
    moved: Ints  # by way and plain bit, the card's bit in that way
    restored: Ints  # the reverse
    counts: Ints  # by AS_DEALT or AS_HELD, and by cell
    own: Ints  # a table that is the game's own


def tables_of(layouts: Sequence[Layout], counts: Ints, own: Ints) -> Tables:
    plain, steady = layouts[PLAIN_WAY], []
    moved, restored = np.zeros((2, len(layouts), BITS), np.int64)
    for way, layout in enumerate(layouts):
        for bit, card in plain.cards.items():
            moved[way, bit] = lowest(layout.bits[card]) + bit - lowest(plain.bits[card])
            restored[way, moved[way, bit]] = bit
        steady.append(sum(1 << bit for bit in plain.cards if moved[way, bit] == bit))
    trumps = np.array([layout.trump for layout in layouts])
    decks = wide_array([layout.deck for layout in layouts])
    return Tables(plain.copies, trumps, decks, wide_array(steady), moved, restored, counts, own)


@compiled
def _rearranged(cards: Cards, steady: Cards, bits: Ints) -> Cards:
    result, moving = cards & steady, cards & ~steady
    while moving:
        result |= only(bits[lowest(moving)])
        moving &= moving - 1
    return result


@compiled
def in_way(tables: Tables, way: int, plain: Cards) -> Cards:
    return _rearranged(plain, load(tables.steady, way), tables.moved[way])


@compiled
def as_plain(tables: Tables, way: int, cards: Cards) -> Cards:
    return _rearranged(cards, load(tables.steady, way), tables.restored[way])


@compiled
def pattern_of(tables: Tables, way: int, hand: Cards, suit: int) -> int:
    """A suit's best cards, as a number below PATTERNS.

    That is a bit for each of the top five. With copies it is the number of aces, and then in trumps
    how many of the top five ranks are held, and in another suit the number of tens.
    """
    cards, copies = row(hand, suit), tables.copies
    top = highest(row(load(tables.decks, way), suit))
    if copies == 1:
        return cards << 4 >> top
    aces, ranks = size(cards >> top + 1 - copies), 0
    if suit != tables.trumps[way]:
        return 8 * min(aces, 3) + size(cards >> top + 1 - 2 * copies) - aces
    for place in range(1, 6):
        ranks += cards >> top + 1 - place * copies & (1 << copies) - 1 != 0
    return 8 * min(aces, 3) + ranks


@compiled
def _cells(tables: Tables, way: int, hand: Cards, suit: int) -> tuple[int, int]:
    trump, length = int(tables.trumps[way]), size(row(hand, suit))
    kind = NO_TRUMP_SUIT if trump == NONE else TRUMPS if suit == trump else SIDE_SUIT
    pattern = kind * PATTERNS + pattern_of(tables, way, hand, suit)
    trumping = CELLS - 1
    if kind == SIDE_SUIT:
        trumping = TRUMPING + 5 * min(size(row(hand, trump)), 9) + min(length, 4)
    return pattern * LENGTHS + min(length, LENGTHS - 1), trumping


@compiled
def count(tables: Tables, when: int, way: int, hand: Cards) -> int:
    """The count of a hand that is laid out in this way."""
    total = 0
    for suit in range(4):
        holding, trumping = _cells(tables, way, hand, suit)
        total += int(tables.counts[when, holding]) + int(tables.counts[when, trumping])
    return total


@entry
def count_hands(tables: Tables, when: int, plain: WideArray, counts: Ints, cells: Ints) -> None:
    """Fills in the count and its eight cells, by hand and way."""
    for number in range(len(plain)):
        for way in range(len(tables.trumps)):
            hand = in_way(tables, way, load(plain, number))
            counts[number, way] = count(tables, when, way, hand)
            for suit in range(4):
                holding, trumping = _cells(tables, way, hand, suit)
                cells[number, way, suit], cells[number, way, 4 + suit] = holding, trumping


def counted(tables: Tables, when: int, plain: WideArray) -> tuple[Ints, Ints]:
    """The counts and the cells of some hands that are laid out in the plain way."""
    shape = (len(plain), len(tables.trumps))
    counts, cells = np.empty(shape, np.int64), np.empty((*shape, 8), np.int64)
    count_hands(tables, when, plain, counts, cells)
    return counts, cells
