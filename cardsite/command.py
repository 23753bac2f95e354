"""The `cardsite` command: Django's own, with this site's settings."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cardsite.settings")
    if sys.argv[1:2] == ["runserver"]:
        os.environ.setdefault("CARDSITE_DEBUG", "on")
    try:
        import_module(module)
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"cardsite: {error}")
