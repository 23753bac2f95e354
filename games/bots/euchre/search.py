"""The compiled searches for a Euchre call, discard and card."""

from typing import NamedTuple

import numpy as np

from games.bots.euchre.bowers import with_trumps, without_trumps
from games.bots.euchre.calling import (
    FIRST_ROUND,
    TO_GO_ALONE,
    Auction,
    Call,
    at_passes,
    best_suit,
    caller,
    choose_call,
    exchanged,
    likely_tricks,
    strong_call,
    tricks_to_call,
)
from games.bots.euchre.playing import Terms, choose_card
from games.bots.kernel.bits import NONE, Cards, Four, holds, lowest, only, replaced, size
from games.bots.kernel.compiler import compiled, entry, spliced
from games.bots.kernel.play import Position, Table, next_seat, opening, partner, play_out
from games.bots.kernel.sampling import Effort, Ints, Knowledge, hands_of, sample_deals
from games.bots.kernel.search import positions_of, surprises
from games.bots.limits import ODD_CALL, UNLIMITED, strain
from games.bots.whist.search import try_moves
from games.engine.euchre import TRICKS

SURPRISE = 2.4  # what one unexpected card costs a deal
SLACK = 0.1  # in tricks

MAKER, ALONE, MAKERS_TRICKS = range(3)  # the columns of a result


class Evidence(NamedTuple):
    table: Table
    terms: Terms
    auction: Auction  # as it stands, or as it stood when trumps were made
    positions: list[Position]
    plays: Ints


@compiled
def picks_up(table: Table, auction: Auction) -> bool:
    made = table.trump != NONE
    return made and auction.passes < FIRST_ROUND and table.sitting_out != auction.dealer


@compiled
def harmless_cards(table: Table, auction: Auction, discard: Cards) -> Four:
    """The turned-up card, unless an opponent has it; and to the dealer, the discard."""
    card, dealer = with_trumps(only(auction.turned_up), table.trump), auction.dealer
    if not picks_up(table, auction):
        return card, card, card, card
    return replaced(replaced((0, 0, 0, 0), partner(dealer), card), dealer, discard)


@compiled
def _exchange_misfit(auction: Auction, kept: Cards, rest: Cards) -> float:
    """Whether Careful would have kept these five, had any one of the rest been the discard."""
    if not holds(kept, auction.turned_up):
        return 2 * ODD_CALL
    fits = 0.05
    while rest:
        dealt = kept & ~only(auction.turned_up) | only(lowest(rest))
        fits += exchanged(dealt, auction.turned_up) == kept
        rest &= rest - 1
    return float(-np.log(fits))


@compiled
def _call_misfit(table: Table, auction: Auction, hand: Cards) -> float:
    """How ill the call that made trumps suits this hand, as it was when play began."""
    tricks, cost = likely_tricks(hand, table.trump), 0.0
    if auction.passes >= FIRST_ROUND:
        cost = strain(best_suit(auction, hand)[1], 0.0, tricks, SLACK)
    if table.sitting_out != NONE:
        return cost + strain(tricks, TO_GO_ALONE, UNLIMITED, 2 * SLACK)
    ceiling = TO_GO_ALONE if strong_call(auction) == Call.ALONE.value else UNLIMITED
    return cost + strain(tricks, tricks_to_call(auction), ceiling, SLACK)


@compiled
def _misfit(evidence: Evidence, seat: int, cards: Cards, rest: Cards) -> float:
    table, terms, auction, positions, plays = evidence
    hand, cost = cards if table.trump == NONE else without_trumps(cards, table.trump), 0.0
    for passes in range((seat - auction.dealer - 1) & 3, auction.passes, 4):
        earlier = at_passes(auction, passes)
        cost += strain(best_suit(earlier, hand)[1], 0.0, tricks_to_call(earlier), SLACK)
    if seat == terms.maker:
        cost += _call_misfit(table, auction, hand)
    if seat == auction.dealer and size(cards) == TRICKS and picks_up(table, auction):
        cost += _exchange_misfit(auction, hand, without_trumps(rest, table.trump))
    return cost + SURPRISE * surprises(choose_card, table, terms, positions, plays, seat, cards)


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
    return sample_deals(_misfit, evidence, knowledge, effort, seed)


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
