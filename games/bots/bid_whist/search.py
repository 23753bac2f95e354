"""The compiled searches for a Bid Whist bid, suit or direction, discard and card."""

import numpy as np

from games.bots.bid_whist.bidding import (
    LAST,
    Auction,
    Plan,
    after_bid,
    best_plan,
    choose_bid,
)
from games.bots.bid_whist.directions import for_contract
from games.bots.bid_whist.discarding import kept
from games.bots.bid_whist.inference import misfit
from games.bots.bid_whist.playing import Terms, choose_card
from games.bots.bid_whist.terms import Clues
from games.bots.kernel.bits import NONE, Cards, Four, replaced
from games.bots.kernel.compiler import entry, spliced
from games.bots.kernel.play import Position, Table, opening, partner, play_out
from games.bots.kernel.sampling import REST, Effort, Ints, Knowledge, hands_of, sample_deals
from games.bots.kernel.search import positions_of, try_moves

MAKER, NUMBER, DOUBLED, BOOKS = range(4)  # the columns of a result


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
    return sample_deals(misfit, evidence, knowledge, effort, seed)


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
