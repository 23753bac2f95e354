"""The things on a table, as plain values for its templates."""

from typing import Literal, NamedTuple, TypeAlias

from games.engine.cards import Card, Suit, card_name
from games.engine.seats import Seat, Side

# What choosing a card in the hand does. To tick it is to pick it as one of several discards.
Use: TypeAlias = Literal["idle", "play", "barred", "tick"]


class SeatPlate(NamedTuple):
    seat: Seat
    place: str  # on the screen: bottom, left, top or right
    name: str
    dealer: bool
    turn: bool
    out: bool
    taken: int
    cards: int
    call: str  # its latest


class SidePlate(NamedTuple):
    side: Side
    name: str
    seats: str
    score: int
    bags: int


class HeldCard(NamedTuple):
    card: Card
    id: str  # twins differ in this
    use: Use
    joins: Suit | None  # trumps, for a card whose face shows another suit or none
    marked: bool
    focus: str

    @property
    def label(self) -> str:
        name = card_name(self.card).capitalize() + (", a trump" if self.joins else "")
        return f"{name}, cannot be played" if self.use == "barred" else name


class TrickCard(NamedTuple):
    card: Card
    place: str
    name: str
    won: bool
    arriving: bool
