"""Bid Whist's computer players."""

from games.bots.bid_whist import bidding, conventions, learner, playing
from games.bots.bid_whist.discarding import losers
from games.bots.bid_whist.model import BidWhistModel
from games.bots.bot import Bot, Words
from games.bots.conventions import FIRM, NEVER
from games.bots.kernel.bits import SUITLESS, Cards, in_row, row
from games.bots.reading import Reading
from games.bots.sight import by_suit
from games.engine.bid_whist import KINDS, Bid
from games.engine.view import SeatView


def _top_cards(hand: Cards) -> Cards:
    """Each suit's unbroken run from its ace."""
    return sum(in_row(row(hand, suit) & ~losers(row(hand, suit)), suit) for suit in range(4))


class BidWhistBot(Bot):
    model = BidWhistModel()
    words = Words(trick="book", spoils="books")

    learner_call = staticmethod(learner.call)
    call_idea = staticmethod(bidding.call_idea)
    call_habit = staticmethod(bidding.call_habit)
    conventions = staticmethod(conventions.conventions)
    rule_of_thumb = staticmethod(playing.rule_of_thumb)

    def spare_margin(self, reading: Reading, chosen: Cards, usual: Cards) -> float:
        if usual & ~chosen & SUITLESS:
            return NEVER
        hand = reading.hand
        fewer_voids = reading.trumps and len(by_suit(hand & ~chosen)) > len(by_suit(hand & ~usual))
        winner_lost = chosen & ~usual & _top_cards(hand)
        return super().spare_margin(reading, chosen, usual) + FIRM * bool(
            fewer_voids or winner_lost
        )

    def name(self, view: SeatView, action: str) -> str:
        if action.partition("-")[2] in KINDS:
            return f"a bid of {Bid.read(action).words}"
        return super().name(view, action)
