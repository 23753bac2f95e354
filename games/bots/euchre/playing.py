"""Careful's choice of card: Euchre's own rules, ahead of those that it shares."""

from enum import IntEnum
from typing import NamedTuple

from games.bots.euchre.bowers import LEFT
from games.bots.kernel.bits import (
    ROW,
    Cards,
    Four,
    above,
    at,
    highest,
    holds,
    lowest,
    rank_of,
    size,
    suit_cards,
)
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, Table, legal_cards, partner, to_follow, unseen
from games.bots.whist.playing import (
    Play,
    follow,
    lead_only_trumps,
    lead_side_suit,
    lowest_equal,
    opposing,
    throw,
)
from games.engine.euchre import TRICKS_TO_MAKE


class EuchrePlay(IntEnum):
    BOWER_TO_PARTNER = 20
    TRUMP_TO_PARTNER = 21
    CASH_TO_EUCHRE = 22
    GUARD_LEFT = 23
    SECOND_HIGH = 24


class Terms(NamedTuple):
    maker: int
    harmless: Four  # by seat, cards that it has seen go where no opponent can play them


@compiled
def still_out(table: Table, terms: Terms, position: Position, hand: Cards) -> Cards:
    return unseen(table, position, hand) & ~at(terms.harmless, position.seat)


@compiled
def _tricks(position: Position, seat: int) -> int:
    return at(position.taken, seat) + at(position.taken, partner(seat))


@compiled
def left_bowers_guard(
    table: Table, terms: Terms, position: Position, hand: Cards, out: Cards
) -> Cards:
    """A defender's one small trump, while it keeps the left bower from falling to the right."""
    seat, trumps, left = position.seat, hand & suit_cards(table.trump), table.trump * ROW + LEFT
    if (seat ^ terms.maker) & 1 == 0 or size(trumps) != 2 or highest(trumps) != left:
        return 0
    ours, theirs = _tricks(position, seat), _tricks(position, terms.maker)
    deciding = ours == TRICKS_TO_MAKE - 1 or (ours > 0 and theirs == TRICKS_TO_MAKE - 1)
    if deciding or not holds(opposing(table, position, out), left + 1):
        return 0
    return trumps & ~(1 << left)


@compiled
def _lead(
    table: Table, terms: Terms, position: Position, hand: Cards, out: Cards
) -> tuple[int, int]:
    seat, trumps = position.seat, hand & suit_cards(table.trump)
    against = opposing(table, position, out) & suit_cards(table.trump)
    if trumps and against and seat == partner(terms.maker) and rank_of(highest(trumps)) >= LEFT:
        return highest(trumps), EuchrePlay.BOWER_TO_PARTNER.value
    if trumps == hand:
        return lead_only_trumps(hand, against)
    card, rule = lead_side_suit(table, position, hand, out)
    if not trumps or not against:
        return card, rule
    top = highest(trumps)
    best = not against & above(top)
    if seat == terms.maker:
        if best:
            return top, Play.DRAW_TRUMPS.value
        if size(trumps) > (1 if rule == Play.CASH.value else 2):
            second = highest(trumps & ~(1 << top))
            touching = lowest_equal(top, trumps, against) <= second
            return second if touching else lowest(trumps), Play.FORCE_TRUMPS.value
    elif seat == partner(terms.maker):
        if not position.gone & suit_cards(table.trump):
            return top, EuchrePlay.TRUMP_TO_PARTNER.value
    elif best and _tricks(position, seat) == TRICKS_TO_MAKE - 1:
        return top, EuchrePlay.CASH_TO_EUCHRE.value
    elif best and size(hand) == 2 and rule == Play.CASH.value:
        return top, Play.DRAW_TRUMPS.value
    return card, rule


@compiled
def choose_card(table: Table, terms: Terms, position: Position, hand: Cards) -> tuple[int, int]:
    out = still_out(table, terms, position, hand)
    if not position.played:
        return _lead(table, terms, position, hand, out)
    legal, trumps = legal_cards(table, position, hand), suit_cards(table.trump)
    card, rule = follow(table, position, hand, legal, out)
    if rule == Play.SECOND_LOW.value and position.led != table.trump:
        return highest(legal), EuchrePlay.SECOND_HIGH.value
    if legal & ~trumps and to_follow(table, position):
        guard = left_bowers_guard(table, terms, position, hand, out)
        if holds(guard, card):
            return throw(table, legal & ~trumps, hand, out), EuchrePlay.GUARD_LEFT.value
    return card, rule
