"""Fixtures for any folder whose tests need a server. Its conftest.py imports them all."""

import sys

import pytest

from issen import cli
from tests.server.harness import TOYS, LiveServer, ServerProcess
from tests.server.postgres import Cluster, find_programs

__all__ = ["database_url", "issen", "launch", "postgres", "serve", "server", "sqlite_url", "stored"]

TOY_GAMES = (str(TOYS / "auction.py"), str(TOYS / "stroll.py"))


@pytest.fixture(scope="session")
def postgres():
    pytest.importorskip("psycopg")
    if (programs := find_programs()) is None:
        pytest.skip("PostgreSQL is not installed")
    cluster = Cluster(programs)
    yield cluster
    cluster.remove()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'issen.db'}"


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, sqlite_url):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return sqlite_url
    return request.getfixturevalue("postgres").new_database()


def _starter(kind):
    started = []

    def start(*arguments, **settings):
        started.append(kind(*arguments, **settings))
        return started[-1]

    yield start
    for each in started:
        each.stop()


@pytest.fixture
def serve():
    """`serve(database, **settings)` starts a server in a thread."""
    yield from _starter(LiveServer)


@pytest.fixture
def launch():
    """`launch(database, **settings)` starts a server in a process of its own."""
    yield from _starter(ServerProcess)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server on SQLite, shared by every test that only needs players and tables of its own."""
    live = LiveServer(str(tmp_path_factory.mktemp("server") / "issen.db"), games=TOY_GAMES)
    yield live
    live.stop()


@pytest.fixture
def stored(database_url, serve):
    """A server of the test's own, on each kind of database."""
    return serve(database_url, games=TOY_GAMES)


@pytest.fixture
def issen(monkeypatch, capsys):
    """Runs the command in this process. Gives its status, and its output or its complaint."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["issen", *arguments])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        printed = capsys.readouterr()
        return ended.value.code or 0, printed.err if ended.value.code == 2 else printed.out

    return run
