"""The site's own settings, with its data in a temporary folder. Compiled code is shared."""

import atexit
import gc
import os
import shutil
import tempfile
from pathlib import Path

gc.set_threshold(20_000)  # as the `cardsite` command does
_SCRATCH = Path(tempfile.mkdtemp(prefix="cardsite-tests-"))
atexit.register(shutil.rmtree, _SCRATCH, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("CARDSITE_")]:
    if _name != "CARDSITE_CACHE_DIR":
        del os.environ[_name]
os.environ["CARDSITE_DATA_DIR"] = str(_SCRATCH)
# Only the tests' own variable chooses PostgreSQL, so that they never touch a real site's database.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
# Playwright runs an event loop in the test's thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from cardsite.settings import *  # noqa: E402, F403
from cardsite.settings import DATABASES  # noqa: E402

if not os.environ["DATABASE_URL"]:
    # A file, since threads must meet the same locks that they do in a real server.
    DATABASES["default"]["TEST"] = {"NAME": str(_SCRATCH / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF"
STATIC_ROOT = _SCRATCH / "static"
STATIC_ROOT.mkdir()
WHITENOISE_AUTOREFRESH = True  # or every new test client would scan all the static files
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
