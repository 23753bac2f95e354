"""The one way that matches join a player's, whether they come by link or in a save file.

Copies of a match share its `origin`. A copy that another has gone beyond is dropped, and copies
that went on differently are both kept.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple
from uuid import UUID

from games.models import (
    FirstSitting,
    Match,
    Participant,
    PlayedHand,
    Player,
    Practice,
    Result,
    Sitting,
    Status,
)

BATCH = 200
_NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(eq=False)
class Copy:
    """One copy of a match, as the person who sits in `own` has it."""

    own: Participant
    sitting: Sitting | None
    trail: tuple[str, ...]  # its finished hands' digests
    hands: list[PlayedHand] = field(default_factory=list)  # those not yet stored

    @property
    def match(self) -> Match:
        return self.own.match

    @property
    def stored(self) -> bool:
        return not self.match._state.adding

    @property
    def played_here(self) -> bool:
        """Whether it is a sitting that this site watched, and so can vouch for."""
        return self.sitting is not None and not self.sitting.imported


class Belongings(NamedTuple):
    copies: list[Copy]
    spent: Mapping[UUID, datetime]  # first sittings, by deal
    from_file: bool = False


class Merge(NamedTuple):
    added: list[Copy]
    dropped: list[Copy]  # from either side
    advanced: int  # how many of the added replace an older copy
    demoted: list[Copy]
    spent: dict[UUID, datetime]  # the first sittings that are new, or earlier than was known


def belongings_of(player: Player) -> Belongings:
    trails = defaultdict(list)
    hands = PlayedHand.objects.filter(match__players=player).order_by("number")
    for match_id, digest in hands.values_list("match", "digest"):
        trails[match_id].append(digest)
    sittings = {sitting.pk: sitting for sitting in Sitting.objects.filter(match__players=player)}
    copies = [
        Copy(own, sittings.get(own.match_id), tuple(trails[own.match_id]))
        for own in player.participations.listed().order_by("match__started", "match__updated")
    ]
    return Belongings(copies, dict(player.first_sittings.values_list("deal_key", "spent")))


def plan(held: Belongings, coming: Belongings) -> Merge:
    """What taking these belongings in would do. It changes nothing."""
    families = defaultdict(list)
    for copy in held.copies:
        families[copy.match.origin].append(copy)
    dropped, replacing = [], set()
    for copy in coming.copies:
        family = families[copy.match.origin]
        if any(_covers(other, copy) for other in family):
            dropped.append(copy)
            continue
        if behind := [other for other in family if _covers(copy, other)]:
            replacing.add(copy)
        dropped += behind
        family[:] = [other for other in family if other not in behind] + [copy]
    gone = set(dropped)
    added = [copy for copy in coming.copies if copy not in gone]
    kept = [copy for copy in held.copies if copy not in gone]
    spent = {key: at for key, at in coming.spent.items() if at < held.spent.get(key, _NEVER)}
    demoted = _outranked(kept, added, held, coming)
    return Merge(added, dropped, len(replacing - gone), demoted, spent)


def take_in(player: Player, coming: Belongings) -> Merge:
    """Call it inside a transaction that holds the player's lock."""
    merge = plan(belongings_of(player), coming)
    for copy in merge.demoted:
        assert copy.sitting
        copy.sitting.practice = Practice.MERGED
        if copy.stored:
            copy.sitting.save(update_fields=["practice"])
            Result.objects.filter(sitting=copy.sitting).delete()
    for ids in _stored_ids(merge.dropped):
        Match.objects.filter(pk__in=ids).delete()
    moving = [copy.own.pk for copy in merge.added if copy.stored]
    for start in range(0, len(moving), BATCH):
        Participant.objects.filter(pk__in=moving[start : start + BATCH]).update(player=player)
    new = [copy for copy in merge.added if not copy.stored]
    for copy in new:
        copy.own.player = player
    Match.objects.bulk_create([copy.match for copy in new], BATCH)
    Participant.objects.bulk_create([copy.own for copy in new], BATCH)
    PlayedHand.objects.bulk_create([hand for copy in new for hand in copy.hands], BATCH)
    Sitting.objects.bulk_create([copy.sitting for copy in new if copy.sitting], BATCH)
    FirstSitting.objects.bulk_create(
        [FirstSitting(player=player, deal_key=key, spent=at) for key, at in merge.spent.items()],
        BATCH,
        update_conflicts=True,
        unique_fields=["player", "deal_key"],
        update_fields=["spent"],
    )
    return merge


def _stored_ids(copies: list[Copy]) -> Iterable[list[UUID]]:
    ids = [copy.match.pk for copy in copies if copy.stored]
    return (ids[start : start + BATCH] for start in range(0, len(ids), BATCH))


def _covers(copy: Copy, other: Copy) -> bool:
    """Whether nothing would be lost by keeping `copy` and dropping `other`."""
    mine, theirs = copy.match, other.match
    if _setup(copy) != _setup(other) or other.played_here:
        return False
    if copy.trail[: len(other.trail)] != other.trail:
        return False
    played_on = len(copy.trail) > len(other.trail) or _has_begun_hand(copy)
    if _has_begun_hand(other):
        # That hand may go only if it was left as it was saved, and dealt anew from the file.
        return played_on and theirs.stamp in mine.resumed_from
    if played_on or mine.is_challenge or mine.status == theirs.status:
        return True
    return _last_word(mine) > _last_word(theirs)


def _setup(copy: Copy) -> tuple[object, ...]:
    return copy.match.game, copy.match.options, copy.match.kind, copy.own.seat


def _last_word(match: Match) -> tuple[datetime, bool]:
    """Orders two copies with the same hands, of which one was given up."""
    return match.updated, match.status == Status.ABANDONED


def _has_begun_hand(copy: Copy) -> bool:
    """Whether the person has moved in a hand that no save file holds yet."""
    if not copy.stored or copy.match.status != Status.PLAYING:
        return False
    hand = copy.match.hand
    return hand.to_act is not None and any(move.seat == copy.own.seat for move in hand.moves)


def _outranked(
    kept: list[Copy], added: list[Copy], held: Belongings, coming: Belongings
) -> list[Copy]:
    """The ranked sittings that turn out not to have been the first at their deal.

    The side that saw the cards first stands. But a file's dates cannot be checked, so against a
    file, a sitting played on this site always does.
    """
    ranked = defaultdict(list)
    for copy in (*kept, *added):
        if copy.sitting and copy.sitting.ranked:
            ranked[copy.sitting.deal_key].append(copy)
    ours, losers = set(kept), []
    for key, rivals in ranked.items():
        seen = {True: held.spent.get(key, _NEVER), False: coming.spent.get(key, _NEVER)}
        # Both sides may know of the same first sitting, through an earlier file or link.
        rivals.sort(key=lambda copy: (copy.match.started, not copy.played_here))
        first = [copy for copy in rivals if seen[copy in ours] == min(seen.values())]
        vouched = [copy for copy in rivals if copy.played_here and coming.from_file]
        losers += [copy for copy in rivals if copy not in (vouched + first)[:1]]
    return losers
