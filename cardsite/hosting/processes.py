"""Ties a child process's life to its parent's."""

import multiprocessing
import os
import threading


def end_with_parent() -> None:
    """A parent that is killed cannot stop its children, which would keep its port and its locks."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
