"""A browser without a browser: it reads pages and posts their forms, CSRF checks and all."""

from bs4 import BeautifulSoup
from django.test import Client

from games.models import Match, Player
from games.players.tokens import hashed
from games.views.browser import COOKIE

HTMX = {"HX-Request": "true"}


class Page(BeautifulSoup):
    """A response, parsed."""

    def __init__(self, response):
        super().__init__(response.content.decode(), "html.parser")
        self.response, self.status = response, response.status_code

    def select(self, selector):
        return self.css.select(selector)

    @property
    def words(self):
        return " ".join(self.get_text(" ").split())

    @property
    def table(self):
        return self.select_one("#table")

    @property
    def step(self):
        return int(self.table["data-step"])

    @property
    def cards(self):
        return [element["data-card"] for element in self.select("[data-card]")]

    @property
    def actions(self):
        """What the table's controls offer."""
        controls = self.select("#table [name=action]:not([aria-disabled]), #table option")
        return [control["value"] for control in controls if control.name != "select"]

    def fields(self, selector):
        form = self.select_one(selector)
        inputs = form.select("input[type=hidden], input[checked]")
        blank = {"hidden": "", "checkbox": "on"}  # what a browser sends for one with no value
        return form["action"], {f["name"]: f.get("value", blank.get(f["type"])) for f in inputs}


class Visitor:
    def __init__(self, **defaults):
        self.client = Client(enforce_csrf_checks=True, **defaults)

    def get(self, path, htmx=False, **headers):
        return Page(self.client.get(path, follow=True, headers=(HTMX if htmx else {}) | headers))

    def post(self, path, htmx=False, **data):
        if "csrftoken" not in self.client.cookies:
            self.get("/devices/")
        data = {"csrfmiddlewaretoken": self.client.cookies["csrftoken"].value} | data
        return Page(self.client.post(path, data, follow=True, headers=HTMX if htmx else {}))

    def submit(self, page, selector, htmx=False, **changes):
        path, fields = page.fields(selector)
        return self.post(path, htmx, **fields | changes)

    def start(self, slug="spades", **changes):
        """Starts a match as a page with JavaScript does: no computer player has moved yet."""
        return self.submit(self.get(f"/{slug}/"), "form#start", **{"paced": "1"} | changes)

    def sit(self, path="/spades/challenge/", **changes):
        return self.submit(self.get(path), "form#start", htmx=True, **changes)

    def move(self, page, action=(), htmx=True, **changes):
        return self.submit(page, "#table form.holding", htmx, action=action, **changes)

    def step(self, page, htmx=True):
        """Makes whichever move is next: the computer's, or the person's first on offer."""
        if boxes := page.select("#table input[type=checkbox]"):
            due = int(page.select_one("#table form[data-count]")["data-count"])
            return self.move(page, [box["value"] for box in boxes[-due:]], htmx)
        actions = sorted(page.actions, key="throw-in".__eq__)
        return self.move(page, "3" if {"3", "13"} <= set(actions) else actions[:1], htmx)

    def play_until(self, page, selector, htmx=True):
        for _ in range(20_000):
            if page.select_one(selector):
                return page
            page = self.step(page, htmx)
        raise AssertionError(f"never reached {selector}")

    @property
    def token(self):
        return self.client.cookies[COOKIE].value

    @property
    def player(self):
        return Player.objects.get(devices__token_hash=hashed(self.token))

    @property
    def match(self):
        """The one last played."""
        return Match.objects.filter(players=self.player).latest("updated")
