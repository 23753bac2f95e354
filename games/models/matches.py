"""Matches and their finished hands."""

import hashlib
import json
import uuid
from datetime import UTC
from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from games.engine.hand import Hand
from games.engine.hand_record import read_record, write_record
from games.engine.pauses import Pause
from games.engine.scores import HandScore
from games.engine.seats import Side
from games.models.players import Player
from games.registry import GAMES, Game


class Status(models.TextChoices):
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class Outcome(models.TextChoices):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"


class MatchQuerySet(models.QuerySet["Match"]):
    def ordinary(self, slug: str) -> Self:
        return self.filter(game=slug, is_challenge=False)

    def unfinished(self) -> Self:
        """A match is decided by its last card, but stays open until that trick has been seen."""
        return self.filter(Q(status=Status.PLAYING) | Q(status=Status.FINISHED, pause=Pause.TRICK))

    def played(self) -> Self:
        return self.exclude(status=Status.PLAYING)

    def without_cards(self) -> Self:
        return self.defer("record", "reasons")


class Match(models.Model):
    """It holds its current hand, so a move reads one row and writes one, however long the match."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    origin = models.UUIDField(default=uuid.uuid4)  # its id in save files, shared by every copy
    player = models.ForeignKey(Player, models.CASCADE, related_name="matches")
    game = models.CharField(max_length=20)
    opponents = models.CharField(max_length=10)
    is_challenge = models.BooleanField(default=False)
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    outcome = models.CharField(max_length=5, choices=Outcome, blank=True)
    our_score = models.IntegerField(default=0)
    their_score = models.IntegerField(default=0)

    step = models.PositiveIntegerField(default=0)
    pause = models.CharField(max_length=5, blank=True)
    finished_hands = models.PositiveIntegerField(default=0)
    record = models.JSONField(default=dict)
    reasons = models.JSONField(default=list)  # one for each action; empty for the person's

    moved = models.BooleanField(default=False)  # whether the person has
    seconds = models.FloatField(default=0)
    started = models.DateTimeField(default=timezone.now)
    updated = models.DateTimeField("last played", default=timezone.now)
    # For each time that it was resumed from a save file, the `stamp` of the copy that was saved.
    resumed_from = models.JSONField(default=list, blank=True)

    objects = MatchQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "matches"
        # With the admin's filters in it, a filter that few matches pass reads only this index.
        indexes = [
            models.Index(
                fields=["updated", "game", "is_challenge", "status", "opponents"],
                name="last_played",
            )
        ]

    def __str__(self) -> str:
        return f"{self.title}, {self.started:%Y-%m-%d %H:%M}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.pk])

    @property
    def entry(self) -> Game:
        return GAMES[self.game]

    @property
    def title(self) -> str:
        return f"{self.entry.title} Challenge" if self.is_challenge else self.entry.title

    @property
    def is_unfinished(self) -> bool:
        decided = self.status == Status.FINISHED
        return self.status == Status.PLAYING or (decided and self.pause == Pause.TRICK)

    @property
    def hand_number(self) -> int:
        """The number of the hand on the table."""
        return self.finished_hands + (self.hand.to_act is not None)

    @property
    def margin(self) -> int:
        return self.our_score - self.their_score

    @property
    def stamp(self) -> str:
        """Changes with every move, so it tells whether a copy was played on after it was saved."""
        return self.updated.astimezone(UTC).isoformat()

    @cached_property
    def hand(self) -> Hand:
        return read_record(self.entry.rules, self.record)

    def set_hand(self, hand: Hand, reasons: list[str]) -> None:
        self.hand, self.record, self.reasons = hand, write_record(hand), reasons

    def add_score(self, score: HandScore) -> None:
        self.finished_hands += 1
        self.our_score, self.their_score = score.after.scores
        if score.ends_match:
            outcomes = {Side.NS: Outcome.WON, Side.EW: Outcome.LOST, None: Outcome.DRAWN}
            self.status, self.outcome = Status.FINISHED, outcomes[score.winner]


class PlayedHand(models.Model):
    """A finished hand. Its figures are North-South's, copied out so that totals need no replay."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="hands", db_index=False)
    number = models.PositiveIntegerField()
    record = models.JSONField()
    reasons = models.JSONField()
    digest = models.CharField(max_length=16)  # tells whether two copies of a match agree
    grades = models.JSONField(null=True, blank=True)  # the coach's, once asked for

    our_score = models.IntegerField()  # the totals after it
    their_score = models.IntegerField()
    made = models.BooleanField(null=True)  # null with no contract
    nils = models.PositiveSmallIntegerField()
    nils_made = models.PositiveSmallIntegerField()
    bags = models.PositiveSmallIntegerField()

    class Meta:
        verbose_name = "finished hand"
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_hand_a_number")
        ]

    def __str__(self) -> str:
        return f"Hand {self.number}"

    @classmethod
    def of(cls, match: Match, hand: Hand, score: HandScore, reasons: list[str]) -> Self:
        """The hand whose score has just been added to the match."""
        record, ours = write_record(hand), score.sides[Side.NS]
        # The kitty's order is left out: a file may have it in another, and it decides nothing.
        played = [hand.dealer, hand.deal.hands, record["actions"]]
        return cls(
            match=match,
            number=match.finished_hands,
            record=record,
            reasons=reasons,
            digest=hashlib.sha256(json.dumps(played).encode()).hexdigest()[:16],
            our_score=score.after.scores[Side.NS],
            their_score=score.after.scores[Side.EW],
            made=ours.made,
            nils=len(ours.nils),
            nils_made=sum(ours.nils),
            bags=ours.new_bags,
        )

    @cached_property
    def hand(self) -> Hand:
        return read_record(GAMES[self.record["game"]].rules, self.record)
