"""The search for a discard: play the hand out with each holding that might be kept."""

import numpy as np

from games.bots.kernel.bits import replaced
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Policy, Position, Table, Terms, play_out
from games.bots.kernel.sampling import Ints, hands_of
from games.bots.kernel.search import ENDING, write_ending


@compiled
def try_holdings(
    policy: Policy[Terms],
    table: Table,
    terms: Terms,
    start: Position,
    deals: Ints,
    seat: int,
    holdings: Ints,
) -> Ints:
    """The ending of each holding on each deal, indexed by deal, holding and column."""
    endings = np.empty((len(deals), len(holdings), ENDING), np.int64)
    for sample in range(len(deals)):
        for number in range(len(holdings)):
            hands = replaced(hands_of(deals, sample), seat, holdings[number])
            write_ending(endings[sample, number], play_out(policy, table, terms, start, hands))
    return endings
