"""The Pinochle Learner: counts its meld, aces and trumps, and takes every trick that it can."""

from games.bots.bot import Advice
from games.bots.learner import PARTNER_HOLDS_BID, by_price, play_to_win
from games.bots.pinochle.reasons import Call
from games.engine.cards import SUIT_NAMES, SUITS, Suit, card_name
from games.engine.meld import meld_points
from games.engine.pinochle import high_bid
from games.engine.state import PASS, Phase
from games.engine.view import SeatView

HOPE = 10  # the points that a beginner expects of partner and of luck


def call(view: SeatView) -> Advice:
    trump = max(SUITS, key=lambda suit: meld_points(view.cards, suit) + 2 * _length(view, suit))
    meld, length = meld_points(view.cards, trump), _length(view, trump)
    if view.phase is Phase.NAME:
        suit = SUIT_NAMES[trump]
        return Advice(suit, f"Named {suit}, in which I held {length} and could meld {meld}.")
    if PASS not in view.legal:
        return Advice(view.legal[0], Call.FORCED.sentence)
    high = high_bid(view)
    if high and high.seat == view.seat.partner:
        return Advice(PASS, PARTNER_HOLDS_BID)
    limit = meld + length + sum(card[0] == "A" for card in view.cards) + HOPE
    if len(view.legal) > 1 and int(view.legal[1]) <= limit:
        return Advice(view.legal[1], f"Counted {meld} meld, and hoped for about {limit} in all.")
    return Advice(PASS, f"Passed, since with {meld} meld I hoped for only about {limit} in all.")


def _length(view: SeatView, suit: Suit) -> int:
    return sum(card[1] == suit for card in view.cards)


def play(view: SeatView) -> Advice:
    last = len(view.trick) == 3 and len(view.legal) > 1
    if last and view.ranking.winning(view.trick).seat == view.seat.partner:
        for card in by_price(view):
            if card[0] in "KT":
                return Advice(card, f"Added the {card_name(card)}, a counter, to our trick.")
    return play_to_win(view)
