"""Trick play for every game, driven by a Table. A test holds it equal to the engine."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias, TypeVar

from games.bots.kernel.bits import (
    ALL,
    NO_SUIT,
    NONE,
    Cards,
    Four,
    above,
    at,
    holds,
    lowest,
    only,
    rank_of,
    replaced,
    size,
    suit_cards,
    suit_of,
)
from games.bots.kernel.compiler import compiled, spliced


class Table(NamedTuple):
    """How one contract is played."""

    deck: Cards
    trump: int  # NONE in no trump
    counters: Cards = 0  # worth a point each
    sitting_out: int = NONE
    twins: bool = False  # each card has a twin, in the next bit
    must_beat: bool = False  # and must trump
    break_trumps: bool = False  # trumps may not be led until one has been played


class Position(NamedTuple):
    """All that is public during the play."""

    seat: int  # to act
    gone: Cards  # played, this trick included
    trick: Cards
    played: int  # how many cards are in the trick
    led: int  # NONE until a card with a suit is played
    best: int
    winner: int
    taken: Four
    counters: Four
    lacks: Four  # by seat, cards that its plays prove it does not hold
    shown: Four  # by seat, cards that it is known to have held
    spared: Four  # by seat, cards above one that it lost with, which would have lost as well


Terms = TypeVar("Terms")
# Careful's rules: from what is public and one hand, a card and the id of the rule that chose it.
Policy: TypeAlias = Callable[[Table, Terms, Position, Cards], tuple[int, int]]


@compiled
def opening(leader: int, shown: Four) -> Position:
    zeros = (0, 0, 0, 0)
    return Position(leader, 0, 0, 0, NONE, NONE, NONE, zeros, zeros, zeros, shown, zeros)


@compiled
def partner(seat: int) -> int:
    return seat ^ 2


@compiled
def next_seat(table: Table, seat: int) -> int:
    seat = (seat + 1) & 3
    return (seat + 1) & 3 if seat == table.sitting_out else seat


@compiled
def to_follow(table: Table, position: Position) -> int:
    """How many seats play to this trick after the one to act."""
    return (3 if table.sitting_out == NONE else 2) - position.played


@compiled
def unseen(table: Table, position: Position, hand: Cards) -> Cards:
    return table.deck & ~position.gone & ~hand


@compiled
def stronger(table: Table, card: int) -> Cards:
    """The cards of its own suit that beat this one."""
    return above(card + 1 if table.twins and rank_of(card) & 1 == 0 else card)


@compiled
def beating(table: Table, card: int) -> Cards:
    """Every card that would take a trick from this one."""
    suit = suit_of(card)
    if suit == NO_SUIT:
        return ALL & ~suit_cards(NO_SUIT)
    return stronger(table, card) | (0 if suit == table.trump else suit_cards(table.trump))


@compiled
def legal_cards(table: Table, position: Position, hand: Cards) -> Cards:
    trumps = suit_cards(table.trump)
    if position.led == NONE:
        barred = table.break_trumps and not position.gone & trumps
        return hand & ~trumps if barred and hand & ~trumps else hand
    bound = hand & suit_cards(position.led)
    if table.must_beat:
        bound = bound if bound else hand & trumps
        if bound & beating(table, position.best):
            return bound & beating(table, position.best)
    return bound if bound else hand


@compiled
def _ruled_out(table: Table, position: Position, card: int) -> Cards:
    """The cards that would have made this one illegal."""
    suit, trumps = suit_of(card), suit_cards(table.trump)
    if position.led == NONE:
        forced = table.break_trumps and suit == table.trump and not position.gone & trumps
        return ALL & ~trumps if forced else 0
    lacks = 0 if suit == position.led else suit_cards(position.led)
    if table.must_beat:
        if suit != position.led and suit != table.trump:
            return lacks | trumps
        if not holds(beating(table, position.best), card):
            return lacks | (beating(table, position.best) & suit_cards(suit))
    return lacks


@compiled
def after(table: Table, position: Position, card: int) -> Position:
    """The position once the seat to act has played this card."""
    seat, gone, trick = position.seat, position.gone | only(card), position.trick | only(card)
    lacking = at(position.lacks, seat) | _ruled_out(table, position, card)
    lacks = replaced(position.lacks, seat, lacking)
    led, best, winner, spared = position.led, position.best, position.winner, position.spared
    if position.played == 0 or holds(beating(table, best), card):
        best, winner = card, seat
    else:
        spared = replaced(spared, seat, at(spared, seat) | (above(card) & ~beating(table, best)))
    if led == NONE and suit_of(card) != NO_SUIT:
        led = suit_of(card)
    taken, counters, shown = position.taken, position.counters, position.shown
    if to_follow(table, position):
        seat, played = next_seat(table, seat), position.played + 1
        return Position(
            seat, gone, trick, played, led, best, winner, taken, counters, lacks, shown, spared
        )
    taken = replaced(taken, winner, at(taken, winner) + 1)
    counters = replaced(counters, winner, at(counters, winner) + size(trick & table.counters))
    return Position(winner, gone, 0, 0, NONE, NONE, NONE, taken, counters, lacks, shown, spared)


@spliced
def play_out(
    policy: Policy[Terms], table: Table, terms: Terms, position: Position, hands: Four
) -> Position:
    """Finishes the hand. Each seat's policy gets its own cards alone. The last `seat` won last."""
    seats = 4 if table.sitting_out == NONE else 3
    for _ in range(seats * size(at(hands, position.seat) & ~position.gone) - position.played):
        hand = at(hands, position.seat) & ~position.gone
        legal = legal_cards(table, position, hand)
        card = policy(table, terms, position, hand)[0] if legal & (legal - 1) else lowest(legal)
        position = after(table, position, card)
    return position
