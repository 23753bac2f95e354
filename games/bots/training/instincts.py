"""Trains the two networks by policy gradient.

At a choice, every move is played out on the true deal. Moves that did better than the network
expected of itself are rated up. A reward for keeping its options open makes it settle where a
move's rating is its gain in grains, and keeps it from closing its mind early.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from games.bots.kernel.bits import NONE, Ints
from games.bots.kernel.net import (
    BANK,
    LINES,
    MARGIN,
    MOVE,
    RATING,
    SCALE,
    SHARP,
    SLOTS,
    UNITS,
    USUAL,
    VALUES,
    blank_weights,
)
from games.bots.kernel.records import Records
from games.bots.kernel.sampling import Deals
from games.bots.training import practice
from games.bots.training.descent import Descent
from games.bots.training.table import Table
from games.bots.value.worth import Floats
from games.bots.weights import CALL_GRAINS

CARD_CHOICES, CALL_DEALS = 3000, 400  # the size of a batch
EXPLORING = 0.06  # how often a call in training is any that the conventions allow
# In this share of batches the cards are played after wild calls, so that a contract such as Nil is
# not written off for good while it is still played badly.
WILD_SHARE, WILD = 0.3, 12 * USUAL
DECAY = 2e-4
LOUDEST = 400  # a result counts as no more than this many grains from the mean


def untrained(banks: int, slots: tuple[int, ...], random: np.random.Generator) -> Ints:
    """Zeros, but for a few slots whose random rows make the units differ from each other."""
    weights = blank_weights(banks)
    by_slot = weights[1:].reshape(banks, SLOTS, BANK // SLOTS, UNITS)
    by_slot[:, slots, :VALUES] = random.normal(1, 5, (banks, len(slots), 1, UNITS))
    by_slot[:, slots[-1], :VALUES] += random.integers(-3, 4, (banks, VALUES, UNITS), np.int16)
    return weights


def _chances(sheets: Ints, lines: Ints) -> tuple[Floats, Floats]:
    """By choice and line, the chance of each move and its logarithm."""
    used = np.arange(lines.max()) < lines[:, np.newaxis]
    logits = np.where(used, sheets[:, : lines.max(), RATING] / SCALE, -1e3)
    logits -= logits.max(axis=1, keepdims=True)
    logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
    return np.exp(logits) * used, logits


def _learn(descent: Descent, sheets: Ints, lines: Ints, grains: Floats, rate: float) -> None:
    """`grains` is what each line of each choice came to, in turn."""
    chances, logits = _chances(sheets, lines)
    used, results = np.arange(lines.max()) < lines[:, np.newaxis], np.zeros_like(chances)
    results[used] = grains
    results -= (chances * results).sum(axis=1, keepdims=True)
    gains = np.clip(results, -LOUDEST, LOUDEST) - logits
    # A little weight on every move lets one that has been written off find its way back.
    heeded = (chances + 0.01) * used
    gains -= (heeded * gains).sum(axis=1, keepdims=True) / heeded.sum(axis=1, keepdims=True)
    slopes = np.where((chances < 1e-4) & (gains < 0), 0, heeded * gains)
    # Only differences between ratings matter. Were the slopes not to cancel, all would drift up.
    slopes = (slopes - chances * slopes.sum(axis=1, keepdims=True))[used]
    gradient: Any = np.zeros(descent.weights.shape, np.float32)
    scratch: tuple[Any, Any] = np.zeros(SLOTS, np.int64), np.zeros(UNITS, np.float32)
    practice.add_gradients(descent.weights, sheets, lines, slopes, *scratch, gradient)
    gradient[0] = 0
    descent.climb(gradient, rate, DECAY)


def _draw(table: Table, sheets: Ints, lines: Ints, exploring: float) -> Ints:
    noisy = _chances(sheets, lines)[1] + table.random.gumbel(size=(len(lines), lines.max()))
    anything = table.random.random(len(lines)) < exploring
    drawn = np.where(anything, table.random.integers(lines), noisy.argmax(axis=1))
    return np.asarray(sheets[np.arange(len(lines)), drawn, MOVE])


def turns(table: Table, auctions: Records, deals: Deals, exploring: float) -> Iterator[Ints]:
    """Bids the hands to the end in place. Before each round of calls it says which are going on."""
    while len(going := np.flatnonzero(auctions["seat"] != NONE)):
        yield going
        calls = _draw(table, *table.rate_calls(auctions[going], deals[going]), exploring)
        auctions[going] = table.call(auctions[going], deals[going], calls[:, None], NONE)[0][:, 0]


def bid_out(
    table: Table, auctions: Records, deals: Deals, noise: int = USUAL
) -> tuple[Records, Records]:
    """The auctions and stages at the first lead."""
    first = _draw(table, *table.rate_calls(auctions, deals), 0)
    ends, stages = table.call(auctions, deals, first[:, np.newaxis], noise)
    return ends[:, 0], stages[:, 0]


def teach_cards(table: Table, descent: Descent, rate: float) -> None:
    rules, share = table.kit.rules, 0.75
    hands = int(CARD_CHOICES / (share * 2.4 * rules.hand_size))
    noise = WILD if table.random.random() < WILD_SHARE else 2 * USUAL
    auctions, stages = bid_out(table, *table.deal(hands), noise)
    played = table.play(stages, share)
    lines = played.choices[:, practice.LINES].copy()
    if len(lines):
        stage, seat = np.repeat(played.choices[:, :2], lines, axis=0).T
        ends = auctions[stage]
        scored = table.model.score(rules, ends, played.endings)
        points = table.model.worth(table.kit, ends, scored).points * (1 - 2 * (seat & 1))
        _learn(descent, played.sheets, lines, points / table.model.grain(rules), rate)


def teach_calls(table: Table, descent: Descent, rate: float) -> None:
    auctions, deals = table.deal(CALL_DEALS, any_score=True)
    met = [(auctions[going], deals[going]) for going in turns(table, auctions, deals, EXPLORING)]
    auctions, deals = (np.concatenate(parts) for parts in zip(*met, strict=True))
    sheets, lines = table.rate_calls(auctions, deals)
    kept = table.random.permutation(np.flatnonzero(lines > 1))[: 3 * CALL_DEALS]
    auctions, deals, sheets, lines = auctions[kept], deals[kept], sheets[kept], lines[kept]
    used = (np.arange(LINES) < lines[:, np.newaxis])[:, : lines.max()]
    calls = np.where(used, sheets[:, : lines.max(), MOVE], NONE)
    ends, stages = table.call(auctions, deals, calls, 2 * SHARP)
    ends, endings, rules = ends[used], table.play_stages(stages)[used], table.kit.rules
    values = table.model.worth(table.kit, ends, table.model.score(rules, ends, endings)).values
    grains = values * (1 - 2 * np.repeat(auctions["seat"] & 1, lines)) / table.model.grain(rules)
    margins = sheets[:, : lines.max(), MARGIN][used]
    _learn(descent, sheets, lines, (grains - margins) / CALL_GRAINS, rate)
