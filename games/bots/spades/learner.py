"""The Spades Learner: counts high cards, and takes every trick that it can."""

from games.bots.bot import Advice
from games.bots.learning import by_price, play_to_win
from games.engine.spades import NIL, TRICKS, bids_of
from games.engine.state import Phase, SeatView
from games.engine.words import count


def choose(view: SeatView) -> Advice:
    partners = bids_of(view)[view.seat.partner]
    if view.phase is Phase.BID:
        return _bid(view, TRICKS - (partners or 0))
    if partners == NIL and view.trick and len(view.legal) > 1:
        best = view.ranking.winning(view.trick)
        winners = [card for card in by_price(view) if view.ranking.beats(card, best.action)]
        if winners and best.seat == view.seat.partner:
            return Advice(winners[0], "Overtook my partner, who had bid Nil.")
    if bids_of(view)[view.seat] == NIL:
        return Advice(by_price(view)[0], "Played my lowest card, since I had bid Nil.")
    return play_to_win(view)


def _bid(view: SeatView, room: int) -> Advice:
    high = sum(card[0] in "AK" or card == "QS" for card in view.cards)
    long = max(sum(card[1] == "S" for card in view.cards) - 3, 0)
    counted = f"Counted {count(high, 'high card')} and {count(long, 'long spade')}"
    if room == 0 and "AS" not in view.cards:
        return Advice(str(NIL), "Bid Nil, since my partner had bid all thirteen tricks.")
    if high + long > room:
        return Advice(str(max(room, 1)), f"{counted}, but my partner's bid left no room for them.")
    if high + long == 0:
        return Advice("1", "Counted no tricks, but did not dare to bid Nil.")
    return Advice(str(high + long), f"{counted}.")
