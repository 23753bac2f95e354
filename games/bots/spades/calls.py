"""Finishes the bidding and the hand after each candidate bid, in compiled code."""

import numpy as np

from games.bots.kernel.bits import NONE, BySeat, Cards, at, replaced
from games.bots.kernel.compiler import compiled, entry
from games.bots.kernel.play import Position, TrickRules, play_out
from games.bots.kernel.sampling import Deals, Ints, hands_of
from games.bots.kernel.search import ENDING, write_ending
from games.bots.spades.bidding import choose_bid
from games.bots.spades.facts import Facts, with_bids, with_constants
from games.bots.spades.playing import choose_card


@compiled
def _after_bidding(facts: Facts, seat: int, bid: int, hands: BySeat[Cards]) -> Facts:
    """This seat makes this bid, and later seats bid as Careful does."""
    while at(facts.bids, seat) == NONE:
        bid = choose_bid(facts, seat, at(hands, seat))[0] if bid == NONE else bid
        facts = with_bids(facts, replaced(facts.bids, seat, bid))
        seat, bid = (seat + 1) & 3, NONE
    return facts


@entry
def bid_endings(
    rules: TrickRules, facts: Facts, start: Position, seat: int, deals: Deals, candidates: Ints
) -> tuple[Ints, Ints]:
    """The ending and the four bids, by deal and candidate."""
    rules = with_constants(rules)
    endings = np.empty((len(deals), len(candidates), ENDING), np.int64)
    bids = np.empty((len(deals), len(candidates), 4), np.int64)
    for sample in range(len(deals)):
        hands = hands_of(deals, sample)
        for number in range(len(candidates)):
            settled = _after_bidding(facts, seat, candidates[number], hands)
            for bidder in range(4):
                bids[sample, number, bidder] = at(settled.bids, bidder)
            write_ending(
                endings[sample, number], play_out(choose_card, rules, settled, start, hands)
            )
    return endings, bids
