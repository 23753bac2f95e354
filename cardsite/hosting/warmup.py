"""Gets the computer players' compiled code ready, so that no player waits for the compiler."""

import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

from filelock import FileLock
from numba.core import event

from cardsite.hosting import checksums
from cardsite.hosting.processes import end_with_parent
from games.bots.kernel.compiler import CACHE
from games.bots.levels import warm
from games.registry import GAMES


def warm_all(say: Callable[[str], None]) -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(CACHE / "compiling.lock"):
        say("Warming the computer players...")
        if cold := [slug for slug in GAMES if not load_if_cached(slug)]:
            say("Compiling the computer players. This takes about a minute, the first time only...")
            # Separate processes use every core, and free the compiler's memory when they end.
            workers = min(len(cold), os.cpu_count() or 1)
            spawn = multiprocessing.get_context("spawn")
            with ProcessPoolExecutor(workers, spawn, end_with_parent) as pool:
                for title in pool.map(_load, cold):
                    say(f"  {title} is compiled.")
            checksums.check(CACHE)
    for slug in cold:
        _load(slug)


def load_if_cached(slug: str) -> bool:
    """Loads a game's compiled code, or returns False where Numba would have to compile it.

    Only Numba knows whether its cache will do. Its key includes the processor and the Python
    version.
    """
    try:
        with event.install_listener("numba:compile", _NoCompiling()):
            _load(slug)
    except _NotCached:
        return False
    return True


def _load(slug: str) -> str:
    """Compiles the game's search if need be, and returns the game's title."""
    game = GAMES[slug]
    warm(game.rules, game.bot)
    return game.title


class _NotCached(Exception):
    pass


class _NoCompiling(event.Listener):  # type: ignore[misc]
    def on_start(self, compilation: object) -> None:
        raise _NotCached

    def on_end(self, compilation: object) -> None:
        pass
