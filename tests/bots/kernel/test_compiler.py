"""The cache of machine code is named after every source that can reach it."""

import ast
import os
from pathlib import Path

import numba
import pytest

import games
from games.bots.kernel.compiler import CACHE, SOURCES, sources_digest


@pytest.mark.parametrize("name", ["engine/a.py", "engine/deep/er/a.py", "bots/deep/er/a.py"])
def test_adding_editing_or_renaming_a_source_changes_the_digest(tmp_path, name):
    source = tmp_path / name
    source.parent.mkdir(parents=True)
    digests = {sources_digest(tmp_path)}
    for text in ("A = 1", "A = 2"):
        source.write_text(text)
        digests.add(sources_digest(tmp_path))
    source.rename(source.with_name("b.py"))
    assert len(digests | {sources_digest(tmp_path)}) == 4


def test_the_digested_sources_import_nothing_else_of_ours_but_the_caches_place():
    package = Path(games.__file__).parent
    imported = {
        node.module.split(".")[1]
        for folder in SOURCES
        for source in (package / folder).rglob("*.py")
        for node in ast.walk(ast.parse(source.read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("games.")
    }
    assert imported == {*SOURCES, "folders"}


def test_a_program_that_we_start_inherits_none_of_the_compilers_settings():
    assert str(CACHE) == numba.config.CACHE_DIR
    assert not {"NUMBA_CACHE_DIR", "NUMBA_CACHE_LOCATOR_CLASSES", "NUMBA_OPT"} & set(os.environ)
