"""A set of cards is an integer: a row of 15 bits for each suit, weakest card first.

A card is the number of its bit. A fifth row holds cards with no suit (jokers in no trump).
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from numba import types
from numba.extending import intrinsic, overload

from games.bots.kernel.compiler import compiled

Cards: TypeAlias = int
Four: TypeAlias = tuple[int, int, int, int]

ROW = 15
NO_SUIT = 4
NONE = -1
ALL = (1 << (NO_SUIT * ROW + 2)) - 1


def size(cards: Cards) -> int:
    return cards.bit_count()


def lowest(cards: Cards) -> int:
    """The weakest card of a set within one suit. The set must not be empty."""
    return (cards & -cards).bit_length() - 1


def highest(cards: Cards) -> int:
    """The strongest card of a set within one suit, or NONE for an empty set."""
    return cards.bit_length() - 1


def _instruction(function: Callable[[int], int], emit: Callable[[Any, Any, Any], Any]) -> None:
    """Makes `function` a single machine instruction in compiled code."""

    def typed(context: Any, cards: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(types.boolean, False))

        return types.int64(types.int64), build

    native = intrinsic(typed)
    overload(function)(lambda cards: lambda cards: native(cards))


_instruction(size, lambda builder, cards, _: builder.ctpop(cards))
_instruction(lowest, lambda builder, cards, flag: builder.cttz(cards, flag))
_instruction(
    highest, lambda builder, cards, flag: builder.sub(cards.type(63), builder.ctlz(cards, flag))
)


@compiled
def only(card: int) -> Cards:
    return 1 << card


@compiled
def holds(cards: Cards, card: int) -> bool:
    return (cards >> card) & 1 == 1


@compiled
def suit_of(card: int) -> int:
    return card // ROW


@compiled
def rank_of(card: int) -> int:
    """A card's place in its row."""
    return card % ROW


@compiled
def suit_cards(suit: int) -> Cards:
    """Every card of a suit; none for NONE."""
    if suit == NONE:
        return 0
    return 3 << (NO_SUIT * ROW) if suit == NO_SUIT else ((1 << ROW) - 1) << (suit * ROW)


@compiled
def row(cards: Cards, suit: int) -> Cards:
    """One suit of a set, moved down so that its bits are ranks."""
    return (cards >> (suit * ROW)) & ((1 << ROW) - 1)


@compiled
def above(card: int) -> Cards:
    """The later bits of a card's row."""
    return suit_cards(suit_of(card)) & -(2 << card)


@compiled
def below(card: int) -> Cards:
    return suit_cards(suit_of(card)) & ((1 << card) - 1)


@compiled
def weakest(cards: Cards) -> int:
    """The card of lowest rank in a set of any suits, which must not be empty."""
    ranks = row(cards, 0) | row(cards, 1) | row(cards, 2) | row(cards, 3)
    return _of_rank(cards, lowest(ranks)) if ranks else lowest(cards)


@compiled
def strongest(cards: Cards) -> int:
    ranks = row(cards, 0) | row(cards, 1) | row(cards, 2) | row(cards, 3)
    return _of_rank(cards, highest(ranks)) if ranks else lowest(cards)


@compiled
def _of_rank(cards: Cards, rank: int) -> int:
    return lowest(cards & ((1 | 1 << ROW | 1 << 2 * ROW | 1 << 3 * ROW) << rank))


@compiled
def at(values: Four, seat: int) -> int:
    """The same as `values[seat]`, without the jump that the processor cannot predict."""
    even = values[2] if seat & 2 else values[0]
    odd = values[3] if seat & 2 else values[1]
    return odd if seat & 1 else even


@compiled
def replaced(values: Four, seat: int, value: int) -> Four:
    """Tuples stay in registers, where arrays would cost a reference count at every call."""
    return (
        value if seat == 0 else values[0],
        value if seat == 1 else values[1],
        value if seat == 2 else values[2],
        value if seat == 3 else values[3],
    )
