"""What Expert takes the hidden hands to be."""

from games.bots.kernel.sampling import REST
from games.engine.bid_whist import BID_WHIST
from games.engine.seats import Seat
from tests.bots.advising import sampled, share_with
from tests.positions import position

KITTY = "5S AH 2C 3C 4D 5D"
WEST = "6C 7C 8C 6D 7D 8D 6H 7H 8H 6S 7S 8S"


def seen_by_west(actions):
    return sampled(position(BID_WHIST, actions, kitty=KITTY, W=WEST), Seat.W)


def test_the_bidder_kept_the_kittys_trump_and_ace_and_no_defender_has_a_kitty_card():
    deals, encoded = seen_by_west(f"4-uptown pass pass pass spades {KITTY}")
    assert share_with(deals, encoded, REST, "5S") < 0.15
    assert share_with(deals, encoded, REST, "AH") < 0.15
    assert share_with(deals, encoded, REST, "2C") > 0.4
    assert share_with(deals, encoded, Seat.E, KITTY) == 0


def test_a_high_bidder_probably_has_the_big_joker():
    deals, encoded = seen_by_west("6-uptown")
    assert share_with(deals, encoded, Seat.S, "BJ") > 2 * share_with(deals, encoded, Seat.E, "BJ")
