"""Waitress, with a stop that lets the requests under way finish."""

import signal
import threading
import time
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

from games.saves.schema import SIZE_LIMIT

THREADS = 6
CONNECTIONS = 900  # within the usual limit of 1,024 open files
GRACE = 30  # seconds


class Server:
    def __init__(self, host: str, port: int) -> None:
        proxy: dict[str, Any] = {}
        if settings.TRUSTED_PROXY:
            proxy["trusted_proxy"] = settings.TRUSTED_PROXY
            proxy["trusted_proxy_headers"] = {"x-forwarded-for", "x-forwarded-proto"}
        self._sockets: dict[int, Any] = {}
        create_server(
            get_wsgi_application(),
            map=self._sockets,
            host=host,
            port=port,
            threads=THREADS,
            connection_limit=CONNECTIONS,
            max_request_body_size=2 * SIZE_LIMIT,  # up to here, the site explains its own limit
            ident="Cardsite",
            **proxy,
        )
        self._listeners = [s for s in self._sockets.values() if isinstance(s, BaseWSGIServer)]
        self.port = int(self._listeners[0].getsockname()[1])

    def run(self, on_ready: Callable[[], None]) -> None:
        stopping = threading.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: stopping.set())
        on_ready()
        while not stopping.is_set():
            self._turn()
        for listener in self._listeners:
            wasyncore.dispatcher.close(listener)  # its own close would stop replies too
        deadline = time.monotonic() + GRACE
        self._turn()
        while self._busy() and time.monotonic() < deadline:
            self._turn()

    def _turn(self) -> None:
        wasyncore.loop(timeout=0.25, use_poll=True, map=self._sockets, count=1)

    def _busy(self) -> bool:
        return any(
            channel.request or channel.requests or channel.total_outbufs_len
            for channel in self._sockets.values()
            if isinstance(channel, HTTPChannel)
        )
