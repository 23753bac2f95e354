"""Plays hands out by instinct. Each seat sees only its own cards, and has a style of its own."""

import numpy as np

from games.bots.kernel.bits import (
    NONE,
    PILES,
    Cards,
    Ints,
    at,
    highest,
    lowest,
    scrambled,
    size,
    suit_cards,
    weakest,
)
from games.bots.kernel.compiler import called, compiled, entry
from games.bots.kernel.instinct import rate_cards
from games.bots.kernel.net import LOOSE, SHARP, USUAL, choice
from games.bots.kernel.play import (
    Position,
    TrickRules,
    after,
    beating,
    legal_cards,
    opening,
    partner,
)
from games.bots.kernel.records import Records
from games.bots.kernel.stage import Stage, replayed, rules_of
from games.bots.kernel.wide import WideArray, load, store

# The columns of an ending: tricks by seat, counters by seat, and the seat that won the last trick.
TAKEN, COUNTERS, LAST = 0, 4, 8
ENDING = 9
PLAIN = NONE  # a beginner's style. The other styles are amounts of noise.
MIXED = -2  # in place of a style: each seat draws one of its own


@compiled
def style_of(key: int, seat: int) -> int:
    """Of sixteen seats, one plays plainly, one loosely, four as usual, and the rest sharply."""
    draw = key >> 4 * seat & 15
    return PLAIN if draw == 0 else LOOSE if draw == 1 else USUAL if draw < 6 else SHARP


@compiled
def _plain_card(rules: TrickRules, position: Position, legal: Cards) -> int:
    """Leads high, wins what it can from an opponent, and otherwise plays low."""
    plain = legal & ~suit_cards(rules.trump)
    if position.led == NONE:
        return highest(plain if plain else legal)
    winners = legal & beating(rules, position.best)
    if winners and position.winner != partner(position.seat):
        return lowest(winners)
    return weakest(plain if plain else legal)


@compiled
def next_card(
    weights: Ints,
    stage: Stage,
    rules: TrickRules,
    position: Position,
    style: int,
    key: int,
    sheet: Ints,
) -> tuple[int, int]:
    """The card that the seat to act plays, and how many lines of the sheet it chose among."""
    hand = load(stage.hands, position.seat) & ~position.gone
    legal = legal_cards(rules, position, hand)
    if not legal & legal - 1:
        return lowest(legal), 0
    if style == PLAIN and not stage.nils:
        return _plain_card(rules, position, legal), 0
    lines = rate_cards(weights, stage, rules, position, hand, legal, sheet)
    return choice(sheet, lines, USUAL if style == PLAIN else style, key + 128 * size(hand)), lines


@called
def play_out(
    weights: Ints,
    stage: Stage,
    position: Position,
    viewer: int,
    others: int,
    key: int,
    sheet: Ints,
    ending: Ints,
) -> None:
    """Finishes the hand. The viewer plays sharply, and the others in the style that is given.

    The key decides all that is left to chance.
    """
    rules = rules_of(stage)
    while load(stage.hands, position.seat) & ~position.gone:
        style = style_of(key, position.seat) if others == MIXED else others
        style = SHARP if position.seat == viewer else style
        card = next_card(weights, stage, rules, position, style, key, sheet)[0]
        position = after(rules, position, card)
    write_ending(ending, position)


@compiled
def write_ending(ending: Ints, position: Position) -> None:
    for seat in range(4):
        ending[TAKEN + seat] = at(position.taken, seat)
        ending[COUNTERS + seat] = at(position.counters, seat)
    ending[LAST] = position.seat


@compiled
def take_deal(stage: Stage, deals: WideArray, number: int) -> None:
    for pile in range(PILES):
        store(stage.hands, pile, load(deals, number * PILES + pile))


@entry
def try_cards(
    weights: Ints,
    stages: Records,
    plays: Ints,
    deals: WideArray,
    cards: Ints,
    others: int,
    seed: int,
    sheet: Ints,
    endings: Ints,
) -> None:
    """Fills in the endings, by deal and card, of one stage on which some cards have been played."""
    stage = stages[0]
    position = replayed(stage, plays)
    for number in range(len(cards)):
        start = after(rules_of(stage), position, cards[number])
        for deal in range(len(deals)):
            take_deal(stage, deals, deal)
            key = scrambled(seed + deal)
            play_out(
                weights, stage, start, position.seat, others, key, sheet, endings[deal, number]
            )


@entry
def try_stages(
    weights: Ints, stages: Records, viewer: int, others: int, seed: int, sheet: Ints, endings: Ints
) -> None:
    """Fills in the endings, by deal and move, of stages on which no card has been played."""
    for deal in range(stages.shape[0]):
        for number in range(stages.shape[1]):
            stage, key = stages[deal, number], scrambled(seed + deal)
            if stage.leader != NONE:
                start = opening(stage.leader)
                play_out(weights, stage, start, viewer, others, key, sheet, endings[deal, number])


@entry
def first_opinion(weights: Ints, stages: Records, plays: Ints, sheet: Ints) -> int:
    """Rates the cards of the seat to act, and says how many lines of the sheet that filled."""
    stage = stages[0]
    rules, position = rules_of(stage), replayed(stage, plays)
    hand = load(stage.hands, position.seat) & ~position.gone
    legal = legal_cards(rules, position, hand)
    return rate_cards(weights, stage, rules, position, hand, legal, sheet)


def side_total(endings: Ints, column: int, side: int) -> Ints:
    """A side's tricks (for TAKEN) or counters (for COUNTERS) in each of these endings."""
    return endings[..., column + side] + endings[..., column + side + 2]


def makers_tricks(auctions: Records, endings: Ints) -> Ints:
    return np.where(auctions["maker"] & 1, *(side_total(endings, TAKEN, side) for side in (1, 0)))
