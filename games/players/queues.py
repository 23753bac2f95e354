"""Makes costly requests take turns, so that one visitor cannot occupy the whole server.

A turn is a lock on a file in the data folder. Every process on the machine sees it, it costs no
query, and the operating system frees it if its holder dies.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from django.conf import settings
from filelock import FileLock, Timeout

from games.players.limits import TooMany, digest_of

PLACES = 3  # for each address: one request at work, and the others waiting for it
LONGEST_WAIT = 2.0  # seconds
QUEUES = 1024  # addresses share these, so that the lock files are never more than a few thousand
COACHES = max((os.cpu_count() or 1) // 2, 1)  # at work at once; the other cores are kept for moves

_coaching_here = threading.Lock()


@contextmanager
def turn_for(address: str) -> Iterator[None]:
    """Waits briefly for the address's earlier request. With no place to wait, raises TooMany."""
    queue = int(digest_of(address), 16) % QUEUES
    with ExitStack() as held:
        placed = any(_take(held, f"queue-{queue}-{place}") for place in range(PLACES))
        if not (placed and _take(held, f"queue-{queue}", LONGEST_WAIT)):
            raise TooMany(
                "Your network is asking for several hints, reviews or save files at once. "
                "Try again in a moment.",
                seconds=2,
            )
        yield


@contextmanager
def coachs_turn() -> Iterator[bool]:
    """Whether the coach is free to think now. Nobody waits for it, since that would take a thread.

    It works in one of a process's threads at most, which leaves the others for moves.
    """
    with ExitStack() as held:
        if free := _coaching_here.acquire(blocking=False):
            held.callback(_coaching_here.release)
        yield free and any(_take(held, f"coach-{number}") for number in range(COACHES))


@contextmanager
def only_import() -> Iterator[None]:
    """Raises TooMany during another import, since each can take hundreds of megabytes."""
    with ExitStack() as held:
        if not _take(held, "import"):
            raise TooMany(
                "The site is importing another file just now, so try again shortly. If you "
                "pressed Import twice, that file is yours, and will show in your history.",
                seconds=10,
            )
        yield


def _take(held: ExitStack, name: str, wait: float = 0) -> bool:
    lock = FileLock(settings.DATA_DIR / "locks" / name)
    with suppress(Timeout):
        held.enter_context(lock.acquire(timeout=wait, poll_interval=0.01))
        return True
    return False
