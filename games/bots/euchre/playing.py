"""Careful's choice of card: Euchre's own rules, ahead of those that it shares."""

from typing import NamedTuple

from games.bots.euchre.bowers import LEFT
from games.bots.euchre.reasons import EuchrePlay
from games.bots.kernel.bits import (
    NO_CARDS,
    ROW,
    BySeat,
    Cards,
    above,
    at,
    highest,
    holds,
    lowest,
    only,
    rank_of,
    size,
    suit_cards,
)
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, TrickRules, legal_cards, partner, to_follow, unseen
from games.bots.whist.playing import (
    follow,
    lead_only_trumps,
    lead_side_suit,
    lowest_equal,
    opposing,
    throw,
)
from games.bots.whist.reasons import Play
from games.engine.euchre import TRICKS_TO_MAKE


class Facts(NamedTuple):
    maker: int
    harmless: BySeat[Cards]  # the cards that each seat has seen go where no opponent can play them


@compiled
def still_out(rules: TrickRules, facts: Facts, position: Position, hand: Cards) -> Cards:
    return unseen(rules, position, hand) & ~at(facts.harmless, position.seat)


@compiled
def _tricks(position: Position, seat: int) -> int:
    return at(position.taken, seat) + at(position.taken, partner(seat))


@compiled
def left_bowers_guard(
    rules: TrickRules, facts: Facts, position: Position, hand: Cards, out: Cards
) -> Cards:
    """A defender's one small trump, while it keeps the left bower from falling to the right."""
    seat, trumps, left = position.seat, hand & suit_cards(rules.trump), rules.trump * ROW + LEFT
    if (seat ^ facts.maker) & 1 == 0 or size(trumps) != 2 or highest(trumps) != left:
        return NO_CARDS
    ours, theirs = _tricks(position, seat), _tricks(position, facts.maker)
    deciding = ours == TRICKS_TO_MAKE - 1 or (ours > 0 and theirs == TRICKS_TO_MAKE - 1)
    if deciding or not holds(opposing(rules, position, out), left + 1):
        return NO_CARDS
    return trumps & ~only(left)


@compiled
def _lead(
    rules: TrickRules, facts: Facts, position: Position, hand: Cards, out: Cards
) -> tuple[int, int]:
    seat, trumps = position.seat, hand & suit_cards(rules.trump)
    against = opposing(rules, position, out) & suit_cards(rules.trump)
    if trumps and against and seat == partner(facts.maker) and rank_of(highest(trumps)) >= LEFT:
        return highest(trumps), EuchrePlay.BOWER_TO_PARTNER.value
    if trumps == hand:
        return lead_only_trumps(hand, against)
    card, reason = lead_side_suit(rules, position, hand, out)
    if not trumps or not against:
        return card, reason
    top = highest(trumps)
    best = not against & above(top)
    if seat == facts.maker:
        if best:
            return top, Play.DRAW_TRUMPS.value
        if size(trumps) > (1 if reason == Play.CASH.value else 2):
            second = highest(trumps & ~only(top))
            touching = lowest_equal(top, trumps, against) <= second
            return second if touching else lowest(trumps), Play.FORCE_TRUMPS.value
    elif seat == partner(facts.maker):
        if not position.gone & suit_cards(rules.trump):
            return top, EuchrePlay.TRUMP_TO_PARTNER.value
    elif best and _tricks(position, seat) == TRICKS_TO_MAKE - 1:
        return top, EuchrePlay.CASH_TO_EUCHRE.value
    elif best and size(hand) == 2 and reason == Play.CASH.value:
        return top, Play.DRAW_TRUMPS.value
    return card, reason


@compiled
def choose_card(
    rules: TrickRules, facts: Facts, position: Position, hand: Cards
) -> tuple[int, int]:
    out = still_out(rules, facts, position, hand)
    if not position.played:
        return _lead(rules, facts, position, hand, out)
    legal, trumps = legal_cards(rules, position, hand), suit_cards(rules.trump)
    card, reason = follow(rules, position, hand, legal, out)
    if reason == Play.SECOND_LOW.value and position.led != rules.trump:
        return highest(legal), EuchrePlay.SECOND_HIGH.value
    if legal & ~trumps and to_follow(rules, position):
        guard = left_bowers_guard(rules, facts, position, hand, out)
        if holds(guard, card):
            return throw(rules, legal & ~trumps, hand, out), EuchrePlay.GUARD_LEFT.value
    return card, reason
