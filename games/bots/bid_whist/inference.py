"""How ill a sampled hand fits what its seat has done."""

from games.bots.bid_whist.auctions import Clues
from games.bots.bid_whist.bidding import (
    Estimate,
    best_estimate,
    estimate_for,
    estimate_of_kind,
)
from games.bots.bid_whist.directions import ACES, as_plain
from games.bots.bid_whist.discarding import HAND_SIZE, kept
from games.bots.bid_whist.facts import Facts
from games.bots.bid_whist.playing import choose_card
from games.bots.kernel.bits import NONE, Cards, size, suit_cards
from games.bots.kernel.compiler import compiled
from games.bots.kernel.inference import ODD_CALL, UNLIMITED, Evidence, strength_misfit, surprises
from games.bots.kernel.play import TrickRules

# What a deal is charged for each card that Careful would not have played, or discarded.
SURPRISE, ODD_DISCARD = 1.8, 1.5
SLACK = 0.25  # a hand that is this many books too weak or strong for its call costs 1


@compiled
def _bid_misfit(clues: Clues, seat: int, estimate: Estimate, best: Estimate) -> float:
    """The cost of a call that rests on this estimate, when the hand's best was that one."""
    cost = strength_misfit(estimate.books, clues.floors[seat], clues.ceilings[seat], SLACK)
    return cost + strength_misfit(best.books, 0.0, estimate.books, SLACK)


@compiled
def _makers_misfit(
    rules: TrickRules, facts: Facts, clues: Clues, cards: Cards, rest: Cards
) -> float:
    # If the kitty was not shown, the hand is judged after the exchange, which adds about a book.
    dealt = (cards | rest) & ~facts.kitty if facts.kitty else cards
    hand = as_plain(dealt, rules.trump, clues.downtown)
    estimate = estimate_for(hand, rules.trump, clues.downtown)
    odd = kept(cards | rest, rules.trump) & rest
    cost = ODD_DISCARD * size(odd) + ODD_CALL * size(odd & (ACES | suit_cards(rules.trump)))
    if facts.kitty:
        return cost + _bid_misfit(clues, facts.maker, estimate, best_estimate(hand))
    return cost + strength_misfit(estimate.books, clues.floors[facts.maker] + 1, UNLIMITED, SLACK)


@compiled
def misfit(evidence: Evidence[Facts, Clues], seat: int, cards: Cards, rest: Cards) -> float:
    rules, facts, clues, _, _ = evidence
    if seat == facts.maker:
        if size(cards) > HAND_SIZE:
            return 0.0
        cost = _makers_misfit(rules, facts, clues, cards, rest)
        facts = Facts(facts.maker, rest, facts.kitty, facts.first_leads)
    else:
        hand = as_plain(cards, rules.trump, clues.downtown)
        best = best_estimate(hand)
        estimate = best if clues.kinds[seat] == NONE else estimate_of_kind(hand, clues.kinds[seat])
        cost = _bid_misfit(clues, seat, estimate, best)
    return cost + SURPRISE * surprises(choose_card, evidence, facts, seat, cards)
