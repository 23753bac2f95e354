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
