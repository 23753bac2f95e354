"""How a Learner plays cards in any game: it wins what it can, and forgets what has gone."""

from games.bots.bot import Advice
from games.bots.telling import ONLY_CARD
from games.engine.cards import Card, card_name
from games.engine.view import SeatView


def price(view: SeatView, card: Card) -> tuple[bool, int]:
    """Orders cards from the one missed least to the one missed most."""
    ranking = view.ranking
    trump = ranking.trump is not None and ranking.suit[card] == ranking.trump
    return trump, ranking.strength[card] if ranking.suit[card] else -1


def by_price(view: SeatView) -> list[Card]:
    return sorted(view.legal, key=lambda card: price(view, card))


def play_to_win(view: SeatView) -> Advice:
    cards, ranking = by_price(view), view.ranking
    if len(cards) == 1:
        return Advice(cards[0], ONLY_CARD)
    if not view.trick:
        card = max(cards, key=lambda card: price(view, card)[1])
        return Advice(card, f"Led the {card_name(card)}, as high a card as I could.")
    best = ranking.winning(view.trick)
    if best.seat == view.seat.partner:
        return Advice(cards[0], "Played my cheapest card, since my partner was winning.")
    if winners := [card for card in cards if ranking.beats(card, best.action)]:
        return Advice(winners[0], f"Beat the {card_name(best.action)} as cheaply as I could.")
    return Advice(cards[0], f"Could not beat the {card_name(best.action)}, so played low.")
