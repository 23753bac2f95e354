"""How well a guess at a seat's cards explains its bid and its play.

Nobody is assumed to play as Careful does. A seat is judged under four styles at once, so the more
its play looks like one of them, the more that style decides what it is likely to hold.
"""

import math
from typing import TypeAlias

import numpy as np

from games.bots.kernel.bits import (
    NONE,
    Cards,
    at,
    below,
    highest,
    holds,
    lowest,
    size,
    suit_cards,
    suit_of,
)
from games.bots.kernel.compiler import compiled
from games.bots.kernel.inference import Evidence
from games.bots.kernel.play import Position, TrickRules, equal_cards, partner
from games.bots.spades.counting import expected_tricks, nil_chance
from games.bots.spades.deductions import KnownCards, known_cards, over
from games.bots.spades.facts import Facts, nil_alive
from games.bots.spades.playing import choose_card
from games.engine.spades import NIL

ByStyle: TypeAlias = tuple[float, float, float, float]
ByHabit: TypeAlias = tuple[float, float, float, float, float, float]

CAREFUL, EXPERT, PLAIN, LOOSE = range(4)
SHARES = (0.15, 0.3, 0.25, 0.3)  # the share of players who have each style
BID_SPREADS = (0.45, 0.5, 0.65, 0.8)  # how far each style's bids stray from the count, in tricks
NO_NIL = 3.0  # a hand that counts more tricks than this tempts nobody to Nil
ODD_BID = 0.003  # the likelihood of a bid that the cards do not explain

# The kinds of turn, which go by what Careful would do.
LEAD, WIN_LAST, WIN, PLAY_LOW, SHED, KEEP_NIL = range(6)

# How often in 100 a player follows each habit, by style and kind of turn. The six habits are to
# play Careful's card, any card that wins or loses as that one does, the lowest of a suit, the
# highest of a suit, an unbeaten card (or a lowest if there is none), and any card at all.
HABITS = 0.01 * np.array(
    [
        [
            [98, 0, 0, 0, 0, 2],
            [98, 0, 0, 0, 0, 2],
            [98, 0, 0, 0, 0, 2],
            [98, 0, 0, 0, 0, 2],
            [98, 0, 0, 0, 0, 2],
            [98, 0, 0, 0, 0, 2],
        ],
        [
            [41, 15, 6, 15, 6, 17],
            [82, 0, 5, 2, 4, 7],
            [52, 17, 5, 11, 1, 14],
            [45, 2, 22, 5, 0, 26],
            [34, 5, 15, 11, 8, 27],
            [68, 19, 0, 3, 0, 10],
        ],
        [
            [17, 3, 9, 29, 34, 8],
            [89, 0, 3, 0, 1, 7],
            [63, 14, 10, 4, 1, 8],
            [18, 0, 65, 3, 0, 14],
            [7, 1, 53, 8, 17, 14],
            [69, 17, 0, 8, 0, 6],
        ],
        [
            [14, 24, 5, 14, 14, 29],
            [50, 20, 2, 1, 1, 26],
            [34, 29, 5, 3, 1, 28],
            [15, 21, 30, 2, 0, 32],
            [9, 21, 24, 5, 8, 33],
            [39, 30, 0, 4, 0, 27],
        ],
    ]
)


@compiled
def _bid_likelihoods(facts: Facts, seat: int, cards: Cards) -> ByStyle:
    bid = at(facts.bids, seat)
    if bid == NONE:
        return SHARES
    tricks = expected_tricks(facts.deck, cards)
    tempted = (
        0.0 if tricks > NO_NIL else 1 / (1 + math.exp(12 * (0.67 - nil_chance(facts.deck, cards))))
    )
    usual, miss, weight = max(tricks - 0.45, 1.0), 0.0, tempted
    if bid != NIL and at(facts.bids, partner(seat)) == NIL:
        miss, weight = bid - usual - 0.3, 1.0
    elif bid != NIL:
        miss, weight = bid - usual, 1 - 0.7 * tempted
    return (
        _bid_likelihood(CAREFUL, miss, weight),
        _bid_likelihood(EXPERT, miss, weight),
        _bid_likelihood(PLAIN, miss, weight),
        _bid_likelihood(LOOSE, miss, weight),
    )


@compiled
def _bid_likelihood(style: int, miss: float, weight: float) -> float:
    spread = BID_SPREADS[style]
    return SHARES[style] * (weight * math.exp(-0.5 * (miss / spread) ** 2) / spread + ODD_BID)


@compiled
def turn_of(facts: Facts, position: Position, known: KnownCards, usual: int) -> int:
    if nil_alive(facts, position, position.seat):
        return KEEP_NIL
    if not position.played:
        return LEAD
    if holds(known.winners, usual):
        return WIN_LAST if position.played == 3 else WIN
    return SHED if known.legal & below(usual) else PLAY_LOW


@compiled
def habits_of(
    rules: TrickRules, position: Position, known: KnownCards, usual: int, card: int
) -> ByHabit:
    """The chance that each habit picks this card, and not another or one of its equals."""
    equals = equal_cards(rules, position, known.hand, card)
    held, suits, unbeaten = known.legal & suit_cards(suit_of(card)), 0, 0
    for suit in range(4):
        cards = known.legal & suit_cards(suit)
        if cards:
            suits += 1
            unbeaten += over(known, highest(cards)) == 0
    alike = known.winners if holds(known.winners, usual) else known.legal & ~known.winners
    one = 1 / size(equals)
    low, top = one * holds(equals, lowest(held)), one * holds(equals, highest(held))
    return (
        one * holds(equals, usual),
        holds(alike, card) / size(alike),
        low / suits,
        top / suits,
        top * (over(known, highest(held)) == 0) / unbeaten if unbeaten else low / suits,
        1 / size(known.legal),
    )


@compiled
def _chance(style: int, turn: int, habits: ByHabit) -> float:
    chance = 0.0
    for habit in range(len(habits)):
        chance += HABITS[style, turn, habit] * habits[habit]
    return chance


@compiled
def misfit(evidence: Evidence[Facts, None], seat: int, cards: Cards, rest: Cards) -> float:
    rules, facts, _, positions, plays = evidence
    careful, expert, plain, loose = _bid_likelihoods(facts, seat, cards)
    for number in range(len(plays)):
        position = positions[number]
        if position.seat != seat:
            continue
        known = known_cards(rules, position, cards & ~position.gone)
        if size(known.legal) > 1:
            usual = choose_card(rules, facts, position, known.hand)[0]
            turn = turn_of(facts, position, known, usual)
            habits = habits_of(rules, position, known, usual, plays[number])
            careful *= _chance(CAREFUL, turn, habits)
            expert *= _chance(EXPERT, turn, habits)
            plain *= _chance(PLAIN, turn, habits)
            loose *= _chance(LOOSE, turn, habits)
    return -math.log(careful + expert + plain + loose)
