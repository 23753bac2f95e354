"""The coach's work on finished hands. Each piece is done once, when first asked for."""

import logging
from collections.abc import Iterator
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet

from games import bots
from games.bots.coach import Grade, Verdict, grade
from games.engine.hand import Hand
from games.engine.seats import Seat
from games.models import Grading, PlayedHand, Sitting
from games.play.computers import whole_move
from games.play.seats import Viewer
from games.registry import GAMES

logger = logging.getLogger(__name__)

COSTLIEST = 3
HANDS_A_REQUEST = 2  # keeps any one request short, however long the match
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
    for move in hand.whole_moves():
        if move.seat != seat or played.reasons[move.number]:  # with a reason, Expert stood in
            continue
        try:
            yield move.number, grade(bot, move.before.view(seat), move.actions)
        except Exception:  # a fault in the coach must not keep the hand from being reviewed
            logger.exception("The coach failed to grade a move at %s.", hand.rules.slug)


class Decision(NamedTuple):
    played: PlayedHand
    move: int
    grade: Grade


def grade_some(viewer: Viewer) -> int:
    """Grades a few more of a match's hands, and says how many are left."""
    graded = Exists(_gradings(viewer.seat).filter(hand=OuterRef("pk")))
    ungraded = viewer.match.hands.filter(~graded)
    for played in ungraded.order_by("number")[:HANDS_A_REQUEST]:
        grades_of(played, viewer.seat)
    return ungraded.count()


def costliest(viewer: Viewer) -> list[Decision]:
    gradings = _gradings(viewer.seat).filter(hand__match=viewer.match).select_related("hand")
    faults = [
        Decision(stored.hand, move, graded)
        for stored in gradings.order_by("hand__number")
        for move, graded in _read(stored).items()
        if graded.verdict is not Verdict.FINE
    ]
    return sorted(faults, key=lambda decision: -decision.grade.cost)[:COSTLIEST]


def expert_scores(viewer: Viewer) -> list[tuple[int, int]]:
    """Each side's total after each hand of a finished Challenge, with Expert in this seat."""
    sitting = viewer.match.sitting
    if sitting.expert_scores is None:
        sitting.expert_scores = list(_played_by_expert(viewer))
        Sitting.objects.filter(pk=sitting.pk).update(expert_scores=sitting.expert_scores)
    return [(ns, ew) for ns, ew in sitting.expert_scores]


def _played_by_expert(viewer: Viewer) -> Iterator[tuple[int, int]]:
    originals = [played.hand for played in viewer.match.hands.order_by("number")]
    standing = originals[0].standing
    for original in originals:
        hand = Hand.dealt(original.rules, original.deal, standing)
        while hand.to_act is not None:
            hand, _ = whole_move(hand, viewer.level_at(hand.to_act))
        standing = hand.score().after
        yield standing.scores
