"""What must be ready before the first request. Several processes may be starting at once."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

Say = Callable[[str], None]

_MIGRATION_LOCK = 0x63617264  # any number, so long as every process uses the same


def make_folders() -> None:
    for variable, folder in (
        ("CARDSITE_DATA_DIR", settings.DATA_DIR),
        ("CARDSITE_CACHE_DIR", settings.STATIC_ROOT),
    ):
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise CommandError(f"{variable}: cannot make {folder}: {error.strerror}.") from None
        if not os.access(folder, os.W_OK):
            raise CommandError(f"{variable}: cannot write to {folder}.")


def migrate(say: Say) -> None:
    with _migration_lock():
        executor = MigrationExecutor(connection)
        unknown = executor.loader.applied_migrations.keys() - executor.loader.graph.nodes.keys()
        if any(app == "games" for app, _ in unknown):
            say("Warning: a later Cardsite has upgraded this database, so this one may misread it.")
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            say("Preparing the database...")
            call_command("migrate", verbosity=0, interactive=False)


@contextmanager
def _migration_lock() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "migration.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
    try:
        yield
    finally:
        connection.close()  # which releases the lock


def collect_static(say: Say) -> None:
    stamp = Path(settings.STATIC_ROOT).with_suffix(".done")
    with FileLock(stamp.with_suffix(".lock")):
        if not (stamp.exists() and Path(settings.STATIC_ROOT, "staticfiles.json").exists()):
            say("Collecting static files...")
            # `clear`, since a start that was killed may have left half a file.
            call_command("collectstatic", verbosity=0, interactive=False, clear=True)
            stamp.touch()
