"""Writes a player's save file. It holds finished hands only, so never a card still hidden."""

import json
from collections import defaultdict
from typing import Any

from games.engine.hand_record import by_side
from games.models import Participant, PlayedHand, Player, Sitting
from games.players.preferences import Preferences, preferences_of
from games.transfer.save_file.schema import FORMAT, VERSION


def write_save(player: Player | None) -> bytes:
    document: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "name": "",
        "settings": Preferences().model_dump(),
        "first_sittings": [],
        "matches": [],
    }
    if player:
        spent = player.first_sittings.order_by("deal_key").values_list("deal_key", "spent")
        document |= {
            "name": player.name,
            "settings": preferences_of(player).model_dump(),
            "matches": _matches(player),
            "first_sittings": [{"deal": str(key), "spent": at.isoformat()} for key, at in spent],
        }
    # Plain ASCII, so that no editor's choice of encoding can spoil it.
    return json.dumps(document, separators=(",", ":")).encode()


def _matches(player: Player) -> list[dict[str, Any]]:
    # Matches are read first, and a hand that finishes meanwhile is left out, so the two agree.
    seats = list(player.participations.listed().order_by("match__started", "match__updated"))
    finished = {own.match_id: own.match.finished_hands for own in seats}
    sittings = {sitting.pk: sitting for sitting in Sitting.objects.filter(match__players=player)}
    hands = defaultdict(list)
    rows = PlayedHand.objects.filter(match__players=player).order_by("number")
    for match_id, number, record, reasons in rows.values_list(
        "match", "number", "record", "reasons"
    ).iterator():
        if number <= finished.get(match_id, 0):
            hands[match_id].append({**record, "reasons": reasons})
    return [_match(own, sittings.get(own.match_id), hands[own.match_id]) for own in seats]


def _match(
    own: Participant, sitting: Sitting | None, hands: list[dict[str, Any]]
) -> dict[str, Any]:
    match = own.match
    return {
        "id": str(match.origin),
        "game": match.game,
        "options": match.options,
        "seat": own.seat_name,
        "opponents": match.opponents,
        "status": match.status,
        "scores": by_side(match.scores),
        "moved": own.moved,
        "seconds": round(match.seconds, 3),
        "started": match.started.isoformat(),
        "updated": match.stamp,
        "resumed_from": match.resumed_from,
        "challenge": sitting
        and {
            "deal": str(sitting.deal_key),
            "title": sitting.deal_title,
            "practice": sitting.practice,
            "players_version": sitting.players_version,
        },
        "hands": hands,
    }
