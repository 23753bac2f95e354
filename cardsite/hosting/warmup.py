"""Gets the computer players' compiled code ready, so that no player waits for the compiler."""

import hashlib
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from filelock import FileLock

from games.bots.kernel.compiler import CACHE
from games.bots.levels import warm
from games.registry import GAMES


def warm_all(say: Callable[[str], None]) -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / "compiling.lock"):
        if cold := [slug for slug in GAMES if not _marker(slug).exists()]:
            say("Compiling the computer players. This takes about a minute, the first time only...")
            # Other processes use every core, and take the compiler's memory with them when done.
            workers = min(len(cold), os.cpu_count() or 1)
            spawn = multiprocessing.get_context("spawn")
            with ProcessPoolExecutor(workers, spawn, _end_with_parent) as pool:
                for title in pool.map(_compile, cold):
                    say(f"  {title} is compiled.")
    say("Warming the computer players...")
    for game in GAMES.values():
        warm(game.rules, game.bot)


def _marker(slug: str) -> Path:
    """Numba compiles afresh for another Python, or for the same sources in another folder."""
    install = hashlib.sha256(f"{sys.version_info[:2]} {__file__}".encode()).hexdigest()[:16]
    return CACHE / f"{slug}-{install}.ready"


def _end_with_parent() -> None:
    """A worker would otherwise wait for ever on a server that was stopped as it started."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _compile(slug: str) -> str:
    game = GAMES[slug]
    warm(game.rules, game.bot)
    _marker(slug).touch()
    return game.title
