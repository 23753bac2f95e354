from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, QuerySet
from django.http import HttpRequest, HttpResponse

from games.admin.lists import ReadOnlyList, link_to
from games.admin.site import site
from games.display.story import story_of
from games.models import Match, PlayedHand


@admin.register(PlayedHand, site=site)
class PlayedHandAdmin(ReadOnlyList):
    list_display = ["hand", "in_match", "whose", "score"]
    ordering = ["-id"]
    fields = ["in_match", "whose", "score"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[PlayedHand]:
        matches = Prefetch("match", Match.objects.without_cards().select_related("player"))
        return PlayedHand.objects.defer("record", "reasons", "grades").prefetch_related(matches)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        played = context["original"]
        chapters = story_of(played.hand, played.reasons, played.match.entry.bot, {})
        context |= {"chapters": chapters, "score": played.hand.score()}
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.display
    def hand(self, played: PlayedHand) -> str:
        return str(played)

    @admin.display(description="match")
    def in_match(self, played: PlayedHand) -> str:
        return link_to(played.match)

    @admin.display(description="player")
    def whose(self, played: PlayedHand) -> str:
        return link_to(played.match.player)

    @admin.display(description="score after it")
    def score(self, played: PlayedHand) -> str:
        return f"{played.our_score} to {played.their_score}"
