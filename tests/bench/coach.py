"""Times the coach on one seat's whole hand, and counts the faults that it finds in a level's play.

python -m tests.bench.coach spades --hands 100
"""

import argparse
import random
import statistics
import time
from collections import Counter

from games.bots.bot import Level
from games.bots.coach import Verdict, grade
from games.bots.levels import advise, warm
from games.engine.seats import Seat
from games.registry import GAMES
from tests.bots.advising import whole_moves
from tests.positions import playthrough


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--level", type=Level, choices=Level, default=Level.EXPERT)
    options = parser.parse_args()
    game, rng = GAMES[options.game], random.Random(1)
    warm(game.rules, game.bot)

    def choose(hand):
        level = options.level if hand.to_act is Seat.S else Level.CAREFUL
        return advise(game.bot, hand.view(hand.to_act), level).action

    seconds, verdicts = [], Counter()
    for _ in range(options.hands):
        history = list(playthrough(game.rules, rng, choose))
        began = time.process_time()  # which other work on the machine does not inflate
        for hand, actions in whole_moves(history):
            if hand.to_act is Seat.S and len(hand.legal) > 1:
                verdicts[grade(game.bot, hand.view(Seat.S), actions).verdict] += 1
        seconds.append(time.process_time() - began)
    print(
        f"Processor time a hand: mean {statistics.mean(seconds):.3f} s, most {max(seconds):.3f} s"
    )
    shares = (f"{verdict} {verdicts[verdict] / verdicts.total():.1%}" for verdict in Verdict)
    print(f"{verdicts.total()} choices by {options.level}: {', '.join(shares)}")


if __name__ == "__main__":
    main()
