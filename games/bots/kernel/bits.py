"""A set of cards is an integer of 128 bits, with a row of 24 bits for each suit.

Every card of the deck has a bit of its own, and a card is the number of that bit. A row runs from
the weakest card to the best, with the copies of a card side by side. A fifth row holds the cards
that have no suit, such as jokers in no trump.
"""

from collections.abc import Iterator
from typing import Annotated, Any, TypeAlias, TypeVar

from numpy.typing import NDArray

from games.bots.kernel.compiler import compiled
from games.bots.kernel.wide import Wide, narrow, tabulated
from games.bots.kernel.wide import highest as highest
from games.bots.kernel.wide import lowest as lowest
from games.bots.kernel.wide import size as size

Item = TypeVar("Item")
Cards: TypeAlias = Annotated[int, Wide]
BySeat: TypeAlias = tuple[Item, Item, Item, Item]
Ints: TypeAlias = NDArray[Any]  # of any width

ROW = 24
BITS = 128
REST, PILES = 4, 5  # after the four seats, the fifth pile of a deal is the kitty and the discards
NO_SUIT = 4
NONE = -1  # in place of a card, a suit or a seat
NO_CARDS: Cards = Wide(0)
NO_HANDS = (NO_CARDS, NO_CARDS, NO_CARDS, NO_CARDS)
ALL: Cards = Wide((1 << (NO_SUIT + 1) * ROW) - 1)
WHOLE_ROW = (1 << ROW) - 1
# The first bit of each suit's row. Shifted by a rank, it is that rank in every suit.
EVERY_SUIT: Cards = Wide(sum(1 << suit * ROW for suit in range(4)))


@tabulated
def only(card: int) -> Cards:
    """The set of just this card, or no cards for NONE."""
    return NO_CARDS if card == NONE else Wide(1 << card & ALL)


@tabulated
def suit_of(card: int) -> int:
    return card // ROW


@tabulated
def rank_of(card: int) -> int:
    """A card's place in its row."""
    return card % ROW


@tabulated
def suit_cards(suit: int) -> Cards:
    """Every card of a suit, or no cards for NONE."""
    return NO_CARDS if suit == NONE else Wide(WHOLE_ROW << suit * ROW & ALL)


@tabulated
def above(card: int) -> Cards:
    """The later bits of a card's row."""
    return Wide(suit_cards(suit_of(card)) & -(1 << card + 1))


@tabulated
def below(card: int) -> Cards:
    """The earlier bits of a card's row."""
    return Wide(suit_cards(suit_of(card)) & (only(card) - 1))


SUITLESS = suit_cards(NO_SUIT)


@compiled
def holds(cards: Cards, card: int) -> bool:
    return (cards >> card) & 1 == 1


@compiled
def several(cards: Cards) -> bool:
    return size(cards) > 1


@compiled
def row(cards: Cards, suit: int) -> int:
    """One suit of a set, moved down so that its bits are ranks."""
    return narrow(cards >> suit * ROW) & WHOLE_ROW


@compiled
def in_row(ranks: int, suit: int) -> Cards:
    """The reverse of `row`: the cards of these ranks in one suit."""
    return Wide(ranks) << suit * ROW


@compiled
def weakest(cards: Cards) -> int:
    """The card of lowest rank in a set of any suits, which must not be empty."""
    ranks = row(cards, 0) | row(cards, 1) | row(cards, 2) | row(cards, 3)
    return lowest(cards & EVERY_SUIT << lowest(ranks) if ranks else cards)


@compiled
def at(values: BySeat[Item], seat: int) -> Item:
    """The same as `values[seat]`, without a jump that the processor cannot predict."""
    even = values[2] if seat & 2 else values[0]
    odd = values[3] if seat & 2 else values[1]
    return odd if seat & 1 else even


@compiled
def replaced(values: BySeat[Item], seat: int, value: Item) -> BySeat[Item]:
    """A copy with one seat's value changed. Tuples stay in registers, which arrays do not."""
    return (
        value if seat == 0 else values[0],
        value if seat == 1 else values[1],
        value if seat == 2 else values[2],
        value if seat == 3 else values[3],
    )


@compiled
def within(number: int, least: int, most: int) -> int:
    """How far a number is above the least, once it is held between the two."""
    return min(max(number, least), most) - least


@compiled
def scrambled(number: int) -> int:
    """32 bits that look random. The kernel has no other chance, so every machine agrees."""
    number &= 0xFFFFFFFF
    number = (number ^ number >> 16) * 0x21F0AAAD & 0xFFFFFFFF
    number = (number ^ number >> 15) * 0x735A2D97 & 0xFFFFFFFF
    return number ^ number >> 15


def each(cards: Cards) -> Iterator[int]:
    """The cards of a set, from the lowest bit up."""
    while cards:
        yield lowest(cards)
        cards &= cards - 1
