"""Careful's call and the dealer's discard. Hands here are in the plain layout."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from games.bots.euchre.bowers import ACE, JACK, KING, same_colour, side_row, trump_row
from games.bots.kernel.bits import NONE, ROW, Cards, holds, lowest, only, rank_of, size, suit_of
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import partner

# In tricks, from the 9 of trumps to the right bower; then for every holding of trumps.
TRUMP_TRICKS = (0.45, 0.45, 0.5, 0.55, 0.65, 0.8, 1.0)
HOLDING_TRICKS = np.array(
    [sum(t for rank, t in enumerate(TRUMP_TRICKS) if holds(ranks, rank)) for ranks in range(128)]
)
TO_CALL, TO_NAME, TO_GO_ALONE = 1.9, 1.7, 2.95  # naming a suit gives the dealer no card
FIRST_ROUND, STUCK = 4, 7  # in passes


class Call(IntEnum):
    PASS = 0
    MAKE = 1
    ALONE = 2
    STUCK = 3
    NOT_ALONE = 4
    NO_NEED = 5


class Discard(IntEnum):
    VOID = 0
    LOWEST = 1
    ALL_TRUMPS = 2


class Auction(NamedTuple):
    dealer: int
    turned_up: int
    passes: int  # so far
    nearly_out: int  # a bit for each side that needs no more than a march with partner gives


@compiled
def at_passes(auction: Auction, passes: int) -> Auction:
    return Auction(auction.dealer, auction.turned_up, passes, auction.nearly_out)


@compiled
def caller(auction: Auction) -> int:
    return (auction.dealer + 1 + auction.passes) & 3


@compiled
def likely_tricks(hand: Cards, trump: int) -> float:
    trumps = trump_row(hand, trump)
    tricks: float = HOLDING_TRICKS[trumps]
    for suit in range(4):
        if suit != trump:
            ranks = side_row(hand, suit, trump)
            if holds(ranks, ACE):
                tricks += 0.4 if suit == same_colour(trump) else 0.5
            if holds(ranks, KING):
                tricks += 0.2 if holds(ranks, ACE) else 0.1
            if not ranks and size(trumps) > 1:
                tricks += 0.15
    return tricks


@compiled
def choose_discard(hand: Cards, trump: int) -> tuple[int, int]:
    best, least, rule = NONE, 99, Discard.ALL_TRUMPS.value
    for suit in range(4):
        ranks = 0 if suit == trump else side_row(hand, suit, trump)
        if ranks:
            void = size(ranks) == 1 and not holds(ranks, ACE)
            cost = lowest(ranks) + (0 if void else 20 if lowest(ranks) == ACE else 6)
            cost += 2 if size(ranks) == 2 and ranks >> KING == 1 else 0  # a king's guard
            if cost < least:
                best, least = suit * ROW + lowest(ranks), cost
                rule = Discard.VOID.value if size(ranks) == 1 else Discard.LOWEST.value
    if best == NONE:
        best = trump * ROW + lowest(hand >> trump * ROW & ~only(JACK))
    return best, rule


@compiled
def exchanged(hand: Cards, turned_up: int) -> Cards:
    """The dealer's hand after picking up and discarding."""
    hand |= only(turned_up)
    return hand & ~only(choose_discard(hand, suit_of(turned_up))[0])


@compiled
def hands_over_bower(auction: Auction) -> bool:
    """Whether a call now would give the right bower to an opposing dealer."""
    opposing = auction.passes < FIRST_ROUND and auction.passes & 1 == 0
    return opposing and rank_of(auction.turned_up) == JACK


@compiled
def strong_call(auction: Auction) -> int:
    """The rule for a hand that is good enough to go alone."""
    if holds(auction.nearly_out, caller(auction) & 1):
        return Call.NO_NEED.value
    return Call.NOT_ALONE.value if hands_over_bower(auction) else Call.ALONE.value


@compiled
def best_suit(auction: Auction, hand: Cards) -> tuple[int, float]:
    """The suit that the caller would make trumps, and the tricks that its hand would take."""
    offered = suit_of(auction.turned_up)
    if auction.passes < FIRST_ROUND:
        dealing = caller(auction) == auction.dealer
        return offered, likely_tricks(
            exchanged(hand, auction.turned_up) if dealing else hand, offered
        )
    best, most = NONE, -1.0
    for suit in range(4):
        tricks = -1.0 if suit == offered else likely_tricks(hand, suit)
        if tricks > most:
            best, most = suit, tricks
    return best, most


@compiled
def tricks_to_call(auction: Auction) -> float:
    """Less when the turned-up card would go to partner, and more when to an opponent."""
    seat = caller(auction)
    if auction.passes >= FIRST_ROUND:
        return 0.0 if auction.passes == STUCK else TO_NAME
    if seat == auction.dealer:
        return TO_CALL
    gift = HOLDING_TRICKS[trump_row(only(auction.turned_up), suit_of(auction.turned_up))]
    return float(TO_CALL + (-0.5 if seat == partner(auction.dealer) else 0.8) * gift)


@compiled
def choose_call(auction: Auction, hand: Cards) -> tuple[int, int]:
    """The suit to make trumps, or NONE, and the rule: ALONE is the one that goes alone."""
    suit, tricks = best_suit(auction, hand)
    if tricks < tricks_to_call(auction):
        return NONE, Call.PASS.value
    if tricks >= TO_GO_ALONE:
        return suit, strong_call(auction)
    return suit, Call.STUCK.value if auction.passes == STUCK else Call.MAKE.value
