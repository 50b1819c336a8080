import pytest

from tests.server.harness import LiveServer


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def site(request):
    """A server on each kind of database."""
    if request.param == "sqlite":
        yield request.getfixturevalue("server")
        return
    url = request.getfixturevalue("postgres").new_database()
    server = LiveServer(url, games=("skirmish",), tick=1.0, workers=1)
    yield server
    server.stop()
