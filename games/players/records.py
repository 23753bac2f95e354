"""A player's record at a game. Every figure is added up from the matches, so none can drift."""

from typing import Any, NamedTuple

from django.db.models import Avg, Count, F, Max, Min, Q, Sum

from games.bots.bot import Level
from games.models import Outcome, PlayedHand, Player, Status
from games.registry import Game

_WON = Q(outcome=Outcome.WON)


class MatchRecord(NamedTuple):
    played: int = 0
    won: int = 0
    highest_score: int | None = None
    widest_margin: int | None = None  # of a win
    fastest_win: float | None = None


class Figures(NamedTuple):
    game: Game
    record: MatchRecord
    by_level: list[tuple[Level, int, int]]  # wins and matches against each
    hands: dict[str, Any]


def record_of(player: Player | None, game: Game) -> MatchRecord:
    if player is None:
        return MatchRecord()
    totals = (
        player.matches.ordinary(game.slug)
        .played()
        .aggregate(
            played=Count("pk"),
            won=Count("pk", filter=_WON),
            highest_score=Max("our_score", filter=Q(status=Status.FINISHED)),
            widest_margin=Max(F("our_score") - F("their_score"), filter=_WON),
            fastest_win=Min("seconds", filter=_WON),
        )
    )
    return MatchRecord(**totals)


def figures_of(player: Player, game: Game) -> Figures:
    matches = player.matches.ordinary(game.slug)
    rows = (
        matches.played().values("opponents").annotate(won=Count("pk", filter=_WON), all=Count("pk"))
    )
    totals = {Level(row["opponents"]): (row["won"], row["all"]) for row in rows}
    hands = PlayedHand.objects.filter(match__in=matches).aggregate(
        count=Count("pk"),
        contracts=Count("made"),
        contracts_made=Count("pk", filter=Q(made=True)),
        nils_bid=Sum("nils"),
        nils_kept=Sum("nils_made"),
        bags_a_hand=Avg("bags"),
    )
    by_level = [(level, *totals[level]) for level in Level if level in totals]
    return Figures(game, record_of(player, game), by_level, hands)
