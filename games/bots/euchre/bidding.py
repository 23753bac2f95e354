"""Careful's call and the dealer's discard. Hands here are in the plain layout."""

from typing import NamedTuple

import numpy as np

from games.bots.euchre.bowers import ACE, JACK, KING, same_colour, side_row, trump_row
from games.bots.euchre.reasons import Call, Discard
from games.bots.kernel.bits import (
    NONE,
    ROW,
    Cards,
    holds,
    lowest,
    only,
    rank_of,
    row,
    size,
    suit_of,
)
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import partner

# The tricks that each trump is likely to take, from the 9 to the right bower.
TRUMP_TRICKS = (0.45, 0.45, 0.5, 0.55, 0.65, 0.8, 1.0)
# Their sum for every holding of trumps, indexed by its row.
HOLDING_TRICKS = np.array(
    [sum(t for rank, t in enumerate(TRUMP_TRICKS) if holds(ranks, rank)) for ranks in range(128)]
)
# The tricks that Careful wants to accept the turned-up suit, to name another, and to go alone.
TO_CALL, TO_NAME, TO_GO_ALONE = 1.9, 1.7, 2.95
# How many passes end the first round, and how many leave the dealer stuck with naming a suit.
FIRST_ROUND, STUCK = 4, 7


class Auction(NamedTuple):
    dealer: int
    turned_up: int
    passes: int  # how many calls so far were passes
    nearly_out: int  # a bit for each side that would win the match by a march with partner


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
    best, least, reason = NONE, 99, Discard.ALL_TRUMPS.value
    for suit in range(4):
        ranks = 0 if suit == trump else side_row(hand, suit, trump)
        if ranks:
            void = size(ranks) == 1 and not holds(ranks, ACE)
            cost = lowest(ranks) + (0 if void else 20 if lowest(ranks) == ACE else 6)
            cost += 2 if size(ranks) == 2 and ranks >> KING == 1 else 0  # it guards a king
            if cost < least:
                best, least = suit * ROW + lowest(ranks), cost
                reason = Discard.VOID.value if size(ranks) == 1 else Discard.LOWEST.value
    if best == NONE:
        best = trump * ROW + lowest(row(hand, trump) & ~(1 << JACK))
    return best, reason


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
    """Whether a hand that is good enough to go alone does so, given as the reason."""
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
    """The tricks that a call needs: fewer if partner gets the turned-up card, more if not."""
    seat = caller(auction)
    if auction.passes >= FIRST_ROUND:
        return 0.0 if auction.passes == STUCK else TO_NAME
    if seat == auction.dealer:
        return TO_CALL
    gift = HOLDING_TRICKS[trump_row(only(auction.turned_up), suit_of(auction.turned_up))]
    return float(TO_CALL + (-0.5 if seat == partner(auction.dealer) else 0.8) * gift)


@compiled
def choose_call(auction: Auction, hand: Cards) -> tuple[int, int]:
    """The suit to make trumps or NONE, and the reason, which is Call.ALONE for going alone."""
    suit, tricks = best_suit(auction, hand)
    if tricks < tricks_to_call(auction):
        return NONE, Call.PASS.value
    if tricks >= TO_GO_ALONE:
        return suit, strong_call(auction)
    return suit, Call.STUCK.value if auction.passes == STUCK else Call.MAKE.value
