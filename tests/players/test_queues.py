"""Costly requests from one address take turns, and only one import runs at a time."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import RateCount
from games.players import queues
from games.players.limits import TooMany
from games.players.rates import HOURLY
from tests.challenge.skipping import plain_players  # noqa: F401
from tests.transfer.carrying import download, upload
from tests.visitor import HTMX, Visitor

HERE = "127.0.0.1"
HOLD_A_LOCK = """
import sys, filelock
with filelock.FileLock(sys.argv[1]):
    print(flush=True)
    input()
"""


@pytest.fixture(autouse=True)
def usual_limits(settings, plain_players, monkeypatch):  # noqa: F811
    settings.RATE_LIMITS = HOURLY
    monkeypatch.setattr(queues, "digest_of", lambda address: address.replace(".", ""))


@contextmanager
def queue_full(monkeypatch):
    monkeypatch.setattr(queues, "PLACES", 1)
    with queues.turn_for(HERE):
        yield


@pytest.mark.parametrize(
    "path", ["hint/", "coach/", "hands/1/", "hands/1/retry/0/", "/devices/download/"]
)
def test_a_full_queue_refuses_with_no_query_and_only_that_address(
    visitor, monkeypatch, django_assert_num_queries, path
):
    visitor.start()
    path = path if path.startswith("/") else visitor.match.get_absolute_url() + path
    with queue_full(monkeypatch):
        with django_assert_num_queries(0):
            refused = visitor.client.get(path, headers=HTMX)
        assert Visitor(REMOTE_ADDR="192.0.2.2").get(path).status != 429
    assert (refused.status_code, refused["Retry-After"]) == (429, "2")
    assert "Try again in a moment" in refused.text
    assert visitor.get(path).status != 429


def test_a_move_neither_waits_for_a_turn_nor_is_counted(visitor, monkeypatch):
    page = visitor.start()
    with queue_full(monkeypatch), CaptureQueriesContext(connection) as queries:
        assert visitor.step(page).step == 1
    assert not any(RateCount._meta.db_table in query["sql"] for query in queries)


def test_with_the_limits_off_nobody_takes_turns(settings, visitor, monkeypatch):
    settings.RATE_LIMITS = {}
    with queue_full(monkeypatch):
        assert visitor.client.get("/devices/download/").status_code == 200


def test_of_twelve_at_once_one_works_two_wait_their_turn_and_the_rest_are_refused(monkeypatch):
    monkeypatch.setattr(queues, "LONGEST_WAIT", 120)
    working, refused, rest_refused = [], [], Event()

    def ask(number):
        try:
            with queues.turn_for(HERE):
                working.append(number)
                assert rest_refused.wait(120)
                alone = working == [number]
                working.remove(number)
                return alone
        except TooMany:
            refused.append(number)
            if len(refused) == 12 - queues.PLACES:
                rest_refused.set()
            return None

    with ThreadPoolExecutor(12) as pool:
        assert [alone for alone in pool.map(ask, range(12)) if alone is not None] == [True] * 3


def test_a_request_does_not_wait_for_ever(monkeypatch):
    monkeypatch.setattr(queues, "LONGEST_WAIT", 0)
    with queues.turn_for(HERE), pytest.raises(TooMany), queues.turn_for(HERE):
        pass


def test_an_import_in_another_process_refuses_this_one_until_that_process_dies(settings, visitor):
    save, pipes = download(visitor), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = [sys.executable, "-c", HOLD_A_LOCK, settings.DATA_DIR / "locks" / "import"]
    with subprocess.Popen(command, **pipes) as importer:
        importer.stdout.readline()
        refused = upload(visitor, save)
        importer.kill()
    assert (refused.status, "try again shortly" in refused.words) == (429, True)
    assert not RateCount.objects.filter(kind="imports").exists()
    assert upload(visitor, save).status == 200
