"""Consistent copies of the SQLite database, which may be in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.utils import timezone


def default_path(label: str) -> Path:
    return Path(settings.DATA_DIR, "backups", f"{label}-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3")


def copy_database(source: Path, target: Path) -> None:
    """The copy takes its name only once it is whole, and needs no journal file beside it."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(target.name + ".partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
