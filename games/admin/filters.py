"""Filters whose choices are known, so that offering them reads no table."""

from collections.abc import Mapping
from typing import Any

from django.contrib.admin import SimpleListFilter
from django.db.models import QuerySet
from django.http import HttpRequest

from games.bots.bot import Level
from games.registry import GAMES


def one_of(field: str, heading: str, labels: Mapping[str, str]) -> type[SimpleListFilter]:
    class Filter(SimpleListFilter):
        parameter_name, title = field, heading

        def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
            return list(labels.items())

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            return queryset.filter(**{field: self.value()}) if self.value() in labels else queryset

    return Filter


GAME_TITLES = {slug: game.title for slug, game in GAMES.items()}
BY_GAME = one_of("game", "game", GAME_TITLES)
BY_OPPONENTS = one_of("opponents", "opponents", {level: level.title() for level in Level})
