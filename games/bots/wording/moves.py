"""Names a move as a noun, or tells it as a deed."""

from games.engine.cards import SUITS_BY_NAME, card_name, is_card
from games.engine.state import PASS, Phase
from games.engine.view import SeatView


def noun(action: str) -> str:
    """The moves that are named alike in every game: cards, passes, suits and plain numbers."""
    if is_card(action):
        return f"the {card_name(action)}"
    if action in SUITS_BY_NAME:
        return f"{action} as trumps"
    if action.isdigit():
        return f"a bid of {action}"
    return "a pass" if action == PASS else action


def deed(view: SeatView, action: str) -> str:
    """A move as the start of a sentence: "Trumped with the 4 of spades"."""
    if not is_card(action):
        words = view.rules.call_words(view, len(view.calls), action)
        return words[0].upper() + words[1:]
    return f"{_verb(view, action)} the {card_name(action)}"


def _verb(view: SeatView, card: str) -> str:
    if view.phase is Phase.DISCARD:
        return "Discarded"
    if not view.trick:
        return "Led"
    ranking = view.ranking
    best, following = ranking.winning(view.trick), ranking.suit[card] == ranking.led(view.trick)
    if ranking.beats(card, best.action):
        if ranking.suit[card] == ranking.trump and not following:
            return "Trumped with"
        return f"Beat the {card_name(best.action)} with"
    if not following:
        return "Threw"
    could_win = any(ranking.beats(other, best.action) for other in view.legal)
    return "Ducked with" if could_win and best.seat.side != view.seat.side else "Played"
