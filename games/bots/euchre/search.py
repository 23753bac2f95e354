"""The compiled searches for a Euchre call, discard and card."""

import numpy as np

from games.bots.euchre.bowers import with_trumps
from games.bots.euchre.calling import (
    Auction,
    Call,
    at_passes,
    caller,
    choose_call,
    exchanged,
)
from games.bots.euchre.inference import Evidence, misfit
from games.bots.euchre.playing import Terms, choose_card
from games.bots.euchre.terms import harmless_cards, picks_up
from games.bots.kernel.bits import NONE, Cards, Four, replaced
from games.bots.kernel.compiler import entry, spliced
from games.bots.kernel.play import Position, Table, next_seat, opening, partner, play_out
from games.bots.kernel.sampling import Effort, Ints, Knowledge, hands_of, sample_deals
from games.bots.kernel.search import positions_of, try_moves

MAKER, ALONE, MAKERS_TRICKS = range(3)  # the columns of a result


@entry
def likely_deals(
    table: Table,
    terms: Terms,
    auction: Auction,
    start: Position,
    plays: Ints,
    knowledge: Knowledge,
    effort: Effort,
    seed: int,
) -> Ints:
    evidence = Evidence(table, terms, auction, positions_of(table, start, plays), plays)
    return sample_deals(misfit, evidence, knowledge, effort, seed)


@entry
def card_endings(
    table: Table, terms: Terms, position: Position, deals: Ints, discarder: int, moves: Ints
) -> Ints:
    return try_moves(choose_card, table, terms, position, deals, discarder, moves)


@spliced
def _makers_tricks(deck: Cards, auction: Auction, plain: Four, trump: int, alone: bool) -> int:
    maker, dealer, discard = caller(auction), auction.dealer, 0
    sitting_out = partner(maker) if alone else NONE
    table = Table(with_trumps(deck, trump), trump, 0, sitting_out, False, False, False)
    if picks_up(table, auction):
        kept = exchanged(plain[dealer], auction.turned_up)
        plain, discard = replaced(plain, dealer, kept), with_trumps(plain[dealer] & ~kept, trump)
    hands = plain
    for seat in range(4):
        hands = replaced(hands, seat, with_trumps(plain[seat], trump))
    terms = Terms(maker, harmless_cards(table, auction, discard))
    start = opening(next_seat(table, dealer), (0, 0, 0, 0))
    taken = play_out(choose_card, table, terms, start, hands).taken
    return taken[maker] + taken[partner(maker)]


@entry
def call_results(deck: Cards, auction: Auction, deals: Ints, calls: Ints) -> Ints:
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
                trump, rule = choose_call(end, hands[caller(end)])
                alone = rule == Call.ALONE.value
            result = results[sample, number]
            result[MAKER], result[ALONE] = caller(end), alone
            result[MAKERS_TRICKS] = _makers_tricks(deck, end, hands, trump, alone)
    return results
