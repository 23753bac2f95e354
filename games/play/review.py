"""The coach's work on finished hands. Each piece is done once, when first asked for."""

import logging
from collections.abc import Iterator
from typing import NamedTuple

from games.bots.coach import Grade, Verdict, grade
from games.bots.levels import advise
from games.engine.hand import Hand
from games.engine.scores import Standing
from games.engine.seats import PERSON
from games.models import Match, PlayedHand, Sitting
from games.play.moves import level_at
from games.registry import GAMES

logger = logging.getLogger(__name__)

COSTLIEST = 3
HANDS_A_REQUEST = 4  # keeps any one request short, however long the match


def grades_of(played: PlayedHand) -> dict[int, Grade]:
    """The person's moves, by their place among the hand's actions."""
    if played.grades is None:
        played.grades = [[number, *graded] for number, graded in _grade(played.hand)]
        PlayedHand.objects.filter(pk=played.pk).update(grades=played.grades)
    return {number: Grade(Verdict(verdict), *rest) for number, verdict, *rest in played.grades}


def _grade(hand: Hand) -> Iterator[tuple[int, Grade]]:
    bot, discards = GAMES[hand.rules.slug].bot, [move.action for move in hand.discards]
    for number, (before, move) in enumerate(zip(hand.history(), hand.moves, strict=False)):
        if move.seat != PERSON:
            continue
        try:
            graded = grade(bot, before.view(PERSON), move.action)
        except Exception:  # a fault in the coach must not keep the hand from being reviewed
            logger.exception("The coach failed to grade a move at %s.", hand.rules.slug)
            continue
        # Discards are chosen together, so their order is no fault.
        yield number, Grade(Verdict.FINE) if graded.better in discards else graded


class Decision(NamedTuple):
    played: PlayedHand
    move: int
    grade: Grade


def grade_some(match: Match) -> int:
    """Grades a few more of a match's hands, and says how many are left."""
    ungraded = match.hands.filter(grades__isnull=True)
    for played in ungraded.order_by("number")[:HANDS_A_REQUEST]:
        grades_of(played)
    return ungraded.count()


def costliest(match: Match) -> list[Decision]:
    faults = [
        Decision(played, move, graded)
        for played in match.hands.filter(grades__isnull=False).order_by("number")
        for move, graded in grades_of(played).items()
        if graded.verdict is not Verdict.FINE
    ]
    return sorted(faults, key=lambda decision: -decision.grade.cost)[:COSTLIEST]


def expert_scores(sitting: Sitting) -> list[list[int]]:
    """The totals after each hand of a finished Challenge, with Expert in the person's seat."""
    if sitting.expert_scores is None:
        match, totals = sitting.match, []
        standing = Standing(hands_left=match.entry.rules.challenge_hands - 1)
        for played in match.hands.order_by("number"):
            hand = Hand.dealt(match.entry.rules, played.hand.deal, standing)
            while (seat := hand.to_act) is not None:
                level = level_at(seat, match.opponents)
                hand = hand.apply(advise(match.entry.bot, hand.view(seat), level).action)
            standing = hand.score().after
            totals.append(list(standing.scores))
        sitting.expert_scores = totals
        Sitting.objects.filter(pk=sitting.pk).update(expert_scores=totals)
    return list(sitting.expert_scores)
