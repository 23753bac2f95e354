"""What the ending of a Spades hand is worth, for many endings at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.bot import Event, Floats, Trial
from games.bots.kernel.sampling import Ints
from games.engine.seats import SEATS, Side
from games.engine.spades import BAG_LIMIT, BAG_PENALTY, NIL, NIL_POINTS, SPADES
from games.engine.state import SeatView

BAG_COST = BAG_PENALTY / BAG_LIMIT
SPREAD = 100.0  # in points: the scale on which a lead turns into a chance of winning


class Scored(NamedTuple):
    points: Ints
    bags: Ints  # carried to the next hand
    made: NDArray[np.bool_]


def score_sides(bids: Ints, taken: Ints, bags: int, side: Side) -> Scored:
    """The engine's scoring, over arrays whose last axis is the seat."""
    bids, taken = bids[..., side::2], taken[..., side::2]
    nil = bids == NIL
    contract = bids.sum(axis=-1)
    over = np.where(nil, 0, taken).sum(axis=-1) - contract
    points = np.where(over >= 0, 10 * contract + over, -10 * contract)
    points = points + (nil * np.where(taken == 0, NIL_POINTS, -NIL_POINTS)).sum(axis=-1)
    all_bags = bags + np.maximum(over, 0) + (nil * taken).sum(axis=-1)
    return Scored(points - BAG_PENALTY * (all_bags // BAG_LIMIT), all_bags % BAG_LIMIT, over >= 0)


def trial_of(view: SeatView, actions: tuple[str, ...], bids: Ints, taken: Ints) -> Trial:
    us, them, standing = view.seat.side, view.seat.side.other, view.standing
    ours, theirs = (score_sides(bids, taken, standing.bags[side], side) for side in (us, them))
    new_bags = ours.bags - standing.bags[us] - theirs.bags + standing.bags[them]
    points: Floats = ours.points - theirs.points - BAG_COST * new_bags
    totals = standing.scores[us] + ours.points, standing.scores[them] + theirs.points
    lead = totals[0] - totals[1]
    if standing.hands_left is None:
        ended = (np.maximum(*totals) >= SPADES.target) & (lead != 0)
    else:
        ended = np.full(lead.shape, standing.hands_left == 0)
    chance = np.tanh((lead - BAG_COST * (ours.bags - theirs.bags)) / (2 * SPREAD))
    worth = 0.6 * points + 0.4 * 2 * SPREAD * np.where(ended, np.sign(lead), chance)
    events = [
        Event("we make our bid", ours.made, 100),
        Event("the other side is set", ~theirs.made, 100),
        Event("we win the match", ended & (lead > 0), 150),
        Event("we lose the match", ended & (lead < 0), -150),
    ]
    for seat in SEATS:
        if (bids[..., seat] == NIL).all():
            whose = "my" if seat == view.seat else f"{seat.title}'s"
            weight = 2 * NIL_POINTS * (-1 if seat.side == us else 1)
            events.append(Event(f"{whose} Nil fails", taken[..., seat] > 0, weight))
    return Trial(actions, points, worth, events)
