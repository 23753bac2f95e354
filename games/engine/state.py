"""What a hand consists of: the deal, the part that everyone sees, and one seat's view."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from games.engine.cards import SUIT_NAMES, Card, Suit
from games.engine.scores import Standing
from games.engine.seats import SEATS, Seat
from games.engine.tricks import Move, Ranking, Trick

if TYPE_CHECKING:
    from games.engine.rules import Rules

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


class Duty(NamedTuple):
    """The cards that a seat may play, and the rule that bars the rest: "follow hearts"."""

    cards: tuple[Card, ...]
    words: str = ""


@dataclass(frozen=True, kw_only=True)
class Public:
    """All of a hand that every seat knows."""

    rules: "Rules"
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
    def ranking(self) -> Ranking:
        return self.rules.ranking(self)

    @property
    def sitting_out(self) -> Seat | None:
        return self.contract.maker.partner if self.contract and self.contract.alone else None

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


@dataclass(frozen=True, kw_only=True)
class SeatView(Public):
    """All that one seat may know. Pages and computer players get nothing else during a hand."""

    seat: Seat
    cards: tuple[Card, ...]
    counts: tuple[int, ...]  # cards held, by seat
    kitty: tuple[Card, ...]  # the kitty cards that this seat has seen
    discards: tuple[Card, ...]  # this seat's own
    legal: tuple[str, ...]  # empty unless this seat is to act

    @property
    def to_discard(self) -> int:
        return max(len(self.cards) - self.rules.hand_size, 0)
