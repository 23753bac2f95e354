"""How ill a sampled hand fits what its seat has done."""

from typing import NamedTuple

import numpy as np

from games.bots.euchre.bowers import without_trumps
from games.bots.euchre.calling import (
    FIRST_ROUND,
    TO_GO_ALONE,
    Auction,
    Call,
    at_passes,
    best_suit,
    exchanged,
    likely_tricks,
    strong_call,
    tricks_to_call,
)
from games.bots.euchre.playing import Terms, choose_card
from games.bots.euchre.terms import picks_up
from games.bots.kernel.bits import NONE, Cards, holds, lowest, only, size
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, Table
from games.bots.kernel.sampling import Ints
from games.bots.kernel.search import surprises
from games.bots.limits import ODD_CALL, UNLIMITED, strain
from games.engine.euchre import TRICKS

SURPRISE = 2.4  # what one unexpected card costs a deal
SLACK = 0.1  # in tricks


class Evidence(NamedTuple):
    table: Table
    terms: Terms
    auction: Auction  # as it stands, or as it stood when trumps were made
    positions: list[Position]
    plays: Ints


@compiled
def _exchange_misfit(auction: Auction, kept: Cards, rest: Cards) -> float:
    """Whether Careful would have kept these five, had any one of the rest been the discard."""
    if not holds(kept, auction.turned_up):
        return 2 * ODD_CALL
    fits = 0.05
    while rest:
        dealt = kept & ~only(auction.turned_up) | only(lowest(rest))
        fits += exchanged(dealt, auction.turned_up) == kept
        rest &= rest - 1
    return float(-np.log(fits))


@compiled
def _call_misfit(table: Table, auction: Auction, hand: Cards) -> float:
    """How ill the call that made trumps suits this hand, as it was when play began."""
    tricks, cost = likely_tricks(hand, table.trump), 0.0
    if auction.passes >= FIRST_ROUND:
        cost = strain(best_suit(auction, hand)[1], 0.0, tricks, SLACK)
    if table.sitting_out != NONE:
        return cost + strain(tricks, TO_GO_ALONE, UNLIMITED, 2 * SLACK)
    ceiling = TO_GO_ALONE if strong_call(auction) == Call.ALONE.value else UNLIMITED
    return cost + strain(tricks, tricks_to_call(auction), ceiling, SLACK)


@compiled
def misfit(evidence: Evidence, seat: int, cards: Cards, rest: Cards) -> float:
    table, terms, auction, positions, plays = evidence
    hand, cost = cards if table.trump == NONE else without_trumps(cards, table.trump), 0.0
    for passes in range((seat - auction.dealer - 1) & 3, auction.passes, 4):
        earlier = at_passes(auction, passes)
        cost += strain(best_suit(earlier, hand)[1], 0.0, tricks_to_call(earlier), SLACK)
    if seat == terms.maker:
        cost += _call_misfit(table, auction, hand)
    if seat == auction.dealer and size(cards) == TRICKS and picks_up(table, auction):
        cost += _exchange_misfit(auction, hand, without_trumps(rest, table.trump))
    return cost + SURPRISE * surprises(choose_card, table, terms, positions, plays, seat, cards)
