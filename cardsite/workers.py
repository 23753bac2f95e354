"""Serves one port from several processes, since Python runs one thread of each at a time.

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
        own = _beside(listener)
        if child := os.fork():
            own.close()
            children.append(child)
            continue
        try:
            children.clear()
            os.close(held)
            listener.close()
            threading.Thread(target=_end_with_parent, args=[lifeline], daemon=True).start()
            Server(own).run(stopping)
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
