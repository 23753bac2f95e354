"""Consistent copies of the SQLite database, which may be in use, and putting one back."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone


def live_path(instead: str) -> Path:
    if connection.vendor != "sqlite":
        raise CommandError(f"DATABASE_URL is set, so the data is in PostgreSQL: use {instead}.")
    return Path(connection.settings_dict["NAME"])


def default_path(label: str) -> Path:
    return Path(settings.DATA_DIR, "backups", f"{label}-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3")


def copy_database(source: Path, target: Path) -> None:
    """The copy takes its name only once it is whole, and needs no journal file beside it."""
    partial = target.with_name(target.name + ".partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        if partial.is_file():
            partial.unlink()
        raise CommandError(f"Cannot copy the database to {target}: {error}.") from None


def restore(backup: Path, live: Path) -> Path | None:
    """Returns where the database that it replaced has been put, if there was one."""
    _check(backup)
    _refuse_if_open(live)
    incoming, aside = live.with_suffix(".restoring"), default_path("before-restore")
    copy_database(backup, incoming)
    aside.parent.mkdir(exist_ok=True)
    # A journal left beside the restored file would be played into it.
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{live}{suffix}")).exists():
            part.replace(f"{aside}{suffix}")
    incoming.replace(live)
    return aside if aside.exists() else None


def _check(backup: Path) -> None:
    try:
        with closing(sqlite3.connect(f"{backup.absolute().as_uri()}?mode=ro", uri=True)) as copy:
            copy.execute("SELECT 1 FROM games_match LIMIT 1")
            [verdict] = copy.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        verdict = str(error)
    if verdict != "ok":
        raise CommandError(f"{backup} is not a sound Cardsite backup: {verdict}.")


def _refuse_if_open(live: Path) -> None:
    """SQLite leaves WAL mode only when nobody else has the file open."""
    if not live.exists():
        return
    try:
        with closing(sqlite3.connect(live, timeout=0)) as database:
            database.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.DatabaseError as error:
        # Any other error means that it is damaged, which is what a restore is for.
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise CommandError("The database is in use. Stop the server first.") from None
