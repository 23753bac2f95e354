import pytest
from hypothesis import settings

from tests.visitor import Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


def pytest_xdist_setupnodes():
    """Compiles the computer players once, before every worker would."""
    from cardsite.hosting.warmup import warm_all

    warm_all(print)


@pytest.fixture
def visitor(db):
    return Visitor()


@pytest.fixture
def other(db):
    return Visitor()


@pytest.fixture
def hurry(monkeypatch):
    """Once called, the answer to a move includes the computer players' moves that follow it.

    Drawing a table is most of a browser test's time, and this leaves only the person's to draw.
    """
    from games.play import moves
    from games.views import table

    def after_the_computers(request, permit, **showing):
        viewer, match = permit.viewer, permit.viewer.match
        while showing.get("fresh") and not match.pause and match.hand.to_act != viewer.seat:
            if not permit.save(moves.think(viewer, [])):
                break
        return draw_table(request, permit, **showing)

    draw_table = table.draw_table
    return lambda: monkeypatch.setattr(table, "draw_table", after_the_computers)


@pytest.fixture
def lasting_static_files(monkeypatch):
    """Lets a browser keep the live server's static files, as it keeps a real site's."""
    from django.contrib.staticfiles.handlers import StaticFilesHandler

    def serve(handler, request):
        response = afresh(handler, request)
        response["Cache-Control"] = "max-age=3600"
        return response

    afresh = StaticFilesHandler.serve
    monkeypatch.setattr(StaticFilesHandler, "serve", serve)
