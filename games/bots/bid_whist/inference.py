"""How ill a sampled hand fits what its seat has done."""

from games.bots.bid_whist.bidding import (
    Plan,
    best_plan,
    plan_for,
    plan_of_kind,
)
from games.bots.bid_whist.directions import ACES, as_plain
from games.bots.bid_whist.discarding import HAND_SIZE, kept
from games.bots.bid_whist.playing import Terms, choose_card
from games.bots.bid_whist.terms import Clues
from games.bots.kernel.bits import NONE, Cards, size, suit_cards
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, Table
from games.bots.kernel.sampling import Ints
from games.bots.kernel.search import surprises
from games.bots.limits import ODD_CALL, UNLIMITED, strain

# What a deal is charged for each card that Careful would not have played, or discarded.
SURPRISE, ODD_DISCARD = 1.8, 1.5
SLACK = 0.25  # in books


@compiled
def _bid_misfit(clues: Clues, seat: int, plan: Plan, best: Plan) -> float:
    """For a seat that called on this plan, when its best was that one."""
    cost = strain(plan.books, clues.floors[seat], clues.ceilings[seat], SLACK)
    return cost + strain(best.books, 0.0, plan.books, SLACK)


@compiled
def _makers_misfit(table: Table, terms: Terms, clues: Clues, cards: Cards, rest: Cards) -> float:
    # Where the kitty was not shown, the hand is judged as it was after the exchange: a book better.
    dealt = (cards | rest) & ~terms.kitty if terms.kitty else cards
    hand = as_plain(dealt, table.trump, clues.downtown)
    plan = plan_for(hand, table.trump, clues.downtown)
    odd = kept(cards | rest, table.trump) & rest
    cost = ODD_DISCARD * size(odd) + ODD_CALL * size(odd & (ACES | suit_cards(table.trump)))
    if terms.kitty:
        return cost + _bid_misfit(clues, terms.maker, plan, best_plan(hand))
    return cost + strain(plan.books, clues.floors[terms.maker] + 1, UNLIMITED, SLACK)


@compiled
def misfit(
    evidence: tuple[Table, Terms, Clues, list[Position], Ints], seat: int, cards: Cards, rest: Cards
) -> float:
    table, terms, clues, positions, plays = evidence
    if seat == terms.maker:
        if size(cards) > HAND_SIZE:
            return 0.0
        cost = _makers_misfit(table, terms, clues, cards, rest)
        terms = Terms(terms.maker, rest, terms.kitty, terms.first_leads)
    else:
        hand = as_plain(cards, table.trump, clues.downtown)
        best = best_plan(hand)
        plan = best if clues.kinds[seat] == NONE else plan_of_kind(hand, clues.kinds[seat])
        cost = _bid_misfit(clues, seat, plan, best)
    return cost + SURPRISE * surprises(choose_card, table, terms, positions, plays, seat, cards)
