"""Asks a computer player of any level for its move."""

import random

from games.bots import expert
from games.bots.bot import Advice, Bot, Level
from games.engine.hand import Hand, shuffled_deal
from games.engine.rules import Rules
from games.engine.scores import Standing
from games.engine.seats import Seat
from games.engine.view import SeatView

STRONGEST = Level.EXPERT


def advise(bot: Bot, view: SeatView, level: Level) -> Advice:
    if level is Level.LEARNER:
        return bot.learner(view)
    return bot.careful(view) if level is Level.CAREFUL else expert.choose(bot, view)


def warm(rules: Rules, bot: Bot) -> None:
    """Plays one hand, which compiles the game's search or loads it from the cache."""
    hand = Hand.dealt(rules, shuffled_deal(rules, Seat.E, random.Random(0)), Standing())
    while hand.to_act is not None:
        hand = hand.apply(advise(bot, hand.view(hand.to_act), STRONGEST).action)
