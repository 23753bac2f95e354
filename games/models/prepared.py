"""For the queries that every move makes, where writing the SQL costs more than running it."""

from collections.abc import Callable
from typing import Generic, TypeVar
from uuid import uuid4

from django.db.models import Model, QuerySet
from django.utils.functional import cached_property

Row = TypeVar("Row", bound=Model)


class Prepared(Generic[Row]):
    """A query that the ORM turns into SQL only once.

    Its arguments are strings, and must be all of its parameters, in order. An annotation comes as
    the database gives it, so JSON is still text.
    """

    def __init__(self, query: Callable[..., QuerySet[Row]]) -> None:
        self._query = query

    @cached_property
    def _compiled(self) -> tuple[type[Row], str]:
        samples = [uuid4().hex for _ in range(self._query.__code__.co_argcount)]
        rows = self._query(*samples)
        sql, parameters = rows.query.sql_with_params()
        assert [getattr(given, "hex", given) for given in parameters] == samples
        return rows.model, sql

    def __call__(self, *arguments: str) -> list[Row]:
        model, sql = self._compiled
        return list(model._default_manager.raw(sql, arguments))
