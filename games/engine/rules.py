"""What a game must say about itself. The defaults are those of plain whist."""

from abc import ABC, abstractmethod
from typing import ClassVar

from games.engine.cards import SUIT_NAMES, Card
from games.engine.hand import Hand
from games.engine.scores import HandScore, SideScore, Standing
from games.engine.seats import Seat, Side
from games.engine.state import Duty, Public, SeatView
from games.engine.tricks import Ranking


class Rules(ABC):
    slug: ClassVar[str]
    title: ClassVar[str]
    deck: ClassVar[tuple[Card, ...]]
    hand_size: ClassVar[int]
    target: ClassVar[int]  # the score that wins a match
    turns_up: ClassVar[bool] = False  # whether the first kitty card lies face up
    shows: ClassVar[str] = ""  # what is laid out once trumps are settled, such as "Meld"
    bag_limit: ClassVar[int] = 0  # zero in a game without bags
    challenge_hands: ClassVar[int] = 0  # zero in a game without a Challenge

    @abstractmethod
    def legal_calls(self, hand: Public) -> tuple[str, ...]:
        """What the seat to act may bid or name."""

    @abstractmethod
    def call_rule(self, hand: Public, action: str) -> str:
        """Why that is no legal call, in words that follow a seat's name."""

    @abstractmethod
    def after_call(self, hand: Hand) -> Hand:
        """Moves on from the call that has just been added to `hand.calls`."""

    @abstractmethod
    def call_words(self, hand: Public, number: int, action: str) -> str:
        """The hand's call of this number, in words that follow a seat's name: "bid 3"."""

    @abstractmethod
    def ranking(self, hand: Public) -> Ranking:
        """How the cards rank now. Before trumps are settled it only sorts hands."""

    @abstractmethod
    def score_side(self, hand: Public, side: Side) -> SideScore: ...

    @abstractmethod
    def summary(self, view: SeatView) -> object:
        """The game's own figures for the table, such as what each side still needs."""

    def first_leader(self, hand: Public) -> Seat:
        return hand.after(hand.dealer)

    def duty(self, hand: Public, cards: tuple[Card, ...]) -> Duty:
        ranking = self.ranking(hand)
        led = ranking.led(hand.trick)
        if led and (following := ranking.in_suit(cards, led)):
            return Duty(following, f"must follow {SUIT_NAMES[led]}, the suit led")
        return Duty(cards)

    def play_rule(self, hand: Public, duty: Duty, card: Card) -> str:
        """Why this card may not be played, in words that follow a seat's name."""
        return duty.words

    def kitty_seen(self, hand: Hand, seat: Seat) -> tuple[Card, ...]:
        return (hand.turned_up,) if hand.turned_up else ()

    def shows_cards(self, hand: Public) -> bool:
        """Whether this hand has cards to lay out for everyone, now that trumps are settled."""
        return bool(self.shows)

    def extras(self, hand: Public) -> dict[str, object]:
        """The game's own keys in the referee's answer."""
        return {}

    def winner(self, hand: Public, after: Standing) -> Side | None:
        """Who has won the match, given the totals after this hand."""
        return after.leader if max(after.scores) >= self.target else None

    def score(self, hand: Public) -> HandScore:
        ours, theirs = self.score_side(hand, Side.NS), self.score_side(hand, Side.EW)
        before, left = hand.standing.scores, hand.standing.hands_left
        after = Standing(
            (before[0] + ours.points, before[1] + theirs.points),
            (ours.bags, theirs.bags),
            left - 1 if left else left,
        )
        if left is not None:
            return HandScore((ours, theirs), after, left == 0, None if left else after.leader)
        winner = self.winner(hand, after)
        return HandScore((ours, theirs), after, winner is not None, winner)
