from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from cardsite import backups


class Command(BaseCommand):
    help = "Takes a consistent copy of the SQLite database, even while the site is being served."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "target", nargs="?", type=Path, help="a new file, or a folder; default: backups/"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        live, default = backups.live_path(instead="pg_dump"), backups.default_path("cardsite")
        if not live.exists():
            raise CommandError(f"There is no database at {live}. Check CARDSITE_DATA_DIR.")
        target = options["target"] or default
        if target.is_dir():
            target /= default.name
        if target.exists():
            raise CommandError(f"{target} exists already, and is left as it is.")
        backups.copy_database(live, target)
        self.stdout.write(str(target))
