"""Careful's rules of play where only tricks count. Each returns its id, which becomes the reason.

Throughout, `out` is the unplayed cards that an opponent might hold, for all that the seat knows.
"""

from enum import IntEnum

from games.bots.kernel.bits import (
    NO_SUIT,
    Cards,
    above,
    at,
    below,
    highest,
    lowest,
    only,
    size,
    suit_cards,
    suit_of,
    weakest,
)
from games.bots.kernel.compiler import compiled
from games.bots.kernel.play import Position, Table, beating, next_seat, partner, to_follow

SUITLESS = suit_cards(NO_SUIT)


class Play(IntEnum):
    """A game numbers its own rules from 20."""

    DRAW_TRUMPS = 0
    FORCE_TRUMPS = 1
    ONLY_TRUMPS = 2
    CASH = 3
    LEAD_TO_RUFF = 4
    LEAD_LOW = 5
    PARTNER_WINNING = 6
    CANNOT_WIN = 7
    WIN_CHEAPLY = 8
    TRUMP = 9
    TRUMP_HIGH = 10
    WIN = 11
    GO_HIGH = 12
    SECOND_LOW = 13


@compiled
def may_hold(table: Table, position: Position, seat: int, out: Cards) -> Cards:
    return 0 if seat == table.sitting_out else out & ~at(position.lacks, seat)


@compiled
def opposing(table: Table, position: Position, out: Cards) -> Cards:
    """What one opponent or the other may hold, given the suits that they have failed to follow."""
    left, right = position.seat ^ 1, position.seat ^ 3
    return may_hold(table, position, left, out) | may_hold(table, position, right, out)


@compiled
def _answers(table: Table, position: Position, seat: int, suit: int, out: Cards) -> Cards:
    """What a seat might play on this suit: its cards, or trumps once it is known to have none."""
    cards = may_hold(table, position, seat, out)
    following = cards & suit_cards(suit)
    return following if following else cards & suit_cards(table.trump)


@compiled
def ruffed_suits(table: Table, position: Position, out: Cards) -> Cards:
    """The side suits that an opponent has none of, and may trump."""
    ruffed, trumps = 0, suit_cards(table.trump)
    for suit in range(4):
        answers = _answers(table, position, position.seat ^ 1, suit, out)
        if (answers | _answers(table, position, position.seat ^ 3, suit, out)) & trumps:
            ruffed |= suit_cards(suit)
    return ruffed & ~trumps


@compiled
def lowest_equal(card: int, cards: Cards, out: Cards) -> int:
    """The lowest of these cards that does this one's work."""
    rivals = out & below(card)
    return lowest(cards & (above(highest(rivals)) if rivals else suit_cards(suit_of(card))))


@compiled
def throw(table: Table, cards: Cards, hand: Cards, out: Cards) -> int:
    """The card that is missed least: low, from a short suit, and guarding no honour."""
    if cards & SUITLESS:
        return lowest(cards & SUITLESS)
    trumps = suit_cards(table.trump)
    best, least = lowest(cards), 99
    for suit in range(4):
        held = cards & suit_cards(suit) & ~trumps
        if held:
            over_top, over_low = size(out & above(highest(held))), size(out & above(lowest(held)))
            cost = (2 * size(held) if hand & trumps else 0) - over_low
            cost += 8 if size(held) == over_top + 1 and over_top <= 2 else 0
            cost += 0 if over_low else 20
            if cost < least:
                best, least = lowest(held), cost
    return best


@compiled
def lead_side_suit(table: Table, position: Position, hand: Cards, out: Cards) -> tuple[int, int]:
    """The hand must hold a card with a suit that is not trumps."""
    trumps, against = suit_cards(table.trump), opposing(table, position, out)
    side = hand & ~trumps & ~SUITLESS
    safe = side & ~ruffed_suits(table, position, out)
    winner, longest, most = 0, 0, -1
    for suit in range(4):
        held, theirs = safe & suit_cards(suit), against & suit_cards(suit)
        if held and not theirs & above(highest(held)) and size(theirs) > most:
            winner, most = only(highest(held)), size(theirs)  # the least likely to be trumped
        if size(held) > size(longest):
            longest = held
    if winner:
        return highest(winner), Play.CASH.value
    mate = partner(position.seat)
    if safe & at(position.lacks, mate) and may_hold(table, position, mate, out) & trumps:
        return weakest(safe & at(position.lacks, mate)), Play.LEAD_TO_RUFF.value
    if longest and not (hand & trumps and against & trumps):
        return lowest(longest), Play.LEAD_LOW.value
    return throw(table, safe if safe else side, hand, against), Play.LEAD_LOW.value


@compiled
def lead_only_trumps(hand: Cards, against: Cards) -> tuple[int, int]:
    top = highest(hand)
    return lowest(hand) if against & above(top) else top, Play.ONLY_TRUMPS.value


@compiled
def follow(
    table: Table, position: Position, hand: Cards, legal: Cards, out: Cards
) -> tuple[int, int]:
    threats, partner_to_play, seat = 0, False, position.seat
    for _ in range(to_follow(table, position)):
        seat = next_seat(table, seat)
        if seat == partner(position.seat):
            partner_to_play = True
        else:
            threats |= _answers(table, position, seat, position.led, out)
    winners = legal & beating(table, position.best)
    trumping = not winners & suit_cards(position.led)
    if position.winner == partner(position.seat):
        danger = threats & beating(table, position.best)
        helps = winners != 0 and danger & ~beating(table, highest(winners)) != 0
        if not helps or (trumping and size(danger) <= 1 and not danger & ~suit_cards(position.led)):
            return throw(table, legal, hand, out), Play.PARTNER_WINNING.value
    if not winners:
        return throw(table, legal, hand, out), Play.CANNOT_WIN.value
    if not to_follow(table, position):
        return lowest(winners), Play.WIN_CHEAPLY.value
    top = lowest_equal(highest(winners), winners, threats)
    safe = not threats & beating(table, top)
    if trumping:
        if safe and top != lowest(winners):
            return top, Play.TRUMP_HIGH.value
        return lowest(winners), Play.TRUMP.value
    if safe:
        return top, Play.WIN.value
    if partner_to_play:
        return lowest(legal), Play.SECOND_LOW.value
    return top, Play.GO_HIGH.value
