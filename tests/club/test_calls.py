"""What a player is told of, wherever they are on the site."""

import time

from issen.server.club import calls
from issen.server.settings import DAY
from tests.club.harness import member
from tests.server.harness import ok


def called(client):
    return [(call["kind"], call["id"]) for call in member(client)["calls"]]


def offered(client):
    return [table["id"] for table in ok(client.get("/api/club/games"))["rematches"]]


def test_a_host_is_called_to_a_quick_table_and_asking_starts_no_clock(club):
    host, rival = club.account(), club.account()
    rival.join(host.open(clock=DAY))
    assert not member(host)["expecting"]
    table = host.open(clock=30, rated=True)
    assert member(host)["expecting"] and called(host) == []
    rival.join(table)
    assert called(host) == [("table", table["id"])]
    assert rival.table(table)["awaited"] == [0]


def test_a_stake_calls_its_host_and_then_its_rival(club):
    host, rival = club.account(), club.account()
    wager = ok(host.post("/api/wagers", json={"game": "breakthrough", "kind": "mina", "mina": 5}))
    ok(rival.post(f"/api/wagers/{wager['id']}/answer", json={"revision": 1}))
    assert called(host) == [("answer", wager["id"])] and member(rival)["expecting"]
    accepted = ok(host.post(f"/api/wagers/{wager['id']}/accept", json={"revision": 2}))
    table = host.table({"id": accepted["table"]})
    assert table["clock"]["left"] == [None, None] and called(rival) == [("table", table["id"])]
    assert rival.table(table)["clock"]["left"][0] is not None


def test_a_slow_rematch_is_listed_until_it_is_agreed_or_lapses(club):
    asker, other, table = club.server.pair(clock=DAY)
    asker.do(table, "resign"), asker.do(table, "rematch"), asker.do(table, "chat", text="Again?")
    assert (offered(asker), offered(other), member(other)["turns"]) == ([], [table["id"]], 1)
    assert club.write(calls.rematches, other.id, time.time() + calls.REMATCH_SECONDS) == []
    other.do(table, "rematch")
    assert offered(asker) == offered(other) == []


def test_a_quick_rematch_is_a_call(club):
    asker, other, table = club.server.pair(clock=30)
    asker.do(table, "resign"), asker.do(table, "rematch")
    assert called(other) == [("rematch", table["id"])] and member(asker)["expecting"]
    again = other.do(table, "rematch")["rematch"]["table"]
    assert called(asker) == [("table", again)]
