"""What the ending of a Spades hand is worth, for many endings at once."""

from typing import NamedTuple

import numpy as np

from games.bots.kernel.sampling import Ints
from games.bots.kernel.search import TAKEN
from games.bots.spades import prospects
from games.bots.value.match import match_endings
from games.bots.value.trial import Amount, Bools, Event, Floats, Trial
from games.bots.wording.comparisons import how_often
from games.engine.seats import SEATS, Side
from games.engine.spades import BAG_LIMIT, BAG_PENALTY, NIL, NIL_POINTS
from games.engine.state import Phase
from games.engine.view import SeatView

# The share of an ending's value that is plain points. It keeps play sensible when the match is as
# good as won or lost, and a Challenge is ranked by its margin.
POINTS_IN_MATCH, POINTS_AT_FINISH, POINTS_IN_CHALLENGE = 0.4, 0.03, 0.4
# In a match the share falls as the leader goes from 200 to 80 short of the target.
FINISH = (-200, -80)


class Scored(NamedTuple):
    points: Ints
    new_bags: Ints
    bags: Ints  # carried to the next hand
    made: Bools


def score_sides(bids: Ints, taken: Ints, bags: int, side: Side) -> Scored:
    """The engine's scoring, over arrays whose last axis is the seat."""
    first, second = side.seats
    contract, tricks = bids[..., first] + bids[..., second], taken[..., first] + taken[..., second]
    nil_points, nil_tricks = np.zeros_like(tricks), np.zeros_like(tricks)
    for seat in side.seats:
        if (nil := bids[..., seat] == NIL).any():
            nil_points += nil * np.where(taken[..., seat], -NIL_POINTS, NIL_POINTS)
            nil_tricks += nil * taken[..., seat]
    over = tricks - nil_tricks - contract
    new_bags = np.maximum(over, 0) + nil_tricks
    penalties = (bags + new_bags) // BAG_LIMIT
    points = np.where(over >= 0, 10 * contract + over, -10 * contract) + nil_points
    carried = bags + new_bags - BAG_LIMIT * penalties
    return Scored(points - BAG_PENALTY * penalties, new_bags, carried, over >= 0)


def trial_of(view: SeatView, bids: Ints, endings: Ints) -> Trial:
    us, standing, taken = view.seat.side, view.standing, endings[..., TAKEN : TAKEN + 4]
    ours, theirs = (score_sides(bids, taken, standing.bags[side], side) for side in (us, us.other))
    points, values, result = _values(view, ours, theirs)
    events = [
        Event("we make our bid", ours.made, 20 * _contract(bids, us)),
        Event("the other side is set", ~theirs.made, 20 * _contract(bids, us.other)),
        *match_endings(result > 0, result < 0, 150),
        Event("we pay for ten bags", ours.new_bags + standing.bags[us] >= BAG_LIMIT, -30),
        *_nil_events(view, bids, taken),
    ]
    if view.phase is Phase.BID:
        held = taken[..., view.seat] == 0
        forecasts = [
            f"my Nil holds {how_often(held[:, number].mean())}"
            if bid == NIL
            else f"we make our bid {how_often(ours.made[:, number].mean())}"
            for number, bid in enumerate(bids[0, :, view.seat])
        ]
        return Trial(points, values, events, forecasts=forecasts)
    cost = BAG_PENALTY / BAG_LIMIT - 1 if standing.hands_left != 0 else 0
    amounts = [
        Amount("we take {} bags", ours.new_bags, -cost),
        Amount("the other side takes {} bags", theirs.new_bags, cost),
    ]
    return Trial(points, values, events, amounts=amounts)


def _values(view: SeatView, ours: Scored, theirs: Scored) -> tuple[Floats, Floats, Ints]:
    """The points net of bags, their value to the match, and 1 or -1 where it is won or lost."""
    us, (scores, bags, hands_left) = view.seat.side, view.standing
    our_total, their_total = scores[us] + ours.points, scores[us.other] + theirs.points
    lead, highest = our_total - their_total, np.maximum(our_total, their_total)
    if hands_left is None:
        target = view.rules.target
        hands = float(prospects.hands_to_come(max(scores), target))
        to_come = prospects.hands_to_come(highest, target)
        ended = (highest >= target) & (lead != 0)
        costs = prospects.bag_costs(max(round(hands) - 1, 1))
        share = float(np.interp(max(scores) - target, FINISH, (POINTS_IN_MATCH, POINTS_AT_FINISH)))
    else:
        hands, to_come = hands_left + 1, np.array(max(hands_left, 1.0))
        ended = np.full(lead.shape, hands_left == 0)
        costs, share = prospects.bag_costs(hands_left), POINTS_IN_CHALLENGE
    burden = np.where(ended, 0, costs[ours.bags] - costs[theirs.bags])
    points = ours.points - theirs.points - burden + (costs[bags[us]] - costs[bags[us.other]])
    result = ended * np.sign(lead)
    edge = np.where(ended, result, prospects.edge(lead - burden, to_come))
    return points, share * points + (1 - share) * prospects.match_points(hands) * edge, result


def _contract(bids: Ints, side: Side) -> float:
    return float(bids[..., side::2].mean() * 2)


def _nil_events(view: SeatView, bids: Ints, taken: Ints) -> list[Event]:
    events = []
    for seat in SEATS:
        if (bids[..., seat] == NIL).all():
            whose = "my" if seat == view.seat else f"{seat.title}'s"
            weight = 2 * NIL_POINTS * (-1 if seat.side == view.seat.side else 1)
            events.append(Event(f"{whose} Nil fails", taken[..., seat] > 0, weight))
    return events
