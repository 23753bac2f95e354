"""Four-handed partnership Pinochle.

The auction starts at 20, and the high bidder names trumps and leads. Every seat's meld is shown.
A seat must follow and beat, or else trump and overtrump, whenever it can. Aces, tens, kings and the
last trick are a point each. The first side to the target wins, and the bidders if both do.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from games.engine.cards import SUIT_NAMES, SUITS, SUITS_BY_NAME, Card, Suit, pack, rank_name
from games.engine.meld import Meld, find_melds, melded_cards
from games.engine.options import option
from games.engine.rules import Rules
from games.engine.scores import Item, SideScore, Standing
from games.engine.seats import SEATS, SIDES, Seat, Side
from games.engine.state import PASS, Contract, Duty, Phase, Public, Turn
from games.engine.tricks import Move, Ranking

RANKS = "9JQKTA"
COUNTERS = "ATK"
LOWEST_BID, HIGHEST_BID = 20, 250

_DECK = pack(RANKS) * 2
_RANKINGS = {trump: Ranking.of(_DECK, RANKS, trump) for trump in (*SUITS, None)}
_BIDS = tuple(str(bid) for bid in range(HIGHEST_BID + 1))


class Holding(NamedTuple):
    """What some cards meld with one suit as trumps."""

    trump: Suit
    melds: tuple[Meld, ...]
    points: int


@lru_cache(maxsize=4096)
def _holding(cards: tuple[Card, ...], trump: Suit) -> Holding:
    melds = find_melds(cards, trump)
    return Holding(trump, melds, sum(meld.points for meld in melds))


def high_bid(hand: Public) -> Move | None:
    return next((call for call in reversed(hand.calls) if call.action.isdigit()), None)


def passed(hand: Public) -> set[Seat]:
    return {call.seat for call in hand.calls if call.action == PASS}


def dealer_is_stuck(hand: Public) -> bool:
    """Whether the first three seats passed, which forces the dealer to bid 20."""
    return [call.action for call in hand.calls[:3]] == [PASS] * 3


def shown_meld(hand: Public) -> tuple[Holding, ...]:
    """Each seat's meld, once trumps are named."""
    trump = hand.contract and hand.contract.trump
    return tuple(_holding(cards, trump) for cards in hand.shown) if trump else ()


def trick_points(hand: Public, side: Side) -> int:
    won = [trick for trick in hand.tricks if trick.winner.side == side]
    counters = sum(play.action[0] in COUNTERS for trick in won for play in trick.plays)
    return counters + (hand.phase is Phase.OVER and hand.tricks[-1].winner.side == side)


def score_side(meld: int, points: int, bid: int | None = None) -> SideScore:
    """Scores a side's meld and trick points. Only the bidders have a `bid`."""
    kept = meld if points else 0
    if bid is not None and kept + points < bid:
        why = f"made {kept + points}: {meld} meld, {points} in tricks"
        if not points:
            why = f"took no points, so lost {meld} meld"
        return SideScore((Item("Set", f"bid {bid}, {why}", -bid),), made=False)
    lost = f"{meld} lost: no points in tricks" if kept < meld else ""
    items = (Item("Meld", lost, kept), Item("Tricks", "counters and last trick", points))
    if bid is None:
        return SideScore(items)
    return SideScore((Item("Bid", f"{bid}, made"), *items), made=True)


class SideSummary(NamedTuple):
    meld: int
    counters: int
    needs: int | None  # None for the defenders


class Summary(NamedTuple):
    high: Move | None
    stuck: bool
    prospects: tuple[Holding, ...]  # this seat's meld with each suit as trumps, until one is
    melds: tuple[Holding, ...]  # by seat, from then on
    sides: tuple[SideSummary, ...]


@dataclass(frozen=True)
class Pinochle(Rules):
    target: int = option(150, 100, 250, label="Play to", words="The score that wins the match.")

    slug = "pinochle"
    title = "Pinochle"
    deck = _DECK
    hand_size = 12
    shows = "Meld"
    must_beat = "always"

    def legal_calls(self, hand: Public) -> tuple[str, ...]:
        if hand.phase is Phase.NAME:
            return tuple(SUITS_BY_NAME)
        if dealer_is_stuck(hand):
            return (str(LOWEST_BID),)
        high = high_bid(hand)
        return (PASS, *_BIDS[int(high.action) + 1 if high else LOWEST_BID :])

    def call_rule(self, hand: Public, action: str) -> str:
        legal = self.legal_calls(hand)
        if hand.phase is Phase.NAME:
            return "must name trumps: clubs, diamonds, hearts or spades"
        if PASS not in legal:
            return f"must bid {LOWEST_BID} as dealer, since the other three passed"
        if len(legal) == 1:
            return f"must pass, since {HIGHEST_BID} is the highest bid"
        return f"must pass or bid from {legal[1]} to {HIGHEST_BID}"

    def after_call(self, hand: Public) -> Turn:
        seat, action = hand.calls[-1]
        high, out = high_bid(hand), passed(hand)
        if high and hand.phase is Phase.NAME:
            contract = Contract(seat, int(high.action), SUITS_BY_NAME[action])
            return Turn(Phase.PLAY, contract=contract)
        if high and len(out) == 3:
            return Turn(Phase.NAME, high.seat)
        seat = seat.left
        while seat in out:
            seat = seat.left
        return Turn(Phase.BID, seat)

    def call_words(self, hand: Public, number: int, action: str) -> str:
        if action in SUITS_BY_NAME:
            return f"named {action}"
        if number == 3 and dealer_is_stuck(hand):
            return f"had to bid {action}"
        return "passed" if action == PASS else f"bid {action}"

    def ranking(self, hand: Public) -> Ranking:
        return _RANKINGS[hand.contract.trump if hand.contract else None]

    def first_leader(self, hand: Public) -> Seat:
        return hand.calls[-1].seat

    def laid_down(self, hand: Public, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        assert hand.contract
        assert hand.contract.trump
        return melded_cards(cards, hand.contract.trump)

    def duty(self, hand: Public, cards: tuple[Card, ...]) -> Duty:
        if not hand.trick or self.must_beat == "never":
            return super().duty(hand, cards)
        ranking = self.ranking(hand)
        led, best = hand.trick[0].action[1], ranking.winning(hand.trick).action
        bound = ranking.in_suit(cards, led) or ranking.in_suit(cards, ranking.trump)
        if self.must_beat == "trumps" and bound and ranking.suit[bound[0]] != ranking.trump:
            return Duty(bound)
        beating = tuple(card for card in bound if ranking.beats(card, best))
        return Duty(beating or bound or cards)

    def play_rule(self, hand: Public, duty: Duty, card: Card) -> str:
        led, due = hand.trick[0].action[1], duty.cards[0][1]
        best = self.ranking(hand).winning(hand.trick).action
        if due == led:
            if card[1] != led:
                return f"must follow suit: {SUIT_NAMES[led]} were led"
            return f"must beat the {rank_name(best)} when able to"
        if card[1] != due:
            return f"must trump, having no {SUIT_NAMES[led]}: {SUIT_NAMES[due]} are trumps"
        return f"must beat the trump already played, the {rank_name(best)}"

    def score_side(self, hand: Public, side: Side) -> SideScore:
        assert hand.contract
        meld = sum(holding.points for holding in shown_meld(hand)[side::2])
        bid = hand.contract.bid if hand.contract.maker.side == side else None
        return score_side(meld, trick_points(hand, side), bid)

    def extras(self, hand: Public) -> dict[str, object]:
        melds = shown_meld(hand)
        return {"meld": {seat.name: melds[seat].points for seat in SEATS}} if melds else {}

    def winner(self, hand: Public, after: Standing) -> Side | None:
        assert hand.contract
        bidders = hand.contract.maker.side
        return next((s for s in (bidders, bidders.other) if after.scores[s] >= self.target), None)

    def summary(self, hand: Public, seat: Seat, cards: tuple[Card, ...]) -> Summary:
        high, stuck, melds = high_bid(hand), dealer_is_stuck(hand), shown_meld(hand)
        if not hand.contract:
            return Summary(high, stuck, tuple(_holding(cards, s) for s in SUITS), (), ())
        sides = []
        for side in SIDES:
            meld, points = sum(h.points for h in melds[side::2]), trick_points(hand, side)
            needs = max(max(hand.contract.bid - meld, 1) - points, 0)
            bidding = side == hand.contract.maker.side
            sides.append(SideSummary(meld, points, needs if bidding else None))
        return Summary(high, stuck, (), melds, tuple(sides))


PINOCHLE = Pinochle()
