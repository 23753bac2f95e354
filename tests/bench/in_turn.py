"""Times pages in one process, on a scratch database. `TEST_DATABASE_URL` chooses PostgreSQL."""

import logging
import os
import statistics
import sys
import time

import django

ROUNDS = 200


def medians(loads):
    """In milliseconds. The pages take turns, so that a busy machine slows them alike."""
    times = [[] for _ in loads]
    for _ in range(ROUNDS):
        for (visitor, url), taken in zip(loads, times, strict=True):
            began = time.perf_counter()
            response = visitor.client.get(url)
            taken.append(time.perf_counter() - began)
            assert response.status_code == 200, response
    return [1000 * statistics.median(taken) for taken in times]


def analyse():
    """Does what autovacuum would have done by now."""
    if django.db.connection.vendor == "postgresql":
        django.db.connection.cursor().execute("ANALYZE")


def run(measure, limit):
    """Fails if the ratio that `measure` returns is over the limit."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.conf import settings
    from django.test.utils import setup_databases, teardown_databases

    settings.ALLOWED_HOSTS = ["testserver"]
    logging.disable(logging.INFO)
    databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=[])
    try:
        worst = measure()
    finally:
        teardown_databases(databases, verbosity=0)
    sys.exit(f"That is more than {limit} times." if worst > limit else 0)
