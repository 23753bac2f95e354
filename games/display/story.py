"""A finished hand, told move by move. The review panel and the admin both show it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.bots.bot import Bot
from games.bots.coach import Grade, name_of
from games.display.order import by_suit
from games.engine.cards import Card, is_card
from games.engine.hand import Hand, WholeMove
from games.engine.seats import Seat
from games.engine.state import Phase


class Line(NamedTuple):
    """One move. Cards that were chosen together share a line, and one grade."""

    number: int  # the place of its first action among the hand's actions
    seat: Seat
    words: str
    cards: tuple[Card, ...]
    reasons: list[str]
    grade: Grade | None
    better: str


class Chapter(NamedTuple):
    """The bidding, or one trick."""

    title: str
    winner: Seat | None
    hands: list[list[list[Card]]]  # by seat and suit: as dealt, or what is left after the trick
    lines: list[Line]


def story_of(
    hand: Hand, reasons: Sequence[str], bot: Bot, grades: Mapping[int, Grade] | None = None
) -> list[Chapter]:
    chapters: list[Chapter] = []
    lines: list[Line] = []
    for move in hand.whole_moves():
        lines.append(_line(move, reasons, bot, (grades or {}).get(move.number)))
        before, after = move.before, move.after
        if len(after.tricks) > len(before.tricks):
            title, winner = f"Trick {len(after.tricks)}", after.tricks[-1].winner
            chapters.append(Chapter(title, winner, _by_suit(hand, after.held), lines))
            lines = []
        elif after.phase is Phase.PLAY and before.phase is not Phase.PLAY:
            chapters.append(Chapter("Bidding", None, _by_suit(hand, hand.deal.hands), lines))
            lines = []
    return chapters


def _line(move: WholeMove, reasons: Sequence[str], bot: Bot, grade: Grade | None) -> Line:
    number, seat, actions, before, after = move
    cards = actions if is_card(actions[0]) else ()
    words = _verb(before) if cards else after.rules.call_words(after, number, actions[0])
    given = [reason for reason in reasons[number : number + len(actions)] if reason]
    better = name_of(bot, before.view(seat), grade.better) if grade and grade.better else ""
    return Line(number, seat, words, cards, given, grade, better)


def _verb(before: Hand) -> str:
    return "discarded" if before.phase is Phase.DISCARD else "played" if before.trick else "led"


def _by_suit(hand: Hand, held: Sequence[Sequence[Card]]) -> list[list[list[Card]]]:
    return [list(filter(None, by_suit(cards, hand.ranking).values())) for cards in held]
