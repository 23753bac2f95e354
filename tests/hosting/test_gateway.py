"""The gateway and the proxy's headers, between a scripted client and a site that echoes."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardsite.hosting import gateway, proxy
from cardsite.hosting.meter import Meter

CHUNKED = [("transfer-encoding", "chunked")]
SILENCE, HANG_UP = object(), object()


class Exchange:
    """One request. `environ` is what the site saw, or None if it never ran."""

    def __init__(self, headers=(), parts=(), peer="192.0.2.1", trusted="", path=b"/"):
        self.unread, self.environ, self.sent = list(parts), None, []
        scope = {
            "method": "POST",
            "raw_path": path,
            "query_string": b"",
            "http_version": "1.1",
            "client": (peer, 1),
            "server": ("127.0.0.1", 80),
            "headers": [(name.encode(), value.encode()) for name, value in headers],
        }
        application = gateway.Gateway(proxy.behind(trusted, self.site), Meter())
        served = application(scope, self.receive, self.send)
        # In a thread of its own, since the browser tests keep an event loop running in this one.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, served).result()
        self.status = self.sent[0]["status"]
        self.body = b"".join(message["body"] for message in self.sent[1:])

    def site(self, environ, start_response):
        self.environ = environ
        start_response("200 OK", [])
        return [environ["wsgi.input"].read()]

    async def receive(self):
        part = self.unread.pop(0)
        if part is SILENCE:
            await asyncio.Event().wait()
        if part is HANG_UP:
            return {"type": "http.disconnect"}
        return {"type": "http.request", "body": part, "more_body": bool(self.unread)}

    async def send(self, message):
        self.sent.append(message)


@pytest.mark.parametrize("size", [0, gateway.IN_MEMORY, 3 * gateway.IN_MEMORY + 1])
def test_a_body_and_an_answer_of_any_size_arrive_whole(size):
    exchange = Exchange(CHUNKED, [b"x" * size, b""])
    assert (exchange.environ["CONTENT_LENGTH"], exchange.body) == (str(size), b"x" * size)
    assert not exchange.sent[-1]["more_body"]


def test_endless_chunks_are_read_only_until_they_pass_the_limit(monkeypatch):
    monkeypatch.setattr(gateway, "LONGEST_READ", 20)
    exchange = Exchange(CHUNKED, [b"x" * 10] * 100)
    assert (exchange.environ["CONTENT_LENGTH"], len(exchange.unread)) == ("30", 97)


@pytest.mark.parametrize(("ending", "status"), [(SILENCE, 408), (HANG_UP, 400)])
def test_half_a_body_never_reaches_the_site(monkeypatch, ending, status):
    monkeypatch.setattr(gateway, "SILENCE", 0.01)
    exchange = Exchange([("content-length", "9")], [b"action=1", ending])
    assert (exchange.status, exchange.environ) == (status, None)


def test_a_path_and_repeated_cookies_reach_the_site_as_wsgi_spells_them():
    environ = Exchange([("cookie", "a=1"), ("cookie", "b=2")], path=b"/%C3%A9%FF").environ
    assert (environ["PATH_INFO"], environ["HTTP_COOKIE"]) == ("/\xc3\xa9\xff", "a=1; b=2")


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded", "seen"),
    [
        ("", "10.0.0.1", "192.0.2.7", ("10.0.0.1", "http")),
        ("10.0.0.1", "10.0.0.2", "192.0.2.7", ("10.0.0.2", "http")),
        ("10.0.0.1", "10.0.0.1", "198.51.100.1, 192.0.2.7", ("192.0.2.7", "https")),
        ("*", "10.0.0.2", "198.51.100.1, 192.0.2.7", ("192.0.2.7", "https")),
        ("10.0.0.1", "::ffff:10.0.0.1", "192.0.2.7:4711", ("192.0.2.7", "https")),
        ("::1", "::1", "[2001:db8::7]:4711", ("2001:db8::7", "https")),
        ("::1", "::1", "2001:db8::7", ("2001:db8::7", "https")),
        ("10.0.0.1", "10.0.0.1", "", ("10.0.0.1", "https")),
        ("10.0.0.1", "10.0.0.1", "unknown", ("10.0.0.1", "https")),
    ],
)
def test_only_the_trusted_proxys_own_word_is_believed(trusted, peer, forwarded, seen):
    headers = [
        ("x-forwarded-for", forwarded),
        ("x-forwarded-proto", "https"),
        ("x_forwarded_for", "198.51.100.2"),
    ]
    environ = Exchange(headers, peer=peer, trusted=trusted).environ
    assert (environ["REMOTE_ADDR"], environ["wsgi.url_scheme"]) == seen
