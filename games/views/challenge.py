"""The Challenge: its start pages, archive and tables, and the posts that claim a lease."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import replace_url

from games.bots.bot import Level
from games.challenge import leaderboard, leases, sittings
from games.challenge.deals import featured_deals, todays_deal
from games.models import Player, SealedDeal, Status
from games.models.challenges import CHALLENGE
from games.models.participants import ParticipantQuerySet
from games.names import NAME_LIMIT
from games.play.seats import Viewer
from games.players import names
from games.players.devices import NoCookie
from games.players.tokens import is_token, new_token
from games.views.access import open_elsewhere, viewer_of
from games.views.browser import Request
from games.views.choices import chosen_level, number_in
from games.views.drawing import draw_table
from games.views.pages import page
from games.views.problems import BadChoice, GoOn
from games.views.refusals import form_page, refuse
from games.views.trail import on_this_site

ARCHIVE_PAGE = 20


@require_safe
def deal(request: Request, number: int | None = None) -> HttpResponse:
    """Looking spends no first sitting. The page gets a new lease, which its Start will claim."""
    today, player = todays_deal(), request.browser.player
    deal = _open_deal(today.pk if number is None else number)
    own = list(_seats_with_results(player).filter(match__sitting__deal_key=deal.key))
    opponents = _filter(request)
    return form_page(
        request,
        "challenge/deal.jinja",
        game=CHALLENGE,
        deal=deal,
        is_today=deal == today,
        featured=featured_deals() if deal == today else [],
        new_lease=new_token(),
        spent=player and player.first_sittings.filter(deal_key=deal.key).exists(),
        under_way=next((s.match for s in own if s.match.status == Status.PLAYING), None),
        finished=[s for s in own if s.match.status == Status.FINISHED][:10],
        hidden=any(s.match.sitting.hidden_by_operator for s in own),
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
    finished = _seats_with_results(player).filter(
        match__sitting__deal_key__in=keys, match__status=Status.FINISHED
    )
    # The last for each deal is the one shown: the ranked one, or else the best practice.
    in_order = sorted(finished, key=lambda own: (own.match.sitting.ranked, own.scores[0]))
    best = {own.match.sitting.deal_key: own for own in in_order}
    spent = player.first_sittings.filter(deal_key__in=keys) if player else []
    seen = {first.deal_key for first in spent}
    return page(
        request,
        "challenge/archive.jinja",
        game=CHALLENGE,
        deals=deals,
        rows=[(deal, best.get(deal.key), deal.key in seen) for deal in deals],
        opponents=opponents,
        boards=leaderboard.personal_boards(player, opponents),
    )


@require_POST
def start(request: Request, number: int) -> HttpResponse:
    deal, lease = _open_deal(number), _posted_lease(request)
    viewer = sittings.start(request.browser, deal, chosen_level(request), lease)
    return _seated(request, viewer, lease)


@require_POST
def continue_as_practice(request: Request, match_id: UUID) -> HttpResponse:
    viewer, lease = _own_sitting(request, match_id), _posted_lease(request)
    leases.take_over(viewer, lease)
    return _seated(request, viewer_of(request, match_id), lease)


@require_POST
def hidden(request: Request, match_id: UUID) -> HttpResponse:
    viewer = _own_sitting(request, match_id)
    leases.permit_for(viewer, request.POST.get("lease", ""), was_hidden=True)
    return HttpResponse(status=204)


@require_POST
def rename(request: Request) -> HttpResponse:
    back = on_this_site(request, request.POST.get("back")) or reverse("challenge")
    try:
        names.rename(request.browser, names.clean_name(request.POST.get("name", "")))
    except names.BadName as error:
        return refuse(request, back, "name", f"{error} Your name is as it was.")
    messages.success(request, f"You appear as {request.browser.player}.")
    return redirect(back)


def _seats_with_results(player: Player | None) -> ParticipantQuerySet:
    return sittings.seats_at_sittings(player).select_related("match__sitting__result")


def _filter(request: Request) -> str:
    opponents = request.GET.get("opponents", "")
    return opponents if opponents in list(Level) else ""


def _open_deal(number: int) -> SealedDeal:
    """A deal that has yet to open is a 404, like one that does not exist."""
    deal = get_object_or_404(SealedDeal, pk=number, opens__lte=timezone.now())
    if deal.withdrawn:
        raise GoOn(
            reverse("archive"), f"The deal “{deal}” has been withdrawn. Here are the others."
        )
    return deal


def _own_sitting(request: Request, match_id: UUID) -> Viewer:
    viewer = viewer_of(request, match_id)
    if not viewer.match.is_challenge:
        raise Http404
    return viewer


def _posted_lease(request: Request) -> str:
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


def _seated(request: Request, viewer: Viewer, lease: str) -> HttpResponse:
    """The cards come in this very answer: after a redirect, the new page would have no lease."""
    permit = leases.permit_for(viewer, lease)
    if permit is None or viewer.match.status == Status.ABANDONED:
        return open_elsewhere(request, viewer)
    return replace_url(draw_table(request, permit, whole=True), viewer.match.get_absolute_url())
