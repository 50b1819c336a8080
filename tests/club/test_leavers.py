"""With three or four seats, a leader who has left wins nowhere: table, record, replay or rating."""

import json

import pytest
from sqlalchemy import update

import issen
from issen.core.errors import BadRecord
from issen.core.files.record import Record
from issen.server.schema import events, tables
from tests.club.harness import Club, earned
from tests.server.harness import TOYS, LiveServer, finished, ok

DIG = str(TOYS / "dig.py")
SHORT_CAMPAIGN = {"seats": 4, "rounds": 1}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    server = LiveServer(str(tmp_path_factory.mktemp("leavers") / "db"), games=(DIG, "sword-planet"))
    yield Club(server)
    server.stop()


def seated(club, game, count, **fields):
    players = [club.account() for _ in range(count)]
    table = players[0].open(game, ["me"] + ["open"] * (count - 1), **fields)
    for player in players[1:]:
        player.join(table)
    return players, table


def played_out(players, table, choose):
    while not finished(now := players[0].table(table)):
        mover = players[now["actors"][0]]
        mover.move(table, choose(mover.table(table)["moves"]))
    return now


def campaign(club, leavers):
    players, table = seated(club, "sword-planet", 4, options=SHORT_CAMPAIGN)
    for seat in leavers:
        players[seat].do(table, "resign")
    return players[0], played_out(players, table, lambda moves: "end" if "end" in moves else None)


def record_of(client, table):
    return ok(client.get(f"/api/tables/{table['id']}/record"))


def assert_told_alike(client, table):
    """The record has the table's result, and so has the table that is made of it."""
    record, result = record_of(client, table), table["result"]
    assert (record["ending"]["winner"], record["ending"]["reason"]) == (
        result["winner"],
        result["reason"],
    )
    loaded = ok(client.post("/api/records", content=json.dumps(record)))
    assert loaded["result"] == result
    assert record_of(client, loaded)["ending"] == record["ending"]


def test_those_still_playing_draw_if_the_rules_rank_only_the_leader(club):
    players, table = seated(club, "dig", 3, rated=True, clock=90)
    players[0].do(table, "resign")
    over = played_out(players, table, lambda moves: "dig")
    assert (over["result"]["winner"], over["result"]["by"]) == (None, "rules")
    assert [seat["outcome"] for seat in earned(over)] == ["loss", "draw", "draw"]
    assert earned(over)[0]["points_after"] < 1000 < earned(over)[1]["points_after"]
    assert_told_alike(players[1], over)
    review = ok(players[1].get(f"/api/tables/{table['id']}/review"))
    assert review["chances"][-1]["chances"] == [0, 0.5, 0.5]


def test_the_campaign_goes_to_the_best_seat_still_playing(club):
    client, whole = campaign(club, leavers=[])
    record = Record.model_validate(record_of(client, whole))
    assert "out" not in record_of(client, whole)["ending"]
    *_, last = record.replay(issen.load("sword-planet", **SHORT_CAMPAIGN))
    first, second, third, _ = (seat for (seat,) in last.ranking())

    for leavers, winner in [([third], first), ([first], second), ([first, second], third)]:
        client, over = campaign(club, leavers)
        assert over["result"]["winner"] == winner
        assert [seat["outcome"] == "win" for seat in earned(over)] == [
            n == winner for n in range(4)
        ]
        assert_told_alike(client, over)


def test_a_table_that_was_settled_as_a_draw_stays_one_in_its_record(club):
    client, whole = campaign(club, leavers=[])
    client, over = campaign(club, leavers=[whole["result"]["winner"]])
    drawn = over["result"] | {"winner": None, "reason": whole["result"]["reason"]}

    def as_first_released(connection):
        end = (events.c.table_id == over["id"]) & (events.c.kind == "end")
        connection.execute(update(events).where(end).values(text=json.dumps(drawn)))
        connection.execute(update(tables).filter_by(id=over["id"]).values(result=json.dumps(drawn)))

    club.write(as_first_released)
    del club.services.open_tables.tables[over["id"]]
    assert client.table(over)["result"] == drawn
    assert_told_alike(client, client.table(over))


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ({"winner": 0, "out": [0]}, "not the one"),
        ({"winner": 1, "out": [0]}, "not the one"),
        ({"winner": None, "out": [1]}, "not the one"),
        ({"winner": None}, "not the one"),
        ({"winner": None, "out": [0, 3]}, "no seat 3"),
    ],
)
def test_a_record_cannot_name_another_winner(ending, cause):
    moves = [(turn % 3, "dig") for turn in range(9)]
    record = Record(game="dig", options={}, players=list("abc"), ending=ending, moves=moves)
    with pytest.raises(BadRecord, match=cause):
        list(record.replay(issen.load(DIG)))
