import pytest
from playwright.sync_api import expect

from games.challenge.deals import todays_deal
from games.models import Player, SealedDeal
from tests.admin.staff import PASSWORD, make_operator, ranked_result
from tests.matches import advance, hands_played, new_match, seeded


@pytest.fixture
def admin(page):
    make_operator()
    page.goto("/admin/")
    page.get_by_label("Username").fill("operator")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_role("heading", name="Today")).to_be_visible()
    return page


def follow(page, *names):
    for name in names:
        page.get_by_role("link", name=name, exact=True).first.click()
        page.wait_for_load_state()


def act_on(page, words, action):
    page.locator("#result_list tr", has_text=words).get_by_role("checkbox").check()
    page.locator("select[name=action]").select_option(action)
    page.get_by_role("button", name="Go", exact=True).click()


def test_an_operator_finds_a_player_reads_a_hand_and_deletes_them(admin):
    match = advance(seeded(new_match(), 1), hands_played(1))
    Player.objects.update(name="Wanda")
    admin.reload()
    expect(admin.locator("#players")).to_have_text("1")
    follow(admin, "Players")
    admin.locator("#searchbar").fill("wand")
    admin.get_by_role("button", name="Search").click()
    admin.wait_for_url("**/?q=wand")
    follow(admin, "Wanda", "1 match", "Spades", "Hand 1")
    expect(admin.locator(".story [data-card]")).to_have_count(2 * 52)
    expect(admin.get_by_text(max(match.reasons, key=len)).first).to_be_visible()

    follow(admin, "Wanda", "Delete")
    admin.get_by_role("button", name="Yes, I’m sure").click()
    expect(admin.locator(".messagelist")).to_contain_text("deleted")
    assert not Player.objects.exists()


def test_an_operator_schedules_a_deal_hides_a_result_and_exports(admin):
    ranked_result(todays_deal("spades"), "=Cheat", 400)
    follow(admin, "Sealed deals")
    admin.locator(".object-tools .addlink").click()
    admin.get_by_label("Name").fill("Club night")
    admin.locator("#calendarlink0").click()
    admin.get_by_text("Tomorrow").click()
    admin.get_by_role("button", name="Save", exact=True).click()
    expect(admin.locator("#result_list tr", has_text="Club night")).to_contain_text("Scheduled")
    act_on(admin, "Club night", "withdraw")
    expect(admin.locator(".messagelist")).to_have_text("Withdrew 1 deal.")
    assert SealedDeal.objects.get(name="Club night").withdrawn

    follow(admin, "Home", "Results")
    act_on(admin, "=Cheat", "hide")
    expect(admin.locator("#result_list tbody")).to_contain_text("Hidden")
    with admin.expect_download() as download:
        admin.locator("#export").click()
    assert ",'=Cheat,careful,400,300," in download.value.path().read_text("utf-8-sig")
    admin.goto("/spades/challenge/")
    expect(admin.locator("main")).not_to_contain_text("=Cheat")
