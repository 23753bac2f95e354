import pytest

from games.bots.bot import Level
from games.engine.bid_whist import BID_WHIST
from games.engine.scores import Standing
from games.engine.seats import PERSON
from games.engine.spades import SPADES
from games.models import Match, PlayedHand
from games.play import review
from games.registry import GAMES
from tests import matches
from tests.positions import position


@pytest.fixture
def blundered(visitor):
    """A match of one hand, in which the person bid Nil with the ace and king of spades."""
    visitor.start()
    hand = position(SPADES, "0", standing=Standing((0, 900)), S="AS KS QS")
    return matches.finish(matches.set_table(visitor.match, hand), level=Level.LEARNER)


@pytest.mark.parametrize("slug", GAMES)
def test_a_review_has_all_four_hands_and_every_move_with_its_reason(visitor, slug):
    visitor.start(slug)
    match = matches.advance(matches.seeded(visitor.match, seed=5), matches.hands_played(1))
    page = visitor.get(f"/matches/{match.pk}/hands/1/", htmx=True)
    for seat, holding in enumerate(page.select(".open-hand")):
        cards = [chip["data-card"] for chip in holding.select("[data-card]")]
        assert sorted(cards) == sorted(match.hand.deal.hands[seat])
    lines = page.select("h3 + .moves li")
    for line, move, reason in zip(lines, match.hand.moves, match.reasons, strict=True):
        assert reason in line.text
        assert bool(reason) == (move.seat != PERSON)
    second = visitor.get(f"/matches/{match.pk}/hands/1/?trick=2", htmx=True)
    shown = [card["data-card"] for card in second.select(".middle [data-card]")]
    assert shown == [play.action for play in match.hand.tricks[1].plays]


def test_a_hand_is_graded_once_when_first_asked_for(visitor, blundered, monkeypatch):
    assert blundered.hands.get().grades is None
    first = visitor.get(f"/matches/{blundered.pk}/hands/1/", htmx=True)
    monkeypatch.setattr(review, "grade", None)
    assert visitor.get(f"/matches/{blundered.pk}/hands/1/", htmx=True).words == first.words
    assert "You bid Nil Mistake Better: a bid of" in first.words


def test_try_again_hides_the_other_hands_then_answers_and_changes_no_record(visitor, blundered):
    better = review.grades_of(blundered.hands.get())[0].better
    stored = list(Match.objects.values()), list(PlayedHand.objects.values())
    path = f"/matches/{blundered.pk}/hands/1/retry/0/"
    asking = visitor.get(path, htmx=True)
    assert sorted(asking.cards) == sorted(blundered.hand.deal.hands[PERSON])
    assert "coach prefers" not in asking.words
    assert "That’s it" in visitor.get(f"{path}?action={better}").words
    assert (
        f"Mistake You chose a bid of 13. The coach prefers a bid of {better}"
        in visitor.get(f"{path}?action=13").words
    )
    assert "must bid a number" in visitor.get(f"{path}?action=AS").words
    assert stored == (list(Match.objects.values()), list(PlayedHand.objects.values()))
    assert visitor.get(f"/matches/{blundered.pk}/hands/1/retry/1/").status == 404


def test_a_finished_match_has_a_chart_and_its_costliest_decisions(visitor, blundered):
    sheet = visitor.get(f"/matches/{blundered.pk}/scores/")
    assert [len(line["points"].split()) for line in sheet.select(".chart polyline")] == [2, 2]
    faults = visitor.get(sheet.select_one(".coaching a")["href"]).select(".moves li")
    assert 1 <= len(faults) <= 3
    costs = [decision.grade.cost for decision in review.costliest(blundered)]
    assert costs == sorted(costs, reverse=True)
    assert any("bid Nil" in fault.text for fault in faults)


def test_a_ranked_sitting_waits_for_its_grades_and_is_then_set_beside_expert(visitor):
    lease = visitor.sit().fields("form.holding")[1]["lease"]
    match = matches.advance(visitor.match, matches.hands_played(1), Level.EXPERT, lease)
    early = visitor.get(f"/matches/{match.pk}/hands/1/", **{"X-Lease": lease})
    assert "graded once this ranked sitting is over" in early.words
    assert match.hands.get().grades is None
    match = matches.finish(match, level=Level.EXPERT, lease=lease)
    rows = visitor.get(f"/matches/{match.pk}/coach/").select("tbody tr")
    # The person played as Expert does, and the players are deterministic.
    assert [row.select("td")[0].text for row in rows] == [row.select("td")[1].text for row in rows]
    assert rows[3].select_one("b").text == str(match.our_score)


def test_a_fault_in_the_coach_leaves_the_hand_to_be_reviewed(
    visitor, blundered, monkeypatch, caplog
):
    monkeypatch.setattr(review, "grade", None)
    assert "You bid Nil" in visitor.get(f"/matches/{blundered.pk}/hands/1/").words
    assert "The coach failed" in caplog.text


def test_a_discard_is_never_faulted_in_favour_of_another_that_was_made(visitor):
    discards = ["BJ", "LJ", "2H", "3H", "4D", "5S"]
    hand = position(BID_WHIST, "4-uptown pass pass pass clubs", S=" ".join(discards))
    visitor.start("bid-whist")
    match = matches.set_table(visitor.match, hand.after_all(discards))
    grades = review.grades_of(matches.advance(match, matches.hands_played(1)).hands.get())
    assert not {grades[number].better for number in range(5, 11)} & set(discards)
