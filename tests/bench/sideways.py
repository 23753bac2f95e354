"""Friends play through nginx at two servers on one PostgreSQL, and one is killed in mid-hand.

    scripts/with-postgres python -m tests.bench.sideways

nginx sends each request to the next server in turn. The servers share no folder.
"""

import argparse
import asyncio
import os
import re
import shutil
import signal
import socket
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

import django

from tests.bench.crowd import spread
from tests.bench.friends import HOLD, LEAD_IN, MOVE_EVERY, Page, measure, seat_tables
from tests.faults.kill import replay
from tests.hosting.running import POSTGRES, Server, Site, is_closed, new_database, wait_for

RETRY_AFTER = 0.5  # seconds, as in connection.js
NGINX = """
daemon off; master_process off; pid {folder}/pid; error_log stderr crit;
events {{ worker_connections 4096; }}
http {{
    access_log off;
    client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
    uwsgi_temp_path {folder}; scgi_temp_path {folder};
    upstream cardsite {{ server 127.0.0.1:{0}; server 127.0.0.1:{1}; }}
    server {{
        listen 127.0.0.1:{port};
        add_header X-Served-By $upstream_addr always;
        proxy_set_header Host $http_host;
        location / {{ proxy_pass http://cardsite; }}
    }}
}}
"""


class PatientPage(Page):
    """It repeats a request that fails, as a real page does, and notes which server answered."""

    def __init__(self, *arguments: object) -> None:
        super().__init__(*arguments)
        self.servers, self.failures, self.handed_on = Counter[bytes](), 0, 0

    async def exchange(self, *request: object) -> tuple[bytes, bytes]:
        while int((answer := await super().exchange(*request))[0][9:12]) == 502:
            self.failures += 1
            await asyncio.sleep(RETRY_AFTER)
        *tried, answered = re.search(rb"X-Served-By: (.*)\r", answer[0])[1].split(b", ")
        self.servers[answered] += 1
        self.handed_on += bool(tried)
        return answer


def start_nginx(running: ExitStack, program: str, servers: list[Server]) -> int:
    folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    ports = [server.warm_port for server in servers]
    (settings := folder / "nginx.conf").write_text(NGINX.format(*ports, folder=folder, port=port))
    nginx = Server([program, "-e", "stderr", "-c", str(settings)], {}, folder / "log")
    running.callback(nginx.kill)
    wait_for(lambda: nginx.has_ended or not is_closed(port))
    assert not nginx.has_ended, nginx.log
    return port


async def play_and_kill(tables: list[list[PatientPage]], doomed: Server, seconds: int) -> None:
    playing = asyncio.create_task(measure(tables, seconds))
    pages = [page for table in tables for page in table]
    while not all(page.asking for page in pages) and not playing.done():
        await asyncio.sleep(0.01)
    half = seconds // MOVE_EVERY // 2
    await asyncio.sleep(LEAD_IN + (half + 0.5) * MOVE_EVERY)
    assert all(len(page.servers) == 2 for page in pages), "somebody met only one server"
    in_mid_hand = sum('data-pause="score"' not in table[0].table.text for table in tables)
    for process in doomed.processes:
        os.kill(process, signal.SIGKILL)
    began, waits = time.monotonic(), await playing
    print(f"Each of {len(pages)} friends met both servers. One server was then killed, with")
    print(f"{in_mid_hand} tables in mid-hand, and play went on {time.monotonic() - began:.0f} s.")
    spans = {"Before": slice(half), "Around": slice(half, half + 2), "After": slice(half + 2, None)}
    for name, span in spans.items():
        each = [wait for table in waits for move in table[span] for wait in move]
        print(f"{name} the kill, to each of the others: {spread(each)}, most {max(each):.2f} s")
    handed_on, repeated = sum(p.handed_on for p in pages), sum(p.failures for p in pages)
    print(f"nginx handed {handed_on} requests on to the other server. Pages repeated {repeated}.")


def audit(tables: list[list[PatientPage]]) -> None:
    from games.models import Match

    for pages in tables:
        replay(match := Match.objects.get(pk=pages[0].table.match_id))
        assert {page.step for page in pages} == {match.step}
    django.db.connection.close()
    print(f"All {len(tables)} matches replay, and are stored at the step that their pages show.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=25)
    parser.add_argument("--seconds", type=int, default=60, help="at least 12")
    options, nginx = parser.parse_args(), shutil.which("nginx", path=f"{os.defpath}:/usr/sbin")
    if not (POSTGRES and nginx):
        parser.error("This needs nginx, and must be run under scripts/with-postgres.")
    with new_database() as url, ExitStack() as running:
        servers = []
        for _ in range(2):
            folder = running.enter_context(tempfile.TemporaryDirectory())
            site = running.enter_context(Site(folder, url))
            site.environment |= {"CARDSITE_RATE_LIMITS": "off", "CARDSITE_SECRET_KEY": "k" * 50}
            servers.append(site.serve("--workers", "1"))
        port = start_nginx(running, nginx, servers)
        os.environ.update(site.environment, DJANGO_SETTINGS_MODULE="cardsite.settings")
        django.setup()
        seated = seat_tables(options.tables, "spades")
        tables = [[PatientPage(port, one, match, [HOLD]) for one in four] for match, four in seated]
        asyncio.run(play_and_kill(tables, servers[0], options.seconds))
        audit(tables)


if __name__ == "__main__":
    main()
