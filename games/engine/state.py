"""What a hand consists of: its deal, and the part of it that everyone sees."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.engine.cards import SUIT_NAMES, Card, Suit
from games.engine.scores import Standing
from games.engine.seats import SEATS, Seat
from games.engine.tricks import Move, Trick

PASS = "pass"


class Phase(StrEnum):
    BID = "bid"
    NAME = "name"  # the high bidder names trumps, or a direction
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


class Deal(NamedTuple):
    dealer: Seat
    hands: tuple[tuple[Card, ...], ...]
    kitty: tuple[Card, ...] = ()


class Contract(NamedTuple):
    """The winning call, in the games where one side makes trumps."""

    maker: Seat
    bid: int
    trump: Suit | None = None
    alone: bool = False
    downtown: bool = False

    @property
    def trump_name(self) -> str:
        return SUIT_NAMES[self.trump] if self.trump else "no trump"

    @property
    def sitting_out(self) -> Seat | None:
        return self.maker.partner if self.alone else None


class Turn(NamedTuple):
    """What follows a call."""

    phase: Phase
    seat: Seat | None = None  # not given when play begins, since `first_leader` says who leads
    contract: Contract | None = None  # given by the call that settles it
    takes: int = 0  # how many of the kitty's cards the seat picks up before it discards


class Duty(NamedTuple):
    """The cards that a seat may play, and the rule that bars the rest: "follow hearts"."""

    cards: tuple[Card, ...]
    words: str = ""


@dataclass(frozen=True, kw_only=True)
class Public:
    """All of a hand that every seat knows. A game's rules decide from this."""

    dealer: Seat
    standing: Standing  # before this hand
    phase: Phase
    to_act: Seat | None
    turned_up: Card | None = None
    calls: tuple[Move, ...] = ()
    contract: Contract | None = None  # None until trumps are settled
    picked_up_by: Seat | None = None  # the seat that took cards from the kitty
    shown: tuple[tuple[Card, ...], ...] = ((), (), (), ())  # laid down as meld, by seat
    tricks: tuple[Trick, ...] = ()
    trick: tuple[Move, ...] = ()

    @property
    def sitting_out(self) -> Seat | None:
        return self.contract.sitting_out if self.contract else None

    @property
    def plays(self) -> tuple[Move, ...]:
        """Every card played so far, in order."""
        return (*[play for trick in self.tricks for play in trick.plays], *self.trick)

    @property
    def taken(self) -> tuple[int, ...]:
        """Tricks won, by seat."""
        winners = [trick.winner for trick in self.tricks]
        return tuple(winners.count(seat) for seat in SEATS)

    def after(self, seat: Seat) -> Seat:
        """The next seat clockwise that is in the hand."""
        left = seat.left
        return seat.partner if self.contract and left == self.sitting_out else left
