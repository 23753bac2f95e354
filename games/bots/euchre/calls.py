"""Finishes the calling and the hand after each candidate call, in compiled code."""

import numpy as np

from games.bots.euchre.bidding import (
    Auction,
    at_passes,
    caller,
    choose_call,
    exchanged,
)
from games.bots.euchre.bowers import with_trumps
from games.bots.euchre.facts import harmless_cards, picks_up
from games.bots.euchre.playing import Facts, choose_card
from games.bots.euchre.reasons import Call
from games.bots.kernel.bits import NO_CARDS, NO_HANDS, NONE, BySeat, Cards, replaced
from games.bots.kernel.compiler import entry, spliced
from games.bots.kernel.play import TrickRules, next_seat, opening, partner, play_out, under_contract
from games.bots.kernel.sampling import Deals, Ints, hands_of

# The columns of a result, which are the fields of `value.Results`.
MAKER, ALONE, MAKERS_TRICKS = range(3)


@spliced
def _makers_tricks(
    calling: TrickRules, auction: Auction, plain: BySeat[Cards], trump: int, alone: bool
) -> int:
    maker, dealer, discard = caller(auction), auction.dealer, NO_CARDS
    sitting_out = partner(maker) if alone else NONE
    rules = under_contract(calling, with_trumps(calling.deck, trump), trump, sitting_out)
    if picks_up(rules, auction):
        kept = exchanged(plain[dealer], auction.turned_up)
        plain, discard = replaced(plain, dealer, kept), with_trumps(plain[dealer] & ~kept, trump)
    hands = plain
    for seat in range(4):
        hands = replaced(hands, seat, with_trumps(plain[seat], trump))
    facts = Facts(maker, harmless_cards(rules, auction, discard))
    start = opening(next_seat(rules, dealer), NO_HANDS)
    taken = play_out(choose_card, rules, facts, start, hands).taken
    return taken[maker] + taken[partner(maker)]


@entry
def call_results(rules: TrickRules, auction: Auction, deals: Deals, calls: Ints) -> Ints:
    """By deal, call and column. A call is a suit (NONE to pass) and whether it is alone.

    After a pass, every seat calls as Careful does.
    """
    results = np.empty((len(deals), len(calls), 3), np.int64)
    for sample in range(len(deals)):
        hands = hands_of(deals, sample)
        for number in range(len(calls)):
            end, trump, alone = auction, calls[number, 0], calls[number, 1] != 0
            while trump == NONE:
                end = at_passes(end, end.passes + 1)
                trump, reason = choose_call(end, hands[caller(end)])
                alone = reason == Call.ALONE.value
            result = results[sample, number]
            result[MAKER], result[ALONE] = caller(end), alone
            result[MAKERS_TRICKS] = _makers_tricks(rules, end, hands, trump, alone)
    return results
