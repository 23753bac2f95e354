import pytest

from games.challenge.deals import todays_deal
from tests.challenge.skipping import plain_players  # noqa: F401


@pytest.fixture
def deal(db):
    return todays_deal("spades")
