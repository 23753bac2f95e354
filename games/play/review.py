"""The coach's work on finished hands. Each piece is done once, when first asked for."""

import logging
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from games import bots, readiness
from games.bots.coach import Grade, Verdict, grade
from games.engine.seats import Seat
from games.models import Grading, PlayedHand
from games.play.seats import Viewer
from games.registry import GAMES

logger = logging.getLogger(__name__)

COSTLIEST = 3
# Raise this when the coach would grade differently although no computer player has changed.
COACH_REVISIONS = 0
GRADES_VERSION = bots.VERSION + COACH_REVISIONS


def grades_of(played: PlayedHand, seat: Seat) -> dict[int, Grade]:
    """A seat's moves, each under the place of its first action among the hand's actions."""
    if stored := _gradings(seat).filter(hand=played).first():
        return _read(stored)
    grades = [[number, *graded] for number, graded in _grade(played, seat)]
    made = {"version": GRADES_VERSION, "grades": grades}
    stored, _ = Grading.objects.update_or_create(made, hand=played, seat_name=seat.name)
    return _read(stored)


def _gradings(seat: Seat) -> QuerySet[Grading]:
    return Grading.objects.filter(seat_name=seat.name, version=GRADES_VERSION)


def _read(stored: Grading) -> dict[int, Grade]:
    return {
        number: Grade(Verdict(verdict), tuple(better), *rest)
        for number, verdict, better, *rest in stored.grades
    }


def _grade(played: PlayedHand, seat: Seat) -> Iterator[tuple[int, Grade]]:
    hand = played.hand
    bot = GAMES[hand.rules.slug].bot
    readiness.require(hand.rules.slug)
    for move in hand.whole_moves():
        if move.seat != seat or played.reasons[move.number]:  # with a reason, Expert stood in
            continue
        if len(move.before.legal) == 1:
            continue
        try:
            yield move.number, grade(bot, move.before.view(seat), move.actions)
        except Exception:  # a fault in the coach must not keep the hand from being reviewed
            logger.exception("The coach failed to grade a move at %s.", hand.rules.slug)


class Decision(NamedTuple):
    played: PlayedHand
    move: int
    grade: Grade


def ungraded(viewer: Viewer) -> QuerySet[PlayedHand]:
    graded = Exists(_gradings(viewer.seat).filter(hand=OuterRef("pk")))
    return viewer.match.hands.filter(~graded).order_by("number")


def grade_next(viewer: Viewer) -> bool:
    """Grades one more of a match's hands, which keeps a request short. False if none was left."""
    if played := ungraded(viewer).first():
        grades_of(played, viewer.seat)
    return played is not None


def costliest(viewer: Viewer) -> list[Decision]:
    gradings = _gradings(viewer.seat).filter(hand__match=viewer.match).select_related("hand")
    faults = [
        Decision(stored.hand, move, graded)
        for stored in gradings.order_by("hand__number")
        for move, graded in _read(stored).items()
        if graded.verdict is not Verdict.FINE
    ]
    return sorted(faults, key=lambda decision: -decision.grade.cost)[:COSTLIEST]
