"""Careful's lead."""

from games.bots.kernel.bits import Cards, at, highest, lowest, size, suit_cards, weakest
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import (
    Position,
    Table,
    partner,
    stronger,
)
from games.bots.pinochle.rules import Play
from games.bots.pinochle.sight import must_trump, opposing_trumps, replies
from games.bots.pinochle.terms import ACES, Terms


@compiled
def _low_from_length(table: Table, cards: Cards) -> int:
    """The lowest card of the longest suit, preferring one that is no counter."""
    best, most = lowest(cards), -99
    for suit in range(4):
        held = cards & suit_cards(suit)
        if held:
            merit = size(held) + (20 if held & ~table.counters else 0 if held & ~ACES else -20)
            if merit > most:
                best, most = lowest(held), merit
    return best


@compiled
def _lead_side_suit(table: Table, position: Position, side: Cards, out: Cards) -> tuple[int, int]:
    seat, mate = position.seat, partner(position.seat)
    winners, to_shown, to_ruff, to_force = 0, 0, 0, 0
    for suit in range(4):
        held = side & suit_cards(suit)
        if not held:
            continue
        answers = replies(table, position, seat ^ 1, suit, out)
        answers |= replies(table, position, seat ^ 3, suit, out)
        theirs = at(position.shown, mate) & out & suit_cards(suit)
        if answers & suit_cards(table.trump):
            to_force |= held & ~table.counters
        elif not out & stronger(table, highest(held)):
            if not winners or size(held) < size(winners):  # a short ace may fall to its twin
                winners = held
        elif theirs and not answers & stronger(table, highest(theirs)):
            to_shown |= held & ~stronger(table, highest(theirs))
        elif must_trump(table, position, mate, suit, out):
            to_ruff |= held
    if winners:
        return highest(winners), Play.CASH.value
    if to_ruff:
        counters = to_ruff & table.counters
        return weakest(counters if counters else to_ruff), Play.LEAD_TO_RUFF.value
    if to_shown:
        return weakest(to_shown), Play.LEAD_TO_SHOWN.value
    if to_force:
        return weakest(to_force), Play.LEAD_TO_FORCE.value
    return _low_from_length(table, side), Play.LEAD_LOW.value


@compiled
def lead(
    table: Table, terms: Terms, position: Position, hand: Cards, out: Cards
) -> tuple[int, int]:
    trumps = hand & suit_cards(table.trump)
    against = opposing_trumps(table, position, out)
    top = trumps != 0 and not against & stronger(table, highest(trumps))
    if trumps == hand:
        cashing = top and against != 0 and (position.seat ^ terms.maker) & 1 == 0
        return highest(hand) if cashing else lowest(hand), Play.ONLY_TRUMPS.value
    drawing = position.seat == terms.maker and against != 0 and size(trumps) > 1
    if drawing and top:
        return highest(trumps), Play.DRAW_TRUMPS.value
    if size(trumps) == 1 and trumps & ACES and against & ACES and position.seat != terms.maker:
        return highest(trumps), Play.BARE_TRUMP_ACE.value
    card, rule = _lead_side_suit(table, position, hand & ~trumps, out)
    if size(hand) == 2 and trumps:
        return card, Play.KEEP_LAST_TRUMP.value
    cheap = trumps & ~table.counters
    if drawing and rule != Play.CASH.value and cheap:
        return lowest(cheap), Play.FORCE_TRUMPS.value
    return card, rule
