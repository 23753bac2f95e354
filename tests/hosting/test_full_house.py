"""Past its limit, the site answers people first, and turns new matches away."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace
from uuid import uuid4

import pytest

from cardsite.hosting import gateway, lanes, meter
from games import load
from games.load import Load
from games.models import Match
from tests.admin.staff import Operator
from tests.friends.gathering import open_room

QUIET, NEAR, FULL = Load(0.2, 50, 0.001), Load(0.85, 240, 0.04), Load(1, 280, 0.9)
TABLE = f"/matches/{uuid4()}"


@pytest.fixture
def set_load(monkeypatch):
    monkeypatch.setattr(load, "_sources", [])
    return lambda reading: load.follow(lambda: reading)


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0)
    monkeypatch.setattr(meter, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


def reached_first(reading, slow, last):
    """The requests that reach the site while the `slow` ones are stuck there, up to the `last`."""
    reached, go_on, gauge = [], threading.Event(), meter.Meter()
    gauge.load = reading

    def site(environ, start_response):
        reached.append(request := (environ["PATH_INFO"], environ["wsgi.input"].read()))
        assert request == last or go_on.wait(60)
        start_response("200 OK", [])
        return []

    async def ask(serve, path, body):
        async def receive():
            return {"type": "http.request", "body": body, "more_body": False}

        scope = {"method": "POST" if body else "GET", "raw_path": path.encode()}
        scope |= {"query_string": b"", "http_version": "1.1", "client": ("::1", 1)}
        scope |= {"server": ("::1", 80), "headers": [(b"content-length", b"%d" % len(body))]}
        await serve(scope, receive, lambda message: asyncio.sleep(0))

    async def crowd():
        serve = gateway.Gateway(site, gauge)
        stuck = [asyncio.create_task(ask(serve, *request)) for request in slow]
        await asyncio.create_task(ask(serve, *last))
        first = list(reached)
        go_on.set()
        await asyncio.gather(*stuck)
        assert len(reached) == len(slow) + 1
        return first

    with ThreadPoolExecutor(1) as thread:  # the browser tests keep an event loop in this one
        return thread.submit(asyncio.run, crowd()).result()


@pytest.mark.parametrize("form", [b"step=4&action=QS", b"step=4&shortcut=undo"])
def test_a_persons_move_passes_computer_moves_hints_and_grading(form):
    computers, own = (f"{TABLE}/move/", b"step=4"), (f"{TABLE}/move/", form)
    costly = [(f"{TABLE}/hint/", b""), (f"{TABLE}/hands/1/", b"")]
    first = reached_first(FULL, [computers, *costly] * 10, own)
    assert own in first
    assert first.count(computers) <= lanes.COMPUTER_MOVES
    assert sum(map(first.count, costly)) <= 1


def test_on_a_quiet_site_a_hint_does_not_wait_for_a_download():
    hint = (f"{TABLE}/hint/", b"")
    assert hint in reached_first(QUIET, [("/devices/download/", b"")], hint)


def test_one_stall_turns_nobody_away_but_lasting_waits_do(clock):
    gauge, verdicts = meter.Meter(), []
    for wait in (0, 5, 0, 0, 0, 0, 0.3, 0.3, 0.3, None, None, None):
        if wait is not None:
            gauge.note_wait(wait)
        clock.now += 1
        verdicts.append(gauge.sum_up().is_too_high)
    assert verdicts == [False] * 8 + [True] * 3 + [False]


def test_requests_that_overlap_occupy_a_worker_only_once(clock):
    gauge = meter.Meter()
    for _ in range(meter.SECONDS):
        with gauge, gauge:
            clock.now += 0.25
        clock.now += 0.75
        reading = gauge.sum_up()
    assert reading == Load(0.25, 2, 0)


def test_the_board_adds_up_the_workers_and_forgets_one_that_died(clock):
    board = meter.Board()
    one, other = board.claim(), board.claim()
    board.post(one, Load(1, 100, 0.5))
    board.post(other, Load(0.5, 50, 0))
    assert board.read() == Load(0.75, 150, 0.25)
    clock.now += meter.STALE
    board.post(other, Load(0.5, 50, 0))
    assert board.read() == Load(0.5, 50, 0)
    assert board.claim() != other


def test_a_new_match_is_told_that_the_site_is_busy_while_others_go_on(visitor, other, set_load):
    page, room = visitor.start(), open_room(other)
    set_load(FULL)
    refused = [
        other.start("euchre"),
        other.sit(),
        other.submit(room, "form#begin"),
        visitor.post(f"{visitor.match.get_absolute_url()}new/", opponents="expert"),
    ]
    for answer in refused:
        assert (answer.status, answer.response["Retry-After"]) == (503, "60")
        assert "too busy to start a match" in answer.words
    assert visitor.step(page).step == page.step + 1
    assert Match.objects.count() == 1
    set_load(NEAR)
    assert other.start("euchre").table


@pytest.mark.parametrize(
    ("reading", "words"),
    [
        (QUIET, "Load 20%. There is room to spare."),
        (NEAR, "Load 85%. The site is near its limit."),
        (FULL, "is turning new matches away"),
        (FULL, "280 requests a second, and a computer move waited 900 ms"),
        (None, "measured only under cardsite serve"),
    ],
)
def test_the_admins_front_page_says_how_near_the_limit_the_site_is(db, set_load, reading, words):
    set_load(reading)
    assert words in Operator().get("/admin/").words
