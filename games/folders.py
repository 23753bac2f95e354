"""Where Cardsite keeps its files."""

import os
from pathlib import Path

import platformdirs


def data_dir() -> Path:
    """The database, the secret key and backups."""
    return _folder("CARDSITE_DATA_DIR", platformdirs.user_data_dir("cardsite", appauthor=False))


def cache_dir() -> Path:
    """Compiled code and collected static files, both of which can be made again."""
    return _folder("CARDSITE_CACHE_DIR", platformdirs.user_cache_dir("cardsite", appauthor=False))


def _folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or default).expanduser().absolute()
