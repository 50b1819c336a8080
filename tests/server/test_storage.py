"""What is stored, and what survives, on both databases."""

import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, select, text

import issen
from issen.server import schema
from issen.server.database import Database
from issen.server.players import create_guest, issue_token
from issen.server.refusal import Refusal
from issen.server.tables.model.facts import Hooks
from tests.server.fixtures import TOY_GAMES
from tests.server.harness import finished, ok, refusal


@pytest.fixture
def database(database_url):
    opened = Database(database_url)
    yield opened
    opened.close()


def test_the_migrations_build_the_schema(database):
    with database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_database_from_a_newer_version_is_left_alone(database, database_url):
    with database.transaction() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = 'later'"))
    with pytest.raises(issen.IssenError, match="newer Issen"):
        Database(database_url)


def test_a_write_that_fails_takes_none_of_its_batch_with_it(database):
    def regret(connection):
        create_guest(connection)
        raise Refusal(403, "no")

    async def together():
        writes = [database.write(work) for work in (create_guest, regret, create_guest)]
        return await asyncio.gather(*writes, return_exceptions=True)

    first, failure, last = asyncio.run(together())
    assert isinstance(failure, Refusal)
    with database.transaction() as connection:
        assert set(connection.scalars(select(schema.players.c.id))) == {first.id, last.id}


def test_a_snapshot_stands_still_and_holds_up_no_writer(database):
    count = select(func.count()).select_from(schema.players)
    with database.snapshot() as then:
        assert then.scalar(count) == 0
        asyncio.run(database.write(create_guest))
        assert then.scalar(count) == 0
    with database.snapshot() as now:
        assert now.scalar(count) == 1


def test_a_write_for_a_player_who_has_just_been_deleted_is_refused(database):
    with pytest.raises(Refusal, match="just been deleted"):
        asyncio.run(database.write(lambda connection: issue_token(connection, "gone")))


def test_a_restart_changes_nothing_that_anyone_sees(database_url, serve):
    before = serve(database_url, games=TOY_GAMES)
    red, green, blue, stroll = before.trio()
    for move in ("walk", "leap", "walk"):
        red.move(stroll, move)
    blue.do(stroll, "resign")
    green.do(stroll, "chat", text="Back soon")
    green.do(stroll, "draw", action="offer")
    navy = green.join(red.open("navy"))
    red.move(navy)
    now = red.do(navy, "undo", version=red.move(navy)["version"])
    assert now["can"]["undo"]
    looks = [(who, table) for who in (red, green, blue) for table in (stroll, navy)]
    seen = [who.table(table, screen=1) for who, table in looks]
    before.stop()
    after = serve(database_url, games=TOY_GAMES)
    assert [after.client(who).table(table, screen=1) for who, table in looks] == seen


def test_options_keep_their_order(stored):
    me = stored.guest()
    pieces = {"veteran": {"health": 200}, "admiral": {"health": 100}}
    table = me.open("navy", options={"pieces": pieces})
    kept = ok(me.get(f"/api/tables/{table['id']}/options"))["options"]
    assert repr(kept) == repr(issen.load("navy", pieces=pieces).resolved())


def test_only_a_digest_of_a_token_is_stored(stored):
    me = stored.guest()
    with stored.services.database.transaction() as connection:
        (row,) = connection.execute(select(schema.tokens)).all()
    assert me.token not in repr(row)
    me.headers["Authorization"] = f"Bearer {row.digest}"
    refusal(me.get("/api/me/tables"), 401)


def test_a_result_is_settled_once_and_in_its_own_transaction(stored):
    class Flaky(Hooks):
        def __init__(self):
            self.calls = 0

        def settle(self, connection, facts, progress):
            self.calls += 1
            create_guest(connection)
            if self.calls == 1:
                raise Refusal(503, "not now")

    stored.services.hooks.append(hooks := Flaky())
    white, black, table = stored.pair()
    refusal(white.ask(table, "resign"), 503)
    assert not finished(white.table(table))
    assert finished(white.do(table, "resign"))
    refusal(black.ask(table, "resign"), 403)
    with stored.services.database.transaction() as connection:
        assert connection.scalar(select(func.count()).select_from(schema.players)) == 3
    assert hooks.calls == 2


def test_a_table_waits_for_a_game_that_the_host_has_taken_away(sqlite_url, serve):
    before = serve(sqlite_url, games=TOY_GAMES)
    red, *_, table = before.trio()
    before.stop()
    without = serve(sqlite_url, games=("breakthrough",))
    assert "stroll" in refusal(without.client(red).get(f"/api/tables/{table['id']}"), 410)
    assert len(ok(without.client(red).get("/api/me/tables"))["tables"]) == 1
    without.stop()
    assert serve(sqlite_url, games=TOY_GAMES).client(red).move(table)["version"] == 1


def test_a_second_server_on_one_sqlite_file_does_no_harm(sqlite_url, serve):
    one, other = serve(sqlite_url), serve(sqlite_url)
    white, black, table = one.pair()
    with black.watch(table) as live:
        live.next()
        other.client(white).move(table)
        assert live.until(lambda now: now["moves"])["version"] == 1


def test_an_idle_table_leaves_memory_and_comes_back(server):
    white, _, table = server.pair()
    seen, open_tables = white.move(table), server.services.open_tables

    async def age():
        open_tables.tables[table["id"]].used_at -= 1000
        open_tables.forget_idle()

    server.run(age())
    assert table["id"] not in open_tables.tables
    assert white.table(table) == seen
