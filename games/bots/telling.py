"""Fills the facts of a position into the sentence for one of Careful's rules of play."""

from games.bots.bot import Advice
from games.engine.cards import SUIT_NAMES, Card, card_name
from games.engine.view import SeatView

ONLY_CARD = "Played the only card that I could."


def card_advice(view: SeatView, card: Card, sentence: str) -> Advice:
    """The sentence may use {card} and {suit}, and during a trick {best} and {winner}."""
    facts = {"card": card_name(card), "suit": SUIT_NAMES.get(view.ranking.suit[card] or "")}
    if view.trick:
        best = view.ranking.winning(view.trick)
        facts |= {"best": card_name(best.action), "winner": best.seat.title}
    return Advice(card, sentence.format(**facts))
