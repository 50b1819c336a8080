"""`kill -9`, again and again, while rated and staked games go on."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from issen.server.club.audit import audit, totals
from issen.server.database import Database
from issen.server.settings import DAY
from tests.server.harness import finished, lengthen_outage, ok, until, warnings


class Regulars:
    """Two players who play game after game, send again whatever got no answer, and keep count."""

    def __init__(self, server, seed):
        names = [f"Regular {seed}{letter}" for letter in "ab"]
        self.players = [server.guest(name=name, password="correct horse") for name in names]
        self.dice = random.Random(seed)
        self.sit_down = self.wager if seed % 2 else self.rated
        self.answered = []

    def keep_playing(self, closing):
        while not closing.is_set():
            table = self.sit_down(*self.players)
            while not finished(table) and not closing.is_set():
                table = self.insist(lambda table=table: self.move(table))

    def rated(self, first, second):
        table = self.insist(lambda: first.open(clock=DAY, rated=True))
        return self.insist(lambda: second.join(table))

    def wager(self, first, second):
        terms = {"game": "breakthrough", "kind": "mina", "mina": 1, "clock": DAY, "listed": False}
        path = f"/api/wagers/{ok(self.insist(lambda: first.post('/api/wagers', json=terms)))['id']}"
        # Either is refused as stale if it was stored just before a kill.
        self.insist(lambda: second.post(f"{path}/answer", json={"revision": 1}))
        self.insist(lambda: first.post(f"{path}/accept", json={"revision": 2}))
        return self.insist(lambda: first.table({"id": ok(first.get(path))["table"]}))

    def move(self, table):
        due = table["seats"][table["actors"][0]]["player"]["id"]
        mover = next(player for player in self.players if player.id == due)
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
                return None

        return until(attempt, "the server to come back")


@pytest.mark.parametrize(("kind", "kills"), [("sqlite", 20), ("postgresql", 4)])
def test_killing_the_server_under_load_loses_nothing(request, kind, kills, sqlite_url, launch):
    url = sqlite_url if kind == "sqlite" else request.getfixturevalue("postgres").new_database()
    server = launch(url, games=("breakthrough",))
    regulars, closing = [Regulars(server, seed) for seed in range(4)], threading.Event()

    def answered():
        return [move for pair in regulars for move in pair.answered]

    with ThreadPoolExecutor(len(regulars)) as threads:
        playing = [threads.submit(pair.keep_playing, closing) for pair in regulars]
        try:
            for kill in range(kills + 1):
                enough = len(answered()) + 240 // (kills + 1)
                until(lambda n=enough: len(answered()) >= n or any(p.done() for p in playing))
                if kill < kills:
                    server.kill()
                    lengthen_outage(url, 2 * DAY)
                    server.start()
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
