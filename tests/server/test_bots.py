"""Bots at tables, and the workers in which they think."""

import asyncio

import pytest

import issen
from issen.server.workers import Workers
from tests.server.harness import finished, ok, refusal


def test_bots_play_each_other_to_the_end_and_again(server):
    host = server.guest()
    table = host.wait(host.open("stroll", ["random", "greedy", "uct:5"]), finished)
    assert (table["mine"], table["result"]["by"]) == ([], "rules")
    assert [each["id"] for each in ok(host.get("/api/me/tables"))["tables"]] == [table["id"]]
    again = host.wait({"id": host.do(table, "rematch")["rematch"]["table"]}, finished)
    assert [seat["bot"] for seat in again["seats"]] == ["greedy", "uct:5", "random"]


def test_only_its_host_calls_off_a_game_between_bots(server):
    host = server.guest()
    table = host.open("kantan", ["search:200ms", "search:200ms"])
    refusal(server.guest().ask(table, "resign"), 403)
    assert host.do(table, "resign")["result"]["aborted"]


@pytest.mark.parametrize("game", issen.games())
def test_every_game_is_played_against_a_bot(server, game):
    me = server.guest()
    table = me.open(game, ["greedy"] * (issen.load(game).seats - 1) + ["me"])
    with me.watch(table, screen=1) as live:
        now = live.next()
        while not finished(now) and not any(entry["seat"] == 0 for entry in now["log"]):
            if now["moves"]:
                me.ask(table, "moves", move=now["moves"][-1], version=now["version"])
            now = live.next()
            if now["actors"] == now["mine"] and now["secrets"]:
                break  # the bot has moved, out of sight
    assert now["scene"]["prompt"]
    me.ask(table, "resign")


def test_each_order_of_a_bot_arrives_alone(server):
    me = server.guest()
    table = me.open("stroll", ["me", "search:30", "search:30"])
    with me.watch(table) as live:
        live.next()
        me.move(table, "end")
        while (now := live.next())["actors"] != [0]:
            assert sum(entry["seat"] >= 0 for entry in now["log"]) <= 1


def test_a_bot_that_thinks_too_long_is_replaced(sqlite_url, serve):
    server = serve(sqlite_url, longest_thought=1.5, games=("breakthrough",))
    me = server.guest()
    table = me.open(seats=["search:10000ms", "me"])
    assert ok(me.get("/healthz"))["ok"]
    assert me.wait(table, lambda now: now["moves"])["version"] == 1


def test_nobody_takes_every_worker():
    async def crowd():
        workers, served, leave = Workers(2), [], asyncio.Event()

        async def job(owner, background):
            async with workers.place(owner, background), workers.lease():
                served.append(owner)
                await leave.wait()

        for jobs, first_served in [
            ([("hog", False)] * 3 + [("other", False)], ["hog", "other"]),
            ([("a", True), ("b", True), ("player", False)], ["a", "player"]),
        ]:
            served.clear()
            leave.clear()
            tasks = [asyncio.create_task(job(*each)) for each in jobs]
            await asyncio.sleep(0)
            assert served == first_served
            leave.set()
            await asyncio.gather(*tasks)

    asyncio.run(crowd())
