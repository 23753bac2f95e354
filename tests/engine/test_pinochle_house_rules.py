import pytest

from games.engine.hand import Refusal
from games.engine.pauses import Pause, pause_after_move
from games.engine.pinochle import PINOCHLE
from games.engine.scores import Standing
from games.engine.seats import Seat, Side
from games.engine.state import Phase
from tests.positions import mid_trick, position

WON = "20 pass pass pass"
UNMARRIED = "AH AH TH TH KH KH JH JH 9H 9H AS AS"


def pinochle(actions="", hands=None, standing=None, **options):
    return position(PINOCHLE.with_options(options), actions, standing=standing, **hands or {})


@pytest.mark.parametrize("minimum", [15, 25])
def test_the_minimum_is_the_lowest_bid_and_the_dealers_forced_one(minimum):
    assert pinochle(minimum=minimum).legal[:2] == ("pass", str(minimum))
    assert pinochle("pass pass pass", minimum=minimum).legal == (str(minimum),)


def test_the_partner_passes_first_and_meld_is_counted_afterwards():
    named = pinochle(f"{WON} hearts", {"S": UNMARRIED, "N": "QH QH 9C"}, passing=3)
    assert (named.phase, named.to_act, named.move_size) == (Phase.PASS, Seat.N, 3)
    assert (named.rules.extras(named), named.shown) == ({}, ((),) * 4)
    taken = named.after_move(["QH", "QH", "9C"])
    assert (taken.to_act, len(taken.view(Seat.S).cards)) == (Seat.S, 15)
    ready = taken.after_move(["9C", "AS", "AS"])
    assert (ready.to_act, ready.rules.extras(ready)["meld"]["S"]) == (Seat.S, 152)
    pauses = [pause_after_move(move.before, move.after) for move in ready.whole_moves()]
    assert pauses == [Pause.NONE] * 6 + [Pause.SHOW]


def test_trumps_need_a_marriage():
    hand = pinochle(WON, {"S": UNMARRIED.replace("AS AS", "KC QC")}, marriage=True)
    assert hand.legal == ("clubs",)
    with pytest.raises(Refusal, match="in a suit with a marriage: clubs"):
        hand.apply("hearts")


def test_a_bidder_with_no_marriage_loses_the_bid_and_nobody_melds():
    hand = pinochle(WON, {"S": UNMARRIED, "W": "KC QC"}, marriage=True, passing=4)
    assert hand.legal == ("throw-in",)
    with pytest.raises(Refusal, match="must throw the hand in, having no marriage"):
        hand.apply("hearts")
    over = hand.apply("throw-in")
    assert (over.score().after.scores, over.rules.extras(over)) == ((-20, 0), {})
    assert pause_after_move(hand, over) is Pause.SCORE


def test_a_hand_thrown_in_before_the_lead_gives_the_others_their_meld():
    hand = pinochle(f"{WON} hearts", {"W": "KH QH"}, Standing((0, 148)), throw_in=True)
    meld, score = hand.rules.extras(hand)["meld"], hand.apply("throw-in").score()
    assert (score.after.scores, score.winner) == ((-20, 148 + meld["W"] + meld["E"]), Side.EW)
    with pytest.raises(Refusal, match="only as the bidder, in place of the first lead"):
        hand.after_all([hand.legal[0], "throw-in"])
    with pytest.raises(Refusal, match="cannot throw the hand in under these rules"):
        pinochle(f"{WON} hearts throw-in")


@pytest.mark.parametrize(
    ("trick", "holding", "legal"),
    [("TC", "AC 9C", "AC 9C"), ("KH", "AH 9H", "AH"), ("KC KH", "AH 9H AS", "AH")],
)
def test_only_a_trump_must_be_beaten(trick, holding, legal):
    hand = mid_trick(pinochle(f"{WON} hearts", must_beat="trumps"), trick, holding)
    assert set(hand.legal) == set(legal.split())
