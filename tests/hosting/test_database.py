import pytest
from django.db import connection

pytestmark = pytest.mark.django_db(transaction=True)

SQLITE = connection.vendor == "sqlite"


def test_a_read_only_database_is_not_healthy(client):
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA query_only=ON" if SQLITE else "SET default_transaction_read_only=on")
    assert client.get("/healthz").status_code == 503
    assert client.get("/healthz").status_code == 200  # on a new connection, which may write


@pytest.mark.skipif(SQLITE, reason="it needs PostgreSQL")
def test_postgresql_waits_ten_seconds_for_a_lock():
    connection.close()
    with connection.cursor() as cursor:
        assert cursor.execute("SHOW lock_timeout").fetchone() == ("10s",)
