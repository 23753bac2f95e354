import pytest


@pytest.fixture(autouse=True)
def database(request):
    if "transactional_db" not in request.fixturenames:
        request.getfixturevalue("db")
