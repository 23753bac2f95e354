"""A finished hand, told move by move. The review panel and the admin both show it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.bots.bot import Bot
from games.bots.coach import Grade
from games.display.narration import who
from games.display.order import by_suit
from games.engine.cards import Card, is_card
from games.engine.hand import Hand
from games.engine.seats import PERSON, SEATS, Seat
from games.engine.state import Phase


class Line(NamedTuple):
    number: int  # its place among the hand's actions
    seat: Seat
    who: str
    words: str
    card: Card
    reason: str
    grade: Grade | None
    better: str


class OpenHand(NamedTuple):
    seat: Seat
    who: str
    suits: list[list[Card]]


class Chapter(NamedTuple):
    """The bidding, or one trick."""

    title: str
    winner: Seat | None
    hands: list[OpenHand]  # as dealt for the bidding; what is left, for a trick
    lines: list[Line]


def story_of(
    hand: Hand, reasons: Sequence[str], bot: Bot, grades: Mapping[int, Grade]
) -> list[Chapter]:
    chapters: list[Chapter] = []
    lines: list[Line] = []
    history = hand.history()
    for number, (seat, action) in enumerate(hand.moves):
        before, position = history[number : number + 2]
        grade = grades.get(number)
        better = bot.name(before.view(PERSON), grade.better) if grade and grade.better else ""
        card = action if is_card(action) else ""
        words = _verb(before) if card else hand.rules.call_words(hand, number, action)
        lines.append(Line(number, seat, who(seat), words, card, reasons[number], grade, better))
        if len(position.tricks) > len(before.tricks):
            title, winner = f"Trick {len(position.tricks)}", position.tricks[-1].winner
            chapters.append(Chapter(title, winner, _open_hands(hand, position.held), lines))
            lines = []
        elif position.phase is Phase.PLAY and before.phase is not Phase.PLAY:
            chapters.append(Chapter("Bidding", None, _open_hands(hand, hand.deal.hands), lines))
            lines = []
    return chapters


def _verb(before: Hand) -> str:
    return "discarded" if before.phase is Phase.DISCARD else "played" if before.trick else "led"


def _open_hands(hand: Hand, held: Sequence[Sequence[Card]]) -> list[OpenHand]:
    return [
        OpenHand(seat, who(seat), list(filter(None, by_suit(held[seat], hand.ranking).values())))
        for seat in SEATS
    ]
