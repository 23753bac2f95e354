import io
import shlex
import sys
from collections import Counter
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.registry import GAMES
from games.tools.arena.contest import Contest, Totals, play_round
from games.tools.arena.players import partnership
from games.tools.arena.report import report

MANAGE = Path(__file__).parents[2] / "manage.py"


def arena(*arguments):
    out = io.StringIO()
    call_command("arena", "--jobs", "1", *arguments, stdout=out)
    return out.getvalue()


def program(*arguments):
    return "cmd:" + shlex.join([sys.executable, *map(str, arguments)])


def answering(line):
    return program("-c", f"input(); print({line!r})")


def contest(slug, first, second, whole_matches=False, seed=1):
    return Contest(
        GAMES[slug].rules, (partnership(first), partnership(second)), whole_matches, seed
    )


@pytest.mark.parametrize("slug", GAMES)
def test_swapping_sides_cancels_the_luck_of_the_deal(slug):
    for number in range(3):
        assert play_round(contest(slug, "careful", "careful"), number).results == [0]
    assert play_round(contest(slug, "learner", "learner", whole_matches=True), 0).results == [0.5]


def test_the_margin_is_the_first_pairs_and_the_seed_chooses_the_deals():
    def margins(*pairs, seed=1):
        return [play_round(contest("spades", *pairs, seed=seed), n).results[0] for n in range(20)]

    ahead = margins("careful", "learner")
    assert sum(ahead) > 0
    assert margins("learner", "careful") == [-margin for margin in ahead]
    assert margins("careful", "learner", seed=2) != ahead


def test_the_report_has_the_interval_the_shares_and_the_times():
    figures = Counter(hands=4, contracts=4, made=3, nils=2, nils_made=1, bags=6)
    totals = Totals([10, 30], (figures, Counter(hands=4)), {"expert": [0.004, 0.004]})
    assert report(contest("spades", "expert+careful", "careful"), totals).splitlines() == [
        "Spades: expert+careful against careful, seed 1",
        "Margin +20.00 ± 19.60 a hand over 2 deals (95% interval)",
        "expert+careful: contracts made 3 of 4 (75.0%), Nils made 1 of 2 (50.0%), bags a hand 1.50",
        "careful: contracts made 0 of 0, Nils made 0 of 0, bags a hand 0.00",
        "expert: 4.00 ms a decision, p99 4.00 ms",
    ]


def test_the_number_of_processes_changes_no_result():
    one, two = (arena("spades", "careful", "learner", "--deals=6", f"--jobs={n}") for n in (1, 2))
    assert one.splitlines()[:4] == two.splitlines()[:4]


def test_whole_matches_report_a_share_of_wins():
    assert " of 4 matches" in arena("euchre", "careful+learner", "learner", "--matches=4")


def test_our_own_referee_as_an_outside_program_ties_with_expert():
    out = arena("spades", "expert", program(MANAGE, "referee"), "--deals=2")
    assert "Margin +0.00 ± 0.00" in out


@pytest.mark.parametrize(
    ("opponent", "complaint"),
    [
        ("wizard", '"wizard" is not learner, careful, expert or cmd:PROGRAM'),
        ("careful+", '"" is not'),
        ("cmd:", '"cmd:" is not'),
        ("cmd:no-such-program", "Could not start no-such-program"),
        ("cmd:'unclosed", "Could not start"),
        (program("-c", "pass"), "gave no advice"),
        (answering("hello"), "gave no advice, but 'hello"),
        (answering('{"advice": {"action": 3}}'), "gave no advice"),
        (answering('{"advice": {"action": "14"}}'), 'chose the illegal "14"'),
    ],
    ids=range(9),
)
def test_a_player_that_cannot_play_stops_the_contest_and_says_why(opponent, complaint):
    with pytest.raises(CommandError, match=complaint):
        arena("spades", "careful", opponent, "--deals=2")


@pytest.mark.parametrize("option", ["--deals=1", "--matches=5", "--matches=0", "--jobs=0"])
def test_a_contest_that_cannot_be_measured_is_refused(option):
    with pytest.raises(CommandError, match="at least"):
        arena("spades", "careful", "learner", option)
