"""The life of a real server's processes. tests/hosting/test_servers.py covers what it answers."""

import os
import signal
from pathlib import Path

import pytest

from cardsite.hosting.granian_server import CAN_FORK, DEATHS
from tests.hosting.remote import Remote
from tests.hosting.running import is_closed, wait_for

pytestmark = pytest.mark.skipif(not CAN_FORK, reason="Only Linux has several workers.")


def replace(server, worker):
    """Kills a worker, and returns the one that takes its place, unless the server has ended."""
    before = server.workers
    os.kill(worker, signal.SIGKILL)
    wait_for(lambda: server.process.poll() is not None or server.workers - before)
    return next(iter(server.workers - before), None)


def test_workers_are_replaced_and_die_with_the_server(site):
    server = site.serve("--workers", "3")
    player, first = Remote(server.port), server.workers
    assert len(first) == 3
    page = player.table()

    for worker in first:
        assert replace(server, worker)
    assert server.log.count("Unexpected exit from worker") == 3
    wait_for(lambda: not is_closed(player.port))
    for step in range(1, 9):
        page = player.move(page)
        assert page.step == step

    server.kill()
    assert wait_for(lambda: is_closed(player.port))


def test_workers_that_die_in_turn_are_not_replaced_for_ever(site):
    server = site.serve("--workers", "2")
    assert Remote(server.port).get("/healthz").status == 200
    workers = list(server.workers)
    for death in range(2 * DEATHS + 1):
        wait_for(lambda: all(map(has_begun, workers)))
        workers[death % 2] = replace(server, workers[death % 2])
    assert server.process.wait(60) == 1
    assert "The workers keep dying" in server.log


def has_begun(worker):
    """Granian's own threads start after the worker has been counted."""
    return len(list(Path(f"/proc/{worker}/task").iterdir())) > 2
