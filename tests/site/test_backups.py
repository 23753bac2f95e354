import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from cardsite import backups, startup
from tests.site.remote import Remote

on_sqlite = pytest.mark.skipif(connection.vendor != "sqlite", reason="it copies SQLite's file")


def rows(path, query):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(query).fetchall()


def test_a_backup_taken_while_serving_can_be_restored(site):
    server = site.serve()
    remote = Remote(server.port)
    saved = remote.move(remote.table())
    backup = site.run("backup").stdout.strip()
    remote.move(saved)
    assert "Stop the server first" in site.run("restore", backup).stderr
    server.kill()  # which leaves the later move in the journal

    assert site.run("restore", backup).returncode == 0

    remote.port = site.serve().port
    restored = remote.table()
    assert (restored.step, restored.cards) == (1, saved.cards)
    [replaced] = site.data.glob("backups/before-restore-*.sqlite3")
    assert rows(replaced, "SELECT step FROM games_match") == [(2,)]


def test_a_damaged_database_is_set_aside_and_a_damaged_backup_refused(tmp_path, settings):
    settings.DATA_DIR = tmp_path
    good, damaged = tmp_path / "good", tmp_path / "damaged"
    rows(good, "CREATE TABLE games_match (id)")
    damaged.write_bytes(b"not a database" * 100)
    with pytest.raises(CommandError, match="not a sound Cardsite backup"):
        backups.restore(damaged, good)

    aside = backups.restore(good, damaged)

    assert rows(damaged, "SELECT * FROM games_match") == []
    assert aside.read_bytes().startswith(b"not a database")


@on_sqlite
def test_a_backup_never_replaces_a_file(db):
    with pytest.raises(CommandError, match="exists already"):
        call_command("backup", connection.settings_dict["NAME"])


@on_sqlite
def test_the_database_is_copied_before_a_migration_and_only_then(transactional_db):
    said = []
    startup.migrate(said.append)
    assert said == []
    call_command("migrate", "sessions", "zero", verbosity=0)

    startup.migrate(said.append)

    copy = Path(said[0].removeprefix("Copied the database to "))
    tables = {name for (name,) in rows(copy, "SELECT name FROM sqlite_master")}
    assert "games_match" in tables
    assert "django_session" not in tables
    assert "django_session" in connection.introspection.table_names()
