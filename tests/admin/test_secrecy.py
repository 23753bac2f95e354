"""An operator may be a player too: the admin shows no card that is still to be played."""

import re

import pytest

from games.models import Match, PlayedHand, SealedDeal
from tests.admin.staff import Operator, ranked_result
from tests.matches import advance, hands_played, my_turn, new_match, owner, seeded

RAW_CARD = re.compile(r"""["'][2-9TJQKA][SHDC]["']""")


def test_no_page_shows_a_deal_or_an_unfinished_hand(operator, deal):
    match, result = advance(new_match(), my_turn(tricks=2)), ranked_result(deal, "Ann", 200)
    rows = {"match": match, "player": owner(match), "sealeddeal": deal, "result": result}
    paths = ["/admin/", "/admin/games/sealeddeal/add/", "/admin/games/playedhand/"]
    for model, row in rows.items():
        paths += [f"/admin/games/{model}/{tail}" for tail in ("", f"{row.pk}/change/")]
    for path in paths:
        page = operator.get(path)
        assert page.status == 200
        assert not RAW_CARD.search(str(page)), path


@pytest.mark.parametrize(
    "query",
    [
        "match/?record__icontains=AS",
        "match/?record__hands__W__0=AS",
        "sealeddeal/?hands__0__hands__S__0=AS",
        "result/?deal__hands__icontains=AS",
        "result/csv/?deal__hands__icontains=AS",
        "player/?matches__record__icontains=AS",
        "sealeddeal/1/change/?_to_field=hands",
    ],
)
def test_no_filter_can_be_used_to_guess_cards(operator, deal, query):
    assert operator.get(f"/admin/games/{query}").status == 400


def test_not_even_a_superuser_can_change_cards(operator, deal):
    match = advance(seeded(new_match(), 1), hands_played(1))
    before = [list(model.objects.values()) for model in (Match, PlayedHand, SealedDeal)]
    for model, row in (("match", match), ("playedhand", match.hands.get())):
        for path in ("add/", f"{row.pk}/change/", f"{row.pk}/delete/"):
            assert operator.post(f"/admin/games/{model}/{path}", record="{}", post=1).status == 403
    assert operator.post(f"/admin/games/sealeddeal/{deal.pk}/change/", hands="[]").status == 200
    assert operator.post(f"/admin/games/sealeddeal/{deal.pk}/delete/", post=1).status == 403
    assert [list(model.objects.values()) for model in (Match, PlayedHand, SealedDeal)] == before


def test_an_operator_has_only_the_permissions_given(deal):
    result, assistant = ranked_result(deal, "Ann", 200), Operator("view_player", "view_sealeddeal")
    player = owner(result.sitting.match)
    assistant.act("player", "reset_names", player)
    assert assistant.post(f"/admin/games/player/{player.pk}/delete/", post=1).status == 403
    assert assistant.get("/admin/games/sealeddeal/add/").status == 403
    refused = assistant.get("/admin/games/result/csv/")
    assert (refused.status, "lacks the permission" in refused.words) == (403, True)
    player.refresh_from_db()
    assert not player.name_reset
