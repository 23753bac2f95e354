import os
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.bots.bot import Level
from games.bots.levels import warm
from games.engine.options import OptionError
from games.registry import GAMES
from games.tools.arena.contest import Contest, Totals, play_round
from games.tools.arena.players import ArenaError, partnership
from games.tools.arena.report import report


class Command(BaseCommand):
    help = "Plays two partnerships against each other, every deal twice with the sides swapped."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        pair = "a level (expert), two partners (expert+careful) or a program (cmd:PROGRAM)"
        parser.add_argument("game", choices=list(GAMES))
        parser.add_argument("first", help=pair)
        parser.add_argument("second", help="the same, for the opponents")
        length = parser.add_mutually_exclusive_group()
        length.add_argument("--deals", type=int, default=200, help="duplicate deals (default 200)")
        length.add_argument("--matches", type=int, help="whole matches instead: an even number")
        parser.add_argument(
            "--option",
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="a house rule, such as target=300; repeat it for several",
        )
        parser.add_argument("--seed", type=int, default=1, help="chooses the deals (default 1)")
        parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="default: every core")

    def handle(self, *args: Any, **options: Any) -> None:
        matches = options["matches"]
        rounds = options["deals"] if matches is None else matches // 2
        if rounds < 2 or (matches or 0) % 2:
            raise CommandError("Play at least 2 deals, or an even number of matches from 4 up.")
        if options["jobs"] < 1:
            raise CommandError("--jobs must be at least 1.")
        totals, pool = Totals(), ProcessPoolExecutor(options["jobs"])
        try:
            pairs = partnership(options["first"]), partnership(options["second"])
            game = GAMES[options["game"]]
            house_rules = dict(text.partition("=")[::2] for text in options["option"])
            rules = game.rules.with_spelled_options(house_rules)
            contest = Contest(rules, pairs, matches is not None, options["seed"])
            if Level.EXPERT in pairs[0] + pairs[1]:  # once here, or every process would compile
                warm(rules, game.bot)
            played = pool.map(partial(play_round, contest), range(rounds))
            for result in tqdm(played, total=rounds, unit="round", leave=False, disable=None):
                totals.add(result)
        except (ArenaError, OptionError) as error:
            raise CommandError(str(error)) from None
        finally:
            pool.shutdown(cancel_futures=True)
        self.stdout.write(report(contest, totals))
