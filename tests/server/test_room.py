"""What takes room in the database, and what a full one does."""

import base64
import io
import random
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from sqlalchemy import event, func, select, text

from issen.server import health, limits, schema
from issen.server.database import Database
from issen.server.tables.storage import blobs
from tests.server.harness import ok, refusal


def with_picture(seed, **more):
    file = io.BytesIO()
    Image.frombytes("L", (300, 300), random.Random(seed).randbytes(90_000)).save(file, "png")
    picture = f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
    return {"figurines": {"kon-kon": {"picture": picture, **more}}}


def stored_bytes(server):
    columns = [schema.tables.c.options, schema.tables.c.bare_options, schema.blobs.c.text]
    with server.services.database.snapshot() as connection:
        return sum(connection.scalar(select(func.sum(func.length(c)))) or 0 for c in columns)


def test_options_and_pictures_are_stored_once(stored):
    stored.pair("chiikai", options=with_picture(1))
    first = stored_bytes(stored)
    assert 120_000 < first < 150_000
    player, _, table = stored.pair("chiikai", options=with_picture(1) | {"point_roll": 5})
    assert stored_bytes(stored) - first < 1500
    stored.pair("chiikai", options=with_picture(1, health=9))
    assert stored_bytes(stored) - first < 25_000
    with stored.services.database.snapshot() as connection:
        again = stored.services.store.rules_of(connection, table["id"]).game.resolved()
    assert again == ok(player.get(f"/api/tables/{table['id']}/options"))["options"]
    picture = with_picture(1)["figurines"]["kon-kon"]["picture"]
    assert (again["point_roll"], again["figurines"]["kon-kon"]["picture"]) == (5, picture)


def test_any_options_come_back_in_their_order(sqlite_url):
    picture = "data:image/png;base64," + "A" * 300
    words = st.lists(st.sampled_from([picture, "\x01", "ab12", '"', "\\", "茶"])).map("".join)

    @given(st.dictionaries(words, words | st.dictionaries(words, words, max_size=3), max_size=3))
    def check(options):
        blobs.put(connection, stored := blobs.split(options))
        back = blobs.get(connection, stored.text)
        assert repr(back) == repr(options)

    with closing(Database(sqlite_url)) as database, database.transaction() as connection:
        check()


def test_bytes_are_bounded_by_address_whoever_sends_them(sqlite_url, serve, monkeypatch):
    monkeypatch.setattr(limits, "BYTES", replace(limits.BYTES, burst=200_000, per_minute=1))
    server = serve(sqlite_url)

    def send(path, address="10.0.0.1", **body):
        return server.guest().post(path, json=body, headers={"x-forwarded-for": address})

    def table(seed, address="10.0.0.1"):
        body = {"game": "chiikai", "seats": ["me", "me"], "options": with_picture(seed)}
        return send("/api/tables", address, **body)

    ok(table(1))
    before = stored_bytes(server)
    options = ok(send("/api/games/chiikai/options", options=with_picture(2)))["options"]
    record = {"issen_record": 1, "game": "chiikai", "players": ["a", "b"], "moves": []}
    for refused in (
        table(2),
        send("/api/workshop/variants", game="chiikai", options=with_picture(2)),
        send("/api/records", options=options, **record),
    ):
        assert "pictures, rules and records from this address" in refusal(refused, 429)
    assert stored_bytes(server) == before
    ok(table(1))
    ok(table(2, "10.0.0.2"))


def test_my_tables_take_the_same_work_however_much_others_have_played(sqlite_url, serve):
    server = serve(sqlite_url, tick=3600)
    database, me, steps = server.services.database, server.guest(), []
    me.do(me.open(seats=["me", "me"]), "resign")
    me.open()

    @event.listens_for(database.engine, "checkout")
    def count_steps(connection, *_):
        connection.set_progress_handler(lambda: steps.append(1), 10)

    def work():
        steps.clear()
        assert len(ok(me.get("/api/me/tables"))["tables"]) == 2
        return len(steps)

    alone = work()
    with database.transaction() as connection:
        row = connection.execute(select(schema.tables).where(schema.tables.c.status == "finished"))
        other = dict(row.mappings().one()) | {"host_id": None}
        connection.execute(schema.tables.insert(), [other | {"id": str(n)} for n in range(3000)])
    assert work() < 2 * alone + 100


def test_health_fails_while_the_disk_is_full(sqlite_url, serve):
    server, most = serve(sqlite_url), [2**30]
    engine, client = server.services.database.engine, server.client()

    @event.listens_for(engine, "checkout")
    def limit(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {most[0]}")

    player, most[0] = server.guest(), 1  # it stays at the file's present size
    body = {"game": "chiikai", "seats": ["me", "me"]}
    refusal(player.post("/api/tables", json=body), 503)
    refusal(client.get("/healthz"), 503)
    ok(client.get("/api/games"))
    most[0] = 2**30
    ok(client.get("/healthz"))


def test_health_fails_while_another_program_holds_the_lock(tmp_path, serve, monkeypatch):
    client = serve(str(tmp_path / "issen.db")).client()
    with closing(sqlite3.connect(tmp_path / "issen.db")) as other, monkeypatch.context() as patch:
        patch.setattr(health, "PATIENCE", 0.1)
        other.execute("BEGIN IMMEDIATE")
        assert "stored nothing" in refusal(client.get("/healthz"), 503)
    ok(client.get("/healthz"))


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_health_fails_while_postgresql_is_read_only(stored):
    database = stored.services.database
    with database.transaction() as connection:
        name = database.engine.url.database
        connection.execute(text(f"ALTER DATABASE {name} SET default_transaction_read_only = on"))
    database.engine.dispose()
    refusal(stored.client().get("/healthz"), 503)
    refusal(stored.client().post("/api/players", json={}), 503)
