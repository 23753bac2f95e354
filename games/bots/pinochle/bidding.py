"""Careful's bid, and its choice of trumps."""

from enum import IntEnum
from typing import NamedTuple

from games.bots.kernel.bits import NONE, Cards, holds, only, row, size, suit_cards
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import partner
from games.bots.pinochle.melding import meld
from games.bots.pinochle.terms import ACES, TENS
from games.engine.pinochle import HIGHEST_BID, LOWEST_BID

PASSES = 0  # in place of a bid
# What a partner brings on average: one who has yet to speak, has bid, or has only passed.
PARTNERS_MELD, BIDDERS_MELD, PASSERS_MELD = 3.5, 4.5, 2.5
# Being set costs far more than playing the hand gains, and an opponent who bids has good cards.
SAFETY, SAFETY_IN_COMPETITION = 2.0, 3.5
# How much better than the bid a hand must be to take it from partner: while an opponent may
# still bid, and once both have passed.
OVER_PARTNER, OVER_PARTNER_UNOPPOSED = 1.0, 8.0


class Bid(IntEnum):
    WORTH_IT = 0
    CERTAIN = 1
    OVER_PARTNER = 2
    FORCED = 3
    TOO_HIGH = 4
    LEFT_TO_PARTNER = 5
    SHAPELESS = 6


class Auction(NamedTuple):
    seat: int  # to act
    high: int  # LOWEST_BID - 1 until somebody bids
    holder: int  # NONE until then
    passed: int  # a bit for each seat
    bidders: int  # likewise, those that have bid


class Rating(NamedTuple):
    """A hand with its best suit as trumps."""

    trump: int
    points: float  # its own meld and its side's likely trick points
    certain: int  # its meld
    shapeless: bool  # it has no long suit, little meld and few aces


@compiled
def trick_points(hand: Cards, trump: int) -> float:
    """What the bidders take on average, of the 25."""
    trumps = hand & suit_cards(trump)
    points = 4.6 + 1.55 * size(trumps) + 1.2 * size(hand & ACES) + 0.7 * size(trumps & TENS)
    return min(points, 24.0)


@compiled
def suit_points(hand: Cards, trump: int) -> float:
    return meld(hand, trump)[0] + trick_points(hand, trump)


@compiled
def rate(hand: Cards) -> Rating:
    trump, best, most, longest = 0, 0.0, 0.0, 0
    for suit in range(4):
        # A trick point is also one that the other side does not get.
        merit = suit_points(hand, suit) + 0.5 * trick_points(hand, suit)
        if merit > most:
            trump, best, most = suit, suit_points(hand, suit), merit
        longest = max(longest, size(row(hand, suit)))
    certain = meld(hand, trump)[0]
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
        return LOWEST_BID, Bid.FORCED.value
    if bid <= min(rating.certain, HIGHEST_BID):
        return bid, Bid.CERTAIN.value
    if rating.shapeless:
        return PASSES, Bid.SHAPELESS.value
    if rating.points < points_needed(auction, bid) or bid > HIGHEST_BID:
        return PASSES, Bid.LEFT_TO_PARTNER.value if partners else Bid.TOO_HIGH.value
    return bid, Bid.OVER_PARTNER.value if partners else Bid.WORTH_IT.value


@compiled
def after_bid(auction: Auction, bid: int) -> Auction:
    seat, high, holder, passed, bidders = auction
    if bid == PASSES:
        passed |= only(seat)
    else:
        high, holder, bidders = bid, seat, bidders | only(seat)
    seat = (seat + 1) & 3
    while holds(passed, seat):
        seat = (seat + 1) & 3
    return Auction(seat, high, holder, passed, bidders)
