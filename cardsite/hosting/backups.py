"""Consistent copies of the SQLite database, which may be in use, and putting one back."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

_IN_USE = "The database is in use. Stop the server first."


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


def is_a_site(path: Path) -> bool:
    """Any command that looks for a database in the wrong folder leaves an empty one there."""
    if not path.is_file():
        return False
    try:
        with closing(sqlite3.connect(path)) as database:
            return bool(database.execute("PRAGMA table_info(games_match)").fetchall())
    except sqlite3.Error as error:
        raise CommandError(f"Cannot read {path}: {error}.") from None


@contextmanager
def claiming(folder: Path, *, alone: bool = False) -> Iterator[None]:
    """Servers share the data folder, even while idle, and a restore must have it alone."""
    if sys.platform == "win32":  # which has no such lock
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB if alone else fcntl.LOCK_SH)
        except BlockingIOError:
            raise CommandError(_IN_USE) from None
        yield
    finally:
        os.close(handle)


def restore(backup: Path, live: Path) -> Path | None:
    """Returns where the database that it replaced has been put, if there was one."""
    _check(backup)
    with claiming(live.parent, alone=True):
        _refuse_if_open(live)
        return _swap_in(backup, live)


def _swap_in(backup: Path, live: Path) -> Path | None:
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
    if not backup.is_file():
        raise CommandError(f"{backup} is not a file. Name the backup to restore.")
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
            raise CommandError(_IN_USE) from None
