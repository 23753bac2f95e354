"""Runs `cardsite serve` in a fork of this process, which has done the importing once for all."""

import multiprocessing
import os
import signal
from importlib import import_module
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.template import engines

from tests.hosting.running import Server


def load_everything() -> None:
    from cardsite.hosting import warmup

    warmup.warm_all(lambda line: None)
    import_module(settings.WSGI_APPLICATION.rpartition(".")[0])
    import_module(settings.ROOT_URLCONF)
    import_module("cardsite.management.commands.serve")
    templates = engines["jinja2"].env
    for name in templates.list_templates(["jinja"]):
        templates.get_template(name)


class ForkedServer(Server):
    def __init__(self, log: Path) -> None:
        self._log = log
        log.write_text("")
        connection.close()
        self.process = multiprocessing.get_context("fork").Process(target=self._serve)
        self.process.start()

    def _serve(self) -> None:
        os.setpgid(0, 0)
        with self._log.open("a") as output:
            for stream in (1, 2):
                os.dup2(output.fileno(), stream)
        call_command("serve", port=0)

    @property
    def has_ended(self) -> bool:
        return not self.process.is_alive()

    def kill(self) -> None:
        """The main process and its workers, all at once."""
        os.killpg(self.process.pid, signal.SIGKILL)
        self.process.join()
        self.process.close()
