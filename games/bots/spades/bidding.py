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
from games.engine.spades import BAG_LIMIT, NIL, TRICKS

LONGEST_STRETCH = 6  # the most that is added to a bid to keep the match alive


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
        bid, rule = int(count + 0.7 - 0.07 * theirs), Bid.OPPOSITE_NIL.value
    elif nil_chance(hand) > 0.49 + 0.08 * tricks - 0.05 * partners:
        return NIL, Bid.NIL.value
    else:
        bid = int(count - 0.1 * (partners + theirs))
        rule = Bid.COUNT.value if bid == int(count) else Bid.ALLOWING_FOR_BIDS.value
    if bid < sure:
        return sure, Bid.SURE_SPADES.value
    return (bid, rule) if bid > 0 else (1, Bid.NO_NIL.value)


@compiled
def _bid_to_survive(terms: Terms, seat: int, rule: int) -> tuple[int, int]:
    """Enough to outscore or to set opponents who are about to go out, unless bags may stop them."""
    bid, rival = at(terms.bids, seat), seat ^ 1
    to_outscore = (score_if_made(terms, rival) - score_if_made(terms, seat)) // 10 + 1
    to_set = TRICKS + 1 - contract(terms, rival) - contract(terms, seat)
    if to_outscore <= min(to_set, LONGEST_STRETCH):
        return bid + to_outscore, Bid.OUTSCORE.value
    if 0 < to_set <= LONGEST_STRETCH and at(terms.bags, rival) + to_set <= BAG_LIMIT:
        return bid + to_set, Bid.BID_TO_SET.value
    return bid, rule


@compiled
def _bid_to_finish(terms: Terms, seat: int, least: int, rule: int) -> tuple[int, int]:
    """Up to two tricks less than the count, while that still wins and risks no tenth bag."""
    bid = at(terms.bids, seat)
    enough = max(terms.target, score_if_made(terms, seat ^ 1) + 10)  # they may add overtricks
    spare = min((score_if_made(terms, seat) - enough) // 10, bid - least, 2)
    unbid = TRICKS - contract(terms, seat) - contract(terms, seat ^ 1)
    spare = min(spare, BAG_LIMIT - 2 - at(terms.bags, seat) - max(unbid, 0))
    return (bid - spare, Bid.ENOUGH.value) if spare > 0 else (bid, rule)


@compiled
def _last_bid(terms: Terms, seat: int, hand: Cards, rule: int) -> tuple[int, int]:
    """`terms` has all four bids, with this seat's count. A Challenge is for the margin too."""
    if terms.target != -NEVER:
        if going_out(terms, seat):
            return _bid_to_finish(terms, seat, max(sure_tricks(hand, DECK & ~hand), 1), rule)
        their_nil = at(terms.bids, seat ^ 1) == NIL or at(terms.bids, seat ^ 3) == NIL
        if going_out(terms, seat ^ 1) and not their_nil:  # breaking a Nil would stop them too
            return _bid_to_survive(terms, seat, rule)
    return at(terms.bids, seat), rule


@compiled
def choose_bid(terms: Terms, seat: int, hand: Cards) -> tuple[int, int]:
    bid, rule = _counted_bid(terms, seat, hand)
    room = TRICKS - max(at(terms.bids, partner(seat)), 0)
    if bid <= room:
        if bid == NIL or at(terms.bids, (seat + 1) & 3) == NONE:
            return bid, rule
        return _last_bid(with_bids(terms, replaced(terms.bids, seat, bid)), seat, hand, rule)
    if room:
        return room, Bid.NO_ROOM.value
    if sure_tricks(hand, DECK & ~hand):
        return 1, Bid.HOPELESS_NIL.value
    return NIL, Bid.NIL_FOR_ROOM.value
