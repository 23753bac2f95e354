"""Four separate browsers play a whole match at a real server, through every kind of mishap."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import LEGAL_CARD, paint, step_of
from tests.hosting.running import Site, is_closed, new_database, wait_for

# The pages' own waits are cut to a tenth.
BRISK = "const wait = setTimeout; window.setTimeout = (f, ms, ...a) => wait(f, ms / 10, ...a)"
CHOICES = f"#table .chooser button:not(#table-pass), [data-pause=score] #next, {LEGAL_CARD}"
HELD = "(cards) => cards.map((one) => one.dataset.card)"
SHOWS = """(step) => {
  const table = document.getElementById("table")?.dataset;
  return table?.step >= step && table.pause !== "trick";
}"""


@pytest.fixture
def site(tmp_path):
    with new_database() as url, Site(tmp_path, url) as site:
        yield site


def sit_down(new_page, port):
    pages = []
    for _ in range(4):
        pages.append(page := new_page((390, 844), False, base_url=f"http://127.0.0.1:{port}"))
        page.emulate_media(reduced_motion="reduce")
        page.add_init_script(BRISK)
    host, *guests = pages
    host.goto("/euchre/")
    host.click("#host summary")
    host.select_option("#host [name=target]", "5")
    host.click("#host button.primary")
    for guest in guests:
        guest.goto(host.input_value("#invite"))
    for number, guest in enumerate(guests):  # each was offered North
        guest.fill("#name", f"Guest {number}")
        guest.click("#join button")
    host.wait_for_selector("text=Guest 2")
    host.dblclick("#begin button")
    return pages


def agree(pages, at_least):
    """Waits until every page shows the same step, which is not a finished trick."""
    while True:
        for page in pages:
            page.wait_for_function(SHOWS, arg=at_least, polling=20)
        steps = {step_of(page) for page in pages}
        if len(steps) == 1:
            return steps.pop()
        at_least = max(steps)


def move(pages):
    for page in [page for page in pages if page.locator("#table[data-needed]").count()]:
        page.locator(CHOICES).last.dispatch_event("click")


def test_four_browsers_play_a_whole_match_and_nothing_is_lost(new_page, site):
    server = site.serve("--workers", "2")
    port = server.port
    pages = sit_down(new_page, port)
    step, mishaps = agree(pages, 0), ["reload", "back", "cut", "kill"]
    assert [page.get_attribute("#table", "data-seat") for page in pages] == list("SNWE")
    while not pages[0].locator("[data-status=finished]").count():
        hands = [page.eval_on_selector_all("#table .hand [data-card]", HELD) for page in pages]
        held = [card for hand in hands for card in hand]
        assert len(held) == len(set(held))
        mid_trick = pages[0].locator("#table .stage .play").count()
        mishap = mishaps.pop() if mishaps and mid_trick else None
        if mishap == "kill":
            server.kill()
            wait_for(lambda: is_closed(port))
            move(pages)
            for page in pages:
                expect(page.locator("#trouble")).to_contain_text("Connection lost")
            server = site.start("serve", "--workers", "2", "--port", str(port))
            assert server.port == port
        elif mishap == "cut":
            for page in pages:
                page.context.set_offline(True)
            move(pages)
            for page in pages:
                page.context.set_offline(False)
        else:
            if mishap == "reload":
                pages[1].reload()
            if mishap == "back":
                pages[2].goto("/history/")
                pages[2].go_back()
            agree(pages, step)
            move(pages)
        step = agree(pages, step + 1)
        for page in pages:
            paint(page, False)

    assert not mishaps
    scores = [page.locator(".board .side > b").all_text_contents() for page in pages]
    assert scores[0] == scores[1] == scores[2][::-1] == scores[3][::-1]
    assert max(map(int, scores[0])) >= 5
    for page in pages:
        expect(page.locator("#trouble")).to_be_hidden()
    assert "Traceback" not in server.log
