"""Careful's card to a trick that another seat has led."""

from games.bots.kernel.bits import (
    NO_CARDS,
    Cards,
    at,
    highest,
    lowest,
    only,
    size,
    suit_cards,
    weakest,
)
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import (
    Position,
    TrickRules,
    beating,
    legal_cards,
    partner,
    stronger,
    to_follow,
)
from games.bots.pinochle.deductions import must_trump, replies
from games.bots.pinochle.facts import ACES, Facts
from games.bots.pinochle.reasons import Play


@compiled
def _partner_will_win(rules: TrickRules, position: Position, threats: Cards, out: Cards) -> bool:
    """Whether partner, who plays last, has shown a winner or will have to trump."""
    if to_follow(rules, position) != 2:
        return False
    mate, trumps = partner(position.seat), suit_cards(rules.trump)
    led = suit_cards(position.led)
    theirs = at(position.shown, mate) & out & led & stronger(rules, position.best)
    if theirs:  # the next seat plays first, so its copy of partner's card would win
        return highest(theirs) > highest(threats) + 1 and not threats & trumps & ~led
    return must_trump(rules, position, mate, position.led, out) and not threats & trumps


@compiled
def meld_at_risk(rules: TrickRules, facts: Facts, position: Position, hand: Cards) -> bool:
    """Whether this side has meld but no counter, and may get few more chances to take one."""
    seat = position.seat
    if position.trick & rules.counters or (size(hand) > 6 and size(hand & ACES) > 1):
        return False
    counters = at(position.counters, seat) + at(position.counters, partner(seat))
    return facts.meld[seat & 1] > 0 and counters == 0


@compiled
def _beat(
    rules: TrickRules, position: Position, winners: Cards, threats: Cards, out: Cards
) -> tuple[int, int]:
    """Chooses among the cards that win so far. A safe one is one that no threat can beat."""
    safe, cards = NO_CARDS, winners
    while cards and not threats & beating(rules, highest(cards)):
        safe |= only(highest(cards))
        cards &= ~safe
    if not safe:
        return lowest(winners), Play.BEAT_CHEAPLY.value
    if cards and _partner_will_win(rules, position, threats, out):
        return lowest(winners), Play.LEAVE_TO_PARTNER.value
    if safe & rules.counters & ~ACES:
        return lowest(safe & rules.counters), Play.WIN_WITH_COUNTER.value
    return lowest(safe), Play.WIN.value


@compiled
def follow(
    rules: TrickRules, facts: Facts, position: Position, hand: Cards, out: Cards
) -> tuple[int, int]:
    seat, legal, threats = position.seat, legal_cards(rules, position, hand), NO_CARDS
    if to_follow(rules, position):
        threats = replies(rules, position, (seat + 1) & 3, position.led, out)
    needs_counter = meld_at_risk(rules, facts, position, hand)
    gifts, ours = legal & rules.counters & ~ACES, position.winner == partner(seat)
    winners, safe = (
        legal & beating(rules, position.best),
        not threats & beating(rules, position.best),
    )
    # Where the rules leave a choice, partner's safe trick is overtaken only to save a counter.
    if ours and safe and winners != legal and not winners & gifts:
        legal, winners = legal & ~winners, NO_CARDS
    if winners:
        if needs_counter and legal & ACES and not gifts and not to_follow(rules, position):
            return highest(legal), Play.SAVE_MELD.value
        return _beat(rules, position, winners, threats, out)
    if ours and safe:
        if gifts:
            return weakest(gifts), Play.GIVE_COUNTER.value
        if needs_counter and legal & ACES:
            return weakest(legal & ACES), Play.SAVE_MELD.value
        return weakest(legal), Play.NOTHING_TO_GIVE.value
    if gifts and _partner_will_win(rules, position, threats, out):
        return weakest(gifts), Play.GIVE_AHEAD.value
    if ours:
        return weakest(legal), Play.PARTNER_UNSURE.value
    if legal & ~rules.counters:
        return weakest(legal), Play.GIVE_NOTHING.value
    return weakest(legal), Play.ONLY_COUNTERS.value
