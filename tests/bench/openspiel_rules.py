"""Checks our Euchre against OpenSpiel's over random hands: the turn, legal moves and the score.

python -m tests.bench.openspiel_rules [HANDS]
"""

import random
import sys

from games.engine.euchre import ALONE, EUCHRE
from games.engine.seats import SEATS
from tests.bench.openspiel_euchre import ACTIONS, state_of
from tests.positions import playthrough


def shared_moves(hand):
    """Our legal moves, less the discard that OpenSpiel forbids."""
    return [move for move in hand.legal if hand.phase != "discard" or move != hand.turned_up]


def disagreement(hand):
    state = state_of(hand)
    if hand.to_act is None:
        points = [side.points for side in hand.score().sides]
        ours = [points[seat.side] - points[seat.side.other] for seat in SEATS]
        theirs = state.is_terminal() and state.returns()
    else:
        ours = hand.to_act, {move.removesuffix(ALONE) for move in shared_moves(hand)}
        theirs = state.current_player(), {ACTIONS[number] for number in state.legal_actions()}
    return None if ours == theirs else f"We say {ours}, and OpenSpiel {theirs}, in\n{state}"


def main(hands):
    rng, positions, alone, named, stuck = random.Random(1), 0, 0, 0, 0

    def choose(hand):
        passing = "pass" in hand.legal and rng.random() < 0.7
        return "pass" if passing else rng.choice(shared_moves(hand))

    for _ in range(hands):
        for hand in playthrough(EUCHRE, rng, choose):
            positions += 1
            if fault := disagreement(hand):
                sys.exit(fault)
        alone += hand.contract.alone
        named += len(hand.calls) > 4
        stuck += len(hand.calls) == 8
    print(f"Agreed in all {positions:,} positions of {hands:,} hands.")
    print(f"{alone:,} were alone, {named:,} made in the second round, {stuck:,} by a stuck dealer.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
