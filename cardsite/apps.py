from typing import Any

from django.apps import AppConfig
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

from cardsite.hosting.environment import DATABASE_WAIT


class CardsiteConfig(AppConfig):
    name = "cardsite"

    def ready(self) -> None:
        connection_created.connect(_limit_lock_waits)


def _limit_lock_waits(connection: BaseDatabaseWrapper, **details: Any) -> None:
    """Set after connecting, since PgBouncer refuses it as a connection option.

    A limit that the operator has set, in the URL or on the role, is left alone.
    """
    if connection.vendor == "postgresql":
        with connection.wrap_database_errors:
            connection.connection.execute(
                f"SELECT set_config('lock_timeout', '{DATABASE_WAIT}s', false) "
                "WHERE current_setting('lock_timeout') = '0'"
            )
