"""What happened at the table, in words."""

from typing import NamedTuple

from games.engine.cards import card_name
from games.engine.pauses import Pause
from games.engine.scores import HandScore
from games.engine.seats import PERSON, Seat
from games.engine.state import Phase
from games.engine.view import SeatView, SpectatorView


class Call(NamedTuple):
    seat: Seat
    who: str
    words: str


def who(seat: Seat) -> str:
    return "You" if seat == PERSON else seat.title


def calls_of(hand: SpectatorView) -> list[Call]:
    return [
        Call(seat, who(seat), hand.rules.call_words(hand, number, action))
        for number, (seat, action) in enumerate(hand.calls)
    ]


def trick_won(hand: SpectatorView) -> str:
    winner = hand.tricks[-1].winner
    return "You win the trick." if winner == PERSON else f"{winner.title} wins the trick."


def result(score: HandScore) -> str:
    ours, theirs = score.after.scores
    if not score.ends_match:
        return f"We score {score.sides[0].points}, and they score {score.sides[1].points}."
    if score.winner is None:
        return f"A draw, at {ours} all."
    if score.winner == PERSON.side:
        return f"You and North win, {ours} to {theirs}."
    return f"East and West win, {theirs} to {ours}."


def last_move(view: SeatView, pause: Pause) -> str:
    """The one move that led to this table, for a screen reader."""
    if pause is Pause.SCORE or (view.tricks and not view.trick and not pause):
        return ""
    if plays := view.trick or (view.tricks and view.tricks[-1].plays):
        return f"{who(plays[-1].seat)} played the {card_name(plays[-1].action)}."
    if view.picked_up_by is not None and view.phase is Phase.PLAY:
        return f"{who(view.picked_up_by)} discarded."
    if view.contract and not pause and view.rules.shows_cards(view):
        return ""  # the last call was told when the cards were laid out
    if view.calls:
        call = calls_of(view)[-1]
        return f"{call.who} {call.words}."
    return f"{who(view.dealer)} dealt."
