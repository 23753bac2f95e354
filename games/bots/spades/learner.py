"""The Spades Learner: it counts high cards, wins what it can, and forgets what has gone."""

from games.bots.bot import Advice
from games.bots.learning import by_price, play_to_win
from games.engine.cards import RANKS, SUITS, Card, card_name
from games.engine.spades import NIL, SPADES, TRICKS, bids_of
from games.engine.state import Phase
from games.engine.view import SeatView
from games.engine.words import count, series


def choose(view: SeatView) -> Advice:
    bids = bids_of(view)
    if view.phase is Phase.BID:
        return _bid(view.cards, bids[view.seat.partner])
    if len(view.legal) == 1:
        return play_to_win(view)
    if bids[view.seat] == NIL:
        return _duck(view, "I had bid Nil")
    if bids[view.seat.partner] == NIL and not view.taken[view.seat.partner]:
        return _cover(view)
    if not any(side.needs for side in SPADES.summary(view, view.seat, view.cards).sides):
        return _duck(view, "both sides had made their bids")
    return _follow(view) if view.trick else _lead(view)


def _rank(card: Card) -> int:
    return RANKS.index(card[0])


def _suit(cards: tuple[Card, ...], suit: str) -> list[Card]:
    return [card for card in cards if card[1] == suit]


def _bid(cards: tuple[Card, ...], partners: int | None) -> Advice:
    spades, room = _suit(cards, "S"), TRICKS - (partners or 0)
    guarded = [card for card in cards if card[0] == "K" and len(_suit(cards, card[1])) > 1]
    kings = [card for card in guarded if card == "KS" or len(_suit(cards, card[1])) < 6]
    high = sum(card[0] == "A" for card in cards) + len(kings) + ("QS" in cards and len(spades) > 2)
    long = max(len(spades) - 3, 0)
    counts = ((high, "high card"), (long, "long spade"))
    counted = f"Counted {series([count(number, noun) for number, noun in counts if number])}"
    if room == 0 and not _sure_spades(spades):
        return Advice(str(NIL), "Bid Nil, since my partner had bid all thirteen tricks.")
    if partners != NIL and not long and _looks_like_nil(cards):
        return Advice(str(NIL), "Bid Nil, since I had no high spade and a low card in each suit.")
    if high + long > room:
        return Advice(str(max(room, 1)), f"{counted}, but my partner's bid left no room for all.")
    if high + long == 0:
        return Advice("1", "Counted no tricks, but did not dare to bid Nil.")
    return Advice(str(high + long), f"{counted}.")


def _sure_spades(spades: list[Card]) -> int:
    """The third best of a hand wins if at most two spades of the other hands beat it, and so on."""
    places = enumerate(reversed(spades), start=1)
    return max([0, *(2 * place + _rank(card) - len(RANKS) for place, card in places)])


def _looks_like_nil(cards: tuple[Card, ...]) -> bool:
    suits = [held for suit in SUITS if (held := _suit(cards, suit))]
    return (
        all(_rank(held[0]) <= RANKS.index("8") for held in suits)
        and all(_rank(card) <= RANKS.index("T") for card in _suit(cards, "S"))
        and sum(card[0] in "AK" for card in cards) <= 1
    )


def _lead(view: SeatView) -> Advice:
    cards = by_price(view)
    if high := [card for card in cards if card[0] in "AK"]:
        card = max(high, key=_rank)
        return Advice(card, f"Led the {card_name(card)}, hoping that it would win.")
    card = min(cards, key=lambda card: (card[1] == "S", len(_suit(view.cards, card[1]))))
    return Advice(card, "Led low from a short suit, having no ace or king that I could lead.")


def _follow(view: SeatView) -> Advice:
    best, top = view.ranking.winning(view.trick), by_price(view)[-1]
    partner_safe = best.seat == view.seat.partner and _rank(best.action) >= RANKS.index("Q")
    following = top[1] == view.ranking.led(view.trick)
    if len(view.trick) < 3 and following and view.ranking.beats(top, best.action):
        if top[0] == "A" and not partner_safe:
            return Advice(top, "Played my ace to try to win the trick.")
        if len(view.trick) == 2 and not partner_safe:
            return Advice(top, "Third to play, I went as high as I could.")
    return play_to_win(view)


def _duck(view: SeatView, why: str) -> Advice:
    cards = by_price(view)
    if view.trick:
        best = view.ranking.winning(view.trick).action
        if losers := [card for card in cards if not view.ranking.beats(card, best)]:
            return Advice(max(losers, key=_rank), f"Played my highest losing card, since {why}.")
    return Advice(min(cards, key=_rank), f"Played my lowest card, since {why}.")


def _cover(view: SeatView) -> Advice:
    cards = by_price(view)
    if not view.trick:
        return Advice(max(cards, key=_rank), "Led my highest card, since my partner had bid Nil.")
    best = view.ranking.winning(view.trick)
    winners = [card for card in cards if view.ranking.beats(card, best.action)]
    if winners and best.seat == view.seat.partner:
        return Advice(winners[0], "Overtook my partner, who had bid Nil.")
    if winners and len(view.trick) == 1 and winners[0][1] == best.action[1]:
        return Advice(winners[-1], "Played high ahead of my partner, who had bid Nil.")
    if best.seat == view.seat.partner:
        return Advice(cards[0], "Could not overtake my partner, so played low.")
    return play_to_win(view)
