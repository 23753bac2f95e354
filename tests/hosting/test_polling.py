"""A real Waitress on loopback, turned by our loop in the test's own thread."""

import select
import socket
import time
from contextlib import ExitStack

import pytest
from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.wasyncore import close_all

from cardsite.hosting import polling

pytestmark = pytest.mark.skipif(not hasattr(select, "poll"), reason="Waitress's own loop is used.")

LARGE = 30_000_000  # more than the kernel and Waitress will buffer between them


def site(environ, start_response):
    path = environ["PATH_INFO"]
    body = f"<{path}>".encode()
    parts = [b"." * (LARGE // 30)] * 30 + [body] if path == "/large" else [body]
    start_response("200 OK", [("Content-Length", str(sum(map(len, parts))))])
    return parts


class Loop(ExitStack):
    def __init__(self):
        super().__init__()
        self.sockets = {}
        self.server = create_server(site, map=self.sockets, host="127.0.0.1", port=0, threads=2)
        self.poller = polling.Poller(self.sockets)
        self.callback(self.server.task_dispatcher.shutdown)
        self.callback(close_all, self.sockets)

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "gave up waiting"
            self.poller.turn(0.01)

    def connect(self):
        client = socket.create_connection(("127.0.0.1", self.server.effective_port))
        client.setblocking(False)
        return self.enter_context(client)

    def ask(self, client, *paths):
        client.sendall("".join(f"GET {path} HTTP/1.1\r\n\r\n" for path in paths).encode())
        received = bytearray()

        def answered():
            received.extend(client.recv(1 << 20) if is_readable(client) else b"")
            return received.endswith(f"<{paths[-1]}>".encode())

        self.until(answered)
        return received


def is_readable(client):
    return bool(select.select([client], [], [], 0)[0])


@pytest.fixture
def loop(monkeypatch):
    monkeypatch.setattr(polling, "SWEEP", 3600)  # so that a sweep hides no missed event
    with Loop() as made:
        yield made


def test_idle_connections_are_not_asked_and_still_work(loop, monkeypatch):
    busy, *idle = clients = [loop.connect() for _ in range(20)]
    for client in clients:
        loop.ask(client, "/hello")
    loop.until(lambda: not any(c.requests for c in loop.server.active_channels.values()))
    loop.poller.turn(0)

    asked, readable = set(), HTTPChannel.readable
    monkeypatch.setattr(HTTPChannel, "readable", lambda c: asked.add(c.addr) or readable(c))
    for _ in range(10):
        loop.ask(busy, "/again")
    assert asked == {busy.getsockname()}
    assert all(b"200 OK" in loop.ask(client, "/back") for client in idle)


def test_a_large_answer_and_requests_sent_together_arrive_whole(loop):
    received = loop.ask(loop.connect(), "/first", "/large", "/last")
    assert received.count(b".") >= LARGE
    assert received.index(b"</first>") < received.index(b"</large>")


def test_a_closed_connection_is_forgotten_and_its_number_used_again(loop):
    numbers = set()
    for _ in range(5):
        with loop.connect() as client:
            loop.ask(client, "/hello")
            numbers |= set(loop.server.active_channels)
        loop.until(lambda: not loop.server.active_channels)
    assert len(numbers) < 5


def test_a_connection_that_waitress_times_out_is_closed(loop, monkeypatch):
    monkeypatch.setattr(polling, "SWEEP", 0.05)
    client = loop.connect()
    loop.ask(client, "/hello")
    [channel] = loop.server.active_channels.values()
    loop.until(lambda: not channel.requests)
    loop.poller.turn(0)
    loop.server.maintenance(time.time() + 3600)
    loop.until(lambda: is_readable(client))
    assert client.recv(1) == b""
