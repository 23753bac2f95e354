"""The panels that show a match's cards. In a Challenge they need the lease, as the table does."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from games.challenge import sittings
from games.display.chart import chart_of
from games.display.seen import seen_by_suit
from games.engine.seats import PERSON
from games.engine.view import SeatView
from games.models import Match, Status
from games.views.browser import Request
from games.views.shared import lease_of, own_match, page
from games.views.table import without_cards


def match_panel(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @require_safe
    @wraps(view)
    def checked(request: Request, match_id: UUID, **numbers: int) -> HttpResponse:
        match = own_match(request, match_id)
        if not sittings.may_see(match, lease_of(request)):
            return without_cards(request, match)
        return view(request, match, **numbers)

    return checked


def hand_panel(
    view: Callable[[Request, Match, SeatView], HttpResponse],
) -> Callable[..., HttpResponse]:
    """A panel about the hand on the table, which a match that was given up no longer has."""

    @match_panel
    @wraps(view)
    def checked(request: Request, match: Match) -> HttpResponse:
        if match.status == Status.ABANDONED:
            return without_cards(request, match)
        return view(request, match, match.hand.view(PERSON))

    return checked


@hand_panel
def seen(request: Request, match: Match, view: SeatView) -> HttpResponse:
    return page(request, "panels/seen.html", match=match, view=view, suits=seen_by_suit(view))


@hand_panel
def last_trick(request: Request, match: Match, view: SeatView) -> HttpResponse:
    tricks = view.tricks
    return page(
        request, "panels/last_trick.html", match=match, trick=tricks[-1] if tricks else None
    )


@hand_panel
def shown(request: Request, match: Match, view: SeatView) -> HttpResponse:
    """The meld or the kitty, looked up again."""
    if not view.rules.shows:
        raise Http404
    summary = view.summary()
    return page(request, "panels/shown.html", match=match, view=view, summary=summary)


@match_panel
def scores(request: Request, match: Match) -> HttpResponse:
    """The score sheet and, once the match is over, its chart."""
    hands = list(match.hands.defer("record", "reasons", "grades").order_by("number"))
    totals = [(played.our_score, played.their_score) for played in hands]
    rows = [
        (played, played.our_score - before[0], played.their_score - before[1])
        for played, before in zip(hands, [(0, 0), *totals], strict=False)
    ]
    chart = chart_of(totals) if match.status != Status.PLAYING and hands else None
    return page(request, "panels/scores.html", match=match, rows=rows, chart=chart)
