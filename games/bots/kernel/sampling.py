"""Deals the hidden cards in ways that fit all that a seat knows.

What is proved (voids, shown cards, the kitty) is a hard limit. What is only suggested (bids and
choices of card) is a cost, so a person whose play fits no model still leaves deals to sample.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.bots.kernel.bits import NONE, Cards, Four, holds, lowest, only, size
from games.bots.kernel.compiler import compiled, spliced
from games.bots.kernel.play import Terms

Ints: TypeAlias = NDArray[np.int64]
Five: TypeAlias = tuple[int, int, int, int, int]

REST = 4  # the fifth pile: the kitty and discards
PILES = 5
CHAINS = 16
HELD, PROPOSED = 0, 1  # the rows of a chain's costs


class Knowledge(NamedTuple):
    """By pile: the four seats, then REST."""

    known: Five  # cards certain to be there, or to have been played from there
    possible: Five  # hidden cards that may be there
    missing: Five  # how many hidden cards are there
    discarder: int = NONE  # the one seat whose misfit may depend on the REST pile


class Effort(NamedTuple):
    """Work is counted, never timed, so that the same view always gets the same move."""

    samples: int  # a multiple of CHAINS
    settling: int = 48  # swaps tried before a chain's first sample
    spacing: int = 8  # and between its samples


# Minus the log-likelihood of what a seat has done, had it begun the play with these cards and had
# the REST pile held those.
Misfit: TypeAlias = Callable[[Terms, int, Cards, Cards], float]


@compiled
def _random_card(cards: Cards) -> int:
    for _ in range(int(np.random.random() * size(cards))):
        cards &= cards - 1
    return lowest(cards)


@compiled
def _can_finish(knowledge: Knowledge, missing: Ints, left: Cards) -> bool:
    """Hall's condition: every group of piles has enough cards left that it may take."""
    for group in range(1, 1 << PILES):
        cards, wanted = 0, 0
        for pile in range(PILES):
            if holds(group, pile):
                cards |= knowledge.possible[pile]
                wanted += missing[pile]
        if size(cards & left) < wanted:
            return False
    return True


@compiled
def _deal(knowledge: Knowledge, piles: Ints) -> None:
    missing, left = np.empty(PILES, np.int64), 0
    for pile in range(PILES):
        piles[pile], missing[pile] = knowledge.known[pile], knowledge.missing[pile]
        left |= knowledge.possible[pile]
    for pile in range(PILES):
        options = knowledge.possible[pile] & left
        while missing[pile] and options:
            card = only(_random_card(options))
            options ^= card
            missing[pile] -= 1
            if _can_finish(knowledge, missing, left ^ card):
                piles[pile] |= card
                left ^= card
            else:
                missing[pile] += 1


@compiled
def _pile_of(piles: Ints, card: int) -> int:
    pile = 0
    for number in range(1, PILES):
        pile += number * holds(piles[number], card)
    return pile


@compiled
def _swap(knowledge: Knowledge, hidden: Cards, piles: Ints) -> tuple[int, int, Cards]:
    """Two piles and a random card of each, or no cards if what is proved forbids the swap."""
    card = _random_card(hidden)
    giver = _pile_of(piles, card)
    if not hidden & ~piles[giver]:
        return giver, giver, 0
    other = _random_card(hidden & ~piles[giver])
    taker = _pile_of(piles, other)
    allowed = holds(knowledge.possible[taker], card) and holds(knowledge.possible[giver], other)
    return giver, taker, only(card) | only(other) if allowed else 0


@spliced
def _try_swap(
    misfit: Misfit[Terms],
    evidence: Terms,
    knowledge: Knowledge,
    hidden: Cards,
    piles: Ints,
    costs: NDArray[np.float64],
) -> None:
    """One Metropolis step: two hidden cards change piles if the result is likely enough."""
    giver, taker, swap = _swap(knowledge, hidden, piles)
    if not swap:
        return
    piles[giver] ^= swap
    piles[taker] ^= swap
    changed = only(giver) | only(taker)
    if holds(changed, REST) and knowledge.discarder != NONE:
        changed |= only(knowledge.discarder)
    seats, gain = changed & ~only(REST), 0.0
    while seats:
        seat = lowest(seats)
        seats &= seats - 1
        costs[PROPOSED, seat] = misfit(evidence, seat, piles[seat], piles[REST])
        gain += costs[HELD, seat] - costs[PROPOSED, seat]
    if np.random.random() < np.exp(gain):
        for seat in range(REST):
            costs[HELD, seat] = costs[PROPOSED if holds(changed, seat) else HELD, seat]
    else:
        piles[giver] ^= swap
        piles[taker] ^= swap


@spliced
def sample_deals(
    misfit: Misfit[Terms], evidence: Terms, knowledge: Knowledge, effort: Effort, seed: int
) -> Ints:
    """One row a deal, one column a pile, played cards included. Each chain's rows are adjacent."""
    np.random.seed(seed)  # in compiled code this stream belongs to the calling thread alone
    deals = np.empty((effort.samples, PILES), np.int64)
    piles, costs = np.empty(PILES, np.int64), np.empty((2, REST))
    hidden = 0
    for pile in range(PILES):
        hidden |= knowledge.possible[pile]
    for sample in range(effort.samples):
        swaps = effort.spacing
        if sample % (effort.samples // CHAINS) == 0:
            _deal(knowledge, piles)
            for seat in range(REST):
                costs[HELD, seat] = np.inf  # until its first swap, which is always made
            swaps = effort.settling
        for _ in range(swaps if hidden else 0):
            _try_swap(misfit, evidence, knowledge, hidden, piles, costs)
        for pile in range(PILES):
            deals[sample, pile] = piles[pile]
    return deals


@compiled
def hands_of(deals: Ints, sample: int) -> Four:
    return deals[sample, 0], deals[sample, 1], deals[sample, 2], deals[sample, 3]
