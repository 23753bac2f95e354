"""OpenSpiel's ISMCTS Euchre player, as a program for the arena.

python manage.py arena euchre expert "cmd:python -m tests.bench.openspiel_player [UCT_C]"
"""

import json
import sys
import zlib

import pyspiel

from games.engine.euchre import EUCHRE
from games.engine.hand_record import read_record
from games.engine.state import PASS
from tests.bench.openspiel_euchre import ACTIONS, asks_way, state_of

SIMULATIONS = 1000
EXPLORATION = float(sys.argv[1]) if sys.argv[1:] else 2.0


def search(state):
    seed = zlib.crc32(state.information_state_string().encode()) >> 1
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bot = pyspiel.ISMCTSBot(seed, evaluator, EXPLORATION, SIMULATIONS, -1, most_visited)
    return bot.step(state)


def choose(hand):
    state = state_of(hand)
    number = search(state)
    if hand.phase != "bid" or ACTIONS[number] == PASS:
        return ACTIONS[number]
    state.apply_action(number)
    if not asks_way(state):  # the dealer discards first, unseen by the other seats
        state.apply_action(search(state))
    return ACTIONS[number] + ACTIONS[search(state)]


if __name__ == "__main__":
    for line in sys.stdin:
        action = choose(read_record(EUCHRE, json.loads(line)))
        print(json.dumps({"advice": {"action": action}}), flush=True)
