"""The one search: play every candidate card out on the same sampled deals."""

import numpy as np

from games.bots.kernel.bits import (
    ALL,
    NONE,
    Cards,
    above,
    below,
    highest,
    holds,
    lowest,
    rank_of,
    replaced,
    suit_cards,
    suit_of,
)
from games.bots.kernel.compiler import compiled, spliced
from games.bots.kernel.play import Policy, Position, Table, Terms, after, legal_cards, play_out
from games.bots.kernel.sampling import Ints, hands_of

# The columns of an ending: tricks by seat, counters by seat, and the seat that won the last trick.
TAKEN, COUNTERS, LAST = 0, 4, 8
ENDING = 9


@compiled
def positions_of(table: Table, start: Position, plays: Ints) -> list[Position]:
    """The position before each of these plays, and then the present one."""
    positions = [start]
    for number in range(len(plays)):
        positions.append(after(table, positions[number], plays[number]))
    return positions


@spliced
def surprises(
    policy: Policy[Terms],
    table: Table,
    terms: Terms,
    positions: list[Position],
    plays: Ints,
    seat: int,
    cards: Cards,
) -> int:
    """How often a seat that began with these cards played otherwise than Careful would have."""
    count = 0
    for number in range(len(plays)):
        position = positions[number]
        if position.seat == seat:
            hand = cards & ~position.gone
            legal = legal_cards(table, position, hand)
            if legal & (legal - 1):
                expected = policy(table, terms, position, hand)[0]
                count += not equals(table, position, hand, expected, plays[number])
    return count


@compiled
def equal_cards(table: Table, position: Position, hand: Cards, card: int) -> Cards:
    """The cards of a hand that do this one's work: no live card of another seat lies between."""
    if table.twins:  # neighbours differ here, since a card in between may be a twin of either
        return hand & (3 << (card - (rank_of(card) & 1)))
    live = table.deck & ~hand & (~position.gone | position.trick)
    higher, lower = live & above(card), live & below(card)
    run = hand & suit_cards(suit_of(card))
    return (
        run & (below(lowest(higher)) if higher else ALL) & (above(highest(lower)) if lower else ALL)
    )


@compiled
def equals(table: Table, position: Position, hand: Cards, card: int, other: int) -> bool:
    return holds(equal_cards(table, position, hand, card), other)


@compiled
def write_ending(ending: Ints, position: Position) -> None:
    for seat in range(4):
        ending[TAKEN + seat] = position.taken[seat]
        ending[COUNTERS + seat] = position.counters[seat]
    ending[LAST] = position.seat


@spliced
def try_moves(
    policy: Policy[Terms],
    table: Table,
    terms: Terms,
    position: Position,
    deals: Ints,
    discarder: int,
    moves: Ints,
) -> Ints:
    """The ending of each move on each deal, indexed by deal, move and column.

    The moves are cards to play or, given a discarder, the holdings that it might keep.
    """
    endings = np.empty((len(deals), len(moves), ENDING), np.int64)
    for number in range(len(moves)):
        start = after(table, position, moves[number]) if discarder == NONE else position
        for sample in range(len(deals)):
            hands = replaced(hands_of(deals, sample), discarder, moves[number])
            write_ending(endings[sample, number], play_out(policy, table, terms, start, hands))
    return endings
