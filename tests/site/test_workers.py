import socket
from pathlib import Path

import pytest

from cardsite import workers
from tests.site.remote import Remote
from tests.site.running import Site, wait_for

pytestmark = pytest.mark.skipif(not workers.CAN_FORK, reason="Only Linux has several workers.")


def refuses(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def test_workers_share_the_port_and_die_with_the_first(tmp_path):
    with Site(tmp_path) as site:
        server = site.serve("--workers", "3")
        player, first = Remote(server.port), server.process.pid
        page = player.table()
        for step in range(1, 9):
            page = player.move(page)
            assert page.step == step
        children = Path(f"/proc/{first}/task/{first}/children").read_text().split()
        assert len(children) >= 2
        assert "Cannot listen" in site.run("serve", "--port", player.port).stderr
        server.kill()
        assert wait_for(lambda: refuses(player.port))
