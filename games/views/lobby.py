"""The pages around the tables: home, each game's own, its rules and lesson, and the history."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from games.display import lesson
from games.models import Match
from games.play import moves
from games.players import records
from games.registry import GAMES
from games.views.browser import Request
from games.views.shared import chosen_level, number_in, page
from games.views.table import answer, sit_down

HISTORY_PAGE = 25


@require_safe
def home(request: Request) -> HttpResponse:
    player = request.browser.player
    matches = player.matches.filter(is_challenge=False) if player else Match.objects.none()
    return page(
        request, "home.html", playing=set(matches.unfinished().values_list("game", flat=True))
    )


@require_safe
def game(request: Request, slug: str) -> HttpResponse:
    game, player = GAMES[slug], request.browser.player
    if player and (match := moves.current_match(player, game)):
        return answer(request, match)
    matches = player.matches.ordinary(slug) if player else Match.objects.none()
    last = matches.without_cards().order_by("-updated").first()
    return page(
        request,
        "start.html",
        game=game,
        last=last,
        chosen=last.opponents if last else "",
        others=matches.unfinished().without_cards().order_by("-updated"),
        record=records.record_of(player, game),
    )


@require_POST
def start(request: Request, slug: str) -> HttpResponse:
    return sit_down(request, moves.start(request.browser, GAMES[slug], chosen_level(request)))


@require_safe
def rules(request: Request, slug: str) -> HttpResponse:
    return page(request, "panels/rules.html", game=GAMES[slug])


@require_safe
def watch(request: Request, slug: str) -> HttpResponse:
    game = GAMES[slug]
    scenes = lesson.scenes_of(slug)
    number = number_in(request, "scene", 1, len(scenes))
    scene = scenes[number - 1]
    return page(
        request,
        "panels/watch.html",
        game=game,
        t=lesson.table_of(game, scene, request.browser.preferences),
        scene=scene,
        number=number,
        last=len(scenes),
        playing="paused" not in request.GET and number < len(scenes),
    )


@require_safe
def controls(request: Request) -> HttpResponse:
    return page(request, "panels/controls.html")


@require_safe
def history(request: Request) -> HttpResponse:
    player = request.browser.player
    matches = player.matches.all() if player else Match.objects.none()
    matches = matches.without_cards().select_related("sitting").order_by("-updated")
    figures = [records.figures_of(player, game) for game in GAMES.values()] if player else []
    return page(
        request,
        "history.html",
        figures=[entry for entry in figures if entry.record.played or entry.hands["count"]],
        matches=Paginator(matches, HISTORY_PAGE).get_page(number_in(request, "page", 1, 10**6)),
    )


@require_safe
def manifest(request: Request) -> HttpResponse:
    return render(request, "manifest.webmanifest", content_type="application/manifest+json")
