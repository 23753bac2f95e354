"""The things on a table, as plain values for its templates."""

from typing import Literal, NamedTuple, TypeAlias

from games.engine.cards import Card, Suit, card_name
from games.engine.scores import SideScore
from games.engine.seats import Seat

# What choosing a card in the hand does. To tick it is to pick it as one of several discards.
Use: TypeAlias = Literal["idle", "play", "barred", "tick"]


class Sitter(NamedTuple):
    seat: Seat
    dealer: bool
    cards: int
    level: str


class SeatPlate(NamedTuple):
    number: int
    name: str
    sitter: Sitter
    turn: bool
    out: bool
    taken: int
    call: str  # its latest

    @property
    def classes(self) -> str:
        return f"at-{self.sitter.seat.name}" + " turn" * self.turn + " out" * self.out


class SidePlate(NamedTuple):
    number: int
    name: str
    seats: str
    score: int
    bags: int
    scored: SideScore | None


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
    letter: str
    name: str
    won: bool
    arriving: bool
