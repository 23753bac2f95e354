"""Many tables at one server, each making a move a second."""

import asyncio
import random
import statistics
import time
from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import dataclass, field

from games.registry import GAMES
from tests.bench.players import Seated
from tests.hosting.remote import TurnedAway

LONGEST_P95 = 0.150  # seconds
STEPS_IN_A_HAND = 70  # in Spades
SEATED_AT_ONCE = 6


def spread(seconds: Sequence[float]) -> str:
    if len(seconds) < 2:
        return "too few to say"
    return f"median {1000 * statistics.median(seconds):,.0f} ms, p95 {1000 * p95(seconds):,.0f} ms"


def p95(seconds: Sequence[float]) -> float:
    return statistics.quantiles(seconds, n=20, method="inclusive")[-1]


@dataclass
class Trial:
    tables: int
    late: list[float] = field(default_factory=list)  # from when each move was due
    own: list[float] = field(default_factory=list)  # from when a person's move was sent
    computers: list[float] = field(default_factory=list)  # likewise
    errors: list[BaseException] = field(default_factory=list)
    refused: int = 0  # new matches, because the site was busy

    @property
    def holds(self) -> bool:
        return not (self.errors or self.refused) and p95(self.late) <= LONGEST_P95

    async def see_out(self, playing: Iterable[Awaitable[None]]) -> None:
        self.errors += filter(None, await asyncio.gather(*playing, return_exceptions=True))

    def __str__(self) -> str:
        errors = " ".join([f"{len(self.errors)} errors", *map(repr, self.errors[:3])])
        moves = f"{len(self.late):,} moves, {errors}, {self.refused} refusals"
        return f"{self.tables} tables, {moves}: {spread(self.late)}"


class Crowd:
    def __init__(self, port: int, game: str, opponents: str, reconnect: bool = False) -> None:
        self.port, self.opponents, self.reconnect = port, opponents, reconnect
        self.slugs = list(GAMES) if game == "mix" else [game]
        self.tables: list[Seated] = []

    async def seat(self, count: int) -> None:
        """Tables begin at every stage of a hand, as they would be on a live site."""
        numbers = iter(range(len(self.tables), count))

        async def seat_more() -> None:
            for number in numbers:
                slug = self.slugs[number % len(self.slugs)]
                table = await asyncio.to_thread(Seated, self.port, slug, self.opponents)
                for _ in range(number * 37 % STEPS_IN_A_HAND):
                    await table.move()
                self.tables.append(table)

        await asyncio.gather(*(seat_more() for _ in range(SEATED_AT_ONCE)))

    async def play(self, count: int, seconds: int, catch_up: bool = True) -> Trial:
        """A late answer delays a table's next move, and with `catch_up` that wait counts too."""
        await self.seat(count)
        trial, chance, now = Trial(count), random.Random(1), time.monotonic() + 0.2
        await trial.see_out(
            self._keep_moving(table, trial, now + chance.random(), seconds, catch_up)
            for table in self.tables[:count]
        )
        return trial

    async def grow(self, arrivals: int, seconds: int) -> Trial:
        """Newcomers arrive evenly, and each plays until the end if the site lets them in."""
        trial, began = Trial(0), time.monotonic()

        async def arrive(number: int) -> None:
            await asyncio.sleep(seconds * number / arrivals)
            slug = self.slugs[number % len(self.slugs)]
            try:
                table = await asyncio.to_thread(Seated, self.port, slug, self.opponents)
            except TurnedAway:
                trial.refused += 1
            else:
                trial.tables += 1
                now = time.monotonic()
                await self._keep_moving(table, trial, now, began + seconds - now, catch_up=False)

        await trial.see_out(map(arrive, range(arrivals)))
        return trial

    async def _keep_moving(
        self, table: Seated, trial: Trial, due: float, seconds: float, catch_up: bool
    ) -> None:
        end = due + seconds - 0.001
        while due < end:
            await asyncio.sleep(due - time.monotonic())
            if table.page.finished and not await table.start_again():
                trial.refused += 1
            else:
                actions = table.page.next_move
                (trial.own if actions else trial.computers).append(await table.move(actions))
                trial.late.append(time.monotonic() - due)
            if self.reconnect:
                table.hang_up()
            due = due + 1 if catch_up else max(due + 1, time.monotonic())
