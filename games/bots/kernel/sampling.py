"""Deals the hidden cards in ways that fit all that a seat knows.

What is proved (voids, shown cards, the kitty) is a hard limit. What is only suggested (bids and
choices of card) is a cost, so a person whose play fits no model still leaves deals to sample.
"""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from games.bots.kernel.bits import NO_CARDS, NONE, BySeat, Cards, Item, holds, lowest, only, size
from games.bots.kernel.compiler import compiled, spliced
from games.bots.kernel.wide import WideArray, load, narrow, store

Ints: TypeAlias = NDArray[np.int64]
# Sets of cards by deal and pile. The cards that have been played are still in their piles.
Deals: TypeAlias = WideArray
ByPile: TypeAlias = tuple[Item, Item, Item, Item, Item]

REST = 4  # after the four seats, the fifth pile is the kitty and the discards
PILES = 5
CHAINS = 16  # how many independent runs of swaps the samples come from
HELD, PROPOSED = 0, 1  # the rows of a chain's costs: before the swap on trial, and after it


class Knowledge(NamedTuple):
    """What one seat has proof of."""

    known: ByPile[Cards]  # cards certain to be there, or to have been played from there
    possible: ByPile[Cards]  # hidden cards that may be there
    missing: ByPile[int]  # how many hidden cards are there
    discarder: int = NONE  # the one seat whose misfit may depend on the REST pile


class Effort(NamedTuple):
    """Work is counted, never timed, so that the same view always gets the same move."""

    samples: int  # a multiple of CHAINS
    settling: int = 48  # how many swaps are tried before a chain's first sample
    spacing: int = 8  # how many are tried between its samples


Given = TypeVar("Given")
# How ill a guess fits what a seat has done, as minus the logarithm of its likelihood. It takes the
# evidence, the seat, the cards that the seat began the play with, and the REST pile.
Misfit: TypeAlias = Callable[[Given, int, Cards, Cards], float]
LEAST_MISFIT = -1.5  # no game's misfit may be lower than this


@compiled
def _random_card(cards: Cards) -> int:
    """Draws a place in the set, and finds the card there by halving, which needs no jumps."""
    place, in_low_word = int(np.random.random() * size(cards)), size(narrow(cards))
    card = 64 * (place >= in_low_word)
    word, place = narrow(cards >> card), place - in_low_word * (place >= in_low_word)
    for step in range(6):
        width = 32 >> step
        in_lower_half = size(word & (1 << width) - 1)
        upper = place >= in_lower_half
        place -= upper * in_lower_half
        word >>= upper * width
        card += upper * width
    return card


@compiled
def _can_finish(possible: WideArray, missing: Ints, left: Cards) -> bool:
    """Whether every group of piles has enough cards left that it may take (Hall's condition)."""
    for group in range(1, 1 << PILES):
        cards, wanted, members = NO_CARDS, 0, group
        while members:
            cards |= load(possible, lowest(members))
            wanted += missing[lowest(members)]
            members &= members - 1
        if size(cards & left) < wanted:
            return False
    return True


@compiled
def _deal(knowledge: Knowledge, possible: WideArray, left: Cards, piles: WideArray) -> None:
    """Fills the piles at random from the hidden cards, within what is proved."""
    missing = np.empty(PILES, np.int64)
    for pile in range(PILES):
        missing[pile] = knowledge.missing[pile]
    for pile in range(PILES):
        cards, options = knowledge.known[pile], load(possible, pile) & left
        while missing[pile] and options:
            card = only(_random_card(options))
            options ^= card
            missing[pile] -= 1
            if _can_finish(possible, missing, left ^ card):
                cards |= card
                left ^= card
            else:
                missing[pile] += 1
        store(piles, pile, cards)


@compiled
def _pile_with(piles: WideArray, card: Cards) -> int:
    pile = 0
    for number in range(1, PILES):
        pile += number * (load(piles, number) & card != 0)
    return pile


@compiled
def _propose_swap(possible: WideArray, hidden: Cards, piles: WideArray) -> tuple[int, int, Cards]:
    """Two piles and a random card of each, or no cards if what is proved forbids the swap."""
    card = only(_random_card(hidden))
    giver = _pile_with(piles, card)
    others = hidden & ~load(piles, giver)
    if not others:
        return giver, giver, NO_CARDS
    other = only(_random_card(others))
    taker = _pile_with(piles, other)
    forbidden = card & ~load(possible, taker) | other & ~load(possible, giver)
    return giver, taker, NO_CARDS if forbidden else card | other


@compiled
def _swap(piles: WideArray, giver: int, taker: int, cards: Cards) -> None:
    store(piles, giver, load(piles, giver) ^ cards)
    store(piles, taker, load(piles, taker) ^ cards)


@spliced
def _try_swap(
    misfit: Misfit[Given],
    evidence: Given,
    discarder: int,
    possible: WideArray,
    hidden: Cards,
    piles: WideArray,
    costs: NDArray[np.float64],
) -> None:
    """One Metropolis step: two hidden cards change piles if the result is likely enough."""
    giver, taker, cards = _propose_swap(possible, hidden, piles)
    if not cards:
        return
    _swap(piles, giver, taker, cards)
    changed = 1 << giver | 1 << taker
    if holds(changed, REST) and discarder != NONE:
        changed |= 1 << discarder
    # The swap stands if its gain, the logarithm of how much likelier it makes the deal, is enough.
    seats, gain, enough = changed & ~(1 << REST), 0.0, np.log(np.random.random())
    while seats:
        seat = lowest(seats)
        seats &= seats - 1
        costs[PROPOSED, seat] = misfit(evidence, seat, load(piles, seat), load(piles, REST))
        gain += costs[HELD, seat] - costs[PROPOSED, seat]
        # Most swaps fail, and often the last seat need not be judged to know it.
        if size(seats) == 1 and gain + costs[HELD, lowest(seats)] - LEAST_MISFIT < enough:
            break
    if not seats and gain > enough:
        for seat in range(REST):
            costs[HELD, seat] = costs[PROPOSED if holds(changed, seat) else HELD, seat]
    else:
        _swap(piles, giver, taker, cards)


@spliced
def sample_deals(
    misfit: Misfit[Given], evidence: Given, knowledge: Knowledge, effort: Effort, seed: int
) -> Deals:
    """Deals in proportion to their likelihood. The deals of each chain are next to each other."""
    np.random.seed(seed)  # in compiled code this stream belongs to the calling thread alone
    deals = np.empty((effort.samples, PILES, 2), np.int64)
    piles, possible = np.empty((PILES, 2), np.int64), np.empty((PILES, 2), np.int64)
    costs, hidden = np.empty((2, REST)), NO_CARDS
    for pile in range(PILES):
        store(possible, pile, knowledge.possible[pile])
        hidden |= load(possible, pile)
    for sample in range(effort.samples):
        swaps = effort.spacing
        if sample % (effort.samples // CHAINS) == 0:
            _deal(knowledge, possible, hidden, piles)
            for seat in range(REST):
                costs[HELD, seat] = np.inf  # so that the seat's first swap is always made
            swaps = effort.settling
        for _ in range(swaps if hidden else 0):
            _try_swap(misfit, evidence, knowledge.discarder, possible, hidden, piles, costs)
        for pile in range(PILES):
            store(deals, sample * PILES + pile, load(piles, pile))
    return deals


@compiled
def pile_of(deals: Deals, sample: int, pile: int) -> Cards:
    return load(deals, sample * PILES + pile)


@compiled
def hands_of(deals: Deals, sample: int) -> BySeat[Cards]:
    first = sample * PILES
    return (
        load(deals, first),
        load(deals, first + 1),
        load(deals, first + 2),
        load(deals, first + 3),
    )
