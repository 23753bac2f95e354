"""The search for a card or a discard, in one loop so that the policy is compiled once."""

import numpy as np

from games.bots.kernel.bits import NONE, replaced
from games.bots.kernel.compiler import spliced
from games.bots.kernel.play import Policy, Position, Table, Terms, after, play_out
from games.bots.kernel.sampling import Ints, hands_of
from games.bots.kernel.search import ENDING, write_ending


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
