"""Serves one socket from several processes, since Python runs one thread of each at a time.

They are forked once everything is loaded, and so share most of their memory.
"""

import os
import signal
import socket
import sys
import threading
from collections.abc import Callable

from cardsite.server import Server

CAN_FORK = sys.platform == "linux"  # elsewhere, forking is missing or unsafe
USUAL = min(os.cpu_count() or 1, 2) if CAN_FORK else 1


def serve(listener: socket.socket, workers: int, on_ready: Callable[[], None]) -> None:
    """Returns once every process has stopped. No database connection may be open."""
    stopping, children = threading.Event(), list[int]()

    def stop(*details: object) -> None:
        stopping.set()
        for child in children:
            os.kill(child, signal.SIGTERM)

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, stop)
    lifeline, held = os.pipe()
    for _ in range(workers - 1):
        if child := os.fork():
            children.append(child)
            continue
        try:
            children.clear()
            os.close(held)
            threading.Thread(target=_end_with_parent, args=[lifeline], daemon=True).start()
            Server(listener).run(stopping)
        finally:
            os._exit(not stopping.is_set())
    server = Server(listener)
    on_ready()
    server.run(stopping)
    while children:
        os.waitpid(children.pop(), 0)


def _end_with_parent(lifeline: int) -> None:
    """The pipe closes when the first process dies, and the port must then be free at once."""
    os.read(lifeline, 1)
    os._exit(1)
