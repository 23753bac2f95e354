"""Sittings at a sealed deal. Only a player's first, uninterrupted, is ranked.

The one page that may see a sitting's cards holds its lease: a token that is not a cookie, so no
other tab has it. Every change here takes the player's lock, so a demotion and a last card cannot
cross.
"""

from django.db import transaction
from django.db.models import QuerySet

from games import bots
from games.bots.bot import Level
from games.challenge import leaderboard
from games.engine.hand import Hand
from games.engine.scores import Standing
from games.models import Match, Player, Practice, SealedDeal, Sitting, Status
from games.models.challenges import CHALLENGE
from games.play import moves
from games.players import devices, limits
from games.players.devices import Browser
from games.players.tokens import hashed


def sittings_of(player: Player | None) -> QuerySet[Sitting]:
    if player is None:
        return Sitting.objects.none()
    return Sitting.objects.filter(match__player=player).select_related("match")


def start(browser: Browser, deal: SealedDeal, opponents: Level, lease: str) -> Match:
    """The same lease again is a retry, and gets the same sitting."""
    with devices.holding(browser) as player:
        sittings = sittings_of(player).filter(deal=deal)
        if retried := sittings.filter(lease_hash=hashed(lease)).first():
            return retried.match
        limits.spend("matches", browser.address)
        interrupted = list(sittings.filter(match__status=Status.PLAYING))
        for sitting in interrupted:
            _demote(sitting, Practice.RESTARTED)
            moves.abandon(sitting.match)
        _, first = player.first_sittings.get_or_create(deal_key=deal.key)
        rules = CHALLENGE.rules
        match = Match(player=player, game=rules.slug, opponents=opponents, is_challenge=True)
        standing = Standing(hands_left=rules.challenge_hands - 1)
        match.set_hand(Hand.dealt(rules, deal.cards_for(1), standing), [])
        match.save(force_insert=True)
        Sitting.objects.create(
            match=match,
            deal=deal,
            deal_key=deal.key,
            deal_title=str(deal),
            practice="" if first else Practice.RESTARTED if interrupted else Practice.REPLAY,
            lease_hash=hashed(lease),
            players_version=bots.VERSION,
        )
        return match


def may_see(match: Match, lease: str) -> bool:
    """Whether the page with this lease may be sent the match's cards."""
    if not match.is_challenge or match.status != Status.PLAYING:
        return True
    return match.sitting.lease_hash == hashed(lease)


def is_ranked_now(match: Match) -> bool:
    """While it is, there is no hint and no coach."""
    return match.is_challenge and match.status == Status.PLAYING and match.sitting.ranked


def continue_as_practice(match: Match, lease: str) -> None:
    with transaction.atomic():
        if sitting := _locked_sitting(match):
            _demote(sitting, Practice.REOPENED)
            sitting.lease_hash = hashed(lease)
            sitting.save(update_fields=["lease_hash"])


def report_hidden(match: Match, lease: str) -> None:
    with transaction.atomic():
        sitting = _locked_sitting(match)
        if sitting and sitting.lease_hash == hashed(lease):
            _demote(sitting, Practice.HIDDEN)


def save(change: moves.Change, lease: str) -> bool:
    """Saves a move if the page still has the lease, and ranks the sitting if that ends it."""
    match = change.match
    if match.status == Status.FINISHED and not change.finished:
        return moves.save(change)  # only going on from the last trick to the result
    with transaction.atomic():
        sitting = _locked_sitting(match)
        if not (sitting and sitting.lease_hash == hashed(lease) and moves.save(change)):
            return False
        if match.status == Status.FINISHED and sitting.ranked:
            leaderboard.enter(sitting)
        return True


def _locked_sitting(match: Match) -> Sitting | None:
    """The sitting as it stands now, if it is still being played."""
    devices.lock(match.player_id)
    sitting = Sitting.objects.filter(
        match=match, match__player=match.player_id, match__status=Status.PLAYING
    ).first()
    if sitting:
        match.sitting = sitting
    return sitting


def _demote(sitting: Sitting, reason: Practice) -> None:
    if sitting.ranked:
        sitting.practice = reason
        sitting.save(update_fields=["practice"])
