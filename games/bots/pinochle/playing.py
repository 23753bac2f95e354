"""Careful's choice of card. Each rule returns its id, which becomes the reason."""

from enum import IntEnum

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
    unseen,
)
from games.bots.pinochle.terms import ACES, Terms


class Play(IntEnum):
    DRAW_TRUMPS = 0
    FORCE_TRUMPS = 1
    BARE_TRUMP_ACE = 2
    CASH = 3
    LEAD_TO_SHOWN = 4
    LEAD_TO_RUFF = 5
    LEAD_TO_FORCE = 6
    LEAD_LOW = 7
    KEEP_LAST_TRUMP = 8
    ONLY_TRUMPS = 9
    WIN_WITH_COUNTER = 10
    WIN = 11
    BEAT_CHEAPLY = 12
    LEAVE_TO_PARTNER = 13
    GIVE_COUNTER = 14
    GIVE_AHEAD = 15
    NOTHING_TO_GIVE = 16
    SAVE_MELD = 17
    PARTNER_UNSURE = 18
    GIVE_NOTHING = 19
    ONLY_COUNTERS = 20


@compiled
def may_hold(position: Position, seat: int, out: Cards) -> Cards:
    """The unseen cards that a seat may have, going by its plays and by everyone's meld."""
    shown = position.shown
    others = (shown[0] | shown[1] | shown[2] | shown[3]) & ~at(shown, seat)
    return out & ~at(position.lacks, seat) & ~others


@compiled
def _answers(table: Table, position: Position, seat: int, suit: int, out: Cards) -> Cards:
    """What a seat may play on this suit: its cards, or trumps once it is known to have none."""
    cards = may_hold(position, seat, out)
    following = cards & suit_cards(suit)
    return following if following else cards & suit_cards(table.trump)


@compiled
def opposing_trumps(table: Table, position: Position, out: Cards) -> Cards:
    cards = may_hold(position, position.seat ^ 1, out) | may_hold(position, position.seat ^ 3, out)
    return cards & suit_cards(table.trump)


@compiled
def _must_trump(table: Table, position: Position, seat: int, suit: int, out: Cards) -> bool:
    """Whether a seat has none of this suit, and may have trumps."""
    cards = may_hold(position, seat, out)
    return cards & suit_cards(suit) == 0 and cards & suit_cards(table.trump) != 0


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
        answers = _answers(table, position, seat ^ 1, suit, out)
        answers |= _answers(table, position, seat ^ 3, suit, out)
        theirs = at(position.shown, mate) & out & suit_cards(suit)
        if _must_trump(table, position, seat ^ 1, suit, out) or _must_trump(
            table, position, seat ^ 3, suit, out
        ):
            to_force |= held & ~table.counters
        elif not out & stronger(table, highest(held)):
            if not winners or size(held) < size(winners):  # a short ace may fall to its twin
                winners = held
        elif theirs and not answers & beating(table, highest(theirs)):
            to_shown |= held & ~stronger(table, highest(theirs))
        elif _must_trump(table, position, mate, suit, out):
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
def _lead(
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


@compiled
def _partner_will_win(table: Table, position: Position, threats: Cards, out: Cards) -> bool:
    """Whether partner, who plays last, has shown a winner or will have to trump."""
    if to_follow(table, position) != 2:
        return False
    mate, trumps = partner(position.seat), suit_cards(table.trump)
    theirs = (
        at(position.shown, mate) & out & suit_cards(position.led) & stronger(table, position.best)
    )
    if theirs:  # the next seat plays first, so its twin would win
        return highest(theirs) > highest(threats) + 1 and not threats & trumps & ~suit_cards(
            position.led
        )
    return _must_trump(table, position, mate, position.led, out) and not threats & trumps


@compiled
def meld_at_risk(table: Table, terms: Terms, position: Position, hand: Cards) -> bool:
    """Whether this side has meld but no counter, and may get few more chances to take one."""
    seat = position.seat
    if position.trick & table.counters or (size(hand) > 6 and size(hand & ACES) > 1):
        return False
    return (
        terms.meld[seat & 1] > 0
        and at(position.counters, seat) + at(position.counters, seat ^ 2) == 0
    )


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
def _follow(
    table: Table, terms: Terms, position: Position, hand: Cards, out: Cards
) -> tuple[int, int]:
    seat, legal, threats = position.seat, legal_cards(table, position, hand), 0
    if to_follow(table, position):
        threats = _answers(table, position, (seat + 1) & 3, position.led, out)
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
    return weakest(legal), (
        Play.GIVE_NOTHING.value if legal & ~table.counters else Play.ONLY_COUNTERS.value
    )


@compiled
def choose_card(table: Table, terms: Terms, position: Position, hand: Cards) -> tuple[int, int]:
    out = unseen(table, position, hand)
    if position.played:
        return _follow(table, terms, position, hand, out)
    return _lead(table, terms, position, hand, out)
