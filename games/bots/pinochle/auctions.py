"""Reads the calls of a Pinochle hand: where the auction stands, and what each seat has implied."""

from typing import NamedTuple

from games.bots.kernel.bits import NONE, BySeat, by_seat
from games.bots.kernel.inference import UNLIMITED, Strengths
from games.bots.pinochle.bidding import PASSES, Auction, after_bid, is_stuck, points_needed
from games.engine.pinochle import LOWEST_BID, shown_meld
from games.engine.state import PASS
from games.engine.view import SeatView


class Clues(NamedTuple):
    """What each seat's calls and meld say about its hand."""

    floors: Strengths  # the rating that Careful would want for its last bid
    ceilings: Strengths  # the rating that Careful would want for the bid that it passed up
    melds: BySeat[int]  # NONE until they are shown


def bid_of(action: str) -> int:
    return PASSES if action == PASS else int(action)


def action_of(bid: int) -> str:
    return PASS if bid == PASSES else str(bid)


def read_auction(view: SeatView) -> tuple[Auction, Clues]:
    auction = Auction(int(view.dealer.left), LOWEST_BID - 1, NONE, 0, 0)
    floors, ceilings = [0.0] * 4, [UNLIMITED] * 4
    for seat, action in view.calls[:-1] if view.contract else view.calls:
        if action == PASS:
            ceilings[seat] = points_needed(auction, auction.high + 1)
        elif not is_stuck(auction):
            floors[seat] = points_needed(auction, int(action))
        auction = after_bid(auction, bid_of(action))
    melds = tuple(holding.points for holding in shown_meld(view)) or (NONE,) * 4
    return auction, Clues(by_seat(floors), by_seat(ceilings), by_seat(melds))
