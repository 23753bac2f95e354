"""Careful's bid."""

from games.bots.kernel.bits import NONE, Cards, at, replaced
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import partner
from games.bots.spades.counting import expected_tricks, nil_chance
from games.bots.spades.rules import Bid
from games.bots.spades.sight import sure_tricks
from games.bots.spades.terms import (
    DECK,
    NEVER,
    Terms,
    contract,
    going_out,
    score_if_made,
    with_bids,
)
from games.engine.spades import NIL, TRICKS

LONGEST_STRETCH = 4  # the most that is added to a bid to keep the match alive


@compiled
def _excess(terms: Terms, seat: int) -> int:
    """How far a seat's bid is above the usual 3."""
    bid = at(terms.bids, seat)
    return 0 if bid == NONE else bid - 3


@compiled
def _counted_bid(terms: Terms, seat: int, hand: Cards) -> tuple[int, int]:
    tricks, sure = expected_tricks(hand), sure_tricks(hand, DECK & ~hand)
    partners = _excess(terms, partner(seat))
    theirs = _excess(terms, seat ^ 1) + _excess(terms, seat ^ 3)
    count = 0.91 * tricks + 0.35  # being set costs more than a bag does
    if at(terms.bids, partner(seat)) == NIL:
        bid, rule = int(count + 0.70 - 0.07 * theirs), Bid.OPPOSITE_NIL.value
    elif nil_chance(hand) > 0.49 + 0.08 * tricks - 0.05 * partners:
        return NIL, Bid.NIL.value
    else:
        bid = int(count - 0.10 * (partners + theirs))
        rule = Bid.COUNT.value if bid == int(count) else Bid.ALLOWING_FOR_BIDS.value
    if bid < sure:
        return sure, Bid.SURE_SPADES.value
    return (bid, rule) if bid > 0 else (1, Bid.NO_NIL.value)


@compiled
def _bid_to_survive(terms: Terms, seat: int, bid: int, rule: int) -> tuple[int, int]:
    """The last bid of all: enough to outscore or to set opponents who are about to go out."""
    terms, rival = with_bids(terms, replaced(terms.bids, seat, bid)), seat ^ 1
    known = at(terms.bids, rival) > NIL and at(terms.bids, partner(rival)) > NIL
    if not known or terms.target == -NEVER or not going_out(terms, rival):
        return bid, rule
    to_outscore = (score_if_made(terms, rival) - score_if_made(terms, seat)) // 10 + 1
    to_set = TRICKS + 1 - contract(terms, rival) - contract(terms, seat)
    stretch = min(to_outscore, to_set)
    if not 0 < stretch <= LONGEST_STRETCH:
        return bid, rule
    return bid + stretch, Bid.OUTSCORE.value if stretch == to_outscore else Bid.BID_TO_SET.value


@compiled
def choose_bid(terms: Terms, seat: int, hand: Cards) -> tuple[int, int]:
    bid, rule = _counted_bid(terms, seat, hand)
    room = TRICKS - max(at(terms.bids, partner(seat)), 0)
    if bid <= room:
        return (bid, rule) if bid == NIL else _bid_to_survive(terms, seat, bid, rule)
    if room:
        return room, Bid.NO_ROOM.value
    if sure_tricks(hand, DECK & ~hand):
        return 1, Bid.HOPELESS_NIL.value
    return NIL, Bid.NIL_FOR_ROOM.value
