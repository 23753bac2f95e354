"""The four seats and the two sides. Both are small integers, so they index tuples."""

from enum import IntEnum


class Side(IntEnum):
    NS = 0
    EW = 1

    @property
    def other(self) -> "Side":
        return SIDES[1 - self]

    @property
    def seats(self) -> tuple["Seat", "Seat"]:
        return SEATS[self], SEATS[self + 2]

    @property
    def title(self) -> str:
        return ("North-South", "East-West")[self]


class Seat(IntEnum):
    """Clockwise from South."""

    S = 0
    W = 1
    N = 2
    E = 3

    @property
    def left(self) -> "Seat":
        return SEATS[(self + 1) % 4]

    @property
    def partner(self) -> "Seat":
        return SEATS[(self + 2) % 4]

    @property
    def side(self) -> Side:
        return SIDES[self % 2]

    @property
    def title(self) -> str:
        return ("South", "West", "North", "East")[self]


SEATS = tuple(Seat)
SIDES = tuple(Side)
PERSON = Seat.S
