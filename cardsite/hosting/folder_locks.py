"""Locks on folders: any number of processes may use one, but changing it needs it alone.

The system releases a lock when its process ends, however that happens. Windows has no such lock,
so there every lock succeeds.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def share(folder: Path) -> None:
    """Locks the folder for as long as this process, or any that it forks, lives."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(os.open(folder, os.O_RDONLY), fcntl.LOCK_SH)


@contextmanager
def alone(folder: Path) -> Iterator[None]:
    """Raises BlockingIOError if the folder is locked."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(handle)
