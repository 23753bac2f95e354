"""Waitress, with a stop that lets the requests under way finish."""

import socket
import threading
import time
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

from cardsite.hosting.polling import Poller
from games.transfer.save_file.schema import SIZE_LIMIT

THREADS = 4
CONNECTIONS = 900  # within the usual limit of 1,024 open files
GRACE = 30  # seconds


class Server:
    def __init__(self, site: WSGIApplication, listener: socket.socket) -> None:
        proxy: dict[str, Any] = {}
        if settings.TRUSTED_PROXY:
            proxy["trusted_proxy"] = settings.TRUSTED_PROXY
            proxy["trusted_proxy_headers"] = {"x-forwarded-for", "x-forwarded-proto"}
        self._sockets: dict[int, Any] = {}
        self._poller = Poller(self._sockets)
        self._listener = create_server(
            site,
            map=self._sockets,
            sockets=[listener],
            threads=THREADS,
            connection_limit=CONNECTIONS,
            max_request_body_size=2 * SIZE_LIMIT,  # up to here, the site explains its own limit
            ident="Cardsite",
            **proxy,
        )

    def run(self, stopping: threading.Event) -> None:
        while not stopping.is_set():
            self._turn()
        assert isinstance(self._listener, BaseWSGIServer)
        wasyncore.dispatcher.close(self._listener)  # its own close would stop replies too
        deadline = time.monotonic() + GRACE
        self._turn()
        while self._busy() and time.monotonic() < deadline:
            self._turn()

    def _turn(self) -> None:
        self._poller.turn(timeout=0.25)

    def _busy(self) -> bool:
        return any(
            channel.request or channel.requests or channel.total_outbufs_len
            for channel in self._sockets.values()
            if isinstance(channel, HTTPChannel)
        )
