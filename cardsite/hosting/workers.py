"""Serves one port from several processes, since Python runs one thread of each at a time.

They are forked once everything is loaded, and so share most of their memory.
"""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from wsgiref.types import WSGIApplication

from django.core.management import CommandError

from cardsite.hosting.server import Server

logger = logging.getLogger(__name__)

CAN_FORK = sys.platform == "linux"  # elsewhere, forking is missing or unsafe
USUAL = min(os.cpu_count() or 1, 2) if CAN_FORK else 1
WATCH = 0.25  # seconds between looks at the workers
DEATHS = 5  # for each worker in a minute; beyond that, replacing them is not helping
STOPS = (signal.SIGTERM, signal.SIGINT)


def listen(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    if os.name == "posix":  # a restart need not wait for old connections to time out
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    listener.bind((host, port))
    if CAN_FORK:  # only now, so that a port which another server has is still refused
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    listener.listen()
    return listener


def _beside(listener: socket.socket) -> socket.socket:
    """Another socket on the port. The kernel shares connections evenly between sockets, whereas
    of processes on one socket, the quickest to wake would take most."""
    address, family = listener.getsockname(), listener.family
    dual = family == socket.AF_INET6
    return socket.create_server(address, family=family, reuse_port=True, dualstack_ipv6=dual)


def serve(
    site: WSGIApplication, listener: socket.socket, workers: int, on_ready: Callable[[], None]
) -> None:
    """Returns once every process has stopped. No database connection may be open."""
    stopping = threading.Event()
    for number in STOPS:
        signal.signal(number, lambda *details: stopping.set())
    if workers == 1:
        server = Server(site, listener)
        on_ready()
        server.run(stopping)
    else:
        sockets = [listener, *(_beside(listener) for _ in range(workers - 1))]
        _Supervisor(site, sockets, stopping).run(on_ready)


class _Supervisor:
    """Keeps a worker on each socket. It serves nothing, since forking with threads is unsafe.

    It holds the sockets open, so connections wait there while a worker is being replaced.
    """

    def __init__(
        self, site: WSGIApplication, sockets: list[socket.socket], stopping: threading.Event
    ) -> None:
        self._site, self._sockets, self._stopping = site, sockets, stopping
        self._lifeline, self._held = os.pipe()
        self._deaths: list[float] = []

    def run(self, on_ready: Callable[[], None]) -> None:
        workers = [self._fork(own) for own in self._sockets]
        try:
            on_ready()
            while not self._stopping.is_set():
                for place, worker in enumerate(workers):
                    if not worker.is_alive():
                        self._note_death(worker)
                        workers[place] = self._fork(self._sockets[place])
                time.sleep(WATCH)
        finally:
            for own in self._sockets:
                own.close()
            for worker in workers:
                worker.terminate()
            for worker in workers:
                worker.join()

    def _note_death(self, worker: BaseProcess) -> None:
        logger.error("A worker ended with status %s.", worker.exitcode)
        now = time.monotonic()
        self._deaths = [now, *(then for then in self._deaths if now - then < 60)]
        if len(self._deaths) > DEATHS * len(self._sockets):
            raise CommandError("The workers keep dying, so the server has stopped. See above.")

    def _fork(self, own: socket.socket) -> BaseProcess:
        forking = multiprocessing.get_context("fork")
        worker = forking.Process(target=self._work, args=[own], daemon=True)
        # Python forgets a signal that reaches a child in the instant after the fork.
        signal.pthread_sigmask(signal.SIG_BLOCK, STOPS)
        try:
            worker.start()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, STOPS)
        return worker

    def _work(self, own: socket.socket) -> None:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, STOPS)
        os.close(self._held)
        for other in self._sockets:
            if other is not own:
                other.close()
        threading.Thread(target=self._end_with_supervisor, daemon=True).start()
        Server(self._site, own).run(self._stopping)

    def _end_with_supervisor(self) -> None:
        """The pipe closes when the supervisor dies, and the port must then be free at once."""
        os.read(self._lifeline, 1)
        os._exit(1)
