"""Who sits where at a match, and which of them a page is drawn for."""

from dataclasses import dataclass
from typing import Any, Self
from uuid import UUID

from django.db.models import F

from games.bots.bot import Level
from games.bots.levels import STRONGEST
from games.engine.seats import Seat
from games.engine.view import SeatView
from games.models import Match, Participant, Player

USUAL_SEAT = Seat.S


@dataclass(frozen=True)
class Viewer:
    """One person at a match, with everybody who is seated there. All share one `Match` object."""

    own: Participant
    people: tuple[Participant, ...]

    @classmethod
    def of(cls, own: Participant) -> Self:
        others = own.match.participants.exclude(pk=own.pk).select_related("player")
        return cls(own, (own, *others))

    @property
    def match(self) -> Match:
        return self.own.match

    @property
    def seat(self) -> Seat:
        return self.own.seat

    @property
    def player(self) -> Player:
        assert self.own.player
        return self.own.player

    @property
    def view(self) -> SeatView:
        return self.match.hand.view(self.seat)

    def person_at(self, seat: Seat | None) -> Player | None:
        return next((person.player for person in self.people if person.seat == seat), None)

    def level_at(self, seat: Seat) -> Level:
        """How well the computer plays a seat. It is Expert on any side where a person has sat."""
        beside_a_person = any(person.seat.side == seat.side for person in self.people)
        return STRONGEST if beside_a_person else Level(self.match.opponents)


# A row for each device of each person at a match. Every move asks this, so it is built only once.
_DEVICES_AT_SEATS = Participant.objects.select_related("match", "player").annotate(
    device=F("player__devices__token_hash")
)


def find_viewer(match_id: UUID, token_hash: str) -> Viewer | None:
    """The person who uses that device, if they sit at that match. It takes one query."""
    rows: list[Any] = list(_DEVICES_AT_SEATS.filter(match=match_id))
    own = next((row for row in rows if row.device == token_hash), None)
    if own is None:
        return None
    people = {row.pk: row for row in (*rows, own)}.values()
    for person in people:
        person.match = own.match
    return Viewer(own, tuple(people))
