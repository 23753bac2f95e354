"""Who sits where at a match, and which of them a page is drawn for."""

from dataclasses import dataclass
from typing import Any, Self
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS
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


# A match, once for each device of each person at it. Every move asks this, so it is built once, and
# it joins single columns: `select_related` would add a twentieth to the time of a move.
_MATCHES_BY_DEVICE = Match.objects.annotate(
    seat_id=F("participants__id"),
    seat_name=F("participants__seat_name"),
    moved=F("participants__moved"),
    player_id=F("participants__player"),
    settings=F("participants__player__settings"),
    device=F("participants__player__devices__token_hash"),
)


def find_viewer(match_id: UUID, token_hash: str) -> Viewer | None:
    """The person who uses that device, if they sit at that match. It takes one query."""
    rows: list[Any] = list(_MATCHES_BY_DEVICE.filter(pk=match_id))
    match = next((row for row in rows if row.device == token_hash), None)
    if match is None:
        return None
    people = {row.seat_id: _participant(row, match) for row in rows}
    return Viewer(people[match.seat_id], tuple(people.values()))


def _participant(row: Any, match: Match) -> Participant:
    """Its other columns, and its player's, are fetched if they are ever used."""
    columns = ["id", "match_id", "seat_name", "player_id", "moved"]
    values = [row.seat_id, match.pk, row.seat_name, row.player_id, row.moved]
    person = Participant.from_db(DEFAULT_DB_ALIAS, columns, values)
    person.match = match
    if row.player_id:
        known = [row.player_id, row.settings]
        person.player = Player.from_db(DEFAULT_DB_ALIAS, ["id", "settings"], known)
    return person
