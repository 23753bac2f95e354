import pytest

from games.engine.euchre import EUCHRE
from games.engine.hand import Refusal
from games.engine.seats import Seat
from games.engine.state import Phase
from tests.positions import mid_trick, position

FARMERS = "9C TC 9D TD 9S"


def euchre(actions="", hands=None, kitty="9H", **options):
    return position(EUCHRE.with_options(options), actions, kitty=kitty, **hands or {})


def test_a_dealer_who_is_not_stuck_throws_the_hand_in_by_passing():
    hand = euchre("pass " * 8, stick=False)
    assert (hand.thrown_in, len(hand.moves)) == ((Seat.E, "pass"), 8)
    assert (hand.score().after.scores, hand.score().ends_match) == ((0, 0), False)


def test_the_dealers_partner_accepts_only_alone_but_names_freely():
    assert euchre("pass", canadian=True).legal == ("pass", "hearts-alone")
    assert "clubs" in euchre("pass " * 5, canadian=True).legal


def test_a_farmers_hand_may_be_thrown_in_at_its_first_turn_only():
    assert euchre("throw-in", {"S": FARMERS}, farmer=True).score().after.scores == (0, 0)
    for actions, south in (("", "9C TC 9D TD JS"), ("pass " * 4, FARMERS)):
        with pytest.raises(Refusal, match="only a hand of 9s and 10s"):
            euchre(f"{actions} throw-in", {"S": south}, farmer=True)


@pytest.mark.parametrize(
    ("actions", "phase", "to_act", "out"),
    [
        ("hearts", Phase.DISCARD, "E", ""),
        ("hearts-alone", Phase.DEFEND, "W", "N"),
        ("hearts-alone pass", Phase.DEFEND, "E", "N"),
        ("hearts-alone pass pass", Phase.DISCARD, "E", "N"),
        ("hearts-alone defend-alone", Phase.PLAY, "S", "NE"),
        ("pass pass hearts-alone defend-alone 9H", Phase.PLAY, "N", "SW"),
        ("pass pass pass hearts-alone pass pass", Phase.DISCARD, "E", "W"),
        ("pass pass pass pass clubs-alone pass pass", Phase.PLAY, "S", "N"),
    ],
)
def test_the_defenders_answer_a_loner_before_any_exchange(actions, phase, to_act, out):
    hand = euchre(actions, defend_alone=True)
    assert (hand.phase, hand.to_act.name) == (phase, to_act)
    assert "".join(seat.name for seat in hand.sitting_out) == out


def test_a_lone_defenders_euchre_scores_4():
    hand = euchre("hearts-alone defend-alone", {"W": "JH JD AH KH QH"}, defend_alone=True)
    while hand.to_act is not None:
        hand = hand.apply(hand.legal[0])
    assert (hand.score().after.scores, len(hand.plays)) == ((0, 4), 10)


def test_the_joker_is_the_best_trump_and_turned_up_offers_spades():
    hand = euchre(kitty="BJ", joker=True)
    assert (len(hand.deal.kitty), hand.legal) == (5, ("pass", "spades", "spades-alone"))
    hand = hand.after_all(["pass"] * 4)
    assert "spades" not in hand.legal
    hand = mid_trick(hand.apply("hearts"), "JH", "BJ AS")
    assert hand.ranking.beats("BJ", "JH")
    with pytest.raises(Refusal, match="The joker counts as one of the hearts"):
        hand.apply("AS")
