"""Translates a Euchre hand for OpenSpiel (`pip install open_spiel`).

OpenSpiel asks for a call in two steps, the suit and later whether alone, with the dealer's discard
between them. It differs from our rules twice: the turned-up card may not be discarded, and a
dealer who is about to sit out discards all the same.
"""

import pyspiel

from games.engine.cards import SUITS_BY_NAME
from games.engine.euchre import ALONE, RANKS
from games.engine.seats import SEATS
from games.engine.state import PASS

GAME = pyspiel.load_game("euchre", {"stick_the_dealer": True, "allow_lone_defender": False})
# Every action in the order of OpenSpiel's numbers. Seats keep our numbers: both go clockwise.
ACTIONS = (*(rank + suit for rank in RANKS for suit in "CDHS"), PASS, *SUITS_BY_NAME, ALONE, "")
NUMBERS = {action: number for number, action in enumerate(ACTIONS)}
WAYS = {NUMBERS[ALONE], NUMBERS[""]}


def state_of(hand):
    """OpenSpiel's state at the same decision."""
    hands, turned_up = [list(cards) for cards in hand.deal.hands], hand.turned_up
    discard = hand.discards[0].action if hand.discards else None
    if discard == turned_up:
        # The nearest position that OpenSpiel allows: another of the dealer's trumps was turned up.
        dealers = hands[hand.dealer]
        turned_up = next(card for card in dealers if card[1] == discard[1])
        dealers[dealers.index(turned_up)] = discard
    state = GAME.new_initial_state()
    state.apply_action(hand.dealer)
    for place in range(hand.rules.hand_size):
        for step in range(len(SEATS)):
            state.apply_action(NUMBERS[hands[(hand.dealer + step) % 4][place]])
    state.apply_action(NUMBERS[turned_up])
    for call in hand.calls:
        state.apply_action(NUMBERS[call.action.removesuffix(ALONE)])
    if hand.phase in ("bid", "discard"):
        return state
    if not asks_way(state):
        state.apply_action(NUMBERS[discard] if discard else state.legal_actions()[0])
    state.apply_action(NUMBERS[ALONE if hand.contract.alone else ""])
    for play in hand.plays:
        state.apply_action(NUMBERS[play.action])
    return state


def asks_way(state):
    """Whether the maker is to say if it goes alone."""
    return set(state.legal_actions()) == WAYS
