"""Waitress's event loop, without its cost for each idle connection.

Its own asks every connection, at every turn, what it is waiting for. But browsers keep theirs open,
and one that is only waiting for a request goes on waiting until something arrives.
"""

import select
import time
from contextlib import suppress
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel

SWEEP = 5  # seconds between asking them all, which finds those that Waitress has timed out


class Poller:
    def __init__(self, sockets: dict[int, Any]) -> None:
        self._sockets = sockets
        self._poll = select.poll() if hasattr(select, "poll") else None
        self._stirring: set[int] = set()
        self._sweep_at = 0.0

    def turn(self, timeout: float) -> None:
        if self._poll is None:  # Windows
            wasyncore.poll(timeout, self._sockets)
            return
        if time.monotonic() >= self._sweep_at:
            self._stirring.update(self._sockets)
            self._sweep_at = time.monotonic() + SWEEP
        for number in list(self._stirring):
            if events := self._ask(number):
                self._poll.register(number, events)
            else:
                with suppress(KeyError):
                    self._poll.unregister(number)
        for number, events in self._poll.poll(1000 * timeout):
            self._stirring.add(number)
            if channel := self._sockets.get(number):
                wasyncore.readwrite(channel, events)
                if channel.accepting:
                    self._sweep_at = 0  # to find the new connection

    def _ask(self, number: int) -> int:
        """What this socket is waiting for. A closed or idle one is not asked again."""
        channel = self._sockets.get(number)
        # In this order: a thread that finishes a request between the two must not go unnoticed.
        reading = channel is not None and channel.readable()
        writing = channel is not None and channel.writable()
        if channel is None or (isinstance(channel, HTTPChannel) and reading and not writing):
            self._stirring.discard(number)
        return (select.POLLIN if reading else 0) | (select.POLLOUT if writing else 0)
