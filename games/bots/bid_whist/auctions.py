"""Reads the calls of a Bid Whist hand: where the auction stands, and what each seat implied."""

from typing import NamedTuple

from games.bots.bid_whist.bidding import (
    LAST,
    NO_TRUMP,
    PASSES,
    Auction,
    after_bid,
    books_needed,
    least_number,
)
from games.bots.kernel.bits import NONE, BySeat, by_seat
from games.bots.kernel.inference import UNLIMITED, Strengths
from games.engine.bid_whist import KINDS, Bid
from games.engine.state import PASS
from games.engine.view import SeatView


class Clues(NamedTuple):
    """What each seat's call says about its hand."""

    floors: Strengths  # the books that Careful would want for its call
    ceilings: Strengths  # the books that Careful would want for a higher one
    kinds: BySeat[int]  # NONE for a seat that has not bid
    downtown: bool  # whether the contract is downtown


def read_bid(action: str) -> tuple[int, int]:
    """The number and the kind of a bid, or PASSES and NONE."""
    if action == PASS:
        return PASSES, NONE
    bid = Bid.read(action)
    return bid.number, KINDS.index(bid.kind)


def read_auction(view: SeatView) -> tuple[Auction, Clues]:
    auction = Auction(int(view.dealer.left), 0, NONE, PASSES, False)
    floors, ceilings, kinds = [0.0] * 4, [UNLIMITED] * 4, [NONE] * 4
    for seat, action in view.calls[:4]:
        number, kinds[seat] = read_bid(action)
        no_trump = kinds[seat] == NO_TRUMP
        if number == PASSES:
            ceilings[seat] = books_needed(auction, least_number(auction, no_trump), no_trump)
        else:
            floors[seat] = books_needed(auction, number, no_trump)
            if auction.turn < LAST:
                ceilings[seat] = books_needed(auction, number + 1, no_trump)
        auction = after_bid(auction, number, no_trump)
    downtown = view.contract is not None and view.contract.downtown
    return auction, Clues(by_seat(floors), by_seat(ceilings), by_seat(kinds), downtown)
