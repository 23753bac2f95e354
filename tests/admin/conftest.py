import pytest

from games.challenge.deals import todays_deal
from tests.admin.staff import Operator


@pytest.fixture
def operator(db):
    return Operator()


@pytest.fixture
def deal(db):
    return todays_deal("spades")
