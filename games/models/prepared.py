"""For the queries that every move makes, where writing the SQL costs more than running it."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar
from uuid import uuid4

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet
from django.db.models.sql import UpdateQuery
from django.utils.functional import cached_property

Row = TypeVar("Row", bound=Model)


class _Compiled(NamedTuple):
    model: Any
    sql: str
    columns: list[str]  # the model's own, which come before any annotation
    annotations: list[str]
    converters: dict[int, Any]  # by column, the ORM's way from a stored value to Python's


class Prepared(Generic[Row]):
    """A query that the ORM turns into SQL only once.

    Its arguments are strings, and must be all of its parameters, in order.
    """

    def __init__(self, query: Callable[..., QuerySet[Row]]) -> None:
        self._query = query

    @cached_property
    def _compiled(self) -> _Compiled:
        samples = [uuid4().hex for _ in range(self._query.__code__.co_argcount)]
        rows = self._query(*samples)
        compiler: Any = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        assert [getattr(given, "hex", given) for given in parameters] == samples
        selected = [column for column, *_ in compiler.select]
        annotations = list(compiler.annotation_col_map)
        columns = [column.target.attname for column in selected[: len(selected) - len(annotations)]]
        return _Compiled(rows.model, sql, columns, annotations, compiler.get_converters(selected))

    def __call__(self, *arguments: str) -> list[Row]:
        model, sql, columns, annotations, converters = self._compiled
        connection, found = connections[DEFAULT_DB_ALIAS], []
        with connection.cursor() as cursor:
            cursor.execute(sql, arguments)
            rows = cursor.fetchall()
        for values in map(list, rows):
            for place, (steps, column) in converters.items():
                for convert in steps:
                    values[place] = convert(values[place], column, connection)
            found.append(row := model.from_db(DEFAULT_DB_ALIAS, columns, values[: len(columns)]))
            vars(row).update(zip(annotations, values[len(columns) :], strict=True))
        return found


class PreparedUpdate:
    """The same for writing some of a row's fields, provided that one other still has a value."""

    def __init__(self, model: type[Model], names: tuple[str, ...], provided: str) -> None:
        self._model, self._provided, self._sql = model, provided, ""
        self._fields: list[Any] = [*map(model._meta.get_field, names), model._meta.pk]

    def __call__(self, row: Model, expected: int) -> bool:
        """Whether the row was written."""
        connection = connections[DEFAULT_DB_ALIAS]
        values = [f.get_db_prep_save(getattr(row, f.attname), connection) for f in self._fields]
        self._sql = self._sql or self._compile(row, expected)
        with connection.cursor() as cursor:
            cursor.execute(self._sql, [*values, expected])
            return bool(cursor.rowcount)

    def _compile(self, row: Model, expected: int) -> str:
        rows = self._model._default_manager.filter(pk=row.pk).filter(**{self._provided: expected})
        query: Any = rows.query.chain(UpdateQuery)
        query.add_update_values({f.name: getattr(row, f.attname) for f in self._fields[:-1]})
        sql, parameters = query.get_compiler(DEFAULT_DB_ALIAS).as_sql()
        assert len(parameters) == len(self._fields) + 1  # a None would have been written as NULL
        return str(sql)
