"""What Expert takes the hidden hands to be."""

from games.bots.bid_whist.bot import likely_deals
from games.bots.kernel.sampling import REST
from games.bots.layout import scene_of
from games.engine.bid_whist import BID_WHIST
from games.engine.seats import Seat
from tests.bots.advising import share_with
from tests.positions import position

KITTY = "5S AH 2C 3C 4D 5D"
WEST = "6C 7C 8C 6D 7D 8D 6H 7H 8H 6S 7S 8S"


def sampled(actions):
    view = position(BID_WHIST, actions, kitty=KITTY, W=WEST).view(Seat.W)
    return likely_deals(view, scene_of(view), seed=1), scene_of(view)


def test_the_bidder_kept_the_kittys_trump_and_ace_and_no_defender_has_a_kitty_card():
    deals, scene = sampled(f"4-uptown pass pass pass spades {KITTY}")
    assert share_with(deals, scene, REST, "5S") < 0.15
    assert share_with(deals, scene, REST, "AH") < 0.15
    assert share_with(deals, scene, REST, "2C") > 0.4
    assert share_with(deals, scene, Seat.E, KITTY) == 0


def test_a_high_bidder_probably_has_the_big_joker():
    deals, scene = sampled("6-uptown")
    assert share_with(deals, scene, Seat.S, "BJ") > 2 * share_with(deals, scene, Seat.E, "BJ")
