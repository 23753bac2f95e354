"""Finishes the auction and the hand after each candidate call, in compiled code."""

import numpy as np

from games.bots.bid_whist.bidding import (
    LAST,
    Auction,
    Estimate,
    after_bid,
    best_estimate,
    choose_bid,
)
from games.bots.bid_whist.directions import for_contract
from games.bots.bid_whist.discarding import kept
from games.bots.bid_whist.facts import Facts
from games.bots.bid_whist.playing import choose_card
from games.bots.kernel.bits import NO_CARDS, NO_HANDS, NONE, BySeat, Cards, replaced
from games.bots.kernel.compiler import entry, spliced
from games.bots.kernel.play import TrickRules, opening, partner, play_out, under_contract
from games.bots.kernel.sampling import REST, Deals, Ints, hands_of, pile_of

# The columns of a result, which are the fields of `value.Results`.
MAKER, NUMBER, DOUBLED, BOOKS = range(4)


@spliced
def _makers_books(
    bidding: TrickRules, plain: BySeat[Cards], plain_kitty: Cards, maker: int, estimate: Estimate
) -> int:
    trump, downtown, _ = estimate
    hands, kitty = plain, for_contract(plain_kitty, trump, downtown)
    for seat in range(4):
        hands = replaced(hands, seat, for_contract(plain[seat], trump, downtown))
    deck, holding = hands[0] | hands[1] | hands[2] | hands[3] | kitty, hands[maker] | kitty
    hands = replaced(hands, maker, kept(holding, trump))
    rules = under_contract(bidding, deck, trump, NONE)
    shown, leads = NO_CARDS if trump == NONE else kitty, (NONE, NONE, NONE, NONE)
    facts = Facts(maker, holding & ~hands[maker], shown, leads)
    taken = play_out(choose_card, rules, facts, opening(maker, NO_HANDS), hands).taken
    return 1 + taken[maker] + taken[partner(maker)]


@entry
def call_results(rules: TrickRules, auction: Auction, deals: Deals, calls: Ints) -> Ints:
    """By deal, call and column. A call is a number, a trump suit and whether it is downtown.

    Later seats bid as Careful does. Once all four have spoken, the number is not used.
    """
    results = np.empty((len(deals), len(calls), 4), np.int64)
    # The number bid does not alter the play, so each maker, trump and direction is played once.
    books = np.empty((4, 5, 2), np.int64)
    for sample in range(len(deals)):
        hands, kitty = hands_of(deals, sample), pile_of(deals, sample, REST)
        estimates = (
            best_estimate(hands[0]),
            best_estimate(hands[1]),
            best_estimate(hands[2]),
            best_estimate(hands[3]),
        )
        books.fill(0)
        for number in range(len(calls)):
            end, estimate = auction, Estimate(calls[number, 1], calls[number, 2] != 0, 0.0)
            if auction.turn <= LAST:
                end = after_bid(auction, calls[number, 0], estimate.trump == NONE)
                while end.turn <= LAST:
                    theirs = estimates[end.seat]
                    end = after_bid(end, choose_bid(end, theirs)[0], theirs.trump == NONE)
                if end.holder != auction.seat:
                    estimate = estimates[end.holder]
            contract = end.holder, estimate.trump, int(estimate.downtown)
            if not books[contract]:
                books[contract] = _makers_books(rules, hands, kitty, end.holder, estimate)
            result = results[sample, number]
            result[MAKER], result[NUMBER] = end.holder, end.number
            result[DOUBLED], result[BOOKS] = estimate.trump == NONE, books[contract]
    return results
