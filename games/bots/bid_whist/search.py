"""The compiled searches for a Bid Whist bid, suit or direction, discard and card."""

import numpy as np

from games.bots.bid_whist.bidding import (
    LAST,
    Auction,
    Plan,
    after_bid,
    best_plan,
    choose_bid,
    plan_for,
    plan_of_kind,
)
from games.bots.bid_whist.directions import ACES, as_plain, for_contract
from games.bots.bid_whist.discarding import HAND_SIZE, kept
from games.bots.bid_whist.playing import Terms, choose_card
from games.bots.bid_whist.terms import Clues
from games.bots.kernel.bits import NONE, Cards, Four, replaced, size, suit_cards
from games.bots.kernel.compiler import compiled, entry, spliced
from games.bots.kernel.play import Position, Table, opening, partner, play_out
from games.bots.kernel.sampling import REST, Effort, Ints, Knowledge, hands_of, sample_deals
from games.bots.kernel.search import positions_of, surprises
from games.bots.limits import ODD_CALL, UNLIMITED, strain
from games.bots.whist.search import try_moves

# What a deal is charged for each card that Careful would not have played, or discarded.
SURPRISE, ODD_DISCARD = 1.8, 1.5
SLACK = 0.25  # in books

MAKER, NUMBER, DOUBLED, BOOKS = range(4)  # the columns of a result


@compiled
def _bid_misfit(clues: Clues, seat: int, plan: Plan) -> float:
    return strain(plan.books, clues.floors[seat], clues.ceilings[seat], SLACK)


@compiled
def _makers_misfit(table: Table, terms: Terms, clues: Clues, cards: Cards, rest: Cards) -> float:
    # A kitty that was not shown is taken to have been the discards.
    dealt = (cards | rest) & ~terms.kitty if terms.kitty else cards
    hand = as_plain(dealt, table.trump, clues.downtown)
    plan = plan_for(hand, table.trump, clues.downtown)
    odd = kept(cards | rest, table.trump) & rest
    cost = ODD_DISCARD * size(odd) + ODD_CALL * size(odd & (ACES | suit_cards(table.trump)))
    if terms.kitty:
        return (
            cost
            + _bid_misfit(clues, terms.maker, plan)
            + strain(best_plan(hand).books, 0.0, plan.books, SLACK)
        )
    return cost + strain(plan.books, clues.floors[terms.maker] + 1, UNLIMITED, SLACK)


@compiled
def _misfit(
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
        cost = _bid_misfit(clues, seat, plan) + strain(best.books, 0.0, plan.books, SLACK)
    return cost + SURPRISE * surprises(choose_card, table, terms, positions, plays, seat, cards)


@entry
def likely_deals(
    table: Table,
    terms: Terms,
    clues: Clues,
    start: Position,
    plays: Ints,
    knowledge: Knowledge,
    effort: Effort,
    seed: int,
) -> Ints:
    evidence = (table, terms, clues, positions_of(table, start, plays), plays)
    return sample_deals(_misfit, evidence, knowledge, effort, seed)


@entry
def card_endings(
    table: Table, terms: Terms, position: Position, deals: Ints, discarder: int, moves: Ints
) -> Ints:
    return try_moves(choose_card, table, terms, position, deals, discarder, moves)


@spliced
def _makers_books(plain: Four, plain_kitty: Cards, maker: int, plan: Plan) -> int:
    trump, downtown, _ = plan
    hands, kitty = plain, for_contract(plain_kitty, trump, downtown)
    for seat in range(4):
        hands = replaced(hands, seat, for_contract(plain[seat], trump, downtown))
    deck, holding = hands[0] | hands[1] | hands[2] | hands[3] | kitty, hands[maker] | kitty
    hands = replaced(hands, maker, kept(holding, trump))
    table = Table(deck, trump, 0, NONE, False, False, False)
    shown, leads = 0 if trump == NONE else kitty, (NONE, NONE, NONE, NONE)
    terms = Terms(maker, holding & ~hands[maker], shown, leads)
    taken = play_out(choose_card, table, terms, opening(maker, (0, 0, 0, 0)), hands).taken
    return 1 + taken[maker] + taken[partner(maker)]


@entry
def call_results(auction: Auction, deals: Ints, calls: Ints) -> Ints:
    """By deal, call and column. A call is a number, a trump suit and whether it is downtown.

    Later seats bid as Careful does. Once all four have spoken, the number is not used.
    """
    results = np.empty((len(deals), len(calls), 4), np.int64)
    books = np.empty((4, 5, 2), np.int64)  # by contract, since the number does not alter play
    for sample in range(len(deals)):
        hands = hands_of(deals, sample)
        plans = (best_plan(hands[0]), best_plan(hands[1]), best_plan(hands[2]), best_plan(hands[3]))
        books.fill(0)
        for number in range(len(calls)):
            end, plan = auction, Plan(calls[number, 1], calls[number, 2] != 0, 0.0)
            if auction.turn <= LAST:
                end = after_bid(auction, calls[number, 0], plan.trump == NONE)
                while end.turn <= LAST:
                    theirs = plans[end.seat]
                    end = after_bid(end, choose_bid(end, theirs)[0], theirs.trump == NONE)
                if end.holder != auction.seat:
                    plan = plans[end.holder]
            contract = end.holder, plan.trump, int(plan.downtown)
            if not books[contract]:
                books[contract] = _makers_books(hands, deals[sample, REST], end.holder, plan)
            result = results[sample, number]
            result[MAKER], result[NUMBER] = end.holder, end.number
            result[DOUBLED], result[BOOKS] = plan.trump == NONE, books[contract]
    return results
