"""Who sits where at a match, and which of them a page is drawn for."""

from dataclasses import dataclass, field
from typing import Any, Self, cast
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS
from django.db.models import F, OuterRef, QuerySet, Subquery

from games.bots.bot import Level
from games.bots.levels import STRONGEST
from games.engine.seats import SEATS, Seat
from games.engine.view import SeatView
from games.models import Match, Participant, Player
from games.models.prepared import Prepared

USUAL_SEAT = Seat.S


@dataclass(frozen=True)
class Viewer:
    """One person at a match, with everybody who is seated there. All share one `Match` object."""

    own: Participant
    people: tuple[Participant, ...]
    _last_view: dict[str, object] = field(default_factory=dict, init=False, compare=False)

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
        hand, last = self.match.hand, self._last_view
        if hand is not last.get("hand"):
            last.update(hand=hand, view=hand.view(self.seat))
        return cast(SeatView, last["view"])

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


@Prepared
def _match_at(match_id: str, token_hash: str) -> QuerySet[Match]:
    """With the seat of whoever uses that device, and any one other seat."""
    others = Participant.objects.filter(match=OuterRef("pk")).exclude(pk=OuterRef("seat_id"))
    seats = Match.objects.filter(pk=match_id).annotate(
        seat_id=F("participants__id"),
        seat_name=F("participants__seat_name"),
        moved=F("participants__moved"),
        left_in=F("participants__left_in"),
        player_id=F("participants__player"),
        settings=F("participants__player__settings"),
        device=F("participants__player__devices__token_hash"),
    )
    return seats.annotate(other_seat=Subquery(others.values("pk")[:1])).filter(device=token_hash)


@Prepared
def _people_at(match_id: str) -> QuerySet[Participant]:
    names = {name: F(f"player__{name}") for name in ("alias", "name", "name_reset")}
    return Participant.objects.filter(match=UUID(match_id)).annotate(**names).order_by("pk")


def find_viewer(match_id: UUID, token_hash: str) -> Viewer | None:
    """The person who uses that device, if they sit at that match.

    It takes one query, and a second for the people at a table that is shared. Any column that these
    leave out is fetched if it is ever used.
    """
    found: list[Any] = _match_at(match_id.hex, token_hash)
    if not found:
        return None
    [match] = found
    people = _everybody_at(match) if match.other_seat else [_sole_participant(match)]
    for own in people:
        if own.player and own.player_id == match.player_id:
            own.player.settings = match.settings
            return Viewer(own, tuple(people))
    return None  # the player was deleted or linked to another between the two queries


def _everybody_at(match: Match) -> list[Participant]:
    people: list[Any] = _people_at(match.pk.hex)
    for row in people:
        row.match = match
        if row.player_id:
            values = [row.player_id, row.alias, row.name, row.name_reset]
            columns = ["id", "alias", "name", "name_reset"]
            row.player = Player.from_db(DEFAULT_DB_ALIAS, columns, values)
    return people


def _sole_participant(row: Any) -> Participant:
    columns = ["id", "match_id", "seat_name", "player_id", "moved", "stood_in", "left_in"]
    values = [row.seat_id, row.pk, row.seat_name, row.player_id, row.moved, False, row.left_in]
    person = Participant.from_db(DEFAULT_DB_ALIAS, columns, values)
    person.match = row
    person.player = Player.from_db(DEFAULT_DB_ALIAS, ["id"], [row.player_id])
    return person
