"""Careful's card to a trick that another seat has led."""

from games.bots.kernel.bits import Cards, at, highest, lowest, size, suit_cards, weakest
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import (
    Position,
    Table,
    beating,
    legal_cards,
    partner,
    stronger,
    to_follow,
)
from games.bots.pinochle.rules import Play
from games.bots.pinochle.sight import must_trump, replies
from games.bots.pinochle.terms import ACES, Terms


@compiled
def _partner_will_win(table: Table, position: Position, threats: Cards, out: Cards) -> bool:
    """Whether partner, who plays last, has shown a winner or will have to trump."""
    if to_follow(table, position) != 2:
        return False
    mate, trumps = partner(position.seat), suit_cards(table.trump)
    led = suit_cards(position.led)
    theirs = at(position.shown, mate) & out & led & stronger(table, position.best)
    if theirs:  # the next seat plays first, so its twin would win
        return highest(theirs) > highest(threats) + 1 and not threats & trumps & ~led
    return must_trump(table, position, mate, position.led, out) and not threats & trumps


@compiled
def meld_at_risk(table: Table, terms: Terms, position: Position, hand: Cards) -> bool:
    """Whether this side has meld but no counter, and may get few more chances to take one."""
    seat = position.seat
    if position.trick & table.counters or (size(hand) > 6 and size(hand & ACES) > 1):
        return False
    counters = at(position.counters, seat) + at(position.counters, partner(seat))
    return terms.meld[seat & 1] > 0 and counters == 0


@compiled
def _beat(
    table: Table, position: Position, winners: Cards, threats: Cards, out: Cards
) -> tuple[int, int]:
    safe, cards = 0, winners
    while cards and not threats & beating(table, highest(cards)):
        safe |= 1 << highest(cards)
        cards &= ~safe
    if not safe:
        return lowest(winners), Play.BEAT_CHEAPLY.value
    if cards and _partner_will_win(table, position, threats, out):
        return lowest(winners), Play.LEAVE_TO_PARTNER.value
    if safe & table.counters & ~ACES:
        return lowest(safe & table.counters), Play.WIN_WITH_COUNTER.value
    return lowest(safe), Play.WIN.value


@compiled
def follow(
    table: Table, terms: Terms, position: Position, hand: Cards, out: Cards
) -> tuple[int, int]:
    seat, legal, threats = position.seat, legal_cards(table, position, hand), 0
    if to_follow(table, position):
        threats = replies(table, position, (seat + 1) & 3, position.led, out)
    needs_counter = meld_at_risk(table, terms, position, hand)
    gifts, ours = legal & table.counters & ~ACES, position.winner == partner(seat)
    if legal & beating(table, position.best):
        if needs_counter and legal & ACES and not gifts and not to_follow(table, position):
            return highest(legal), Play.SAVE_MELD.value
        return _beat(table, position, legal, threats, out)
    if ours and not threats & beating(table, position.best):
        if gifts:
            return weakest(gifts), Play.GIVE_COUNTER.value
        if needs_counter and legal & ACES:
            return weakest(legal & ACES), Play.SAVE_MELD.value
        return weakest(legal), Play.NOTHING_TO_GIVE.value
    if gifts and _partner_will_win(table, position, threats, out):
        return weakest(gifts), Play.GIVE_AHEAD.value
    if ours:
        return weakest(legal), Play.PARTNER_UNSURE.value
    if legal & ~table.counters:
        return weakest(legal), Play.GIVE_NOTHING.value
    return weakest(legal), Play.ONLY_COUNTERS.value
