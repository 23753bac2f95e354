"""Bid Whist.

One round of bids promises 3 to 7 books beyond six: uptown, downtown or no trump. The winner names
trumps (or, in no trump, the direction), takes the kitty, discards six as a first book, and leads.
The jokers are the best trumps, and worthless in no trump. A side wins on reaching the target,
usually 7, and loses on falling to minus the target.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

from games.engine.cards import (
    BIG_JOKER,
    JOKERS,
    LITTLE_JOKER,
    RANKS,
    SUITS,
    SUITS_BY_NAME,
    Card,
    pack,
)
from games.engine.options import option
from games.engine.rules import Rules
from games.engine.scores import Item, SideScore, Standing
from games.engine.seats import SIDES, Seat, Side
from games.engine.state import PASS, Contract, Phase, Public, Turn
from games.engine.tricks import Move, Ranking

UPTOWN, DOWNTOWN, NO_TRUMP = KINDS = ("uptown", "downtown", "notrump")
NUMBERS = range(3, 8)
KITTY = 6
BOOK = 6  # the books that a side must take before any counts

_DECK = pack(RANKS) + JOKERS
_RANKINGS = {
    (trump, downtown): Ranking.of(_DECK, ranks, trump, (LITTLE_JOKER, BIG_JOKER) if trump else ())
    for trump in (*SUITS, None)
    for downtown, ranks in ((False, RANKS), (True, "KQJT98765432A"))
}


class Bid(NamedTuple):
    number: int
    kind: str

    @classmethod
    def read(cls, action: str) -> Self:
        number, kind = action.split("-")
        return cls(int(number), kind)

    @property
    def action(self) -> str:
        return f"{self.number}-{self.kind}"

    @property
    def words(self) -> str:
        return f"{self.number} {'no trump' if self.kind == NO_TRUMP else self.kind}"

    def overcalls(self, other: "Bid") -> bool:
        return (self.number, self.kind == NO_TRUMP) > (other.number, other.kind == NO_TRUMP)


BIDS = tuple(Bid(number, kind) for number in NUMBERS for kind in KINDS)


def high_bid(hand: Public) -> Move | None:
    return next((call for call in reversed(hand.calls[:4]) if call.action != PASS), None)


def books(hand: Public, side: Side) -> int:
    """A side's tricks, and for the bidders the discards too."""
    bidding = hand.contract is not None and hand.contract.maker.side == side
    return sum(hand.taken[side::2]) + bidding


def bidders_points(bid: int, books: int, no_trump: bool) -> int:
    points = books - BOOK if books - BOOK >= bid else -bid
    return 2 * points if no_trump else points


class SideSummary(NamedTuple):
    books: int
    needs: int  # to make the bid, or to set it


class Summary(NamedTuple):
    bidder: Seat | None
    high: Bid | None
    grid: tuple[tuple[Bid, ...], ...]  # every bid, a row for each kind
    sides: tuple[SideSummary, ...]


@dataclass(frozen=True)
class BidWhist(Rules):
    target: int = option(
        7, 5, 9, 21, label="Play to", words="A side wins at this score, and loses at minus it."
    )

    slug = "bid-whist"
    title = "Bid Whist"
    deck = _DECK
    hand_size = 12
    shows = "Kitty"

    def legal_calls(self, hand: Public) -> tuple[str, ...]:
        high = high_bid(hand)
        if high is None:
            bids = tuple(bid.action for bid in BIDS)
            return bids if len(hand.calls) == 3 else (PASS, *bids)
        best = Bid.read(high.action)
        if hand.phase is Phase.NAME:
            return (UPTOWN, DOWNTOWN) if best.kind == NO_TRUMP else tuple(SUITS_BY_NAME)
        return (PASS, *(bid.action for bid in BIDS if bid.overcalls(best)))

    def call_rule(self, hand: Public, action: str) -> str:
        legal, high = self.legal_calls(hand), high_bid(hand)
        if hand.phase is Phase.NAME:
            return f"must name {', '.join(legal[:-1])} or {legal[-1]}"
        if high:
            return f"must pass or bid more than {Bid.read(high.action).words}"
        if action == PASS:
            return "must bid as dealer, since the other three passed"
        return "must bid 3 to 7 uptown, downtown or no trump" + (", or pass" * (PASS in legal))

    def after_call(self, hand: Public) -> Turn:
        seat, action = hand.calls[-1]
        high = high_bid(hand)
        if len(hand.calls) < 4 or high is None:
            return Turn(Phase.BID, seat.left)
        if hand.phase is Phase.BID:
            return Turn(Phase.NAME, high.seat)
        bid = Bid.read(high.action)
        downtown = DOWNTOWN in (bid.kind, action)
        contract = Contract(seat, bid.number, SUITS_BY_NAME.get(action), downtown=downtown)
        return Turn(Phase.DISCARD, seat, contract, takes=KITTY)

    def call_words(self, hand: Public, number: int, action: str) -> str:
        if number == 4:
            return f"named {action}"
        return "passed" if action == PASS else f"bid {Bid.read(action).words}"

    def ranking(self, hand: Public) -> Ranking:
        if hand.contract:
            return _RANKINGS[hand.contract.trump, hand.contract.downtown]
        high = high_bid(hand) if hand.phase is Phase.NAME else None
        return _RANKINGS[None, high is not None and Bid.read(high.action).kind == DOWNTOWN]

    def first_leader(self, hand: Public) -> Seat:
        return hand.calls[-1].seat

    def kitty_seen(self, hand: Public, seat: Seat, kitty: tuple[Card, ...]) -> tuple[Card, ...]:
        contract = hand.contract
        return kitty if contract and (contract.trump or contract.maker == seat) else ()

    def shows_cards(self, hand: Public) -> bool:
        return hand.contract is not None and hand.contract.trump is not None

    def score_side(self, hand: Public, side: Side) -> SideScore:
        assert hand.contract
        bid, no_trump, taken = hand.contract.bid, not hand.contract.trump, books(hand, side)
        if hand.contract.maker.side != side:
            return SideScore((Item("Defended", f"took {taken} of 13 books", 0),))
        points = bidders_points(bid, taken, no_trump=False)
        detail = f"bid {bid}, needed {bid + BOOK} books, took {taken}"
        items = [Item("Made" if points > 0 else "Set", detail, points)]
        if no_trump:
            items.append(Item("No trump", "doubled", bidders_points(bid, taken, True) - points))
        return SideScore(tuple(items), made=points > 0)

    def winner(self, hand: Public, after: Standing) -> Side | None:
        return after.leader if max(map(abs, after.scores)) >= self.target else None

    def summary(self, hand: Public, seat: Seat, cards: tuple[Card, ...]) -> Summary:
        high, contract = high_bid(hand), hand.contract
        sides = []
        for side in SIDES if contract else ():
            assert contract
            to_make = BOOK + contract.bid
            goal = to_make if side == contract.maker.side else 14 - to_make
            sides.append(SideSummary(books(hand, side), max(goal - books(hand, side), 0)))
        grid = tuple(tuple(bid for bid in BIDS if bid.kind == kind) for kind in KINDS)
        bidder, bid = (high.seat, Bid.read(high.action)) if high else (None, None)
        return Summary(bidder, bid, grid, tuple(sides))


BID_WHIST = BidWhist()
