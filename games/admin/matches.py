from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string

from games.admin.filters import BY_GAME, BY_OPPONENTS, one_of
from games.admin.lists import ReadOnlyList, link_to
from games.admin.search import match_id_in, player_ids
from games.admin.site import site
from games.models import Match, Status


@admin.register(Match, site=site)
class MatchAdmin(ReadOnlyList):
    """A match's row holds the hand being played, which is never loaded here."""

    list_display = ["kind", "whose", "level", "state", "score", "finished_hands", "updated"]
    list_filter = [
        BY_GAME,
        one_of("is_challenge", "kind", {"0": "Match", "1": "Challenge sitting"}),
        one_of("status", "status", {status.value: str(status.label) for status in Status}),
        BY_OPPONENTS,
    ]
    by_id = ("player",)
    ordering = ["-updated"]
    search_fields = ["id"]
    search_help_text = "A match's address or id, part of a player's name, or a number such as #12."
    fields = ["id", "kind", "whose", "level", "state", "score", "started", "updated", "hand_list"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return Match.objects.without_cards().prefetch_related("player")

    def get_fields(self, request: HttpRequest, obj: Match | None = None) -> Any:
        *facts, hands = super().get_fields(request, obj)
        return [*facts, "challenge", hands] if obj and obj.is_challenge else [*facts, hands]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        if match_id := match_id_in(search_term):
            return queryset.filter(pk=match_id), False
        if search_term:
            return queryset.filter(player__in=player_ids(request, search_term)), False
        return queryset, False

    @admin.display(description="game")
    def kind(self, match: Match) -> str:
        return match.title

    @admin.display(description="player")
    def whose(self, match: Match) -> str:
        return link_to(match.player)

    @admin.display(description="opponents")
    def level(self, match: Match) -> str:
        return match.opponents.title()

    @admin.display(description="status")
    def state(self, match: Match) -> str:
        return match.get_outcome_display() or match.get_status_display()

    @admin.display
    def score(self, match: Match) -> str:
        return f"{match.our_score} to {match.their_score}"

    @admin.display(description="sitting")
    def challenge(self, match: Match) -> str:
        sitting = match.sitting
        standing = "Ranked." if sitting.ranked else f"Practice. {sitting.get_practice_display()}"
        return f"{sitting.deal_title}{' (imported)' if sitting.imported else ''}: {standing}"

    @admin.display(description="finished hands")
    def hand_list(self, match: Match) -> str:
        hands = match.hands.only("match", "number", "our_score", "their_score").order_by("number")
        return render_to_string("admin/games/match/hands.html", {"hands": hands})
