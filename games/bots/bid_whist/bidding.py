"""Careful's bid, and its choice of trumps or direction. Hands here are in the plain layout."""

from typing import NamedTuple

import numpy as np

from games.bots.bid_whist.directions import JACK, turned
from games.bots.bid_whist.reasons import Call
from games.bots.kernel.bits import NO_SUIT, NONE, Cards, holds, row, size
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import partner
from games.bots.value.trial import Floats
from games.engine.bid_whist import BOOK, NUMBERS

UPTOWN, DOWNTOWN, NO_TRUMP = range(3)  # the kinds of bid, in the engine's order
LOWEST, HIGHEST = NUMBERS[0], NUMBERS[-1]
PASSES = 0  # stands for a pass where a bid's number is expected
LAST = 3  # the dealer's turn
# The books that Careful wants beyond those that a bid needs. For the least bid it is less than
# none, since the defenders score nothing. It wants more to jump, which shuts out later seats, and
# to take the bid from partner.
SAFETY, TO_JUMP, OVER_PARTNER = -1.0, 1.0, 0.3
# A bid of 3 seldom wins the auction, so Careful jumps more readily to the usual bid of 4.
USUAL, TO_JUMP_TO_USUAL = 4, -0.7


def _by_honours(jack: float, queen: float, king: float, ace: float) -> Floats:
    """The books for every holding of a suit's top four cards, indexed by those four bits."""
    weights = (jack, queen, king, ace)
    return np.array([sum(w for n, w in enumerate(weights) if holds(top, n)) for top in range(16)])


# The books that a side takes on average, kitty and partner included.
TRUMP_BASE, EACH_TRUMP, BIG_JOKER, LITTLE_JOKER = 5.7, 0.55, 1.25, 1.1
TRUMP_HONOURS = _by_honours(0.15, 0.2, 0.3, 0.45)
SIDE_HONOURS = _by_honours(0.05, 0.1, 0.25, 0.45)
NO_TRUMP_BASE, EACH_LONG_CARD = 6.0, 0.1
NO_TRUMP_HONOURS = _by_honours(0.1, 0.3, 0.7, 0.65)


class Estimate(NamedTuple):
    """A way to play a hand, and the books that its side is likely to take."""

    trump: int
    downtown: bool
    books: float


class Auction(NamedTuple):
    seat: int  # to act
    turn: int  # how many seats have bid or passed
    holder: int  # the seat with the high bid, or NONE
    number: int
    no_trump: bool


@compiled
def estimate_for(hand: Cards, trump: int, downtown: bool) -> Estimate:
    cards, jokers = turned(hand) if downtown else hand, row(hand, NO_SUIT)
    books = NO_TRUMP_BASE
    if trump != NONE:
        books = TRUMP_BASE + BIG_JOKER * (jokers & 1) + LITTLE_JOKER * (jokers >> 1)
    for suit in range(4):
        ranks = row(cards, suit)
        if suit == trump:
            books += TRUMP_HONOURS[ranks >> JACK] + EACH_TRUMP * size(ranks)
        elif trump != NONE:
            books += SIDE_HONOURS[ranks >> JACK]
        else:
            long_cards = max(size(ranks) - 3, 0) * min(size(ranks >> JACK), 2)
            books += NO_TRUMP_HONOURS[ranks >> JACK] + EACH_LONG_CARD * long_cards
    return Estimate(trump, downtown, min(books, 13.0))


@compiled
def _better(estimate: Estimate, other: Estimate) -> Estimate:
    return other if other.books > estimate.books else estimate


@compiled
def estimate_of_kind(hand: Cards, kind: int) -> Estimate:
    best = Estimate(NONE, False, 0.0)
    for way in range(2 if kind == NO_TRUMP else 4):
        trump = NONE if kind == NO_TRUMP else way
        best = _better(
            best, estimate_for(hand, trump, (way if kind == NO_TRUMP else kind) == DOWNTOWN)
        )
    return best


@compiled
def best_estimate(hand: Cards) -> Estimate:
    best = Estimate(NONE, False, 0.0)
    for kind in range(3):
        best = _better(best, estimate_of_kind(hand, kind))
    return best


@compiled
def kind_of(estimate: Estimate) -> int:
    return NO_TRUMP if estimate.trump == NONE else DOWNTOWN if estimate.downtown else UPTOWN


@compiled
def least_number(auction: Auction, no_trump: bool) -> int:
    if auction.holder == NONE:
        return LOWEST
    return auction.number if no_trump and not auction.no_trump else auction.number + 1


@compiled
def is_stuck(auction: Auction) -> bool:
    return auction.turn == LAST and auction.holder == NONE


@compiled
def books_needed(auction: Auction, number: int, no_trump: bool) -> float:
    """The estimate that the seat to act wants for this bid."""
    if number > least_number(auction, no_trump):
        return BOOK + number + (TO_JUMP_TO_USUAL if number == USUAL else TO_JUMP)
    if is_stuck(auction):
        return 0.0
    return BOOK + number + (OVER_PARTNER if auction.holder == partner(auction.seat) else SAFETY)


@compiled
def choose_bid(auction: Auction, estimate: Estimate) -> tuple[int, int]:
    """The number to bid in the estimate's kind, and the reason."""
    no_trump, partners = estimate.trump == NONE, auction.holder == partner(auction.seat)
    least = least_number(auction, no_trump)
    if is_stuck(auction):
        return least, Call.FORCED.value
    if least > HIGHEST or estimate.books < books_needed(auction, least, no_trump):
        return PASSES, Call.LEFT_TO_PARTNER.value if partners else Call.TOO_HIGH.value
    for number in range(HIGHEST, least, -1):
        if auction.turn < LAST and estimate.books >= books_needed(auction, number, no_trump):
            return number, Call.SHUT_OUT.value
    if partners:
        return least, Call.OVER_PARTNER.value
    return least, Call.STRETCH.value if estimate.books < BOOK + least else Call.WORTH_IT.value


@compiled
def after_bid(auction: Auction, number: int, no_trump: bool) -> Auction:
    seat, turn = (auction.seat + 1) & 3, auction.turn + 1
    if number == PASSES:
        return Auction(seat, turn, auction.holder, auction.number, auction.no_trump)
    return Auction(seat, turn, auction.seat, number, no_trump)
