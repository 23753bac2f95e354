"""Deals the hidden cards in likely ways, and plays moves out on those deals."""

import hashlib
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from games.bots.kernel import endgame
from games.bots.kernel.bits import BITS, NONE, PILES, Ints, lowest
from games.bots.kernel.clues import find_clues
from games.bots.kernel.counting import PLAIN_WAY
from games.bots.kernel.net import SHARP, blank_sheets
from games.bots.kernel.playouts import ENDING, MIXED, try_cards, try_stages
from games.bots.kernel.records import Records
from games.bots.kernel.sampling import Deals
from games.bots.kernel.stage import still_to_win
from games.bots.kernel.wide import wide_array
from games.bots.reading import Reading
from games.bots.value.trial import Trial
from games.engine.state import CALLING, THROW_IN, Phase
from games.engine.view import SeatView

# All the actions of one move. That is one action, except where cards are chosen together.
Actions: TypeAlias = tuple[str, ...]


def seed_of(view: SeatView, purpose: str) -> int:
    """The same knowledge gives the same seed, in any process."""
    known = (purpose, view.rules.slug, view.seat.name, view.dealer.name, tuple(view.standing))
    moves = [move.action for move in view.calls + view.plays]
    seen = view.cards, view.kitty, view.discards, view.passed, view.received, view.shown
    text = repr((known, moves, seen))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=4).digest(), "big")


class Search:
    """Each purpose has a stream of deals of its own, which depends on nothing but the view."""

    def __init__(self, reading: Reading, purpose: str, others: int = MIXED) -> None:
        """`others` is the style in which the other three seats play their cards."""
        self.reading, self._others = reading, others
        self._seed, self._sheet = seed_of(reading.view, purpose), blank_sheets()
        self._leanings, self._knowledge = self._lean(), reading.knowledge()

    def deals(self, count: int) -> Deals:
        """The next likely deals. Their number is a multiple of CHAIN."""
        return self._sample(count, self.reading.kit.weights.traits, self._leanings)

    def possible_deals(self, count: int) -> Deals:
        """The same, but every deal that the rules allow is as likely as any other."""
        return self._sample(count, 0 * self.reading.kit.weights.traits, 0 * self._leanings)

    def _sample(self, count: int, traits: Ints, leanings: Ints) -> Deals:
        reading = self.reading
        self._seed += 1 << 16
        deals, scratch = np.empty((count, PILES, 2), np.int64), np.empty((4, BITS), np.int64)
        beliefs = traits, reading.auctions, leanings, self._knowledge
        reading.model.sampler.sample(reading.kit.tables, *beliefs, self._seed, scratch, deals)
        return deals

    def trial(self, moves: Sequence[Actions], deals: Deals) -> Trial:
        """Careful finishes any move that has fewer cards than the view calls for."""
        endings = np.zeros((len(deals), len(moves), ENDING), np.int64)
        if self.reading.view.phase is Phase.PLAY:
            auctions = self._try_cards([action for (action,) in moves], deals, endings)
        else:
            auctions = self._try_before_play(moves, deals, endings)
        return self.valued(auctions, endings)

    def valued(self, auctions: Records, endings: Ints) -> Trial:
        reading, side = self.reading, self.reading.seat & 1
        scored, sign = reading.model.score(reading.kit.rules, auctions, endings), 1 - 2 * side
        points, values, result = reading.model.worth(reading.kit, auctions, scored)
        ours, theirs = scored.points[side], scored.points[1 - side]
        return Trial(auctions, endings, ours, theirs, sign * points, sign * values, sign * result)

    def solved(self, cards: Sequence[str], deals: Deals) -> Ints:
        """By deal and card, the value of best play with open cards, in hundredths of a grain."""
        reading, stage, position = self.reading, self.reading.stage, self.reading.position
        to_win, sign = still_to_win(stage, position, reading.hand), 1 - 2 * (reading.seat & 1)
        outcomes, endings = endgame.possible_endings(stage, position, to_win)
        values = np.zeros(endgame.OUTCOMES, np.int64)
        worth = self.valued(reading.auctions, endings).values
        values[outcomes] = np.rint(sign * 100 * worth / reading.grain)
        bits = np.array([reading.bit(card) for card in cards])
        return sign * endgame.solved(reading.stages, reading.plays, deals, bits, values)

    def _lean(self) -> Ints:
        """By pile and card, how well the one suits the other, going by the cards played."""
        reading = self.reading
        if reading.view.phase is not Phase.PLAY:
            return np.zeros((PILES, BITS), np.int32)
        lines = 4 + len(reading.plays)
        seats, clues = np.empty((1, lines), np.int64), np.zeros((1, lines, BITS), np.int32)
        find_clues(reading.stages, reading.plays[np.newaxis], seats, clues)
        about = (seats == np.arange(PILES)[:, np.newaxis]).astype(np.int32)
        return np.asarray(about @ reading.kit.weights.clues.take(clues[0]))

    def _try_cards(self, actions: Sequence[str], deals: Deals, endings: Ints) -> Records:
        reading = self.reading
        auctions = reading.auctions.repeat(len(actions))[np.newaxis]
        if THROW_IN in actions:  # any card stands in for it, since its tricks are not scored
            auctions["thrown_in"][0, actions.index(THROW_IN)] = 1
        cards = np.array(
            [lowest(reading.hand) if a == THROW_IN else reading.bit(a) for a in actions]
        )
        asked = reading.stages.copy(), reading.plays, deals, cards, self._others, self._seed
        try_cards(reading.kit.weights.cards, *asked, self._sheet, endings)
        return auctions

    def _try_before_play(self, moves: Sequence[Actions], deals: Deals, endings: Ints) -> Records:
        reading, kit, shape = self.reading, self.reading.kit, endings.shape[:2]
        calls, chosen, blank = np.full(shape, NONE), [0] * len(moves), reading.stages.copy()
        if reading.view.phase in CALLING:
            calls[:] = [reading.model.call_of(reading.auction, call) for (call,) in moves]
            # The kernel notes the turned-up card afresh, once it knows how the cards rank.
            deals, blank["dead"] = self._laid_out_plainly(deals), 0
        else:
            chosen = [reading.layout.pick(cards, reading.hand) for cards in moves]
        auctions = reading.auctions.repeat(calls.size).reshape(shape)
        stages = blank.repeat(calls.size).reshape(shape)
        asked = auctions, stages, deals, calls, wide_array(chosen), 2 * SHARP, self._seed
        reading.model.auctioneer.finish(kit.tables, kit.weights.calls, *asked, self._sheet)
        asked_of_play = stages, reading.seat, self._others, self._seed
        try_stages(kit.weights.cards, *asked_of_play, self._sheet, endings)
        return auctions

    def _laid_out_plainly(self, deals: Deals) -> Deals:
        """Calls are made on the plain layout, even those that follow the making of trumps."""
        kit, way = self.reading.kit, self.reading.auction.way
        if way == PLAIN_WAY:
            return deals
        flags = np.unpackbits(deals.view(np.uint8), axis=-1, bitorder="little")
        plain, bits = np.zeros_like(flags), list(kit.layouts[PLAIN_WAY].cards)
        plain[..., bits] = flags[..., kit.tables.moved[way, bits]]
        return np.packbits(plain, axis=-1, bitorder="little").view(np.int64)
