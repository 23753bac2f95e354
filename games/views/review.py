"""Finished hands, and what the coach makes of them."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from games.bots.coach import Verdict, grade
from games.challenge import sittings
from games.display.story import Line, story_of
from games.display.table import Form, Table
from games.engine.cards import read_action
from games.engine.hand import Refusal
from games.engine.pauses import Pause
from games.engine.seats import PERSON
from games.engine.state import Phase
from games.models import Match, PlayedHand, Status
from games.play import review
from games.views.browser import Request
from games.views.panels import match_panel
from games.views.shared import number_in, page


@match_panel
def coach(request: Request, match: Match) -> HttpResponse:
    """What the coach makes of a whole match. It is asked again until every hand is graded."""
    if match.status == Status.PLAYING:
        raise Http404
    context: dict[str, Any] = {"ungraded": review.grade_some(match)}
    if not context["ungraded"]:
        context["faults"] = [
            (played, _line(match, played, move)) for played, move, _ in review.costliest(match)
        ]
        if match.is_challenge and match.status == Status.FINISHED:
            ours = match.hands.order_by("number").values_list("our_score", "their_score")
            context["beside_expert"] = list(
                zip(ours, review.expert_scores(match.sitting), strict=True)
            )
    return page(request, "panels/coach.html", match=match, **context)


@match_panel
def hand(request: Request, match: Match, number: int) -> HttpResponse:
    played = get_object_or_404(match.hands, number=number)
    withheld = sittings.is_ranked_now(match)
    grades = {} if withheld else review.grades_of(played)
    chapters = story_of(played.hand, played.reasons, match.entry.bot, grades)
    at = number_in(request, "trick", 0, len(chapters) - 1)
    return page(
        request,
        "panels/hand.html",
        match=match,
        played=played,
        chapters=chapters,
        chapter=chapters[at],
        at=at,
        last=len(chapters) - 1,
        previous=max(at - 1, 0),
        next=at + 1,
        withheld=withheld,
        verdicts=[(v, sum(g.verdict is v for g in grades.values())) for v in Verdict],
    )


@match_panel
def retry(request: Request, match: Match, number: int, move: int) -> HttpResponse:
    """Try again: the position as the person saw it. It reads the record and changes nothing."""
    played = get_object_or_404(match.hands, number=number)
    first = None if sittings.is_ranked_now(match) else review.grades_of(played).get(move)
    if first is None or not first.better:
        raise Http404
    position, bot = played.hand.rewound(move), match.entry.bot
    view, form = position.view(PERSON), Form(request.path, {}, "get")
    table = Table(match.entry, view, Pause.NONE, match.player.preferences, number, form)
    table.one_discard = True
    context: dict[str, Any] = {"trick": len(position.tricks) + (position.phase is Phase.PLAY)}
    if action := read_action(request.GET.get("action", "")):
        try:
            position.apply(action)
        except Refusal as refusal:
            table.notice = refusal.told_to(PERSON)
        else:
            original = played.hand.moves[move].action
            table.form, table.marked = None, [first.better]
            context |= {
                "choice": bot.name(view, action),
                "found": action == first.better,
                "verdict": first if action == original else grade(bot, view, action),
                "original": bot.name(view, original),
                "better": bot.name(view, first.better),
                "first": first,
            }
    return page(request, "panels/retry.html", match=match, played=played, t=table, **context)


def _line(match: Match, played: PlayedHand, move: int) -> Line:
    chapters = story_of(played.hand, played.reasons, match.entry.bot, review.grades_of(played))
    return [line for chapter in chapters for line in chapter.lines][move]
