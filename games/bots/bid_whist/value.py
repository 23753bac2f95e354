"""What the ending of a Bid Whist hand is worth, for many endings at once."""

from typing import NamedTuple

import numpy as np

from games.bots.kernel.sampling import Ints
from games.bots.value.match import match_trial, ours_and_theirs
from games.bots.value.race import Outcomes, race_chance
from games.bots.value.trial import Amount, Event, Trial
from games.bots.wording.comparisons import forecasts
from games.engine.bid_whist import BOOK
from games.engine.state import Phase
from games.engine.view import SeatView

ALL_BOOKS = 13
PRIZE = 14.0  # what winning a match to the usual target is worth, in points
# How often a hand ends with each score for the dealer's side, which bids last, and for the other.
DEALERS = {-8: 0.02, -5: 0.22, 5: 0.14, 6: 0.09, 7: 0.05, 10: 0.03}
OTHERS = {-5: 0.1, -4: 0.09, 4: 0.07, 5: 0.09, 6: 0.07, 7: 0.03}
OUTCOMES: Outcomes = (
    *((points, 0, often) for points, often in DEALERS.items()),
    *((0, points, often) for points, often in OTHERS.items()),
)


class Results(NamedTuple):
    """How the hand ends. Each array is by deal and candidate, or is one number for all."""

    maker: Ints
    number: Ints
    doubled: Ints  # 1 in no trump
    books: Ints  # the bidders' books


def bidders_points(results: Results) -> Ints:
    """The engine's scoring."""
    over = results.books - BOOK
    return np.where(over >= results.number, over, -results.number) * (1 + results.doubled)


def trial_of(view: SeatView, results: Results) -> Trial:
    bidding, points = results.maker % 2 == view.seat.side, bidders_points(results)
    ours, theirs = ours_and_theirs(bidding, points, 0)
    chance = race_chance(view, OUTCOMES, (ours, theirs))
    swing = 2 * float(np.mean(results.number * (1 + results.doubled)))
    events = [
        Event("we are set", ours < 0, -swing),
        Event("the other side is set", theirs < 0, swing),
    ]
    if not view.contract:
        events.append(Event("we take the bid and make it", ours > 0, swing / 2))
        events.append(Event("the other side takes the bid and makes it", theirs > 0, -swing / 2))
    trial = match_trial(view, (ours, theirs), chance, PRIZE, events)
    if view.phase is Phase.NAME:
        return trial._replace(forecasts=forecasts(Event("we make our bid", points > 0, swing)))
    books = np.where(bidding, results.books, ALL_BOOKS - results.books)
    return trial._replace(amounts=[Amount("we take {} books", books, 0.6)] if view.contract else [])
