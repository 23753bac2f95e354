"""How a level bids against itself, from a level score.

python -m tests.bench.auctions bid-whist --hands 400
"""

import argparse
import random
from collections import Counter

from games.bots.bot import Level
from games.bots.levels import advise
from games.engine.hand import Hand, shuffled_deal
from games.engine.scores import Standing
from games.engine.seats import SEATS
from games.engine.state import PASS, Phase
from games.registry import GAMES


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--hands", type=int, default=400)
    parser.add_argument("--level", type=Level, choices=Level, default=Level.EXPERT)
    options = parser.parse_args()
    game, rng = GAMES[options.game], random.Random(1)
    opened, calls, meanings = 0, Counter(), Counter()
    for _ in range(options.hands):
        hand = Hand.dealt(game.rules, shuffled_deal(game.rules, rng.choice(SEATS), rng), Standing())
        while hand.phase is Phase.BID:
            view = hand.view(hand.to_act)
            action = advise(game.bot, view, options.level).action
            if action != PASS:
                meanings[game.bot.meaning(view, action).split(" ")[-1] or "nothing more"] += 1
            hand = hand.apply(action)
        opened += hand.calls[0].action != PASS
        calls[[call.action for call in hand.calls if call.action != PASS][-1]] += 1
    print(f"The first seat bid in {opened} of {options.hands} hands")
    print("Last bids:", ", ".join(f"{call} ({n})" for call, n in calls.most_common(8)))
    print("Bids spoke of:", ", ".join(f"{word} ({n})" for word, n in meanings.most_common()))


if __name__ == "__main__":
    main()
