import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from cardsite.hosting import workers
from tests.hosting.remote import Remote
from tests.hosting.running import PATIENCE, ROOT, Site, wait_for

pytestmark = pytest.mark.skipif(not workers.CAN_FORK, reason="Only Linux has several workers.")


def refuses(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def workers_of(server):
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    # A first start also has the compiler's helper for a child.
    return {int(n) for n in children if b"serve" in Path(f"/proc/{n}/cmdline").read_bytes()}


def test_workers_share_the_port_are_replaced_and_die_with_the_server(tmp_path):
    with Site(tmp_path) as site:
        server = site.serve("--workers", "3")
        player, first = Remote(server.port), workers_of(server)
        assert len(first) == 3
        page = player.table()
        assert "Cannot listen" in site.run("serve", "--port", player.port).stderr

        for worker in first:
            os.kill(worker, signal.SIGKILL)
        wait_for(lambda: server.log.count("A worker ended with status -9") == 3)
        for step in range(1, 9):
            page = player.move(page)
            assert page.step == step
        assert wait_for(lambda: len(workers_of(server) - first) == 3)

        server.kill()
        assert wait_for(lambda: refuses(player.port))


def test_a_single_worker_is_the_server_itself(tmp_path):
    with Site(tmp_path) as site:
        server = site.serve("--workers", "1")
        assert Remote(server.port).get("/healthz").text == "ok\n"
        assert not workers_of(server)
        server.process.terminate()
        assert server.process.wait(60) == 0


def test_workers_that_cannot_run_end_the_server():
    program = """
import django
django.setup()
from cardsite.hosting import workers
workers.Server, workers.WATCH = None, 0.01
workers.serve(None, workers.listen("127.0.0.1", 0), 2, print)
"""
    run = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE
    )
    assert run.returncode == 1
    assert run.stderr.count("A worker ended with status 1.") == 2 * workers.DEATHS + 1
    assert "The workers keep dying" in run.stderr
