"""What Expert takes the hidden hands to be."""

from games.bots.kernel.sampling import REST
from games.engine.euchre import EUCHRE
from games.engine.seats import Seat
from tests.bots.advising import sampled, share_with
from tests.positions import position

SOUTH = "9C TC 9S TS 9D"


def test_the_maker_probably_has_the_right_bower():
    deals, encoded = sampled(
        position(EUCHRE, "pass pass hearts QC", kitty="9H", S=SOUTH, E="QC"), Seat.S
    )
    assert share_with(deals, encoded, Seat.N, "JH") > 2 * share_with(deals, encoded, Seat.W, "JH")


def test_the_dealer_probably_kept_the_turned_up_card_and_nobody_else_has_it():
    deals, encoded = sampled(
        position(EUCHRE, "pass hearts QC", kitty="9H", S=SOUTH, E="QC"), Seat.S
    )
    assert share_with(deals, encoded, Seat.E, "9H") > 0.95
    assert share_with(deals, encoded, Seat.W, "9H") == share_with(deals, encoded, Seat.N, "9H") == 0


def test_a_card_that_was_turned_down_stays_in_the_kitty():
    deals, encoded = sampled(position(EUCHRE, "pass pass pass pass", kitty="9H", S=SOUTH), Seat.S)
    assert share_with(deals, encoded, REST, "9H") == 1
