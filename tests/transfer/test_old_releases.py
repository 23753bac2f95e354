"""What version 1 wrote, every later release must open whole. Never make these fixtures again."""

import gzip
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from django.core.management import call_command

from tests.transfer.carrying import download, upload
from tests.transfer.opening import open_everything

FIXTURES = Path(__file__).parent / "fixtures"
SAVE = json.loads((FIXTURES / "save-v1.json").read_bytes())


def assert_holds(new, old, where="file"):
    """A later release may add keys, but keeps every value."""
    if isinstance(old, dict):
        for key in old.keys() - {"version"}:
            assert_holds(new[key], old[key], f"{where}.{key}")
    elif isinstance(old, list):
        assert len(new) == len(old), where
        for number, pair in enumerate(zip(new, old, strict=True)):
            assert_holds(*pair, f"{where}[{number}]")
    else:
        assert new == old, where


def test_the_models_need_no_migration_that_is_missing(db):
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)


def test_the_fixtures_hold_every_game_finished_and_unfinished_and_challenge_results():
    kinds = {
        (match["game"], match["status"], bool(match["challenge"])) for match in SAVE["matches"]
    }
    games = ("spades", "pinochle", "euchre", "bid-whist")
    assert kinds >= {(game, status, False) for game in games for status in ("playing", "finished")}
    assert ("spades", "finished", True) in kinds


def test_a_version_1_save_file_opens_whole(visitor):
    assert upload(visitor, (FIXTURES / "save-v1.json").read_bytes()).status == 200
    expected = json.loads(json.dumps(SAVE))
    for match in expected["matches"]:
        if match["status"] == "playing" and match["challenge"]:
            match["status"] = "abandoned"
        elif match["status"] == "playing":
            match["resumed_from"].append(match["updated"])
    assert_holds(json.loads(download(visitor)), expected)
    assert open_everything(visitor) == len(SAVE["matches"])


def test_a_version_1_database_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "cardsite.sqlite3")) as database:
        database.executescript(gzip.decompress((FIXTURES / "site-v1.sql.gz").read_bytes()).decode())
    site = {"CARDSITE_DATA_DIR": str(tmp_path), "DATABASE_URL": "", "CARDSITE_HOSTS": "testserver"}
    run = subprocess.run(
        [sys.executable, "-m", "tests.transfer.old_site"],
        env=os.environ | site | {"DJANGO_SETTINGS_MODULE": "cardsite.settings"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr[-3000:]
    assert_holds(json.loads(run.stdout), SAVE)
