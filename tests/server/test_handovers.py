"""What a worker has checked or played reaches the database without the server doing it again."""

import pickle
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import delete, insert

from issen.core import game as core_game
from issen.games import registry
from issen.server import schema
from issen.server.database import Database
from issen.server.tables import known_games
from issen.server.tables.model.events import Event
from issen.server.tables.storage import blobs, bulk, rows
from tests.server.harness import ok
from tests.server.test_room import with_picture

TEAM = {"team": ["kon-kon"], "cards": [], "mat": None}


def test_a_table_with_pictures_is_never_checked_or_encoded_in_the_server(server, monkeypatch):
    host, guest, options = server.guest(), server.guest(), with_picture(7)
    host.open("chiikai", ["me", "me"], loadout=TEAM)  # what is standard is made once
    for owner, name in (core_game, "validate"), (core_game, "merged"), (blobs, "split"):
        monkeypatch.setattr(owner, name, None)
    host.open("chiikai", ["me", "me"], options=options, loadout=TEAM)
    table = host.open("chiikai", options=options, practice=True)
    assert guest.join(table, loadout=TEAM)["status"] == "playing"
    host.do(table, "resign")
    host.do(table, "rematch")
    again = guest.do(table, "rematch")["rematch"]["table"]
    stored = ok(host.get(f"/api/tables/{again}/options"))["options"]
    assert stored["figurines"]["kon-kon"]["picture"] == options["figurines"]["kon-kon"]["picture"]
    assert stored["sides"][0] == TEAM


def test_a_table_whose_rules_were_forgotten_is_read_back_whole(server):
    me = server.guest()
    for options, changed in (({}, False), (with_picture(8), True)):
        table = me.open("chiikai", ["me", "me"], options=options, loadout=TEAM)
        before = ok(me.get(f"/api/tables/{table['id']}/options"))
        me.do(table, "resign")
        known_games._known.clear()
        again = me.table({"id": me.do(table, "rematch")["rematch"]["table"]})
        assert again["changed"] == changed
        assert ok(me.get(f"/api/tables/{again['id']}/options")) == before


@pytest.mark.parametrize("game_id", registry.game_ids())
def test_rules_arrive_as_they_left(game_id):
    game_type = registry.game_type(game_id)
    for options in [{}, *(preset.options for preset in game_type.presets().values())]:
        sent = known_games.Rules.of(game_type.configure(options))
        came = pickle.loads(pickle.dumps(sent))
        assert (came.stored, came.game.resolved()) == (sent.stored, sent.game.resolved())
        assert came.game.start().position() == sent.game.start().position()


def test_events_in_bulk_are_the_events_row_by_row(database_url):
    texts = st.sampled_from(["", "12", "null", "true", "[1]", '{"a": "\\"é"}', "茶\n\\ 🎲"])
    times = st.integers(0, 2**40).map(lambda quarters: quarters / 4)
    an_event = st.builds(
        Event, st.just("move"), st.none() | st.integers(-1, 15), texts, times, times
    )

    @settings(max_examples=15)
    @given(st.lists(an_event, max_size=12), st.integers(0, 12))
    def check(events, cut):
        connection.execute(delete(schema.events))
        bulk.write(connection, "t", bulk.Packed.of(events[cut:], cut))
        bulk.write(connection, "t", bulk.Packed.of(events[:cut], 0))
        assert rows.events_from(connection, "t", 0) == list(bulk.read(connection, "t")) == events
        first = bulk.read(connection, "t", cut)
        assert (len(first), list(first)) == (len(events[:cut]), events[:cut])

    needed = (column for column in schema.tables.c if not column.nullable)
    row = {column.name: column.type.python_type() for column in needed} | {"id": "t"}
    with closing(Database(database_url)) as database, database.transaction() as connection:
        connection.execute(insert(schema.tables), row | {"status": "waiting"})
        check()
