"""The `cardsite` command: Django's own, with this site's settings."""

import os
import re
import shlex
import shutil
import sys
from importlib import import_module
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError, connection


def main() -> None:
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("CARDSITE_DEBUG", "on")
    try:
        import_module(module)
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"cardsite: {error}")
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"cardsite: {_explained(error)}")
    except KeyboardInterrupt:
        sys.exit(130)


def _explained(error: DatabaseError) -> str:
    where = "DATABASE_URL"
    if connection.vendor == "sqlite":
        where = f"{connection.settings_dict['NAME']}, in CARDSITE_DATA_DIR,"
    if re.match(r'no such table|relation ".*" does not exist', str(error)):
        return f"The database at {where} is not set up. Check that setting, or run `serve` first."
    return f"The database at {where} cannot be used: {error}"


def spelled_out(subcommand: str) -> str:
    """What to type in another terminal, where `cardsite` may not be on the path."""
    program = Path(sys.argv[0]).absolute()
    if program.suffix == ".py":
        words = [sys.executable, str(program)]
    else:
        words = ["cardsite" if shutil.which("cardsite") == str(program) else str(program)]
    line = shlex.join([*words, subcommand])
    if folder := os.environ.get("CARDSITE_DATA_DIR"):
        line = f"CARDSITE_DATA_DIR={shlex.quote(str(Path(folder).expanduser().absolute()))} {line}"
    return line
