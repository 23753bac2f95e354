"""The Challenge: its start pages, archive and tables, and the posts that claim a lease."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import replace_url

from games.bots.bot import Level
from games.challenge import leaderboard, sittings
from games.challenge.deals import featured_deals, todays_deal
from games.models import Match, SealedDeal, Status
from games.models.challenges import CHALLENGE
from games.names import NAME_LIMIT, clean_name
from games.players import devices
from games.players.devices import NoCookie
from games.players.tokens import is_token, new_token
from games.views.browser import Request
from games.views.shared import (
    BadChoice,
    back_of,
    chosen_level,
    lease_of,
    number_in,
    own_match,
    page,
)
from games.views.table import answer

ARCHIVE_PAGE = 20


@require_safe
def deal(request: Request, number: int | None = None) -> HttpResponse:
    """Looking spends nothing. The page is handed the lease that its Start will claim."""
    today, player = todays_deal(), request.browser.player
    if number is None and today.withdrawn:
        messages.info(request, "Today's deal has been withdrawn. Here are the others.")
        return redirect("archive")
    deal = get_object_or_404(
        SealedDeal.objects.published(), pk=today.pk if number is None else number
    )
    own = list(sittings.sittings_of(player).filter(deal_key=deal.key).order_by("-match__updated"))
    opponents = _filter(request)
    return page(
        request,
        "challenge/deal.html",
        game=CHALLENGE,
        deal=deal,
        is_today=deal == today,
        featured=featured_deals() if deal == today else [],
        new_lease=new_token(),
        spent=player and player.first_sittings.filter(deal_key=deal.key).exists(),
        match=next((s.match for s in own if s.match.status == Status.PLAYING), None),
        finished=[sitting for sitting in own if sitting.match.status == Status.FINISHED][:10],
        opponents=opponents,
        boards=leaderboard.public_boards(deal, player, opponents),
        name_limit=NAME_LIMIT,
    )


@require_safe
def archive(request: Request) -> HttpResponse:
    todays_deal()
    player, opponents = request.browser.player, _filter(request)
    published = SealedDeal.objects.published().defer("hands").order_by("-opens", "-number")
    deals = Paginator(published, ARCHIVE_PAGE).get_page(number_in(request, "page", 1, 10**6))
    keys = [deal.key for deal in deals]
    finished = sittings.sittings_of(player).filter(deal_key__in=keys, match__status=Status.FINISHED)
    # The last for each deal is the one shown: the ranked one, or else the best practice.
    best = {s.deal_key: s for s in sorted(finished, key=lambda s: (s.ranked, s.match.our_score))}
    spent = player.first_sittings.filter(deal_key__in=keys) if player else []
    seen = {first.deal_key for first in spent}
    return page(
        request,
        "challenge/archive.html",
        game=CHALLENGE,
        deals=deals,
        rows=[(deal, best.get(deal.key), deal.key in seen) for deal in deals],
        opponents=opponents,
        boards=leaderboard.personal_boards(player, opponents),
    )


@require_POST
def start(request: Request, number: int) -> HttpResponse:
    deal = get_object_or_404(SealedDeal.objects.published(), pk=number)
    lease = _claimed_lease(request)
    match = sittings.start(request.browser, deal, chosen_level(request), lease)
    return _seated(request, match, lease)


@require_POST
def continue_as_practice(request: Request, match_id: UUID) -> HttpResponse:
    match, lease = _own_sitting(request, match_id), _claimed_lease(request)
    sittings.continue_as_practice(match, lease)
    return _seated(request, own_match(request, match_id), lease)


@require_POST
def hidden(request: Request, match_id: UUID) -> HttpResponse:
    sittings.report_hidden(_own_sitting(request, match_id), lease_of(request))
    return HttpResponse(status=204)


@require_POST
def rename(request: Request) -> HttpResponse:
    try:
        name = clean_name(request.POST.get("name", ""))
    except ValueError as error:
        messages.error(request, f"{error} Your name is as it was.")
    else:
        devices.rename(request.browser, name)
        messages.success(request, f"You appear as {request.browser.player}.")
    return redirect(back_of(request, request.POST.get("back")))


def _filter(request: Request) -> str:
    opponents = request.GET.get("opponents", "")
    return opponents if opponents in list(Level) else ""


def _own_sitting(request: Request, match_id: UUID) -> Match:
    match = own_match(request, match_id)
    if not match.is_challenge:
        raise Http404
    return match


def _claimed_lease(request: Request) -> str:
    if request.browser.token is None:
        raise NoCookie
    if not request.htmx:
        raise BadChoice(
            "A Challenge needs JavaScript, to tell when its page is hidden. Switch it on and "
            "reload. Your first sitting has not been spent by this."
        )
    if not is_token(lease := request.POST.get("lease", "")):
        raise BadChoice("This page holds no table lease. Reload it, and press Start again.")
    return lease


def _seated(request: Request, match: Match, lease: str) -> HttpResponse:
    """The cards come in this very answer: after a redirect, the new page would have no lease."""
    response = answer(request, match, lease=lease, whole=True)
    return replace_url(response, match.get_absolute_url())
