"""The writes for which the ORM takes longer to prepare than the database takes to run."""

from collections.abc import Sequence
from typing import Any, TypeAlias

from django.db import DEFAULT_DB_ALIAS, connection, connections

from games.models.matches import Match, PlayedHand

HandRow: TypeAlias = tuple[Any, ...]

_FIELDS = [field for field in PlayedHand._meta.concrete_fields if not field.primary_key]
_MATCH_FIELDS = {field.name: field for field in Match._meta.concrete_fields}


def write_step(match: Match, names: Sequence[str]) -> bool:
    """Writes these fields, provided that the stored match is at the step before this one."""
    database = connections[DEFAULT_DB_ALIAS]  # `connection` would look it up at every use
    values = [
        _MATCH_FIELDS[name].get_db_prep_save(getattr(match, name), database) for name in names
    ]
    columns = ", ".join(f'"{name}" = %s' for name in names)
    with database.cursor() as cursor:
        cursor.execute(
            f"UPDATE games_match SET {columns} WHERE id = %s AND step = %s",
            [*values, match.pk.hex, match.step - 1],
        )
        return bool(cursor.rowcount)


def row_of(hand: PlayedHand) -> HandRow:
    """Made beforehand, whereas `bulk_create` would convert each value with the write lock held."""
    return tuple(f.get_db_prep_save(getattr(hand, f.attname), connection) for f in _FIELDS)


def insert_hands(rows: Sequence[HandRow]) -> None:
    quote = connection.ops.quote_name
    table = quote(PlayedHand._meta.db_table)
    columns = ", ".join(quote(str(field.column)) for field in _FIELDS)
    marks = ", ".join(["%s"] * len(_FIELDS))
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", rows)
