"""Brings stored matches to a wanted point quickly, through the use cases and not the pages."""

import random

from games.bots.bot import Level
from games.bots.levels import advise
from games.challenge import sittings
from games.engine.hand import Hand, shuffled_deal
from games.engine.pauses import NEXT, Pause
from games.engine.scores import Standing
from games.engine.seats import PERSON, Seat
from games.models import Match, Status
from games.play import moves
from games.players.devices import Browser
from games.players.tokens import new_token
from games.registry import GAMES


def new_match(token=None, slug="spades", opponents=Level.CAREFUL):
    return moves.start(Browser(token or new_token()), GAMES[slug], opponents)


def set_table(match, hand, pause=Pause.NONE):
    """Puts a hand on a match's table."""
    match.set_hand(hand, ["" if move.seat == PERSON else "Set for a test." for move in hand.moves])
    match.pause = pause
    match.save()
    return match


def seeded(match, seed, dealer=Seat.E, standing=None):
    rules = match.entry.rules
    deal = shuffled_deal(rules, dealer, random.Random(seed))
    return set_table(match, Hand.dealt(rules, deal, standing or Standing()))


def persons_actions(match, level=Level.CAREFUL):
    hand, actions = match.hand, []
    for _ in range(hand.view(PERSON).to_discard or 1):
        actions.append(advise(match.entry.bot, hand.view(PERSON), level).action)
        hand = hand.apply(actions[-1])
    return actions


def advance(match, until, level=Level.CAREFUL, lease=""):
    """Plays on, with a computer player in the person's seat, until `until(match)` or the end."""
    match = Match.objects.get(pk=match.pk)
    while match.is_unfinished and not until(match):
        mine = match.hand.to_act == PERSON
        actions = [NEXT] if match.pause else persons_actions(match, level) if mine else []
        change = moves.think(match, actions)
        assert sittings.save(change, lease) if match.is_challenge else moves.save(change)
    return match


def finish(match, **how):
    match = advance(match, lambda match: False, **how)
    assert match.status == Status.FINISHED
    return match


def hands_played(count):
    return lambda match: match.finished_hands >= count and match.pause == Pause.SCORE


def my_turn(phase="play", tricks=0):
    def reached(match):
        hand = match.hand
        mine = hand.to_act == PERSON and not match.pause
        return mine and hand.phase == phase and len(hand.tricks) >= tricks

    return reached
