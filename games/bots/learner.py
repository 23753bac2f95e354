"""How a Learner handles cards in any game: it wins what it can, and forgets what has gone."""

from games.bots.bot import Advice
from games.bots.wording.reasons import ONLY_CARD, Reason, card_sentence
from games.engine.cards import Card
from games.engine.view import SeatView

PARTNER_HOLDS_BID = "Passed, since my partner held the bid."


class Beginner(Reason):
    LEAD = "Led the {card}, as high a card as I could.", "Led the {card}, as good a card as I had."
    PARTNER_WINNING = (
        "Played my cheapest card, since my partner was winning.",
        "Played my weakest card, since my partner was winning.",
    )
    WIN = (
        "Beat the {best} as cheaply as I could.",
        "Beat the {best} with the weakest card that would.",
    )
    CANNOT_WIN = (
        "Could not beat the {best}, so played low.",
        "Could not beat the {best}, so played my weakest card.",
    )
    DISCARD = "Discarded the {card}, my weakest card."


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
        return _advice(view, max(cards, key=lambda card: price(view, card)[1]), Beginner.LEAD)
    best = ranking.winning(view.trick)
    if best.seat == view.seat.partner:
        return _advice(view, cards[0], Beginner.PARTNER_WINNING)
    if winners := [card for card in cards if ranking.beats(card, best.action)]:
        return _advice(view, winners[0], Beginner.WIN)
    return _advice(view, cards[0], Beginner.CANNOT_WIN)


def discard_weakest(view: SeatView) -> Advice:
    return _advice(view, by_price(view)[0], Beginner.DISCARD)


def _advice(view: SeatView, card: Card, reason: Reason) -> Advice:
    return Advice(card, card_sentence(view, card, reason))
