"""Finished hands as ready-made database rows.

`bulk_create` would convert every value while the write lock is held, which takes longer than the
writing does.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

from django.db import connection

from games.models.matches import PlayedHand

HandRow: TypeAlias = tuple[Any, ...]

_FIELDS = [field for field in PlayedHand._meta.concrete_fields if not field.primary_key]


def row_of(hand: PlayedHand) -> HandRow:
    return tuple(f.get_db_prep_save(getattr(hand, f.attname), connection) for f in _FIELDS)


def insert_hands(rows: Sequence[HandRow]) -> None:
    quote = connection.ops.quote_name
    table = quote(PlayedHand._meta.db_table)
    columns = ", ".join(quote(str(field.column)) for field in _FIELDS)
    marks = ", ".join(["%s"] * len(_FIELDS))
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", rows)
