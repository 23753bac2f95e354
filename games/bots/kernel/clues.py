"""What each card that a seat plays suggests about each card that it might still hold.

A clue is the number of a fitted weight, which is the logarithm of how much likelier the play makes
it that the seat has the card. It joins the seat's stance, what it did, and how the two cards stand.
"""

from games.bots.kernel.bits import (
    BITS,
    NONE,
    Cards,
    Ints,
    above,
    below,
    highest,
    holds,
    lowest,
    rank_of,
    row,
    size,
    suit_of,
)
from games.bots.kernel.compiler import compiled, entry
from games.bots.kernel.play import (
    Position,
    TrickRules,
    after,
    beating,
    opening,
    partner,
    ruled_out,
    stronger,
    to_follow,
)
from games.bots.kernel.records import Records
from games.bots.kernel.stage import STANCES, Stage, needs, rules_of, stance_of
from games.bots.kernel.wide import load

NO_CLUE, RULED_OUT = 0, 1
DEEDS, HEIGHTS, RELATIONS = 15, 4, 9
FROM_PLAYS = 2
FROM_CALLS = FROM_PLAYS + 2 * STANCES * DEEDS * HEIGHTS * RELATIONS * HEIGHTS
CLUES = FROM_CALLS + STANCES * 16 * 16


@compiled
def _height(rules: TrickRules, live: Cards, card: int) -> int:
    """0 for a suit's best card that is left, up to 3 for a low one."""
    over = (size(live & stronger(rules, card)) + rules.copies - 1) >> lowest(rules.copies)
    return min(over, 2) + (over > (4 if rules.copies == 1 else 2))


@compiled
def _deed(rules: TrickRules, position: Position, card: int) -> int:
    suit = suit_of(card)
    if position.led == NONE:
        return int(suit == rules.trump)
    ours, wins = (
        position.winner == partner(position.seat),
        holds(beating(rules, position.best), card),
    )
    if suit == position.led:
        return 2 + 4 * wins + 2 * ours + (to_follow(rules, position) == 0)
    return 10 if suit == rules.trump else 11 + 2 * ours + (to_follow(rules, position) == 0)


@compiled
def _relation(rules: TrickRules, position: Position, live: Cards, played: int, card: int) -> int:
    wins = position.led != NONE and holds(beating(rules, position.best), card)
    if suit_of(card) != suit_of(played):
        return 6 if suit_of(card) != rules.trump else 7 + wins
    low, high = min(card, played), max(card, played)
    if rules.copies > 1 and low | rules.copies - 1 >= high:
        return 0
    if rules.copies == 1 and not (live | position.trick) & above(low) & below(high):
        return 0 if card < played else 1
    return 2 + 2 * (card > played) + wins


@compiled
def _clue_from_calls(stage: Stage, rules: TrickRules, seat: int, card: int) -> int:
    for other in range(4):
        if other != seat and holds(load(stage.shown, other), card):
            return RULED_OUT
    if holds(load(stage.dead, seat) & load(stage.dead, partner(seat)), card):
        return RULED_OUT
    stance = int(stage.nils >> seat & 1) if stage.maker == NONE else stage.stances[seat]
    kind = 4 * (suit_of(card) == rules.trump) + 2 * holds(load(stage.shown, seat), card)
    kind += 8 * (seat == stage.maker) + (stage.mode & 1)
    depth = (highest(row(rules.deck, suit_of(card))) - rank_of(card)) >> lowest(rules.copies)
    return FROM_CALLS + (stance * 16 + kind) * 16 + min(depth, 15)


@entry
def find_clues(stages: Records, plays: Ints, seats: Ints, clues: Ints) -> None:
    """Fills in, for each stage, a line of clues by card, and the seat that the line is about.

    The first four lines are from the calls, and then there is one for each play. Plays end at NONE.
    """
    for number in range(len(stages)):
        stage = stages[number]
        rules, position = rules_of(stage), opening(stage.leader)
        for seat in range(4):
            seats[number, seat] = seat
            for card in range(BITS):
                if holds(rules.deck, card):
                    clues[number, seat, card] = _clue_from_calls(stage, rules, seat, card)
        for turn in range(plays.shape[1]):
            played, seat = plays[number, turn], position.seat
            if played == NONE:
                break
            live, lacks = rules.deck & ~position.gone, ruled_out(rules, position, played)
            context = 2 * stance_of(stage, position) + (needs(stage, position, seat) <= 0)
            context = context * DEEDS + _deed(rules, position, played)
            context = context * HEIGHTS + _height(rules, live, played)
            seats[number, 4 + turn], cards = seat, live
            while cards:
                card = lowest(cards)
                cards &= cards - 1
                clue = context * RELATIONS + _relation(rules, position, live, played, card)
                clue = FROM_PLAYS + clue * HEIGHTS + _height(rules, live, card)
                clues[number, 4 + turn, card] = RULED_OUT if holds(lacks, card) else clue
            position = after(rules, position, played)
