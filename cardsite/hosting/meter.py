"""Each worker measures its own load, and posts it every second where the others can read it."""

import ctypes
import multiprocessing
import statistics
import threading
import time
from collections import deque

from games.load import Load

SECONDS = 5  # that a figure covers
STALE = 3  # seconds of silence, after which a worker is taken to have died
ROWS = 256  # well above the most workers, so that the stalest row is never a live one's


class _Row(ctypes.Structure):
    _fields_ = [(name, ctypes.c_double) for name in ("posted", *Load._fields)]


class Board:
    """It lies in shared memory. A row has one writer, so only claiming one needs a lock."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._rows, self._claiming = context.RawArray(_Row, ROWS), multiprocessing.Lock()

    def claim(self) -> int:
        with self._claiming:
            place = min(range(ROWS), key=lambda place: self._rows[place].posted)
            self.post(place, Load(0, 0, 0))
        return place

    def post(self, place: int, load: Load) -> None:
        self._rows[place] = _Row(time.monotonic(), *load)

    def read(self) -> Load:
        since = time.monotonic() - STALE
        live = [row for row in self._rows if row.posted > since] or [_Row()]
        return Load(
            statistics.fmean(row.occupied for row in live),
            sum(row.requests for row in live),
            statistics.fmean(row.wait for row in live),
        )


class Meter:
    """Only the event loop counts, and its totals only grow, so reading them takes no lock."""

    def __init__(self) -> None:
        self.load = Load(0, 0, 0)
        self._at_work = self._requests = 0
        self._occupied = (0.0, 0.0)  # seconds so far, and when any that are going on began
        self._waits = (0.0, 0)  # their sum and their number
        self._before = (time.monotonic(), 0.0, 0, 0.0, 0)
        self._seconds = deque([self.load] * SECONDS, maxlen=SECONDS)

    def __enter__(self) -> None:
        """Surrounds the site's work on one request."""
        self._at_work, self._requests = self._at_work + 1, self._requests + 1
        if self._at_work == 1:
            self._occupied = self._occupied[0], time.monotonic()

    def __exit__(self, *error: object) -> None:
        self._at_work -= 1
        if not self._at_work:
            seconds, since = self._occupied
            self._occupied = seconds + time.monotonic() - since, 0.0

    def note_wait(self, seconds: float) -> None:
        self._waits = self._waits[0] + seconds, self._waits[1] + 1

    def sum_up(self) -> Load:
        """The wait is the median second's, so that one stall turns nobody away."""
        (seconds, since), now = self._occupied, time.monotonic()
        totals = (now, seconds + (now - since if since else 0), self._requests, *self._waits)
        span, busy, count, waited, turns = (
            a - b for a, b in zip(totals, self._before, strict=True)
        )
        self._before = totals
        self._seconds.append(Load(busy / span, count / span, waited / max(turns, 1)))
        occupied, requests, waits = zip(*self._seconds, strict=True)
        mean = statistics.fmean
        self.load = Load(mean(occupied), mean(requests), statistics.median(waits))
        return self.load

    def keep_posting(self, board: Board) -> None:
        def post(place: int) -> None:
            while True:
                time.sleep(1)
                board.post(place, self.sum_up())

        threading.Thread(target=post, args=[board.claim()], daemon=True).start()
