import pytest

from tests.hosting.running import Site, new_database


@pytest.fixture
def site(tmp_path):
    """An empty site on SQLite, whichever database the other tests use."""
    with Site(tmp_path) as site:
        yield site


@pytest.fixture
def database_url():
    with new_database() as url:
        yield url
