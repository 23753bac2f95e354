"""The one search: sample likely deals, and play every candidate out on each of them."""

from collections.abc import Callable
from typing import Generic

import numpy as np

from games.bots.kernel.bits import NONE, at, lowest, replaced
from games.bots.kernel.compiler import Arguments, Entry, Result, compiled
from games.bots.kernel.inference import Clues, Evidence, positions_of
from games.bots.kernel.play import Facts, Policy, Position, TrickRules, after, play_out
from games.bots.kernel.sampling import (
    Deals,
    Effort,
    Ints,
    Knowledge,
    Misfit,
    hands_of,
    sample_deals,
)
from games.bots.kernel.wide import WideArray, load

# The columns of an ending: tricks by seat, counters by seat, and the seat that won the last trick.
TAKEN, COUNTERS, LAST = 0, 4, 8
ENDING = 9


@compiled
def _as_given(rules: TrickRules) -> TrickRules:
    return rules


class Search(Generic[Facts, Clues]):
    """The search, compiled around one game's choice of card and its misfit.

    `with_constants` may restate as constants those rules that no option of the game can change,
    which lets the compiler drop the code for the other cases.
    """

    def __init__(
        self,
        policy: Policy[Facts],
        misfit: Misfit[Evidence[Facts, Clues]],
        with_constants: Callable[[TrickRules], TrickRules] = _as_given,
    ) -> None:
        def likely_deals(
            rules: TrickRules,
            facts: Facts,
            clues: Clues,
            start: Position,
            plays: Ints,
            knowledge: Knowledge,
            effort: Effort,
            seed: int,
        ) -> Deals:
            rules = with_constants(rules)
            evidence = Evidence(rules, facts, clues, positions_of(rules, start, plays), plays)
            return sample_deals(misfit, evidence, knowledge, effort, seed)

        def endings(
            rules: TrickRules,
            facts: Facts,
            position: Position,
            deals: Deals,
            discarder: int,
            moves: WideArray,
        ) -> Ints:
            """By deal, move and column. A move is one card to play, or the discarder's discards."""
            rules = with_constants(rules)
            results = np.empty((len(deals), len(moves), ENDING), np.int64)
            for number in range(len(moves)):
                move = load(moves, number)
                start = after(rules, position, lowest(move)) if discarder == NONE else position
                for sample in range(len(deals)):
                    hands = hands_of(deals, sample)
                    hands = replaced(hands, discarder, at(hands, discarder) & ~move)
                    end = play_out(policy, rules, facts, start, hands)
                    write_ending(results[sample, number], end)
            return results

        self.policy = policy
        self.likely_deals = _entry_for(misfit.__module__, likely_deals)
        self.endings = _entry_for(policy.__module__, endings)


def _entry_for(module: str, function: Callable[Arguments, Result]) -> Entry[Arguments, Result]:
    """Numba names a cache file after its function, and each game needs files of its own."""
    function.__qualname__ = f"{module}.{function.__name__}"
    return Entry(function)


@compiled
def write_ending(ending: Ints, position: Position) -> None:
    for seat in range(4):
        ending[TAKEN + seat] = at(position.taken, seat)
        ending[COUNTERS + seat] = at(position.counters, seat)
    ending[LAST] = position.seat


def side_total(endings: Ints, column: int, side: int) -> Ints:
    """A side's tricks (for TAKEN) or counters (for COUNTERS) in each of these endings."""
    return endings[..., column + side] + endings[..., column + side + 2]
