"""How Expert and the coach read a trial, shown on trials that are made up."""

import numpy as np
import pytest

from games.bots import coach, expert
from games.bots.bot import Advice, Bot
from games.bots.coach import Verdict
from games.bots.value.trial import Amount, Event, Trial
from games.bots.wording.comparisons import figure, to_the_player
from games.bots.wording.moves import deed
from games.engine.seats import Seat
from games.engine.spades import SPADES
from tests.positions import position

DEALS = 160
VIEW = position(SPADES, "3 3 3 3", S="2H 9H").view(Seat.S)
NOISE = np.repeat([100.0, -100.0], DEALS // 2)


class Scripted(Bot):
    """Careful leads the 2 of hearts, and the 9 gains what it is told to."""

    worthwhile, inaccuracy, mistake = 0.5, 4.0, 12.0

    def __init__(self, gain, value=None, **more):
        self.points, self.more = both(0, gain), more
        self.values = self.points if value is None else both(0, value)

    def learner(self, view):
        raise NotImplementedError

    def careful(self, view):
        return Advice("2H", "Led low.")

    def candidates(self, view, first):
        return "2H", "9H"

    def trial(self, view, moves, seed, scale=1):
        return Trial(self.points, self.values, **self.more)


def both(first, second):
    return np.column_stack([np.broadcast_to(column, DEALS) for column in (first, second)])


def in_tenths(tenths):
    return np.arange(DEALS) % 10 < tenths


@pytest.mark.parametrize(
    "bot",
    [Scripted(0.4), Scripted(20 + NOISE), Scripted(5, margins=[0, 6])],
    ids=["trivial", "noise", "within the margin"],
)
def test_expert_keeps_the_convention_and_the_coach_finds_no_fault(bot):
    assert expert.choose(bot, VIEW) == ("2H", "Led low.")
    assert coach.grade(bot, VIEW, ["2H"]).verdict is Verdict.FINE


def test_expert_gives_up_a_risky_convention_that_does_not_earn_its_margin():
    action, reason = expert.choose(Scripted(-2, margins=[6, 0]), VIEW)
    assert action == "9H"
    assert reason.endswith("nearly as well as with the 2 of hearts, at less risk.")


def test_expert_adds_what_it_saw_when_it_agrees():
    bot = Scripted(0, forecasts=["we make our bid in 90% of likely deals", ""])
    assert expert.choose(bot, VIEW).reason == "Led low; we make our bid in 90% of likely deals."


def test_the_reason_is_the_event_that_accounts_for_most_of_the_gain():
    events = [
        Event("we make our bid", both(in_tenths(5), in_tenths(6)), 100),
        Event("my Nil fails", both(in_tenths(8), in_tenths(3)), -200),
    ]
    bot, odds = Scripted(110, events=events), "in 3 of 10 likely deals, against 8 of 10"
    assert expert.choose(bot, VIEW).reason == (
        f"Led the 9 of hearts: my Nil fails {odds} with the 2 of hearts."
    )
    assert coach.grade(bot, VIEW, ["2H"]) == (
        Verdict.MISTAKE,
        ("9H",),
        110,
        f"With the 9 of hearts, your Nil fails {odds} with the 2 of hearts.",
    )


def test_an_event_that_speaks_against_the_move_is_not_its_reason():
    bot = Scripted(120, events=[Event("we make our bid", both(in_tenths(9), in_tenths(2)), 100)])
    assert "we do 120 points better on average" in expert.choose(bot, VIEW).reason


def test_bags_can_be_the_reason():
    bot = Scripted(9, amounts=[Amount("we take {} bags", both(2, 1), -9)])
    assert "we take 1.0 bags on average, against 2.0 with" in expert.choose(bot, VIEW).reason


def test_a_move_that_costs_points_but_wins_matches_says_so():
    assert "chance of winning the match" in expert.choose(Scripted(-10, value=30), VIEW).reason
    assert coach.grade(Scripted(-10, value=30), VIEW, ["2H"]).cost == 30


@pytest.mark.parametrize(
    ("gain", "verdict"),
    [(3, "fine"), (5, "inaccuracy"), (13, "mistake"), (13 + NOISE / 10, "inaccuracy")],
)
def test_the_verdict_goes_by_the_loss_that_is_beyond_doubt(gain, verdict):
    assert coach.grade(Scripted(gain), VIEW, ["2H"]).verdict == verdict


@pytest.mark.parametrize(
    ("value", "words"),
    [(100.0, "100"), (1234.5, "1,234"), (9.97, "10"), (4.46, "4.5"), (1.0, "1"), (0.034, "0.03")],
)
def test_figures_are_plain(value, words):
    assert figure(value) == words


def test_the_coach_says_you():
    assert to_the_player("we are set, West's Nil holds and I am left with my lowest") == (
        "you are set, West's Nil holds and you are left with your lowest"
    )


@pytest.mark.parametrize(
    ("trick", "hearts", "card", "words"),
    [
        ("5H", "2H KH", "KH", "Beat the 5 of hearts with the king of hearts"),
        ("5H", "2H KH", "2H", "Ducked with the 2 of hearts"),
        ("5H", "2H 3H", "3H", "Played the 3 of hearts"),
        ("5H", "", "2S", "Trumped with the 2 of spades"),
        ("5H", "", "2C", "Threw the 2 of clubs"),
    ],
)
def test_a_card_is_told_as_what_it_did(trick, hearts, card, words):
    rest = [rank + suit for suit in "CS" for rank in "2345678"][: 13 - len(hearts.split())]
    hand = position(SPADES, f"3 3 3 3 {trick}", S=trick, W=" ".join([hearts, *rest]))
    assert deed(hand.view(hand.to_act), card) == words
