"""The one table, for every game and for the Challenge."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.challenge import leaderboard, sittings
from games.display.table import Form, Table
from games.engine.hand import Refusal
from games.engine.pauses import Pause
from games.engine.seats import PERSON
from games.models import Match, Status
from games.play import moves
from games.players import records
from games.players.tokens import new_token
from games.registry import GAMES
from games.views.browser import Request
from games.views.shared import chosen_level, lease_of, own_match, page


@require_safe
def show(request: Request, match_id: UUID) -> HttpResponse:
    match = own_match(request, match_id)
    if request.htmx and request.GET.get("step") == str(match.step) and not match.is_challenge:
        return HttpResponse(status=204)  # the page is up to date, and keeps any choice half made
    return answer(request, match)


@require_POST
def move(request: Request, match_id: UUID) -> HttpResponse:
    match, lease = own_match(request, match_id), lease_of(request)
    if not sittings.may_see(match, lease):
        return answer(request, match)
    if match.is_challenge and request.POST.get("hidden"):
        sittings.report_hidden(match, lease)
    actions, moved = request.POST.getlist("action"), False
    if (request.POST.get("match"), request.POST.get("step")) == (str(match.pk), str(match.step)):
        try:
            change = moves.think(match, actions)
        except Refusal as refusal:
            chosen = actions if len(actions) > 1 or match.hand.view(PERSON).to_discard > 1 else ()
            return answer(request, match, notice=refusal.told_to(PERSON), marked=chosen)
        if change:
            moved = sittings.save(change, lease) if match.is_challenge else moves.save(change)
            if not moved:
                match = own_match(request, match_id)
    if request.htmx or match.is_challenge:
        return answer(request, match, fresh=moved)
    if moved:
        moves.advance_to_person(match)
    return redirect(match)


@require_safe
def hint(request: Request, match_id: UUID) -> HttpResponse:
    match = own_match(request, match_id)
    if not sittings.may_see(match, lease_of(request)) or match.status != Status.PLAYING:
        return answer(request, match)
    if sittings.is_ranked_now(match):
        return answer(request, match, notice="There are no hints in a ranked sitting.")
    advice = moves.hint(match)
    if not advice:
        return answer(request, match, notice="Ask for a hint when it is your turn to choose.")
    actions = [choice.action for choice in advice]
    if len(actions) > 1:
        words = f"Hint: the marked cards. Expert, on one of them: “{advice[0].reason}”"
    else:
        name = match.entry.bot.name(match.hand.view(PERSON), actions[0])
        words = f"Hint: {name}. Expert: “{advice[0].reason}”"
    return answer(request, match, hint=words, marked=actions)


@require_http_methods(["GET", "HEAD", "POST"])
def new_match(request: Request, match_id: UUID) -> HttpResponse:
    """Asks first, and then gives up the match for a new one."""
    try:
        match = own_match(request, match_id)
    except Http404:
        # The first post of a double click deletes a match in which the person had yet to move.
        if request.POST.get("game") in GAMES:
            return redirect("game", request.POST["game"])
        raise
    if match.is_challenge:
        return page(request, "challenge/restart.html", match=match, new_lease=new_token())
    if request.method != "POST":
        return page(request, "panels/new_match.html", match=match, chosen=match.opponents)
    return sit_down(request, moves.restart(request.browser, match, chosen_level(request)))


def sit_down(request: Request, match: Match) -> HttpResponse:
    """Goes to a match just started. A page with JavaScript asks for the first moves itself."""
    if not request.POST.get("paced"):
        moves.advance_to_person(match)
    return redirect("game", match.game)


def answer(
    request: Request, match: Match, *, lease: str = "", whole: bool = False, **showing: Any
) -> HttpResponse:
    """The table as it stands: alone for htmx, unless the `whole` page around it is wanted."""
    lease = lease or lease_of(request)
    if not sittings.may_see(match, lease) or match.status == Status.ABANDONED:
        return without_cards(request, match)
    table = _table(request, match, lease, showing)
    context: dict[str, Any] = {"t": table, "match": match, "game": match.entry}
    whole = whole or not request.htmx
    if match.is_challenge:
        context["lease"] = lease
        if table.over and (deal := match.sitting.deal) and match.sitting.ranked:
            context["places"] = leaderboard.public_boards(deal, match.player)
    elif whole or table.over:
        context["record"] = records.record_of(match.player, match.entry)
    if not whole:
        return page(request, "table/swap.html", **context)
    others = match.player.matches.ordinary(match.game).unfinished().exclude(pk=match.pk)
    return page(request, "table/page.html", others=others.without_cards(), **context)


def without_cards(request: Request, match: Match) -> HttpResponse:
    """For a match that was given up, or a sitting whose lease this page does not hold."""
    if match.is_challenge and (match.status == Status.PLAYING or request.htmx):
        response = page(request, "challenge/elsewhere.html", match=match, new_lease=new_token())
        response["HX-Retarget"] = response["HX-Reselect"] = "#page"
        response["HX-Reswap"] = "outerHTML"
        return response
    if request.htmx:
        return HttpResponseClientRedirect(reverse("game", args=[match.game]))
    return (
        redirect("game", match.game) if request.method == "POST" else redirect("scores", match.pk)
    )


def _table(request: Request, match: Match, lease: str, showing: dict[str, Any]) -> Table:
    # The token that was posted is still good, and masking a new one costs 32 system calls.
    token = request.POST.get("csrfmiddlewaretoken") or get_token(request)
    fields = {"csrfmiddlewaretoken": token, "match": match.pk, "step": match.step}
    if match.is_challenge:
        fields["lease"] = lease
    return Table(
        match.entry,
        match.hand.view(PERSON),
        Pause(match.pause),
        match.player.preferences,
        match.hand_number,
        Form(reverse("move", args=[match.pk]), fields),
        id="table",
        # After a swap the page moves focus itself, and leaves it alone if it is in the toolbar.
        focus="data-focus" if request.htmx else "autofocus",
        **showing,
    )
