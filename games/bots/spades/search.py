"""The compiled searches for a Spades bid and a Spades card."""

import numpy as np

from games.bots.kernel.bits import NONE, Cards, replaced
from games.bots.kernel.compiler import compiled, entry
from games.bots.kernel.play import Position, Table, opening, play_out
from games.bots.kernel.sampling import Effort, Ints, Knowledge, hands_of, sample_deals
from games.bots.kernel.search import ENDING, positions_of, surprises, try_cards, write_ending
from games.bots.spades.bidding import choose_bid, expected_tricks, nil_chance
from games.bots.spades.playing import choose_card
from games.bots.spades.terms import Terms
from games.engine.spades import NIL

SURPRISE = 0.6  # what one unexpected card costs a deal


@compiled
def _misfit(
    evidence: tuple[Table, Terms, list[Position], Ints], seat: int, cards: Cards, rest: Cards
) -> float:
    table, terms, positions, plays = evidence
    bid, cost = terms.bids[seat], 0.0
    if bid == NIL:
        cost = min(8 * max(0.7 - nil_chance(cards), 0.0), 6.0)
    elif bid != NONE:
        cost = min((max(expected_tricks(cards), 1.0) - bid) ** 2, 6.0)
    return cost + SURPRISE * surprises(choose_card, table, terms, positions, plays, seat, cards)


@entry
def likely_deals(
    table: Table,
    terms: Terms,
    start: Position,
    plays: Ints,
    knowledge: Knowledge,
    effort: Effort,
    seed: int,
) -> Ints:
    evidence = (table, terms, positions_of(table, start, plays), plays)
    return sample_deals(_misfit, evidence, knowledge, effort, seed)


@entry
def card_endings(table: Table, terms: Terms, position: Position, deals: Ints, cards: Ints) -> Ints:
    return try_cards(choose_card, table, terms, position, deals, cards)


@entry
def bid_endings(
    table: Table, terms: Terms, seat: int, deals: Ints, candidates: Ints
) -> tuple[Ints, Ints]:
    """The ending and the four bids, by deal and candidate. Later seats bid as Careful does."""
    endings = np.empty((len(deals), len(candidates), ENDING), np.int64)
    all_bids = np.empty((len(deals), len(candidates), 4), np.int64)
    start = opening((terms.dealer + 1) & 3, (0, 0, 0, 0))
    for sample in range(len(deals)):
        hands = hands_of(deals, sample)
        for number in range(len(candidates)):
            bid = Terms(replaced(terms.bids, seat, candidates[number]), terms.bags, terms.dealer)
            for step in range(4):
                other = (seat + step) & 3
                if bid.bids[other] == NONE:
                    bids = replaced(bid.bids, other, choose_bid(bid, other, hands[other])[0])
                    bid = Terms(bids, terms.bags, terms.dealer)
                all_bids[sample, number, other] = bid.bids[other]
            write_ending(endings[sample, number], play_out(choose_card, table, bid, start, hands))
    return endings, all_bids
