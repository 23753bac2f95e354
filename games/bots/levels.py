"""Asks a computer player of any level for its move."""

import random
from contextlib import suppress

from games.bots import expert
from games.bots.bot import Advice, Bot, Level
from games.bots.kernel.sampling import CHAIN
from games.bots.search import Search
from games.engine.hand import Hand, shuffled_deal
from games.engine.rules import Rules
from games.engine.scores import Standing
from games.engine.seats import Seat
from games.engine.state import THROW_IN, Phase
from games.engine.view import SeatView

STRONGEST = Level.EXPERT


def advise(bot: Bot, view: SeatView, level: Level) -> Advice:
    if view.rules.chosen.keys() - {"target"} or view.rules.slug == "double-pinochle":
        with suppress(Exception):
            usual = view.phase in ("bid", "name", "play", "discard") and len(view.sitting_out) < 2
            if usual and len(view.rules.deck) < 80 and not view.rules.chosen.get("joker"):
                advice = bot.learner(view) if level is Level.LEARNER else bot.careful(view)
                if advice.action in view.legal:
                    return advice
        return Advice(_simple_move(view), "I made a simple move.")
    if level is Level.LEARNER:
        return bot.learner(view)
    return bot.careful(view) if level is Level.CAREFUL else expert.choose(bot, view)


def _simple_move(view: SeatView) -> str:
    cards = sorted(set(view.cards) & set(view.legal), key=lambda c: (view.ranking.strength[c], c))
    if cards:
        beating = [
            card
            for card in cards
            if view.trick and view.ranking.beats(card, view.ranking.winning(view.trick).action)
        ]
        return (beating or cards)[0] if view.trick or view.due else cards[-1]
    usual = [call for call in ("look", "3", "pass") if call in view.legal]
    return (usual or view.legal)[0]


def warm(rules: Rules, bot: Bot) -> None:
    """Compiles all the code that any house rules of a game need, or loads it from the cache."""
    deals, played = random.Random(0), False
    while not played:
        hand = Hand.dealt(rules, shuffled_deal(rules, Seat.E, deals), Standing())
        while hand.to_act is not None:
            view = hand.view(hand.to_act)
            action = bot.careful(view).action
            if not view.calls or (view.phase is Phase.PLAY and len(view.cards) == 2):
                played = _search(bot, view, action)
            hand = hand.apply(action)


def _search(bot: Bot, view: SeatView, action: str) -> bool:
    """Uses every part of the search that suits the view, and says whether that was in the play."""
    reading = bot.read(view)
    search = Search(reading, "warming")
    search.trial([(action,)], deals := search.deals(CHAIN))
    if view.phase is not Phase.PLAY or action == THROW_IN:
        bot.model.auctioneer.next_spare(reading.kit.tables, reading.auctions, 0, reading.hand, 0)
        return False
    reading.rated_cards()
    search.solved([action], deals)
    return True
