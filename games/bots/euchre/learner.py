"""The Euchre Learner: calls on three trumps, and takes every trick that it can."""

from games.bots.bot import Advice
from games.engine.cards import SUITS_BY_NAME, Suit
from games.engine.euchre import ALONE, left_bower, turned_up
from games.engine.state import PASS
from games.engine.view import SeatView
from games.engine.words import count

ENOUGH = 3  # the trumps that it wants for a call


def call(view: SeatView) -> Advice:
    names = [action for action in view.legal if action in SUITS_BY_NAME]
    name = max(names, key=lambda name: _trumps(view, SUITS_BY_NAME[name]))
    trumps = _trumps(view, SUITS_BY_NAME[name])
    held = f"{count(trumps, 'trump')} in {name}"
    if trumps >= view.rules.hand_size:
        return Advice(name + ALONE, f"Went alone, since I would hold {held}.")
    if trumps >= ENOUGH:
        return Advice(name, f"Made trumps, since I would hold {held}.")
    if PASS in view.legal:
        return Advice(PASS, f"Passed, since I would hold {held} and wanted {ENOUGH}.")
    return Advice(name, f"Had to name a suit as dealer, and held {held}.")


def _trumps(view: SeatView, suit: Suit) -> int:
    cards = (*view.cards, turned_up(view)) if len(view.calls) == 3 else view.cards
    trumps = sum(card[1] == suit or card == left_bower(suit) for card in cards)
    return min(trumps, view.rules.hand_size)
