"""PostgreSQL as hosts really have it."""

import os
import shutil
from contextlib import closing
from urllib.parse import quote

import pytest

import issen
from issen.server.database import Database
from tests.server.harness import ok


def shown(url, *settings):
    with closing(Database(url)) as database, database.snapshot() as connection:
        return [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in settings]


def test_the_urls_own_options_are_kept(postgres):
    url, idling = postgres.new_database(), "idle_in_transaction_session_timeout"
    assert shown(f"{url}?options={quote('-c work_mem=7MB')}", "work_mem", idling) == ["7MB", "1min"]
    assert shown(f"{url}?options={quote(f'-c {idling}=9s')}", idling) == ["9s"]


def test_it_can_live_in_a_schema_of_its_own(postgres):
    url = postgres.new_database()
    with closing(Database(url)) as database, database.transaction() as connection:
        connection.exec_driver_sql("CREATE SCHEMA club")
    own = Database(f"{url}?options=-csearch_path%3Dclub")
    with closing(own), own.snapshot() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM club.players").scalar() == 0


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf8_is_refused_in_a_line(postgres, encoding):
    with pytest.raises(issen.IssenError, match=f"^[^\n]*{encoding}, and Issen needs UTF-8[^\n]*$"):
        Database(postgres.new_database(encoding))


def test_two_servers_work_behind_pgbouncer(postgres, serve):
    pgbouncer = shutil.which("pgbouncer", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
    if pgbouncer is None:
        pytest.skip("PgBouncer is not installed")
    with postgres.behind(pgbouncer, postgres.new_database()) as url:
        assert shown(url, "idle_in_transaction_session_timeout") == ["1min"]
        one, other = serve(url), serve(url)
        white, black, table = one.pair()
        with other.client(black).watch(table) as socket:
            socket.next()
            white.move(table, "move a2 a3")
            socket.until(lambda message: message.get("version", 0) > table["version"])
        assert other.client(black).move(table)["version"] > table["version"]
        assert ok(other.client().get("/healthz"))["ok"]
        one.stop()
        other.stop()
