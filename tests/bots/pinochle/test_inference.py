"""What Expert takes the hidden hands to be."""

import numpy as np

from games.bots.pinochle.melding import meld
from games.engine.pinochle import PINOCHLE, shown_meld
from games.engine.seats import SEATS, Seat
from tests.bots.advising import sampled, share_with
from tests.positions import position


def test_nobody_is_dealt_meld_that_they_did_not_show():
    fits = []
    for seed in range(8):
        hand = position(PINOCHLE, "20 pass pass pass hearts", seed=seed)
        deals, encoded = sampled(hand, Seat.S)
        shown = [holding.points for holding in shown_meld(hand)]
        for deal in deals[::8]:
            fits.append([meld(deal[seat], encoded.rules.trump)[0] for seat in SEATS] == shown)
    assert np.mean(fits) > 0.95


def test_a_seat_that_did_not_beat_a_card_has_nothing_higher():
    hand = position(
        PINOCHLE, "20 pass pass pass hearts KC 9C", S="KC", W="9C JC " + "9D JD QD KD TD " * 2
    )
    deals, encoded = sampled(hand, Seat.N)
    assert share_with(deals, encoded, Seat.W, "TC AC") == 0
    assert share_with(deals, encoded, Seat.W, "JC QC") > 0


def test_a_high_bidder_is_given_more_meld_than_a_seat_that_passed():
    deals, _ = sampled(position(PINOCHLE, "27 pass"), Seat.N)
    bidder, passer = (
        np.mean([max(meld(piles[seat], suit)[0] for suit in range(4)) for piles in deals])
        for seat in (Seat.S, Seat.W)
    )
    assert bidder > passer + 5
