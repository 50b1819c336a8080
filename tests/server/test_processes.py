"""Several servers on one PostgreSQL, and servers and workers that die."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from issen.server.club.audit import audit, totals
from issen.server.database import Database
from tests.server.fixtures import TOY_GAMES
from tests.server.harness import finished, ok, refusal, until
from tests.server.test_clocks import lengthen_outage, warnings


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_any_process_serves_any_table(postgres, serve):
    url = postgres.new_database()
    one, other = serve(url, games=TOY_GAMES), serve(url, games=TOY_GAMES)
    white, black = one.guest(), other.guest()
    table = white.open()
    with white.watch(table) as here, black.watch(black.join(table)) as there:
        here.until(lambda now: now["status"] == "playing" and now["seats"][1]["present"])
        # Each move goes to the process whose memory has not seen the last one.
        for version in range(6):
            mover = (white, black)[version % 2]
            move = mover.table(table)["moves"][0]
            elsewhere = (other, one)[version % 2].client(mover)
            elsewhere.do(table, "moves", move=move, version=version)
        black.do(table, "chat", text="Hello from afar")
        assert here.until(lambda now: now["chat"])["version"] == 6
        there.until(lambda now: now["version"] == 6)
        other.stop()
        here.until(lambda now: not now["seats"][1]["present"])


def test_two_processes_never_both_store_a_move(postgres, serve):
    url = postgres.new_database()
    servers = [serve(url, games=TOY_GAMES), serve(url, games=TOY_GAMES)]
    me = servers[0].guest()
    clients = [server.client(me) for server in servers]
    games = [me.open("stroll", ["me"] * 3) for _ in range(4)]
    tries = [(client, table) for table in games for client in clients]
    with ThreadPoolExecutor(len(tries)) as threads:
        for version in range(10):
            answers = threads.map(
                lambda each, version=version: each[0].ask(
                    each[1], "moves", move="end", version=version
                ),
                tries,
            )
            assert sorted(answer.status_code for answer in answers) == [200] * 4 + [409] * 4
    assert {client.table(table)["version"] for client, table in tries} == {10}


def test_a_server_outlasts_a_restart_of_its_database(postgres, serve):
    url = postgres.new_database()
    one, other = serve(url), serve(url)
    white, black, table = one.pair(clock=90)
    with other.client(black).watch(table) as live:
        live.next()
        postgres.control("stop")
        try:
            refusal(white.get("/healthz"), 503)
            refusal(white.ask(table, "moves", move="move a2 a3", version=0), 503)
        finally:
            postgres.control("start")
        until(lambda: white.ask(table, "moves", move="move a2 a3", version=0).status_code != 503)
        live.until(lambda now: now["version"] == 1)


def test_a_thinking_bot_survives_its_worker_and_its_server(database_url, launch):
    first = launch(database_url, "--game", "breakthrough")
    me = first.guest()
    table = me.open(seats=["search:300ms", "me"])
    until(lambda: workers_of(first))[0].kill()
    me.wait(table, lambda now: now["version"] == 1)
    me.move(table)
    orphans = workers_of(first)
    first.kill()
    until(lambda: all(map(gone, orphans)), "the workers to end with their server")
    second = launch(database_url, "--game", "breakthrough")
    assert second.client(me).wait(table, lambda now: now["moves"])["version"] == 3


class Regulars:
    """Two players who play game after game, send again whatever got no answer, and keep count."""

    def __init__(self, server, seed):
        self.players, self.dice = [server.guest(), server.guest()], random.Random(seed)
        self.answered = []

    def keep_playing(self, closing):
        first, second = self.players
        while not closing.is_set():
            table = self.insist(lambda: first.open(clock=90))
            table = self.insist(lambda table=table: second.join(table))
            while not finished(table) and not closing.is_set():
                table = self.insist(lambda table=table: self.move(table))

    def move(self, table):
        mover = self.players[table["actors"][0]]
        now = mover.table(table, since=table["version"])
        if now["moves"]:
            move = max(self.dice.sample(now["moves"], min(8, len(now["moves"]))), key=self.advance)
            path = f"/api/tables/{table['id']}/moves?since={now['version']}"
            now = ok(mover.post(path, json={"move": move, "version": now["version"]}))
            self.answered.append((table["id"], now["version"], move))
        return now

    @staticmethod
    def advance(move):
        _, origin, target = move.split()
        return int(target[1]) if target[1] > origin[1] else 9 - int(target[1])

    @staticmethod
    def insist(request):
        def attempt():
            try:
                return request()
            except httpx.TransportError:
                time.sleep(0.1)

        return until(attempt, "the server to come back")


@pytest.mark.parametrize(("kind", "kills"), [("sqlite", 20), ("postgresql", 2)])
def test_killing_the_server_under_load_loses_nothing(request, kind, kills, sqlite_url, launch):
    url = sqlite_url if kind == "sqlite" else request.getfixturevalue("postgres").new_database()
    server = launch(url, "--game", "breakthrough")
    regulars, closing = [Regulars(server, seed) for seed in range(4)], threading.Event()

    def answered():
        return [move for pair in regulars for move in pair.answered]

    with ThreadPoolExecutor(len(regulars)) as threads:
        playing = [threads.submit(pair.keep_playing, closing) for pair in regulars]
        try:
            for kill in range(kills + 1):
                enough = len(answered()) + 500 // kills
                until(lambda n=enough: len(answered()) >= n or any(p.done() for p in playing))
                if kill < kills:
                    server.kill()
                    lengthen_outage(url, 3600)
                    server = launch(url, "--game", "breakthrough", port=server.port)
        finally:
            closing.set()
    for each in playing:
        each.result()

    reader = server.client()
    tables = {name: reader.table({"id": name}) for name in {name for name, _, _ in answered()}}
    for name, version, move in answered():
        assert tables[name]["log"][version - 1]["move"] == move
    assert all(warnings(table) == [0, 0] for table in tables.values())
    database = Database(url)
    with database.transaction() as connection:
        assert audit(connection) == []
        assert totals(connection)["settled_tables"] == sum(map(finished, tables.values())) > 0
    database.close()
