"""The queries for which the ORM takes longer to prepare than the database takes to run."""

import json
from collections.abc import Sequence
from datetime import UTC
from typing import Any, TypeAlias
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, connections, models

from games.models.matches import Match, PlayedHand
from games.models.players import Player

HandRow: TypeAlias = tuple[Any, ...]

_FIELDS = [field for field in PlayedHand._meta.concrete_fields if not field.primary_key]
_MATCH_FIELDS = {field.name: field for field in Match._meta.concrete_fields}
_MATCH_COLUMNS = [field.attname for field in _MATCH_FIELDS.values()]
_OF_DEVICE = f"""
    SELECT {", ".join(f'm."{column}"' for column in _MATCH_COLUMNS)}, p.settings FROM games_match m
    JOIN games_player p ON p.id = m.player_id
    JOIN games_device d ON d.player_id = p.id
    WHERE m.id = %s AND d.token_hash = %s"""


def match_of_device(match_id: UUID, token_hash: str) -> Match | None:
    """A device's own match, with its player's settings."""
    with connection.cursor() as cursor:
        cursor.execute(_OF_DEVICE, [match_id.hex, token_hash])
        found = cursor.fetchall()
    if not found:
        return None
    *row, settings = found[0]
    values = list(map(_from_column, _MATCH_FIELDS.values(), row))
    match = Match.from_db(DEFAULT_DB_ALIAS, _MATCH_COLUMNS, values)
    known = [match.player_id, json.loads(settings)]
    match.player = Player.from_db(DEFAULT_DB_ALIAS, ["id", "settings"], known)
    return match


def _from_column(field: "models.Field[Any, Any]", value: Any) -> Any:
    if isinstance(field, models.JSONField):
        return json.loads(value)
    if isinstance(field, models.DateTimeField):
        return value if value.tzinfo else value.replace(tzinfo=UTC)  # SQLite's have no zone
    return value if field.is_relation else field.to_python(value)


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
