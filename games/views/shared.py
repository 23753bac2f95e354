"""What most views need: the request's own match, its choices, and a page to answer with."""

import re
from typing import Any
from urllib.parse import urlsplit
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme

from games.bots.bot import Level
from games.models import Match
from games.models.rows import match_of_device
from games.registry import GAMES
from games.views.browser import Request

LEVELS = {
    Level.LEARNER: "Keen, but forgets the cards.",
    Level.CAREFUL: "Sound habits, full memory.",
    Level.EXPERT: "Thinks the hand through.",
}


class BadChoice(Exception):
    """A form held a value that no page offers."""


def own_match(request: Request, match_id: UUID) -> Match:
    """Anyone else's match is a 404, exactly like one that does not exist."""
    match = match_of_device(match_id, request.browser.token_hash)
    if match is None:
        raise Http404
    request.browser.player = match.player
    return match


def chosen_level(request: Request) -> Level:
    try:
        return Level(request.POST.get("opponents", Level.CAREFUL).lower())
    except ValueError:
        raise BadChoice(f"Choose the opponents from {', '.join(Level)}.") from None


def lease_of(request: Request) -> str:
    """A header for reading, so that it is in no address; a field for posting."""
    return request.POST.get("lease") or request.headers.get("X-Lease", "")


def number_in(request: Request, name: str, low: int, high: int) -> int:
    """A number from the query, brought within bounds."""
    text = request.GET.get(name, "")
    return min(max(int(text), low), high) if text.isdecimal() and len(text) < 10 else low


def back_of(request: Request, address: str | None) -> str:
    """That address if it is on this site, and otherwise the home page."""
    ours = url_has_allowed_host_and_scheme(address, {request.get_host()})
    parts = urlsplit(address) if address and ours else None
    path = parts.path if parts else ""
    return path if re.fullmatch(r"(/[\w-]+)+/", path, re.ASCII) else "/"


def page(request: Request, template: str, status: int = 200, **context: Any) -> HttpResponse:
    """Templates that extend `frame` are panels for htmx, and whole pages otherwise."""
    frame = "panels/frame.html" if request.htmx else "panels/page.html"
    context |= {"frame": frame, "games": GAMES.values(), "levels": LEVELS.items()}
    return render(request, template, context, status=status)
