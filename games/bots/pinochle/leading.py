"""Careful's lead."""

from games.bots.kernel.bits import NO_CARDS, Cards, at, highest, lowest, size, suit_cards, weakest
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import (
    Position,
    TrickRules,
    partner,
    stronger,
)
from games.bots.pinochle.deductions import must_trump, opposing_trumps, replies
from games.bots.pinochle.facts import ACES, Facts
from games.bots.pinochle.reasons import Play


@compiled
def _low_from_length(rules: TrickRules, cards: Cards) -> int:
    """The lowest card of the longest suit, preferring one that is no counter."""
    best, most = lowest(cards), -99
    for suit in range(4):
        held = cards & suit_cards(suit)
        if held:
            merit = size(held) + (20 if held & ~rules.counters else 0 if held & ~ACES else -20)
            if merit > most:
                best, most = lowest(held), merit
    return best


@compiled
def _lead_side_suit(
    rules: TrickRules, position: Position, side: Cards, out: Cards
) -> tuple[int, int]:
    seat, mate = position.seat, partner(position.seat)
    winners, to_shown, to_ruff, to_force = NO_CARDS, NO_CARDS, NO_CARDS, NO_CARDS
    for suit in range(4):
        held = side & suit_cards(suit)
        if not held:
            continue
        answers = replies(rules, position, seat ^ 1, suit, out)
        answers |= replies(rules, position, seat ^ 3, suit, out)
        theirs = at(position.shown, mate) & out & suit_cards(suit)
        if answers & suit_cards(rules.trump):
            to_force |= held & ~rules.counters
        elif not out & stronger(rules, highest(held)):
            if not winners or size(held) < size(winners):  # a short ace may fall to its twin
                winners = held
        elif theirs and not answers & stronger(rules, highest(theirs)):
            to_shown |= held & ~stronger(rules, highest(theirs))
        elif must_trump(rules, position, mate, suit, out):
            to_ruff |= held
    if winners:
        return highest(winners), Play.CASH.value
    if to_ruff:
        counters = to_ruff & rules.counters
        return weakest(counters if counters else to_ruff), Play.LEAD_TO_RUFF.value
    if to_shown:
        return weakest(to_shown), Play.LEAD_TO_SHOWN.value
    if to_force:
        return weakest(to_force), Play.LEAD_TO_FORCE.value
    return _low_from_length(rules, side), Play.LEAD_LOW.value


@compiled
def lead(
    rules: TrickRules, facts: Facts, position: Position, hand: Cards, out: Cards
) -> tuple[int, int]:
    trumps = hand & suit_cards(rules.trump)
    against = opposing_trumps(rules, position, out)
    top = trumps != 0 and not against & stronger(rules, highest(trumps))
    if trumps == hand:
        cashing = top and against != 0 and (position.seat ^ facts.maker) & 1 == 0
        return highest(hand) if cashing else lowest(hand), Play.ONLY_TRUMPS.value
    drawing = position.seat == facts.maker and against != 0 and size(trumps) > 1
    if drawing and top:
        return highest(trumps), Play.DRAW_TRUMPS.value
    if size(trumps) == 1 and trumps & ACES and against & ACES and position.seat != facts.maker:
        return highest(trumps), Play.BARE_TRUMP_ACE.value
    card, reason = _lead_side_suit(rules, position, hand & ~trumps, out)
    if size(hand) == 2 and trumps:
        return card, Play.KEEP_LAST_TRUMP.value
    cheap = trumps & ~rules.counters
    if drawing and reason != Play.CASH.value and cheap:
        return lowest(cheap), Play.FORCE_TRUMPS.value
    return card, reason
