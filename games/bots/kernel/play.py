"""Trick play for every game, under rules that are given at run time.

A test holds it equal to the engine.
"""

from typing import NamedTuple

from games.bots.kernel.bits import (
    ALL,
    NO_CARDS,
    NO_HANDS,
    NO_SUIT,
    NONE,
    SUITLESS,
    BySeat,
    Cards,
    above,
    at,
    only,
    replaced,
    size,
    suit_cards,
    suit_of,
)
from games.bots.kernel.compiler import compiled

# When a seat that can take the trick must do so. Either duty also binds a seat to trump.
MUST_BEAT = ("never", "trumps", "always")
BEAT_NEVER, BEAT_TRUMPS, BEAT_ALWAYS = range(len(MUST_BEAT))


class TrickRules(NamedTuple):
    """How the tricks of one hand are played."""

    deck: Cards
    trump: int  # NONE in no trump
    counters: Cards  # the cards that are worth a point each
    sitting_out: int  # a bit for each seat that takes no part
    copies: int  # how many of each card the deck has: 1, 2 or 4
    must_beat: int  # BEAT_NEVER, BEAT_TRUMPS or BEAT_ALWAYS
    break_trumps: bool  # whether trumps may not be led until one has been played


class Position(NamedTuple):
    """All that is public during the play."""

    seat: int  # the one to act
    gone: Cards  # all that has been played, this trick included
    trick: Cards
    played: int  # how many cards are in the trick
    led: int  # the suit to follow, which is NONE until a card with a suit is played
    best: int  # the card that is winning the trick
    winner: int  # the seat that played it
    taken: BySeat[int]  # tricks won
    counters: BySeat[int]  # counters in those tricks
    lacks: BySeat[Cards]  # cards that a seat's plays prove that it does not hold
    spared: BySeat[Cards]  # cards above one that it lost with, which would have lost as well
    signals: int  # read it with `first_suit`


# The two things that a seat's first cards tell its partner: the suit that it led, and the plain
# suit that it gave up when it could not follow.
LED, THROWN = 0, 4


@compiled
def first_suit(position: Position, seat: int, signal: int) -> int:
    """The suit of a seat's first lead or its first discard, or NONE until it has made one."""
    return (position.signals >> 8 * seat + signal & 7) - 1


@compiled
def _signalled(rules: TrickRules, position: Position, suit: int) -> int:
    signal, seat = LED if position.led == NONE else THROWN, position.seat
    silent = suit == NO_SUIT or (signal == THROWN and (suit == position.led or suit == rules.trump))
    if silent or first_suit(position, seat, signal) != NONE:
        return position.signals
    return position.signals | suit + 1 << 8 * seat + signal


@compiled
def opening(leader: int) -> Position:
    """The position before the first lead."""
    zeros = (0, 0, 0, 0)
    return Position(
        leader, NO_CARDS, NO_CARDS, 0, NONE, NONE, NONE, zeros, zeros, NO_HANDS, NO_HANDS, 0
    )


@compiled
def partner(seat: int) -> int:
    """Seats are 0 to 3 clockwise, so `seat ^ 1` and `seat ^ 3` are the two opponents."""
    return seat ^ 2


@compiled
def next_in_hand(sitting_out: int, seat: int) -> int:
    seat = (seat + 1) & 3
    while sitting_out >> seat & 1:
        seat = (seat + 1) & 3
    return seat


@compiled
def to_follow(rules: TrickRules, position: Position) -> int:
    """How many seats play to this trick after the one to act."""
    return 3 - size(rules.sitting_out) - position.played


@compiled
def stronger(rules: TrickRules, card: int) -> Cards:
    """The cards of its own suit that beat this one, which are those above its last copy."""
    return above(card | (rules.copies - 1))


@compiled
def beating(rules: TrickRules, card: int) -> Cards:
    """Every card that would take a trick from this one."""
    suit = suit_of(card)
    if suit == NO_SUIT:
        return ALL & ~SUITLESS
    return stronger(rules, card) | suit_cards(NONE if suit == rules.trump else rules.trump)


@compiled
def _compulsory(rules: TrickRules, position: Position) -> Cards:
    """The winning cards that a seat must prefer to others of their suit, given a duty to beat."""
    winners = beating(rules, position.best)
    return winners if rules.must_beat == BEAT_ALWAYS else winners & suit_cards(rules.trump)


@compiled
def legal_cards(rules: TrickRules, position: Position, hand: Cards) -> Cards:
    trumps = suit_cards(rules.trump)
    if position.led == NONE:
        barred = rules.break_trumps and not position.gone & trumps
        return hand & ~trumps if barred and hand & ~trumps else hand
    bound = hand & suit_cards(position.led)
    if rules.must_beat != BEAT_NEVER:
        bound = bound if bound else hand & trumps
        winners = bound & _compulsory(rules, position)
        bound = winners if winners else bound
    return bound if bound else hand


@compiled
def ruled_out(rules: TrickRules, position: Position, card: int) -> Cards:
    """The cards that the seat cannot hold, since they would have made this one illegal."""
    suit, trumps = suit_of(card), suit_cards(rules.trump)
    if position.led == NONE:
        forced = rules.break_trumps and suit == rules.trump and not position.gone & trumps
        return ALL & ~trumps if forced else NO_CARDS
    lacks = suit_cards(NONE if suit == position.led else position.led)
    if rules.must_beat != BEAT_NEVER:
        if suit != position.led and suit != rules.trump:
            return lacks | trumps
        winners = _compulsory(rules, position)
        if not winners & only(card):
            return lacks | (winners & suit_cards(suit))
    return lacks


@compiled
def after(rules: TrickRules, position: Position, card: int) -> Position:
    """The position once the seat to act has played this card."""
    seat, gone, trick = position.seat, position.gone | only(card), position.trick | only(card)
    lacking = at(position.lacks, seat) | ruled_out(rules, position, card)
    lacks = replaced(position.lacks, seat, lacking)
    led, best, winner, spared = position.led, position.best, position.winner, position.spared
    if position.played == 0 or beating(rules, best) & only(card):
        best, winner = card, seat
    else:
        spared = replaced(spared, seat, at(spared, seat) | (above(card) & ~beating(rules, best)))
    if led == NONE and suit_of(card) != NO_SUIT:
        led = suit_of(card)
    taken, counters = position.taken, position.counters
    signals = _signalled(rules, position, suit_of(card))
    if to_follow(rules, position):
        seat, played = next_in_hand(rules.sitting_out, seat), position.played + 1
        return Position(
            seat, gone, trick, played, led, best, winner, taken, counters, lacks, spared, signals
        )
    taken = replaced(taken, winner, at(taken, winner) + 1)
    counters = replaced(counters, winner, at(counters, winner) + size(trick & rules.counters))
    return Position(
        winner, gone, NO_CARDS, 0, NONE, NONE, NONE, taken, counters, lacks, spared, signals
    )
