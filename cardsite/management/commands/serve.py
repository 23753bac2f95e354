import gc
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError, connection

from cardsite import startup
from cardsite.server import Server
from games.addresses import is_loopback
from games.warmup import warm_all


class Command(BaseCommand):
    help = "Prepares everything that the site needs, and serves it."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in")
        parser.add_argument("--port", type=int, default=8000, help="default 8000")

    def handle(self, *args: Any, **options: Any) -> None:
        host, port = options["host"], options["port"]
        if not 0 <= port <= 65535:
            raise CommandError("--port must be from 0 to 65535.")
        startup.make_folders()
        str(settings.SECRET_KEY)  # makes the key, if there is none yet
        try:
            startup.migrate(self.say)
            has_operator = User.objects.filter(is_superuser=True).exists()
        except DatabaseError as error:
            where = "CARDSITE_DATA_DIR" if connection.vendor == "sqlite" else "DATABASE_URL"
            raise CommandError(f"The database at {where} cannot be used: {error}") from None
        connection.close()
        startup.collect_static(self.say)
        if not settings.NAMED_HOSTS:
            # On a home network the site is reached by whatever name or address the machine has.
            settings.ALLOWED_HOSTS.append(host if is_loopback(host) else "*")
        try:
            server = Server(host, port)
        except (OSError, ValueError) as error:
            raise CommandError(
                f"Cannot listen on {host}, port {port}: {error}. Try another --host or --port."
            ) from None
        warm_all(self.say)
        gc.freeze()  # the collector need never again walk all that start-up has loaded
        if not has_operator:
            self.say("To use /admin/, first make an operator: cardsite createsuperuser")
        shown = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        if host in ("0.0.0.0", "::"):
            self.say(f"Other devices can use this machine's address, with port {server.port}.")
        self.say(f"Cardsite is ready at http://{shown}:{server.port}/")
        server.run()
        self.say("Stopped.")

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
