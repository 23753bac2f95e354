"""Euchre, with stick the dealer.

One card is turned up. In the first round a seat may accept its suit, and the dealer takes it; in
the second, a seat may name another suit, and the dealer must. The maker may go alone. The jack of
trumps and the other jack of that colour are the best trumps. The first side to the target wins.
"""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine.cards import SUIT_NAMES, SUITS, SUITS_BY_NAME, Card, Suit, card_name, pack
from games.engine.options import option
from games.engine.rules import Rules
from games.engine.scores import Item, SideScore
from games.engine.seats import SIDES, Seat, Side
from games.engine.state import PASS, Contract, Duty, Phase, Public, Turn
from games.engine.tricks import Ranking

RANKS = "9TJQKA"
TRICKS = 5
TRICKS_TO_MAKE = 3
ALONE = "-alone"

_DECK = pack(RANKS)
_SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}


def left_bower(trump: Suit) -> Card:
    return "J" + _SAME_COLOUR[trump]


_RANKINGS: dict[Suit | None, Ranking] = {
    None: Ranking.of(_DECK, RANKS, None),
    **{suit: Ranking.of(_DECK, RANKS, suit, (left_bower(suit), "J" + suit)) for suit in SUITS},
}


def turned_up(hand: Public) -> Card:
    assert hand.turned_up
    return hand.turned_up


def makers_points(tricks: int, alone: bool) -> int:
    """What the makers score. When it is nothing, the defenders score 2."""
    if tricks == TRICKS:
        return 4 if alone else 2
    return int(tricks >= TRICKS_TO_MAKE)


class SideSummary(NamedTuple):
    tricks: int
    needs: int


class Summary(NamedTuple):
    first_round: bool
    suits: tuple[str, ...]  # the names of those that may be made trumps now
    sides: tuple[SideSummary, ...]


@dataclass(frozen=True)
class Euchre(Rules):
    target: int = option(10, 5, 7, 11, label="Play to", words="The score that wins the match.")

    slug = "euchre"
    title = "Euchre"
    deck = _DECK
    hand_size = TRICKS
    turns_up = True

    def legal_calls(self, hand: Public) -> tuple[str, ...]:
        calls = tuple(name + way for name in self._suits(hand) for way in ("", ALONE))
        return calls if len(hand.calls) == 7 else (PASS, *calls)

    def _suits(self, hand: Public) -> tuple[str, ...]:
        offered, first_round = turned_up(hand)[1], len(hand.calls) < 4
        return tuple(SUIT_NAMES[suit] for suit in SUITS if (suit == offered) == first_round)

    def call_rule(self, hand: Public, action: str) -> str:
        offered = SUIT_NAMES[turned_up(hand)[1]]
        if len(hand.calls) < 4:
            return f"must pass or accept {offered}, the suit turned up"
        if len(hand.calls) == 7:
            return f"must name a suit other than {offered}: the dealer may not pass twice"
        return f"must pass or name a suit other than {offered}, which was turned down"

    def after_call(self, hand: Public) -> Turn:
        seat, action = hand.calls[-1]
        if action == PASS:
            return Turn(Phase.BID, seat.left)
        trump = SUITS_BY_NAME[action.removesuffix(ALONE)]
        contract = Contract(seat, TRICKS_TO_MAKE, trump, alone=action.endswith(ALONE))
        if len(hand.calls) <= 4 and contract.sitting_out != hand.dealer:
            return Turn(Phase.DISCARD, hand.dealer, contract, takes=1)
        return Turn(Phase.PLAY, contract=contract)

    def call_words(self, hand: Public, number: int, action: str) -> str:
        if action == PASS:
            return "turned it down" if number == 3 else "passed"
        if number < 4:
            words = "picked it up" if number == 3 else "ordered it up"
        else:
            words = f"named {action.removesuffix(ALONE)}"
        return f"{words}, alone" if action.endswith(ALONE) else words

    def ranking(self, hand: Public) -> Ranking:
        return _RANKINGS[hand.contract.trump if hand.contract else None]

    def play_rule(self, hand: Public, duty: Duty, card: Card) -> str:
        assert hand.contract
        assert hand.contract.trump
        bower, trumps = left_bower(hand.contract.trump), hand.contract.trump_name
        printed_suit_led = self.ranking(hand).led(hand.trick) == bower[1]
        if bower in (hand.trick[0].action, *duty.cards) or (card == bower and printed_suit_led):
            why = f"The {card_name(bower)} is the left bower, and counts as one of the {trumps}"
            return f"{duty.words}. {why}"
        return duty.words

    def score_side(self, hand: Public, side: Side) -> SideScore:
        assert hand.contract
        makers, alone = hand.contract.maker.side, hand.contract.alone
        tricks = sum(hand.taken[makers::2])
        points = makers_points(tricks, alone)
        if side != makers:
            detail = f"took {TRICKS - tricks} of {TRICKS}"
            item = Item("Defended", detail, 0) if points else Item("Euchre", detail, 2)
            return SideScore((item,))
        label = "Euchred" if not points else "March" if tricks == TRICKS else "Made"
        detail = f"took {tricks} of {TRICKS}" + (", alone" if alone else "")
        return SideScore((Item(label, detail, points),), made=points > 0)

    def summary(self, hand: Public, seat: Seat, cards: tuple[Card, ...]) -> Summary:
        tricks = [sum(hand.taken[side::2]) for side in SIDES]
        sides = tuple(SideSummary(won, max(TRICKS_TO_MAKE - won, 0)) for won in tricks)
        return Summary(len(hand.calls) < 4, self._suits(hand), sides)


EUCHRE = Euchre()
