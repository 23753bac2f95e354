"""Starts matches, and advances them one move at a time.

A move is thought out with no lock held, and then written only if the step is still the one seen.
"""

import logging
import secrets
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.bots.bot import Advice, Level
from games.bots.levels import STRONGEST, advise
from games.engine.cards import read_action
from games.engine.hand import Hand, Refusal, shuffled_deal
from games.engine.pauses import NEXT, Pause, pause_after_move, pause_after_next
from games.engine.scores import Standing
from games.engine.seats import PERSON, SEATS, Seat
from games.engine.state import Phase
from games.engine.view import SeatView
from games.engine.words import count
from games.models import Match, PlayedHand, Player, Status
from games.models.rows import write_step
from games.players import limits
from games.players.devices import Browser, holding
from games.registry import Game

logger = logging.getLogger(__name__)

LONGEST_THINK = 90  # seconds; a longer gap between moves is time away, and counts as only this
_EVERY_MOVE = ("step", "pause", "record", "reasons", "moved", "seconds", "updated")
_LAST_CARD = ("status", "outcome", "our_score", "their_score", "finished_hands")


def start(browser: Browser, game: Game, opponents: Level) -> Match:
    """A new match, unless one is under way: a doubled Start must not make two."""
    with holding(browser) as player:
        return current_match(player, game) or _deal_match(browser, player, game, opponents)


def restart(browser: Browser, match: Match, opponents: Level) -> Match:
    """Gives up a match and starts another. Posted twice, it still starts only one."""
    with holding(browser) as player:
        if not Match.objects.filter(pk=match.pk).unfinished().exists():
            return start(browser, match.entry, opponents)
        abandon(match)
        return _deal_match(browser, player, match.entry, opponents)


def _deal_match(browser: Browser, player: Player, game: Game, opponents: Level) -> Match:
    limits.spend("matches", browser.address)
    match = Match(player=player, game=game.slug, opponents=opponents)
    deal = shuffled_deal(game.rules, secrets.choice(SEATS))
    match.set_hand(Hand.dealt(game.rules, deal, Standing()), [])
    match.save(force_insert=True)
    return match


def current_match(player: Player, game: Game) -> Match | None:
    """The match last played, if it is unfinished."""
    last = player.matches.ordinary(game.slug).order_by("-updated").first()
    return last if last and last.is_unfinished else None


def abandon(match: Match) -> None:
    """It counts as played and not won, unless the person had yet to move."""
    rows = Match.objects.filter(pk=match.pk)
    rows.filter(status=Status.FINISHED).update(pause=Pause.SCORE)
    rows.filter(status=Status.PLAYING, moved=False, is_challenge=False).delete()
    rows.filter(status=Status.PLAYING).update(status=Status.ABANDONED, step=F("step") + 1)


@dataclass(frozen=True)
class Change:
    """A move that has been made on `match` in memory, and not yet saved."""

    match: Match
    finished: PlayedHand | None = None


def think(match: Match, actions: Sequence[str]) -> Change | None:
    """Makes the person's move or, with no actions, a computer player's. Raises Refusal.

    None means that there was nothing to do: it is not that kind of turn.
    """
    if not match.is_unfinished:
        return None
    actions = [read_action(action) for action in actions]
    if match.pause:
        return _go_on(match) if actions == [NEXT] else None
    if match.hand.to_act != PERSON:
        if actions and actions != [NEXT]:
            raise Refusal(PERSON, "must wait for your turn")
        return None if actions else _advance(match, *_computers_move(match))
    if actions == [NEXT] or not (actions or match.hand.phase is Phase.DISCARD):
        return None
    hand = _persons_move(match.hand, actions)
    match.moved = True
    return _advance(match, hand, [""] * len(actions))


def save(change: Change) -> bool:
    """False if another request moved first, in which case nothing is written."""
    match = change.match
    fields = _EVERY_MOVE + (_LAST_CARD if change.finished else ())
    with transaction.atomic() if change.finished else nullcontext():
        saved = write_step(match, fields)
        if saved and change.finished:
            change.finished.save()
    return saved


def advance_to_person(match: Match) -> None:
    """What the page's own requests do one by one, for a browser without JavaScript."""
    while not match.pause and match.status == Status.PLAYING:
        legal = match.hand.view(PERSON).legal
        forced = len(legal) == 1 and match.hand.phase is Phase.PLAY
        if legal and not (forced and match.player.preferences.auto_play):
            return
        change = think(match, legal)
        if not (change and save(change)):
            return


def hint(match: Match) -> list[Advice]:
    """What the strongest level would do in the person's seat: one action, or every discard."""
    if match.pause or match.hand.to_act != PERSON:
        return []
    return _whole_move(match.entry, match.hand, STRONGEST)[1]


def level_at(seat: Seat, opponents: str) -> Level:
    return STRONGEST if seat.side == PERSON.side else Level(opponents)


def _persons_move(hand: Hand, actions: Sequence[str]) -> Hand:
    due = hand.view(PERSON).to_discard or 1
    if len(actions) != due:
        if hand.phase is Phase.DISCARD:
            raise Refusal(PERSON, f"must discard {count(due, 'card')}, and chose {len(actions)}")
        raise Refusal(PERSON, "must make one move at a time")
    return hand.after_all(actions)


def _computers_move(match: Match) -> tuple[Hand, list[str]]:
    assert match.hand.to_act is not None
    level = level_at(match.hand.to_act, match.opponents)
    hand, choices = _whole_move(match.entry, match.hand, level)
    return hand, [choice.reason for choice in choices]


def _whole_move(game: Game, hand: Hand, level: Level) -> tuple[Hand, list[Advice]]:
    """Discards are chosen one by one, but make a single move."""
    assert hand.to_act is not None
    seat, choices = hand.to_act, []
    for _ in range(hand.view(seat).to_discard or 1):
        choices.append(_ask(game, hand.view(seat), level))
        hand = hand.apply(choices[-1].action)
    return hand, choices


def _ask(game: Game, view: SeatView, level: Level) -> Advice:
    """A computer player's fault must never leave a table stuck."""
    try:
        advice = advise(game.bot, view, level)
        if advice.action in view.legal:
            return advice
        logger.error("%s at %s chose the illegal %r.", level, game.slug, advice.action)
    except Exception:
        logger.exception("%s at %s failed to choose.", level, game.slug)
    return Advice(view.legal[0], "Something went wrong as I chose, so I made the first legal move.")


def _advance(match: Match, hand: Hand, reasons: list[str]) -> Change:
    _take_step(match, pause_after_move(match.hand, hand))
    match.set_hand(hand, match.reasons + reasons)
    if hand.phase is not Phase.OVER:
        return Change(match)
    score = hand.score()
    match.add_score(score)
    return Change(match, PlayedHand.of(match, hand, score, match.reasons))


def _go_on(match: Match) -> Change:
    hand, new_hand = match.hand, match.pause == Pause.SCORE
    _take_step(match, pause_after_next(hand, Pause(match.pause)))
    if new_hand:
        sealed = match.sitting.deal if match.is_challenge else None
        if sealed:
            deal = sealed.cards_for(match.finished_hands + 1)
        else:
            deal = shuffled_deal(hand.rules, hand.dealer.left)
        match.set_hand(Hand.dealt(hand.rules, deal, hand.score().after), [])
    return Change(match)


def _take_step(match: Match, pause: Pause) -> None:
    now = timezone.now()
    if match.status == Status.PLAYING:
        match.seconds += min(max((now - match.updated).total_seconds(), 0), LONGEST_THINK)
    match.step, match.pause, match.updated = match.step + 1, pause, now
