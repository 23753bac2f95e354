"""Finishes the auction and the hand after each candidate call, in compiled code."""

import numpy as np

from games.bots.kernel.bits import NO_HANDS, NONE, BySeat, Cards, replaced
from games.bots.kernel.compiler import entry, spliced
from games.bots.kernel.play import TrickRules, opening, play_out, under_contract
from games.bots.kernel.sampling import Deals, Ints, hands_of
from games.bots.pinochle.bidding import Auction, after_bid, choose_bid, is_over, rate
from games.bots.pinochle.facts import Facts
from games.bots.pinochle.melding import meld
from games.bots.pinochle.playing import choose_card

# The columns of a result, which are the fields of `value.Results`.
MAKER, BID, MELD, POINTS, OTHER_MELD = range(5)


@spliced
def _play_contract(
    plain: TrickRules, hands: BySeat[Cards], maker: int, trump: int
) -> tuple[int, int, int]:
    """The bidders' meld and trick points, and the defenders' meld."""
    rules = under_contract(plain, plain.deck, trump, NONE)
    melds, shown = (0, 0, 0, 0), NO_HANDS
    for seat in range(4):
        points, cards = meld(hands[seat], trump)
        melds, shown = replaced(melds, seat, points), replaced(shown, seat, cards)
    facts = Facts(maker, (melds[0] + melds[2], melds[1] + melds[3]))
    end = play_out(choose_card, rules, facts, opening(maker, shown), hands)
    points = end.counters[maker] + end.counters[maker ^ 2] + ((end.seat ^ maker) & 1 == 0)
    return facts.meld[maker & 1], points, facts.meld[~maker & 1]


@entry
def call_results(rules: TrickRules, auction: Auction, deals: Deals, calls: Ints) -> Ints:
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
                played = _play_contract(rules, hands, end.holder, trump)
            result = results[sample, number]
            result[MAKER], result[BID] = end.holder, end.high
            result[MELD], result[POINTS], result[OTHER_MELD] = played
    return results
