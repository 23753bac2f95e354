"""An idea is what a good player would say of a move across the table."""

from typing import NamedTuple

from games.bots.kernel.bits import suit_of
from games.bots.kernel.layout import SUIT_CALLS
from games.bots.reading import Reading
from games.bots.wording.moves import Advice, deed
from games.engine.cards import card_name
from games.engine.seats import SEATS
from games.engine.view import SeatView

_WITHOUT_A_COMMA = ("to ", "for ", "towards ", "so that ", "as ", "high ", "on ", "at ")


class Idea(NamedTuple):
    """Every claim in it must follow from what the seat knows. A test checks them in self-play."""

    purpose: str  # in the first person, to follow the deed: "to draw trumps"
    habit: str = ""  # what a player does who keeps missing it: "leaves trumps undrawn"


def told(view: SeatView, action: str, idea: Idea, more: str = "") -> Advice:
    """The deed, then the idea, and then anything more that there is to say."""
    comma = "" if idea.purpose.startswith(_WITHOUT_A_COMMA) else ","
    sentence = f"{deed(view, action)}{comma} {idea.purpose}"
    return Advice(action, f"{sentence}; {more}." if more else f"{sentence}.")


def named(reading: Reading, card: int) -> str:
    return card_name(reading.layout.cards[card])


def suit_name(card: int) -> str:
    """As in "hearts", for the suit that the card counts as."""
    return SUIT_CALLS[suit_of(card)]


def seat_name(seat: int) -> str:
    return SEATS[seat].title


def low(reading: Reading) -> str:
    """Downtown the low cards win, so a poor card is called weak."""
    contract = reading.view.contract
    return "weak" if contract and contract.downtown else "low"
