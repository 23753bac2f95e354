"""The front page's figures. They read only the rows that were touched today."""

from typing import NamedTuple

from django.db.models import Count, Q
from django.utils import timezone

from games.admin.lists import without_ownerless
from games.models import Kind, Match, Player, Status
from games.registry import GAMES


class Activity(NamedTuple):
    title: str
    played: int
    started: int
    finished: int


class Today(NamedTuple):
    players: int
    new_players: int
    games: list[Activity]
    sittings: list[Activity]

    @property
    def matches_played(self) -> int:
        return sum(row.played for row in self.games)

    @property
    def sittings_played(self) -> int:
        return sum(row.played for row in self.sittings)


def figures_of_today() -> Today:
    now = timezone.now()
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
    # With only one bound, SQLite may prefer to walk every match in some other index.
    matches = without_ownerless(Match.objects.filter(updated__range=(midnight, now)))
    kinds = matches.values_list("game", "kind", "sitting__practice").annotate(
        played=Count("pk"),
        begun=Count("pk", filter=Q(started__gte=midnight)),
        ended=Count("pk", filter=Q(status=Status.FINISHED)),
    )
    games = {game.title: [0, 0, 0] for game in GAMES.values()}
    sittings = {"Ranked": [0, 0, 0], "Practice": [0, 0, 0]}
    for slug, kind, practice, *counts in kinds:
        standing = "Practice" if practice else "Ranked"
        totals = sittings[standing] if kind == Kind.CHALLENGE else games[GAMES[slug].title]
        totals[:] = map(sum, zip(totals, counts, strict=True))
    return Today(
        players=matches.aggregate(people=Count("players", distinct=True))["people"],
        new_players=Player.objects.filter(created__gte=midnight).count(),
        games=[Activity(title, *totals) for title, totals in games.items()],
        sittings=[Activity(title, *totals) for title, totals in sittings.items()],
    )
