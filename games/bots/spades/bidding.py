"""Careful's bid."""

from games.bots.kernel.bits import NONE, Cards, at, replaced
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import partner
from games.bots.spades.counting import expected_tricks, nil_chance
from games.bots.spades.deductions import sure_tricks
from games.bots.spades.facts import (
    NEVER,
    Facts,
    contract,
    going_out,
    score_if_made,
    with_bids,
)
from games.bots.spades.reasons import Call
from games.engine.spades import BAG_LIMIT, NIL, TRICKS

LONGEST_STRETCH = 6  # the most that is added to a bid to keep the match alive


@compiled
def _excess(facts: Facts, seat: int) -> int:
    """How far a seat's bid is above the usual 3."""
    bid = at(facts.bids, seat)
    return 0 if bid == NONE else bid - 3


@compiled
def _counted_bid(facts: Facts, seat: int, hand: Cards) -> tuple[int, int]:
    tricks, sure = expected_tricks(facts.deck, hand), sure_tricks(hand, facts.deck & ~hand)
    partners = _excess(facts, partner(seat))
    theirs = _excess(facts, seat ^ 1) + _excess(facts, seat ^ 3)
    # The count is rounded down more often than up, since being set costs more than a bag does.
    count = 0.91 * tricks + 0.35
    if at(facts.bids, partner(seat)) == NIL:
        bid, reason = int(count + 0.7 - 0.07 * theirs), Call.OPPOSITE_NIL.value
    elif nil_chance(facts.deck, hand) > 0.49 + 0.08 * tricks - 0.05 * partners:
        return NIL, Call.NIL.value
    else:
        bid = int(count - 0.1 * (partners + theirs))
        reason = Call.COUNT.value if bid == int(count) else Call.ALLOWING_FOR_BIDS.value
    if bid < sure:
        return sure, Call.SURE_SPADES.value
    return (bid, reason) if bid > 0 else (1, Call.NO_NIL.value)


@compiled
def _bid_to_survive(facts: Facts, seat: int, reason: int) -> tuple[int, int]:
    """Bids enough to outscore or set opponents who are about to win, unless bags may stop them."""
    bid, rival = at(facts.bids, seat), seat ^ 1
    to_outscore = (score_if_made(facts, rival) - score_if_made(facts, seat)) // 10 + 1
    to_set = TRICKS + 1 - contract(facts, rival) - contract(facts, seat)
    if to_outscore <= min(to_set, LONGEST_STRETCH):
        return bid + to_outscore, Call.OUTSCORE.value
    if 0 < to_set <= LONGEST_STRETCH and at(facts.bags, rival) + to_set <= BAG_LIMIT:
        return bid + to_set, Call.BID_TO_SET.value
    return bid, reason


@compiled
def _bid_to_finish(facts: Facts, seat: int, least: int, reason: int) -> tuple[int, int]:
    """Bids up to two tricks less than the count, while that still wins and risks no tenth bag."""
    bid = at(facts.bids, seat)
    enough = max(facts.target, score_if_made(facts, seat ^ 1) + 10)  # they may add overtricks
    spare = min((score_if_made(facts, seat) - enough) // 10, bid - least, 2)
    unbid = TRICKS - contract(facts, seat) - contract(facts, seat ^ 1)
    spare = min(spare, BAG_LIMIT - 2 - at(facts.bags, seat) - max(unbid, 0))
    return (bid - spare, Call.ENOUGH.value) if spare > 0 else (bid, reason)


@compiled
def _last_bid(facts: Facts, seat: int, hand: Cards, reason: int) -> tuple[int, int]:
    """Adjusts the last bid, which `facts` holds, when the match may end on this hand.

    A Challenge is left alone, since it is ranked by its margin.
    """
    if facts.target != -NEVER:
        if going_out(facts, seat):
            return _bid_to_finish(
                facts, seat, max(sure_tricks(hand, facts.deck & ~hand), 1), reason
            )
        their_nil = at(facts.bids, seat ^ 1) == NIL or at(facts.bids, seat ^ 3) == NIL
        # If the other side has bid Nil, breaking it is an easier way to stop them than a high bid.
        if going_out(facts, seat ^ 1) and not their_nil:
            return _bid_to_survive(facts, seat, reason)
    return at(facts.bids, seat), reason


@compiled
def choose_bid(facts: Facts, seat: int, hand: Cards) -> tuple[int, int]:
    bid, reason = _counted_bid(facts, seat, hand)
    room = TRICKS - max(at(facts.bids, partner(seat)), 0)
    if bid <= room:
        if bid == NIL or at(facts.bids, (seat + 1) & 3) == NONE:
            return bid, reason
        return _last_bid(with_bids(facts, replaced(facts.bids, seat, bid)), seat, hand, reason)
    if room:
        return room, Call.NO_ROOM.value
    if sure_tricks(hand, facts.deck & ~hand):
        return 1, Call.HOPELESS_NIL.value
    return NIL, Call.NIL_FOR_ROOM.value
