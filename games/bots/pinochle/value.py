"""What the ending of a Pinochle hand is worth, for many endings at once."""

from typing import NamedTuple

import numpy as np

from games.bots.kernel.sampling import Ints
from games.bots.value.match import match_trial, ours_and_theirs
from games.bots.value.trial import Amount, Event, Trial
from games.bots.wording.comparisons import forecasts
from games.engine.state import Phase
from games.engine.view import SeatView

ALL_POINTS = 25
PRIZE = 140.0  # what winning a match to the usual target is worth, in points
# The lead that gives odds of e to 1 is SPREAD times the square root of the points still to play.
SPREAD = 3.2


class Results(NamedTuple):
    """How the hand ends. Each array is by deal and candidate, or is one number for all."""

    maker: Ints
    bid: Ints
    meld: Ints  # the bidders' meld
    points: Ints  # the bidders' points in tricks
    other_meld: Ints


def scores(results: Results) -> tuple[Ints, Ints]:
    """The engine's scoring: the bidders' points, and the defenders'."""
    _, bid, meld, points, other_meld = results
    made = (points > 0) & (meld + points >= bid)
    defenders = np.where(points < ALL_POINTS, other_meld + ALL_POINTS - points, 0)
    return np.where(made, meld + points, -bid), defenders


def trial_of(view: SeatView, results: Results) -> Trial:
    us, target = view.seat.side, view.rules.target
    bidding = results.maker % 2 == us
    bidders, defenders = scores(results)
    ours, theirs = ours_and_theirs(bidding, bidders, defenders)
    total, other = view.standing.scores[us] + ours, view.standing.scores[us.other] + theirs
    left = np.maximum(target - np.maximum(total, other), 0) + 10
    chance = 0.5 + 0.499 * np.tanh((total - other) / (2 * SPREAD * np.sqrt(left)))
    won = (total >= target) & (bidding | (other < target))
    chance = np.where(won, 1.0, np.where(other >= target, 0.0, chance))
    swing = 2.0 * float(results.bid.min())
    shut_out = ~bidding & (results.points == ALL_POINTS) & (results.other_meld > 0)
    events = [
        Event("we are set", bidding & (bidders < 0), -swing),
        Event("the other side is set", ~bidding & (bidders < 0), swing),
        Event("we lose our meld", shut_out, -float(results.other_meld.mean())),
    ]
    if not view.contract:
        events.append(Event("we take the bid and make it", bidding & (bidders > 0), swing / 4))
    trial = match_trial(view, (ours, theirs), chance, PRIZE, events)
    if view.phase is Phase.NAME:
        return trial._replace(forecasts=forecasts(Event("we make our bid", bidders > 0, swing)))
    taken = np.where(bidding, results.points, ALL_POINTS - results.points)
    return trial._replace(amounts=[Amount("we take {} points in tricks", taken, 2)])
