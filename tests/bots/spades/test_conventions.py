"""The conventions and the truth of the reasons, on whatever positions whole hands throw up."""

import random
from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest

from games.bots.bot import Level
from games.bots.levels import advise
from games.engine.cards import RANKS, SUIT_NAMES, card_name
from games.engine.hand import Hand
from games.engine.spades import NIL, SPADES, bids_of
from games.engine.state import Phase
from games.registry import GAMES
from tests.positions import playthrough

BOT = GAMES["spades"].bot


def rank(card):
    return RANKS.index(card[0])


class Turn(NamedTuple):
    """A card played, and what is so, worked out by the engine with every hand face up."""

    hand: Hand
    card: str
    reason: str

    @property
    def seat(self):
        return self.hand.to_act

    @property
    def best(self):
        return self.hand.ranking.winning(self.hand.trick)

    @property
    def winners(self):
        beats = self.hand.ranking.beats
        return sorted((c for c in self.hand.legal if beats(c, self.best.action)), key=rank)

    @property
    def wins(self):
        return self.card in self.winners

    @property
    def suit(self):
        return [card for card in self.hand.held[self.seat] if card[1] == self.card[1]]

    @property
    def last(self):
        return len(self.hand.trick) == 3

    @property
    def partner_winning(self):
        return bool(self.hand.trick) and self.best.seat == self.seat.partner

    def nil(self, seat):
        return bids_of(self.hand)[seat] == NIL and not self.hand.taken[seat]

    def needs(self, seat):
        return self.hand.view(seat).summary().sides[seat.side].needs

    def open(self, seat):
        return 0 < self.needs(seat) <= len(self.hand.held[self.seat])

    def higher(self, card):
        others = (c for s, held in enumerate(self.hand.held) if s != self.seat for c in held)
        return sum(other[1] == card[1] and rank(other) > rank(card) for other in others)

    def lacks(self, seat):
        return all(card[1] != self.card[1] for card in self.hand.held[seat])


@cache
def turns(level, hands):
    rng, seen = random.Random(1), []

    def choose(hand):
        action, reason = advise(BOT, hand.view(hand.to_act), level)
        if hand.phase is Phase.PLAY and len(hand.legal) > 1:
            seen.append(Turn(hand, action, reason))
        return action

    for _ in range(hands):
        list(playthrough(SPADES, rng, choose))
    return seen


CAREFUL_HANDS = (Level.CAREFUL, 120)
sound_levels = pytest.mark.parametrize("played", [CAREFUL_HANDS, (Level.EXPERT, 10)])


@sound_levels
def test_partners_sure_trick_is_never_taken(played):
    sure = [
        turn
        for turn in turns(*played)
        if turn.partner_winning and turn.last and bids_of(turn.hand)[turn.seat.partner] != NIL
    ]
    tempted = [turn for turn in sure if 0 < len(turn.winners) < len(turn.hand.legal)]
    assert tempted
    assert not [turn for turn in tempted if turn.wins]


@sound_levels
def test_a_needed_trick_is_won_cheaply_by_the_last_to_play(played):
    won = [turn for turn in turns(*played) if turn.last and turn.wins and len(turn.winners) > 1]
    needed = [
        turn
        for turn in won
        if turn.open(turn.seat)
        and turn.needs(turn.seat) > sum(card[1] == "S" for card in turn.hand.held[turn.seat])
        and bids_of(turn.hand)[turn.seat] != NIL
    ]
    assert needed
    assert not [turn for turn in needed if turn.card != turn.winners[0]]


def opponents(turn):
    return turn.seat.side.other.seats


CLAIMS = {
    "Led ": lambda t: not t.hand.trick,
    "Second to play": lambda t: len(t.hand.trick) == 1,
    "Third to play": lambda t: len(t.hand.trick) == 2,
    "Last to play": lambda t: t.last and t.wins,
    "no one else had a higher": lambda t: not t.higher(t.card),
    "the one higher": lambda t: t.higher(t.card) == 1 and t.higher(t.suit[-2]) == 1,
    "my partner had none": lambda t: t.lacks(t.seat.partner),
    "an opponent had none": lambda t: any(t.lacks(seat) for seat in opponents(t)),
    "my short": lambda t: len(t.suit) <= 2 and t.hand.held[t.seat][-1][1] == "S",
    "Led my lowest": lambda t: t.card == t.suit[0],
    "played my lowest": lambda t: t.card == t.suit[0],
    "layed low": lambda t: t.card == t.suit[0],
    "my highest": lambda t: t.card == t.suit[-1],
    "Had only cards that beat": lambda t: len(t.winners) == len(t.hand.legal),
    "Had nothing under": lambda t: len(t.winners) == len(t.hand.legal),
    "since my partner's": lambda t: t.partner_winning and not t.wins,
    "my partner was winning": lambda t: t.partner_winning and not t.wins,
    "had won the trick": lambda t: t.last,
    "Could not": lambda t: not t.winners,
    "cheapest winner": lambda t: t.card == t.winners[0],
    "as cheaply as": lambda t: t.card == t.winners[0],
    "Trumped": lambda t: t.card == t.winners[0] and t.card[1] == "S" != t.hand.trick[0].action[1],
    "Did not trump": lambda t: t.winners and t.card[1] != "S",
    "Went up": lambda t: t.wins,
    "went high": lambda t: t.wins and t.higher(t.card) == t.higher(t.suit[-1]),
    "where it could not win": lambda t: not t.wins,
    "Overtook": lambda t: t.partner_winning and t.wins,
    "ahead of my partner": lambda t: len(t.hand.trick) == 1,
    "their Nil": lambda t: t.nil(t.seat.partner),
    "my partner's Nil": lambda t: t.nil(t.seat.partner),
    "opposing Nil": lambda t: any(t.nil(seat) for seat in opponents(t)),
    "Nil winning the trick": lambda t: t.nil(t.best.seat) and not t.wins,
    "I had bid Nil": lambda t: t.nil(t.seat),
    "a failed Nil": lambda t: bids_of(t.hand)[t.seat] == NIL and t.hand.taken[t.seat],
    "we still needed": lambda t: t.open(t.seat),
    "might still set": lambda t: t.open(t.seat.left),
    "we needed no more": lambda t: not t.needs(t.seat) and t.open(t.seat.left),
    "both contracts were settled": lambda t: not t.open(t.seat) and not t.open(t.seat.left),
}


@pytest.mark.parametrize("words", CLAIMS)
def test_what_careful_says_is_so(words):
    said = [turn for turn in turns(*CAREFUL_HANDS) if words in turn.reason]
    assert said
    assert not [(turn.card, turn.reason) for turn in said if not CLAIMS[words](turn)]


@pytest.mark.parametrize("played", [CAREFUL_HANDS, (Level.LEARNER, 20)])
def test_a_reason_names_no_card_that_is_not_on_the_table(played):
    named = Counter()
    for turn in turns(*played):
        table = {turn.card, *(play.action for play in turn.hand.trick)}
        named.update(card in table for card in SPADES.deck if card_name(card) in turn.reason)
        if "my lowest heart" in turn.reason:
            assert SUIT_NAMES[turn.card[1]] == "hearts"
    assert named[True]
    assert not named[False]
