"""The compiled searches for a Pinochle bid, suit and card."""

import numpy as np

from games.bots.kernel.bits import NONE, Four, replaced
from games.bots.kernel.compiler import entry, spliced
from games.bots.kernel.play import Position, Table, opening, play_out
from games.bots.kernel.sampling import Effort, Ints, Knowledge, hands_of, sample_deals
from games.bots.kernel.search import positions_of, try_moves
from games.bots.pinochle.auctions import Clues
from games.bots.pinochle.bidding import Auction, after_bid, choose_bid, is_over, rate
from games.bots.pinochle.inference import misfit
from games.bots.pinochle.melding import meld
from games.bots.pinochle.playing import choose_card
from games.bots.pinochle.terms import Terms

# The columns of a result. Meld and trick points are the bidders', and then the defenders' meld.
MAKER, BID, MELD, POINTS, OTHER_MELD = range(5)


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
def card_endings(table: Table, terms: Terms, position: Position, deals: Ints, cards: Ints) -> Ints:
    return try_moves(choose_card, table, terms, position, deals, NONE, cards)


@spliced
def _play_contract(plain: Table, hands: Four, maker: int, trump: int) -> tuple[int, int, int]:
    """The bidders' meld and trick points, and the defenders' meld."""
    table = Table(plain.deck, trump, plain.counters, NONE, plain.twins, plain.must_beat, False)
    melds = shown = (0, 0, 0, 0)
    for seat in range(4):
        points, cards = meld(hands[seat], trump)
        melds, shown = replaced(melds, seat, points), replaced(shown, seat, cards)
    terms = Terms(maker, (melds[0] + melds[2], melds[1] + melds[3]))
    end = play_out(choose_card, table, terms, opening(maker, shown), hands)
    points = end.counters[maker] + end.counters[maker ^ 2] + ((end.seat ^ maker) & 1 == 0)
    return terms.meld[maker & 1], points, terms.meld[~maker & 1]


@entry
def call_results(table: Table, auction: Auction, deals: Ints, calls: Ints) -> Ints:
    """By deal, call and column. The calls are bids, or suits once the auction is over.

    The rest of the auction goes as Careful would bid it.
    """
    results = np.empty((len(deals), len(calls), 5), np.int64)
    for sample in range(len(deals)):
        hands = hands_of(deals, sample)
        ratings = (rate(hands[0]), rate(hands[1]), rate(hands[2]), rate(hands[3]))
        contract, played = (NONE, NONE), (0, 0, 0)
        for number in range(len(calls)):
            end, trump = auction, calls[number]
            if not is_over(auction):
                end = after_bid(auction, calls[number])
                while not is_over(end):
                    end = after_bid(end, choose_bid(end, ratings[end.seat])[0])
                trump = ratings[end.holder].trump
            if end.holder != contract[0] or trump != contract[1]:  # the bid does not alter play
                contract = end.holder, trump
                played = _play_contract(table, hands, end.holder, trump)
            result = results[sample, number]
            result[MAKER], result[BID] = end.holder, end.high
            result[MELD], result[POINTS], result[OTHER_MELD] = played
    return results
