"""Spades.

Each seat bids 0 (Nil) to 13, once. Spades are trumps, and may not be led until one has been played.
A side's contract is the sum of its positive bids, and only those bidders' tricks cover it.
A match ends when a side has reached the target, usually 500, and the scores differ.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.engine.cards import RANKS, Card, pack
from games.engine.options import option
from games.engine.rules import Rules
from games.engine.scores import Item, SideScore
from games.engine.seats import SEATS, SIDES, Seat, Side
from games.engine.state import Duty, Phase, Public, Turn
from games.engine.tricks import Ranking
from games.engine.words import count

NIL = 0
NIL_POINTS = 100
BAG_LIMIT = 10
BAG_PENALTY = 100
TRICKS = 13

_DECK = pack(RANKS)
_RANKING = Ranking.of(_DECK, RANKS, "S")
_BIDS = tuple(str(bid) for bid in range(TRICKS + 1))


def bids_of(hand: Public) -> tuple[int | None, ...]:
    """Each seat's bid, or None where it has yet to bid."""
    bids = {call.seat: int(call.action) for call in hand.calls}
    return tuple(bids.get(seat) for seat in SEATS)


def spades_broken(hand: Public) -> bool:
    return "S" in [play.action[1] for play in hand.plays]


def score_side(
    bids: Sequence[int], tricks: Sequence[int], bags: int = 0, side: Side = Side.NS
) -> SideScore:
    """Scores two partners' bids and tricks, given the bags that they began the hand with."""
    contract = sum(bids)
    covering = sum(taken for bid, taken in zip(bids, tricks, strict=True) if bid != NIL)
    made = covering >= contract
    new_bags = max(covering - contract, 0)
    items, nils = [], []
    if contract:
        detail = f"bid {contract}, took {covering}" + ("" if made else ": set")
        items.append(Item("Contract", detail, 10 * contract * (1 if made else -1)))
    if new_bags:
        items.append(Item("Overtricks", count(new_bags, "trick"), new_bags))
    for seat, bid, taken in zip(side.seats, bids, tricks, strict=True):
        if bid == NIL:
            detail = f"took {count(taken, 'trick') if taken else 'none'}"
            items.append(Item("Nil", detail, -NIL_POINTS if taken else NIL_POINTS, seat))
            nils.append(not taken)
            new_bags += taken
    penalties, carried = divmod(bags + new_bags, BAG_LIMIT)
    items.append(Item("Bags", f"{new_bags} new, {carried} carried"))
    if penalties:
        items.append(Item("Penalty", f"{penalties * BAG_LIMIT} bags", -penalties * BAG_PENALTY))
    return SideScore(tuple(items), made if contract else None, tuple(nils), new_bags, carried)


class SideSummary(NamedTuple):
    contract: int
    covering: int
    needs: int
    nils: int


class Summary(NamedTuple):
    bids: tuple[int | None, ...]
    sides: tuple[SideSummary, ...]
    broken: bool
    room: int  # the highest bid that keeps this seat's side within thirteen


@dataclass(frozen=True)
class Spades(Rules):
    target: int = option(
        500, 300, 250, 200, label="Play to", words="The score that ends the match."
    )

    slug = "spades"
    title = "Spades"
    deck = _DECK
    hand_size = TRICKS
    bag_limit = BAG_LIMIT
    challenge_hands = 4
    break_spades = True

    def legal_calls(self, hand: Public) -> tuple[str, ...]:
        return _BIDS

    def call_rule(self, hand: Public, action: str) -> str:
        return "must bid a number from 0 (Nil) to 13"

    def after_call(self, hand: Public) -> Turn:
        if len(hand.calls) == 4:
            return Turn(Phase.PLAY)
        return Turn(Phase.BID, hand.calls[-1].seat.left)

    def call_words(self, hand: Public, number: int, action: str) -> str:
        return f"bid {int(action) or 'Nil'}"

    def ranking(self, hand: Public) -> Ranking:
        return _RANKING

    def duty(self, hand: Public, cards: tuple[Card, ...]) -> Duty:
        if hand.trick or not self.break_spades or spades_broken(hand):
            return super().duty(hand, cards)
        others = tuple(card for card in cards if card[1] != "S")
        return Duty(others or cards, "cannot lead spades until they are broken")

    def score_side(self, hand: Public, side: Side) -> SideScore:
        bids = [bid or NIL for bid in bids_of(hand)[side::2]]
        return score_side(bids, hand.taken[side::2], hand.standing.bags[side], side)

    def summary(self, hand: Public, seat: Seat, cards: tuple[Card, ...]) -> Summary:
        bids, taken = bids_of(hand), hand.taken
        sides = []
        for side in SIDES:
            contract = sum(bid or 0 for bid in bids[side::2])
            covering = sum(taken[bidder] for bidder in side.seats if bids[bidder])
            needs = max(contract - covering, 0)
            sides.append(SideSummary(contract, covering, needs, bids[side::2].count(NIL)))
        room = TRICKS - (bids[seat.partner] or 0)
        return Summary(bids, tuple(sides), spades_broken(hand), room)


SPADES = Spades()
