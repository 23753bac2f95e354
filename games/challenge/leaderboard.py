"""The Top 10 tables: public ones for each deal, and a player's own across deals."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import F, Sum

from games.models import Player, Result, SealedDeal, Sitting, Status, Tally

TOP = 10
MEASURES = {"score": "Highest team score", "margin": "Widest margin"}


class Row(NamedTuple):
    rank: int
    name: str
    opponents: str
    value: int
    mine: bool = False
    url: str = ""


class Board(NamedTuple):
    measure: str
    title: str
    rows: list[Row]  # the top ten, and then the player's own if it is not among them

    @property
    def own(self) -> Row | None:
        return next((row for row in self.rows if row.mine), None)


def enter(sitting: Sitting) -> None:
    match = sitting.match
    assert sitting.deal_id
    result = Result.objects.create(
        sitting=sitting,
        deal_id=sitting.deal_id,
        opponents=match.opponents,
        score=match.our_score,
        margin=match.margin,
    )
    _count(result, +1)


def set_hidden(results: Iterable[Result], hidden: bool) -> None:
    for result in results:
        with transaction.atomic():
            if Result.objects.filter(pk=result.pk, hidden=not hidden).update(hidden=hidden):
                _count(result, -1 if hidden else +1)


def uncount_deleted(instance: Result, **kwargs: Any) -> None:
    """Connected to post_delete, since results also go when their player does."""
    if not instance.hidden:
        _count(instance, -1)


def _count(result: Result, change: int) -> None:
    for measure in MEASURES:
        tally, _ = Tally.objects.get_or_create(
            deal_id=result.deal_id,
            measure=measure,
            value=getattr(result, measure),
            opponents=result.opponents,
        )
        Tally.objects.filter(pk=tally.pk).update(count=F("count") + change)


def public_boards(deal: SealedDeal, player: Player | None, opponents: str = "") -> list[Board]:
    scope = {"deal": deal, "opponents": opponents} if opponents else {"deal": deal}
    own = _own_result(deal, player, opponents)
    boards = []
    for measure, title in MEASURES.items():
        ordered = Result.objects.filter(hidden=False, **scope).order_by(f"-{measure}", "id")
        top = list(ordered[:TOP])
        owners = Player.objects.filter(matches__in=[result.sitting_id for result in top])
        names = {owner.match_id: str(owner) for owner in owners.annotate(match_id=F("matches"))}
        values = [getattr(result, measure) for result in top]
        rows = [
            Row(rank, names.get(result.sitting_id, ""), result.opponents, value, result == own)
            for rank, result, value in zip(_ranks(values), top, values, strict=True)
        ]
        if own and own not in top:
            value = getattr(own, measure)
            better = Tally.objects.filter(measure=measure, value__gt=value, **scope)
            rank = 1 + better.aggregate(total=Sum("count", default=0))["total"]
            rows.append(Row(rank, str(player), own.opponents, value, mine=True))
        boards.append(Board(measure, title, rows))
    return boards


def _own_result(deal: SealedDeal, player: Player | None, opponents: str) -> Result | None:
    """Found from the player's side, so that no query plan walks the deal's results for it."""
    if player is None:
        return None
    sittings = player.matches.filter(is_challenge=True).values("pk")
    for result in Result.objects.filter(sitting__in=sittings):
        if result.deal_id == deal.pk and not result.hidden and opponents in ("", result.opponents):
            return result
    return None


def personal_boards(player: Player | None, opponents: str = "") -> list[Board]:
    """These include results imported from a save file."""
    ranked = Sitting.objects.filter(practice="", match__status=Status.FINISHED)
    ranked = ranked.filter(match__player=player) if player else ranked.none()
    if opponents:
        ranked = ranked.filter(match__opponents=opponents)
    ours = F("match__our_score")
    ranked = ranked.select_related("match").annotate(
        score=ours, margin=ours - F("match__their_score")
    )
    boards = []
    for measure, title in MEASURES.items():
        top = list(ranked.order_by(f"-{measure}", "match__started")[:TOP])
        values = [getattr(sitting, measure) for sitting in top]
        rows = [
            Row(rank, s.deal_title, s.match.opponents, value, url=s.match.get_absolute_url())
            for rank, s, value in zip(_ranks(values), top, values, strict=True)
        ]
        boards.append(Board(measure, title, rows))
    return boards


def _ranks(values: Sequence[int]) -> list[int]:
    """Ties share a rank: 1, 2, 2, 4."""
    return [values.index(value) + 1 for value in values]
