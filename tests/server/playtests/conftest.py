import pytest

from tests.server.harness import TOYS, LiveServer


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def site(request, tmp_path_factory):
    """A server on each kind of database, whose address is its `database`."""
    if request.param == "sqlite":
        url = f"sqlite:///{tmp_path_factory.mktemp('playtests') / 'issen.db'}"
    else:
        url = request.getfixturevalue("postgres").new_database()
    games = ("skirmish", "chiikai", str(TOYS / "auction.py"))
    server = LiveServer(url, games=games, tick=1.0, workers=1)
    server.database = url
    yield server
    server.stop()
