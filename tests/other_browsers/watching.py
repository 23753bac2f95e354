"""Puts watch.js first in every page, since not every driver reports a script's errors."""

from pathlib import Path
from threading import Condition

from tests.other_browsers.drivers import PATIENCE

SCRIPT = Path(__file__).with_name("watch.js").read_bytes()


class Watching:
    """Wraps the site's WSGI application."""

    BLANK = "/watching/"
    FILES = {
        BLANK: ("text/html", b"<!doctype html><title>Blank</title><link rel=icon href=data:,>"),
        "/watching/watch.js": ("text/javascript", SCRIPT),
        "/watching/faulty.js": ("text/javascript", b"Promise.reject('rejected'); throw 'thrown';"),
    }

    def __init__(self, site):
        self.site, self.changed, self.busy, self.closed = site, Condition(), 0, False
        self.beacons = 0  # how many reports of hiding have been answered

    def close(self):
        """Waits for the requests that are under way, and lets no more through."""
        with self.changed:
            self.closed = True
            assert self.changed.wait_for(lambda: not self.busy, PATIENCE)

    def __call__(self, environ, start_response):
        with self.changed:
            own = self.FILES.get(self.BLANK if self.closed else environ["PATH_INFO"])
            self.busy += 1
        try:
            answer = ("200 OK", [("Content-Type", own[0])], own[1]) if own else self.ask(environ)
        finally:
            with self.changed:
                self.busy -= 1
                self.changed.notify_all()
        status, headers, body = answer
        headers = [header for header in headers if header[0].lower() != "content-length"]
        start_response(status, [*headers, ("Content-Length", str(len(body)))])
        return [body]

    def ask(self, environ):
        head = []
        environ.pop("HTTP_ACCEPT_ENCODING", None)
        response = self.site(environ, lambda status, headers: head.extend([status, headers]))
        try:
            body = b"".join(response)
        finally:
            response.close()
        self.beacons += environ["PATH_INFO"].endswith("/hidden/")
        if ("Content-Type", "text/html; charset=utf-8") in head[1]:
            body = body.replace(b"<head>", b'<head><script src="/watching/watch.js"></script>', 1)
        return *head, body
