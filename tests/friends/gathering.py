"""Brings several visitors to one table through the pages, and plays there."""

from datetime import timedelta

from django.db.models import F

from games.bots.bot import Level
from games.engine.pauses import NEXT
from games.models import Match, Participant
from games.play import moves
from games.play.computers import whole_move
from games.play.seats import Viewer
from tests.visitor import Visitor


def open_room(host, slug="spades", **choices):
    """The waiting room's page."""
    return host.submit(host.get(f"/{slug}/"), "form#host", **{"opponents": "learner"} | choices)


def link_in(room):
    return room.select_one("input#invite")["value"]


def address_of(page):
    return page.response.request["PATH_INFO"]


def join(guest, link, **choices):
    return guest.submit(guest.get(link), "form#join", **choices)


def gather(slug="spades", seats="SN", **choices):
    """A visitor in each of those seats, the host first, and the match that they have begun."""
    host, *guests = people = [Visitor() for _ in seats]
    room = open_room(host, slug, **choices)
    for guest, seat in zip(guests, seats[1:], strict=True):
        join(guest, link_in(room), seat=seat, name=f"Friend {seat}")
    host.submit(room, "form#begin", paced="1")
    return *people, host.match


def put(match, hand, pause=""):
    """Puts a hand on the table, as if people had made every move."""
    match.refresh_from_db()
    match.set_hand(hand, [""] * len(hand.moves))
    match.pause = pause
    match.save()


def play_on(match, until):
    """Makes everybody's moves as Learner would, and ends every pause, without any page."""
    viewer = Viewer.of(Participant.objects.filter(match=match).staying().earliest("pk"))
    match = viewer.match
    while match.is_unfinished and not until(match):
        own = next((p for p in viewer.people if p.seat == match.hand.to_act and p.plays), None)
        actions = [NEXT] if match.pause else []
        if own and not match.pause:
            actions = [advice.action for advice in whole_move(match.hand, Level.LEARNER)[1]]
        assert moves.save(moves.think(Viewer(own or viewer.own, viewer.people), actions))
    return Match.objects.get(pk=match.pk)


def play_out(match):
    return play_on(match, lambda match: False)


def at_score(match):
    return match.pause == "score"


def table(visitor, match):
    return visitor.get(match.get_absolute_url())


def pulse(visitor, page):
    """What that page's next request for news is answered with."""
    return visitor.get(page.select_one("#pulse")["data-url"], htmx=True)


def let_pass(seconds, *columns, **chosen):
    """Moves the people's times back, as if that long had gone by."""
    earlier = {name: F(name) - timedelta(seconds=seconds) for name in columns}
    Participant.objects.filter(**chosen).update(**earlier)
