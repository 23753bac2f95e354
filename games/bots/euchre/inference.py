"""How ill a sampled hand fits what its seat has done."""

import numpy as np

from games.bots.euchre.bidding import (
    FIRST_ROUND,
    TO_GO_ALONE,
    Auction,
    at_passes,
    best_suit,
    exchanged,
    likely_tricks,
    strong_call,
    tricks_to_call,
)
from games.bots.euchre.bowers import without_trumps
from games.bots.euchre.facts import picks_up
from games.bots.euchre.playing import Facts, choose_card
from games.bots.euchre.reasons import Call
from games.bots.kernel.bits import NONE, Cards, holds, lowest, only, size
from games.bots.kernel.compiler import compiled
from games.bots.kernel.inference import ODD_CALL, UNLIMITED, Evidence, strength_misfit, surprises
from games.bots.kernel.play import TrickRules
from games.engine.euchre import TRICKS

SURPRISE = 2.4  # what one unexpected card costs a deal
SLACK = 0.1  # a hand that is this many tricks too weak or strong for its call costs 1


@compiled
def _exchange_misfit(auction: Auction, kept: Cards, rest: Cards) -> float:
    """The cost of the dealer keeping these five, if one of the `rest` was the discard."""
    if not holds(kept, auction.turned_up):
        return 2 * ODD_CALL
    fits = 0.05
    while rest:
        dealt = kept & ~only(auction.turned_up) | only(lowest(rest))
        fits += exchanged(dealt, auction.turned_up) == kept
        rest &= rest - 1
    return float(-np.log(fits))


@compiled
def _call_misfit(rules: TrickRules, auction: Auction, hand: Cards) -> float:
    """How ill the call that made trumps suits this hand, as it was when play began."""
    tricks, cost = likely_tricks(hand, rules.trump), 0.0
    if auction.passes >= FIRST_ROUND:
        cost = strength_misfit(best_suit(auction, hand)[1], 0.0, tricks, SLACK)
    if rules.sitting_out != NONE:
        return cost + strength_misfit(tricks, TO_GO_ALONE, UNLIMITED, 2 * SLACK)
    ceiling = TO_GO_ALONE if strong_call(auction) == Call.ALONE.value else UNLIMITED
    return cost + strength_misfit(tricks, tricks_to_call(auction), ceiling, SLACK)


@compiled
def misfit(evidence: Evidence[Facts, Auction], seat: int, cards: Cards, rest: Cards) -> float:
    rules, facts, auction, _, _ = evidence
    hand, cost = cards if rules.trump == NONE else without_trumps(cards, rules.trump), 0.0
    for passes in range((seat - auction.dealer - 1) & 3, auction.passes, 4):
        earlier = at_passes(auction, passes)
        cost += strength_misfit(best_suit(earlier, hand)[1], 0.0, tricks_to_call(earlier), SLACK)
    if seat == facts.maker:
        cost += _call_misfit(rules, auction, hand)
    if seat == auction.dealer and size(cards) == TRICKS and picks_up(rules, auction):
        cost += _exchange_misfit(auction, hand, without_trumps(rest, rules.trump))
    return cost + SURPRISE * surprises(choose_card, evidence, facts, seat, cards)
