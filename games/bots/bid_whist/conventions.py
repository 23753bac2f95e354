"""The moves that a partner would hold against Expert, which it makes only for a large gain."""

from games.bots.bid_whist.facts import Facts
from games.bots.bid_whist.reasons import BidWhistPlay
from games.bots.conventions import Fault, by_suit, wasteful
from games.bots.kernel.bits import NONE, SUITLESS, Cards, suit_cards, suit_of
from games.bots.kernel.encoding import EncodedView

# The margins, in points.
THIN_BID = 0.1
WASTE, AGAINST_PLAY, NEVER = 0.2, 1.0, 20.0
# The margin for leading another suit than Careful does, by Careful's reason.
RETURNS: dict[int, float] = {
    BidWhistPlay.RETURN_SUIT: AGAINST_PLAY,
    BidWhistPlay.TRUMP_TO_PARTNER: WASTE,
}


def card_faults(encoded: EncodedView, facts: Facts, usual: int, reason: int) -> list[Fault]:
    return [
        Fault(0 if encoded.position.played else SUITLESS, NEVER),
        Fault(~suit_cards(suit_of(usual)), RETURNS.get(reason, 0.0)),
        Fault(wasteful(encoded), WASTE),
    ]


def discard_margin(encoded: EncodedView, thrown: Cards, usual: Cards) -> float:
    trump, hand = encoded.rules.trump, encoded.hand
    if thrown & ~usual & suit_cards(trump):
        return NEVER
    fewer_voids = len(by_suit(hand & ~thrown)) > len(by_suit(hand & ~usual))
    return AGAINST_PLAY if trump != NONE and fewer_voids else 0.0
