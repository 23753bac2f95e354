"""Who sits where at a match, and which of them a page is drawn for."""

from dataclasses import dataclass
from typing import Any, Self
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS
from django.db.models import F

from games.bots.bot import Level
from games.bots.levels import STRONGEST
from games.engine.seats import SEATS, Seat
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

    @property
    def is_shared(self) -> bool:
        """Whether anybody else has ever sat at this match."""
        return len(self.people) > 1

    @property
    def names(self) -> tuple[str, ...]:
        """By seat, those of the others who are still at the table."""
        others = {p.seat: str(p.player) for p in self.people if p is not self.own and p.stays}
        return tuple(others.get(seat, "") for seat in SEATS)

    def person_at(self, seat: Seat | None) -> Player | None:
        """Whoever makes that seat's moves, unless it is the computer."""
        return next((p.player for p in self.people if p.seat == seat and p.plays), None)

    def level_at(self, seat: Seat) -> Level:
        """How well the computer plays a seat. It is Expert on any side where a person has sat."""
        beside_a_person = any(person.seat.side == seat.side for person in self.people)
        return STRONGEST if beside_a_person else Level(self.match.opponents)


# A match, once for each device of each person at it. Every move asks this, so it is built once, and
# it joins single columns: `select_related` would add a twentieth to the time of a move.
_MATCHES_BY_DEVICE = Match.objects.annotate(
    seat_id=F("participants__id"),
    seat_name=F("participants__seat_name"),
    moved=F("participants__moved"),
    left_in=F("participants__left_in"),
    player_id=F("participants__player"),
    settings=F("participants__player__settings"),
    device=F("participants__player__devices__token_hash"),
)
_PEOPLE = Participant.objects.select_related("player")


def find_viewer(match_id: UUID, token_hash: str) -> Viewer | None:
    """The person who uses that device, if they sit at that match.

    It takes one query, and a second for the people at a table that is shared.
    """
    rows: list[Any] = list(_MATCHES_BY_DEVICE.filter(pk=match_id))
    match = next((row for row in rows if row.device == token_hash), None)
    if match is None:
        return None
    if all(row.seat_id == match.seat_id for row in rows):
        own = _sole_participant(match)
        return Viewer(own, (own,))
    people = {person.pk: person for person in _PEOPLE.filter(match=match)}
    for person in people.values():
        person.match = match
    sitting = people.get(match.seat_id)
    return Viewer(sitting, tuple(people.values())) if sitting and sitting.player_id else None


def _sole_participant(row: Any) -> Participant:
    """Its other columns, and its player's, are fetched if they are ever used."""
    columns = ["id", "match_id", "seat_name", "player_id", "moved", "stood_in", "left_in"]
    values = [row.seat_id, row.pk, row.seat_name, row.player_id, row.moved, False, row.left_in]
    person = Participant.from_db(DEFAULT_DB_ALIAS, columns, values)
    person.match = row
    known = [row.player_id, row.settings]
    person.player = Player.from_db(DEFAULT_DB_ALIAS, ["id", "settings"], known)
    return person
