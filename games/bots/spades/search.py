"""The compiled searches for a Spades bid and a Spades card."""

import numpy as np

from games.bots.kernel.bits import NONE, Four, at, replaced
from games.bots.kernel.compiler import compiled, entry
from games.bots.kernel.play import Position, play_out
from games.bots.kernel.sampling import Effort, Ints, Knowledge, hands_of, sample_deals
from games.bots.kernel.search import ENDING, positions_of, try_moves, write_ending
from games.bots.spades.bidding import choose_bid
from games.bots.spades.inference import misfit
from games.bots.spades.playing import choose_card
from games.bots.spades.terms import TABLE, Terms, with_bids


@entry
def likely_deals(
    terms: Terms, start: Position, plays: Ints, knowledge: Knowledge, effort: Effort, seed: int
) -> Ints:
    evidence = (terms, positions_of(TABLE, start, plays), plays)
    return sample_deals(misfit, evidence, knowledge, effort, seed)


@entry
def card_endings(terms: Terms, position: Position, deals: Ints, cards: Ints) -> Ints:
    return try_moves(choose_card, TABLE, terms, position, deals, NONE, cards)


@compiled
def _after_bidding(terms: Terms, seat: int, bid: int, hands: Four) -> Terms:
    """This seat makes this bid, and later seats bid as Careful does."""
    while at(terms.bids, seat) == NONE:
        bid = choose_bid(terms, seat, at(hands, seat))[0] if bid == NONE else bid
        terms = with_bids(terms, replaced(terms.bids, seat, bid))
        seat, bid = (seat + 1) & 3, NONE
    return terms


@entry
def bid_endings(
    terms: Terms, start: Position, seat: int, deals: Ints, candidates: Ints
) -> tuple[Ints, Ints]:
    """The ending and the four bids, by deal and candidate."""
    endings = np.empty((len(deals), len(candidates), ENDING), np.int64)
    bids = np.empty((len(deals), len(candidates), 4), np.int64)
    for sample in range(len(deals)):
        hands = hands_of(deals, sample)
        for number in range(len(candidates)):
            bid = _after_bidding(terms, seat, candidates[number], hands)
            for bidder in range(4):
                bids[sample, number, bidder] = at(bid.bids, bidder)
            write_ending(endings[sample, number], play_out(choose_card, TABLE, bid, start, hands))
    return endings, bids
