"""One seat's view of a hand."""

from dataclasses import dataclass

from games.engine.cards import Card
from games.engine.rules import Rules
from games.engine.seats import Seat
from games.engine.state import Public
from games.engine.tricks import Ranking


@dataclass(frozen=True, kw_only=True)
class SpectatorView(Public):
    """What somebody with no seat could know of a hand: its rules, and all that is public."""

    rules: Rules

    @property
    def ranking(self) -> Ranking:
        return self.rules.ranking(self)


@dataclass(frozen=True, kw_only=True)
class SeatView(SpectatorView):
    """All that one seat may know. Pages and computer players get nothing else during a hand."""

    seat: Seat
    cards: tuple[Card, ...]  # none while they are face down
    face_down: bool  # whether this seat has yet to look at its own cards
    counts: tuple[int, ...]  # cards held, by seat
    kitty: tuple[Card, ...]  # the kitty cards that this seat has seen
    discards: tuple[Card, ...]  # this seat's own
    passed: tuple[Card, ...]  # by this seat to its partner
    received: tuple[Card, ...]  # from its partner
    legal: tuple[str, ...]  # empty unless this seat is to act

    def summary(self) -> object:
        """The game's own figures for this seat's table."""
        return self.rules.summary(self, self.seat, self.cards)
