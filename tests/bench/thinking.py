"""Times Expert against itself under each game's defaults and presets, and counts its contracts.

    python -m tests.bench.thinking --hands 200

The rule sets take turns, a hand at a time, so that their times can be compared. Each plays whole
matches. A preset that changes only the target is left out.
"""

import argparse
import time
from collections import Counter
from random import Random

from games.bots.bot import Level
from games.bots.levels import advise, warm
from games.engine.hand import Hand, shuffled_deal
from games.engine.scores import Standing
from games.engine.seats import SEATS, SIDES
from games.engine.state import PASS
from games.registry import GAMES
from tests.bots.variants import VARIANTS


def self_play(rules, tally):
    """Yields after each hand."""
    game, deals, standing = GAMES[rules.slug], Random(rules.slug), Standing()
    warm(rules, game.bot)
    while True:
        dealer, chose = SEATS[tally["hands"] % 4], set()
        hand = Hand.dealt(rules, shuffled_deal(rules, dealer, deals), standing)
        while (seat := hand.to_act) is not None:
            began = time.process_time()
            action = advise(game.bot, hand.view(seat), Level.EXPERT).action
            if len(hand.legal) > 1:
                tally.update(decisions=1, seconds=time.process_time() - began)
            if action != PASS and PASS in hand.legal:
                chose.add(seat.side)
            hand = hand.apply(action)
        score = hand.score()
        for side in SIDES:
            if (made := score.sides[side].made) is not None:
                tally.update(contracts=1, made=made)
                tally.update(chosen=side in chose, chosen_made=made and side in chose)
        tally["hands"] += 1
        standing = Standing() if score.ends_match else score.after
        yield


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hands", type=int, default=200, help="for each rule set")
    parser.add_argument("--game", action="append", choices=GAMES, help="repeatable; default all")
    options = parser.parse_args()
    slugs = options.game or GAMES
    tallies = {name: Counter() for name, rules in VARIANTS.items() if rules.slug in slugs}
    tables = [self_play(VARIANTS[name], tally) for name, tally in tallies.items()]
    for _ in range(options.hands):
        for table in tables:
            next(table)
    each = {name: tally["seconds"] / tally["decisions"] for name, tally in tallies.items()}
    for name, tally in tallies.items():
        print(
            f"{name}: {1000 * each[name]:.2f} ms a decision,",
            f"{each[name] / each[VARIANTS[name].slug]:.2f} of the default's;",
            f"made {tally['made']} of {tally['contracts']} contracts,",
            f"and {tally['chosen_made']} of {tally['chosen']} bid by choice",
        )


if __name__ == "__main__":
    main()
