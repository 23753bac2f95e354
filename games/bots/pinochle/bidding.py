"""Careful's bid, and its choice of trumps."""

from typing import NamedTuple

from games.bots.kernel.bits import NONE, Cards, holds, row, size, suit_cards
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import partner
from games.bots.pinochle.facts import ACES, TENS
from games.bots.pinochle.melding import meld
from games.bots.pinochle.reasons import Call
from games.engine.pinochle import HIGHEST_BID, LOWEST_BID

PASSES = 0  # stands for a pass where a bid is expected
# The average meld of a partner who has yet to speak, of one who has bid, and of one who passed.
PARTNERS_MELD, BIDDERS_MELD, PASSERS_MELD = 3.5, 4.5, 2.5
# The points kept in hand, since being set costs far more than playing the hand gains. More are
# kept once somebody has bid, since an opponent who bids has good cards.
SAFETY, SAFETY_IN_COMPETITION = 2.0, 3.5
# The points beyond a bid that a hand needs to take it from partner. The first is for when an
# opponent may still bid, and the second for when both have passed.
OVER_PARTNER, OVER_PARTNER_UNOPPOSED = 1.0, 8.0


class Auction(NamedTuple):
    seat: int  # to act
    high: int  # LOWEST_BID - 1 until somebody bids
    holder: int  # the seat with the high bid, or NONE
    passed: int  # a bit for each seat that has passed
    bidders: int  # a bit for each seat that has bid


class Rating(NamedTuple):
    """A hand with its best suit as trumps."""

    trump: int
    points: float  # its own meld and its side's likely trick points
    certain: int  # its meld
    shapeless: bool  # it has no long suit, little meld and few aces


@compiled
def trick_points(hand: Cards, trump: int) -> float:
    """How many of the 25 points in tricks the bidders take on average."""
    trumps = hand & suit_cards(trump)
    points = 4.6 + 1.55 * size(trumps) + 1.2 * size(hand & ACES) + 0.7 * size(trumps & TENS)
    return min(points, 24.0)


@compiled
def suit_points(hand: Cards, trump: int) -> float:
    return meld(hand, trump)[0] + trick_points(hand, trump)


@compiled
def rate(hand: Cards) -> Rating:
    trump, certain, most, longest = 0, 0, 0.0, 0
    for suit in range(4):
        melded, tricks = meld(hand, suit)[0], trick_points(hand, suit)
        # A point in tricks counts for more than meld, since the other side does not get it.
        merit = melded + tricks + 0.5 * tricks
        if merit > most:
            trump, certain, most = suit, melded, merit
        longest = max(longest, size(row(hand, suit)))
    best = certain + trick_points(hand, trump)
    return Rating(trump, best, certain, longest <= 4 and certain <= 6 and size(hand & ACES) <= 2)


@compiled
def is_stuck(auction: Auction) -> bool:
    return size(auction.passed) == 3 and auction.holder == NONE


@compiled
def is_over(auction: Auction) -> bool:
    return size(auction.passed) == 3 and auction.holder != NONE


@compiled
def points_needed(auction: Auction, bid: int) -> float:
    """The rating that the seat to act wants for this bid."""
    mate = partner(auction.seat)
    if auction.holder == mate:
        return bid + (OVER_PARTNER_UNOPPOSED if size(auction.passed) == 2 else OVER_PARTNER)
    support = PASSERS_MELD if holds(auction.passed, mate) else PARTNERS_MELD
    if holds(auction.bidders, mate):
        support = BIDDERS_MELD
    return bid - support + (SAFETY if auction.holder == NONE else SAFETY_IN_COMPETITION)


@compiled
def choose_bid(auction: Auction, rating: Rating) -> tuple[int, int]:
    bid, partners = auction.high + 1, auction.holder == partner(auction.seat)
    if is_stuck(auction):
        return LOWEST_BID, Call.FORCED.value
    if bid <= min(rating.certain, HIGHEST_BID):
        return bid, Call.CERTAIN.value
    if rating.shapeless:
        return PASSES, Call.SHAPELESS.value
    if rating.points < points_needed(auction, bid) or bid > HIGHEST_BID:
        return PASSES, Call.LEFT_TO_PARTNER.value if partners else Call.TOO_HIGH.value
    return bid, Call.OVER_PARTNER.value if partners else Call.WORTH_IT.value


@compiled
def after_bid(auction: Auction, bid: int) -> Auction:
    seat, high, holder, passed, bidders = auction
    if bid == PASSES:
        passed |= 1 << seat
    else:
        high, holder, bidders = bid, seat, bidders | 1 << seat
    seat = (seat + 1) & 3
    while holds(passed, seat):
        seat = (seat + 1) & 3
    return Auction(seat, high, holder, passed, bidders)
