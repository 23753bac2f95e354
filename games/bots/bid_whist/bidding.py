"""Careful's bid, and its choice of trumps or direction. Hands here are in the plain layout."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from games.bots.bid_whist.directions import JACK, turned
from games.bots.bot import Floats
from games.bots.kernel.bits import NO_SUIT, NONE, Cards, holds, row, size
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import partner
from games.engine.bid_whist import BOOK, NUMBERS

UPTOWN, DOWNTOWN, NO_TRUMP = range(3)  # the engine's KINDS
LOWEST, HIGHEST = NUMBERS[0], NUMBERS[-1]
PASSES = 0  # in place of a number
LAST = 3  # the dealer's turn
# In books, beyond those that a bid needs: to make it (less than none, since the defenders
# score nothing), to bid higher than is needed so as to shut
# out later seats, and to take it from partner.
SAFETY, TO_JUMP, OVER_PARTNER = -1.0, 1.0, 0.3
USUAL, TO_JUMP_TO_USUAL = 4, -0.7  # a bid of 3 seldom holds, so this jump comes easier


def _by_honours(jack: float, queen: float, king: float, ace: float) -> Floats:
    weights = (jack, queen, king, ace)
    return np.array([sum(w for n, w in enumerate(weights) if holds(top, n)) for top in range(16)])


# What a side takes on average, kitty and partner included.
TRUMP_BASE, EACH_TRUMP, BIG_JOKER, LITTLE_JOKER = 5.7, 0.55, 1.25, 1.1
TRUMP_HONOURS = _by_honours(0.15, 0.2, 0.3, 0.45)
SIDE_HONOURS = _by_honours(0.05, 0.1, 0.25, 0.45)
NO_TRUMP_BASE, EACH_LONG_CARD = 6.0, 0.1
NO_TRUMP_HONOURS = _by_honours(0.1, 0.3, 0.7, 0.65)


class Bid(IntEnum):
    WORTH_IT = 0
    SHUT_OUT = 1
    OVER_PARTNER = 2
    FORCED = 3
    TOO_HIGH = 4
    LEFT_TO_PARTNER = 5
    STRETCH = 6


class Plan(NamedTuple):
    """A way to play a hand, and the books that its side is likely to take."""

    trump: int
    downtown: bool
    books: float


class Auction(NamedTuple):
    seat: int  # to act
    turn: int  # how many have spoken
    holder: int  # NONE until somebody bids
    number: int
    no_trump: bool


@compiled
def plan_for(hand: Cards, trump: int, downtown: bool) -> Plan:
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
    return Plan(trump, downtown, min(books, 13.0))


@compiled
def _better(plan: Plan, other: Plan) -> Plan:
    return other if other.books > plan.books else plan


@compiled
def plan_of_kind(hand: Cards, kind: int) -> Plan:
    best = Plan(NONE, False, 0.0)
    for way in range(2 if kind == NO_TRUMP else 4):
        trump = NONE if kind == NO_TRUMP else way
        best = _better(best, plan_for(hand, trump, (way if kind == NO_TRUMP else kind) == DOWNTOWN))
    return best


@compiled
def best_plan(hand: Cards) -> Plan:
    best = Plan(NONE, False, 0.0)
    for kind in range(3):
        best = _better(best, plan_of_kind(hand, kind))
    return best


@compiled
def kind_of(plan: Plan) -> int:
    return NO_TRUMP if plan.trump == NONE else DOWNTOWN if plan.downtown else UPTOWN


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
def choose_bid(auction: Auction, plan: Plan) -> tuple[int, int]:
    """The number to bid in the plan's kind, and the rule."""
    no_trump, partners = plan.trump == NONE, auction.holder == partner(auction.seat)
    least = least_number(auction, no_trump)
    if is_stuck(auction):
        return least, Bid.FORCED.value
    if least > HIGHEST or plan.books < books_needed(auction, least, no_trump):
        return PASSES, Bid.LEFT_TO_PARTNER.value if partners else Bid.TOO_HIGH.value
    for number in range(HIGHEST, least, -1):
        if auction.turn < LAST and plan.books >= books_needed(auction, number, no_trump):
            return number, Bid.SHUT_OUT.value
    if partners:
        return least, Bid.OVER_PARTNER.value
    return least, Bid.STRETCH.value if plan.books < BOOK + least else Bid.WORTH_IT.value


@compiled
def after_bid(auction: Auction, number: int, no_trump: bool) -> Auction:
    seat, turn = (auction.seat + 1) & 3, auction.turn + 1
    if number == PASSES:
        return Auction(seat, turn, auction.holder, auction.number, auction.no_trump)
    return Auction(seat, turn, auction.seat, number, no_trump)
