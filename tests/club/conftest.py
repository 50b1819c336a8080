import pytest

from tests.club.harness import Club
from tests.server.fixtures import *  # noqa: F403
from tests.server.harness import LiveServer


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def running(request, tmp_path_factory):
    if request.param == "sqlite":
        url = f"sqlite:///{tmp_path_factory.mktemp('club') / 'issen.db'}"
    else:
        url = request.getfixturevalue("postgres").new_database()
    server = LiveServer(url, games=("breakthrough", "chiikai"), tick=1.0, workers=1)
    yield server
    server.stop()


@pytest.fixture
def club(running):
    """A server on each kind of database. After every test its books must agree."""
    club = Club(running)
    yield club
    club.empty_queue()
    assert club.audit() == []
