"""How near its limit this machine's server is. The workers of `cardsite serve` measure it."""

from collections.abc import Callable
from typing import NamedTuple

# Seconds that computer moves may wait in line before new matches are turned away. A player hardly
# notices this much, beside the pause that comes before each such move.
LONGEST_WAIT = 0.15


class Busy(Exception):
    """Its message is for the player."""


class Load(NamedTuple):
    occupied: float  # the share of the time for which a worker has a request to work on
    requests: float  # a second
    wait: float  # seconds, for a computer move's turn

    @property
    def is_too_high(self) -> bool:
        return self.wait > LONGEST_WAIT


_sources: list[Callable[[], Load]] = []


def follow(source: Callable[[], Load]) -> None:
    _sources[:] = [source]


def now() -> Load | None:
    """None under a server that does not measure it."""
    return _sources[0]() if _sources else None


def require_room() -> None:
    if (load := now()) and load.is_too_high:
        raise Busy(
            "The site is too busy to start a match just now, so please try again in a minute. "
            "Matches under way carry on."
        )
