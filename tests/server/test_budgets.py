"""Work whose cost a user chooses runs away from the event loop, and within a budget."""

import asyncio
import json
import os
import threading
import time
from dataclasses import replace

import pytest

import issen
from issen.core.game import Game
from issen.core.screen.screen import Screen
from issen.server import errands, guard, limits
from issen.server.tables.live import open_tables
from issen.server.tables.model import log, scenes
from issen.server.tables.storage import bulk
from tests.server.harness import TOYS, LiveServer, ok, refusal

FILE = {"content-type": "application/octet-stream"}
OWN = {"stall": "nowhere"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("budgets") / "issen.db")
    live = LiveServer(database, games=("breakthrough", str(TOYS / "dawdle.py")))
    ok(live.client().get("/api/games"))
    yield live
    live.stop()


@pytest.fixture
def spy(monkeypatch, server):
    """`spy(owner, name)` lists that method's calls in the server's process: true if on the loop."""

    async def loop_thread():
        return threading.get_ident()

    loop = server.run(loop_thread())

    def watch(owner, name):
        calls, original = [], getattr(owner, name)

        def noted(*arguments, **named):
            calls.append(threading.get_ident() == loop)
            return original(*arguments, **named)

        monkeypatch.setattr(owner, name, noted)
        return calls

    return watch


def counted_to(moves, **options):
    game = issen.load(TOYS / "dawdle.py", **options)
    return issen.Record.of(game, ["A", "B"], [(n % 2, "count") for n in range(moves)], None).dumps()


def test_a_standard_scene_is_drawn_once_for_a_position(server, spy, monkeypatch):
    monkeypatch.setattr(scenes, "_CHEAP_SECONDS", 600)
    drawn, me = spy(Screen, "scene"), server.guest()
    table = me.open(seats=["me", "me"])
    for _ in range(3):
        before = me.table(table, screen=1)["scene"]
        me.do(table, "chat", text="Hello")
    assert len(drawn) == 1
    me.move(table)
    assert me.table(table, screen=1, seat=0)["scene"] != before
    assert len(drawn) == 2


def test_a_standard_table_whose_scenes_prove_slow_goes_to_the_workers(server, spy, monkeypatch):
    me = server.guest()
    me.table(me.open(seats=["me", "me"]), screen=1)
    monkeypatch.setattr(scenes, "_CHEAP_SECONDS", 0)
    drawn, table = spy(Screen, "scene"), me.open(seats=["me", "me"])
    for _ in range(3):
        assert me.table(table, screen=1)["scene"]["actions"]
        me.move(table)
    assert len(drawn) == 1


def test_a_game_with_a_users_options_is_never_drawn_or_played_on_the_loop(server, spy):
    drawn, explained, played = (spy(Screen, name) for name in ("scene", "explain", "perform"))
    first, second, table = server.pair("dawdle", options=OWN)
    with second.watch(table, screen=1) as live:
        assert live.next()["layout"]
        for player in (first, second, first):
            player.move(table)
        seen = [live.until(lambda now: now["log"]) for _ in range(3)]
    assert [len(now["log"]) for now in seen] == [1, 1, 1]
    assert [len(now["scene"]["actions"]) for now in seen] == [1, 0, 1]
    assert second.table(table, screen=1)["scene"] == seen[-1]["scene"]
    assert second.do(table, "explain", clicks=[])["reason"]
    assert (drawn, explained, played) == ([], [], [False] * 3)


def test_a_scene_that_overstays_becomes_buttons_and_is_not_tried_again(server, spy, monkeypatch):
    monkeypatch.setattr(errands, "DRAWING", replace(errands.DRAWING, seconds=0.5))
    me = server.guest()
    table = me.open("dawdle", ["me", "me"], options={"stall": "drawing"})
    sent_out = spy(errands.Errands, "run")
    for _ in range(3):
        scene = me.table(table, screen=1)["scene"]
    assert [action["moves"] for action in scene["actions"]] == [["count"]]
    assert "too long to draw" in scene["tip"]
    assert len(sent_out) == 1


def test_a_check_that_overstays_is_refused(server, monkeypatch):
    monkeypatch.setattr(errands, "CHECKING", replace(errands.CHECKING, seconds=0.5))
    body = {"game": "dawdle", "seats": ["me", "me"], "options": {"stall": "checking"}}
    assert "limit of 0.5 s" in refusal(server.guest().post("/api/tables", json=body), 422)


def test_no_route_checks_options_in_the_servers_process(server, monkeypatch):
    me, draft = server.guest(), {"game": "dawdle", "options": OWN}
    monkeypatch.setattr(Game, "configure", None)
    saved = f"/api/workshop/variants/{ok(me.post('/api/workshop/variants', json=draft))['id']}"
    answers = [
        me.post("/api/games/dawdle/options", json={"options": OWN}),
        me.post("/api/workshop/check", json=draft),
        me.post("/api/workshop/read", content='game = "dawdle"\nstall = "nowhere"', headers=FILE),
        me.put(saved, json=draft | {"revision": 1}),
        me.get(saved),
    ]
    assert [ok(answer)["options"] for answer in answers] == [OWN] * 5
    assert "nowhere" in ok(me.post("/api/workshop/file", json=draft))["text"]


@pytest.mark.parametrize("moves", [99, 100])
def test_a_users_options_send_even_a_short_history_to_the_workers(server, spy, moves):
    record, played = counted_to(moves - 2, **OWN), spy(Screen, "perform")
    table = ok(server.guest().post("/api/records", content=record))
    assert (table["version"], len(played)) == (moves - 1, 97 if moves == 99 else 0)


def test_a_long_record_is_replayed_by_workers_and_stored_in_steps(server, spy, monkeypatch):
    moves, me = open_tables.LONG_HISTORY + 1200, server.guest()
    record = counted_to(moves)
    played, drawn, steps = spy(Screen, "perform"), spy(Screen, "scene"), spy(bulk, "write")
    monkeypatch.setattr(bulk.Packed, "_events", None)  # only workers look inside
    table = ok(me.post("/api/records", content=record))
    path = f"/api/tables/{table['id']}"
    assert [entry["version"] for entry in table["log"]] == list(range(1, moves + 2))
    assert me.table(table, since=499)["log"] == table["log"][499:]
    assert ok(me.get(f"{path}/frames/777"))["view"]["count"] == 777
    assert ok(me.get(f"{path}/frames/2100"))["view"]["count"] == 2100
    assert len(ok(me.get(f"{path}/record"))["moves"]) == moves
    assert [each["id"] for each in ok(me.get("/api/me/tables"))["tables"]] == [table["id"]]
    assert (played, drawn, len(steps)) == ([], [], 2)


def test_a_long_log_is_encoded_once(server, spy):
    me = server.guest()
    table = ok(me.post("/api/records", content=counted_to(1200)))
    joined = spy(log, "_joined")
    assert me.table(table)["log"] == table["log"]
    assert len(joined) == 1  # its last, unfinished part


def test_long_games_are_sent_to_an_address_at_a_pace(server, spy, monkeypatch):
    me = server.guest()
    table = ok(me.post("/api/records", content=counted_to(20)))
    monkeypatch.setattr(limits, "LONG_READ", 10)
    paced = spy(limits.Limiter, "pace")
    me.table(table, since=15)
    assert not paced
    me.table(table)
    ok(me.get(f"/api/tables/{table['id']}/record"))
    with me.watch(table) as live:
        live.next()
    assert len(paced) == 3


def test_a_paced_use_waits_for_its_turn(monkeypatch):
    async def note(seconds):
        waits.append(round(seconds / 60))

    async def use():
        limiter, rate = limits.Limiter(), limits.Rate("uses", 2, 1)
        for key in "aaaab":
            await limiter.pace(rate, key)

    waits = []
    monkeypatch.setattr(limits, "asyncio", type("Clock", (), {"sleep": note}))
    asyncio.run(use())
    assert waits == [1, 2]


def test_many_moves_in_one_request_are_made_off_the_loop(server, spy):
    me = server.guest()
    table = me.open(seats=["me", "me"])
    played = spy(Screen, "perform")
    refusal(me.ask(table, "moves", version=0, moves=table["moves"][:6]), 422)
    me.move(table)
    assert played == [False, True]


def test_a_body_has_a_bounded_number_of_values_and_large_ones_a_rate(server, monkeypatch):
    me, path = server.guest(), "/api/games/dawdle/options"
    crowded = {"options": {"stall": [0] * guard.MOST_VALUES}}
    assert "30,000 values" in refusal(me.post(path, json=crowded), 413)
    monkeypatch.setattr(guard, "LARGE_BODIES", limits.Rate("large requests", 1, 0.01))
    large = {
        "content": json.dumps({}) + " " * 70_000,
        "headers": {"content-type": "application/json"},
    }
    assert [server.guest().post(path, **large).status_code for _ in range(2)] == [200, 429]
    ok(me.post(path, json={}))


def test_one_owners_errands_keep_nobody_else_waiting():
    async def crowd(workers):
        run, kind = workers.run, errands.REVIEWING
        hogs = [asyncio.create_task(run(kind, "hog", time.sleep, 600)) for _ in range(3)]
        await asyncio.sleep(0)
        assert await run(kind, "other", os.getpid) != os.getpid()
        assert not any(hog.done() for hog in hogs)
        with pytest.raises(issen.IssenError, match="try again"):
            await run(kind, "other", os._exit, 1)

    workers = errands.Errands()
    try:
        asyncio.run(crowd(workers))
    finally:
        workers.close()
