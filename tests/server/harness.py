"""Real servers on free loopback ports, and clients that act as players do."""

import asyncio
import json
import multiprocessing
import threading
import time
from pathlib import Path

import httpx
from sqlalchemy import update
from websockets.sync.client import connect

from issen.server import hosting
from issen.server.app import create_app
from issen.server.database import Database
from issen.server.schema import events, servers, tables, uptime
from issen.server.settings import Settings

TOYS = Path(__file__).parent.parent / "toys"
PATIENCE = 180
"""Seconds. Bots and the lab run at a low priority, so a busy machine keeps them waiting."""
_QUICK = {"tick": 0.2, "workers": 2, "reconnect_grace": 0, "review_seconds": 0.5}


def until(condition, what="a condition"):
    """Waits for a true value, and returns it."""
    deadline, pause = time.monotonic() + PATIENCE, 0.01
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause)
        pause = min(pause * 1.5, 0.25)
    return value


def ok(response):
    assert response.status_code == 200, f"{response.status_code}: {response.text}"
    return response.json()


def refusal(response, status):
    """The message of a refusal with that status."""
    assert response.status_code == status, f"{response.status_code}: {response.text}"
    return response.json()["detail"]


def finished(table):
    return table["status"] == "finished"


def kinds(table):
    return [entry["kind"] for entry in table["log"]]


def warnings(table):
    return [seat["warnings"] for seat in table["seats"]]


def lengthen_outage(url, seconds):
    """Makes everything in a stopped server's database that much longer ago."""
    database = Database(url)
    columns = [events.c.at, tables.c.active_at, tables.c.created_at, uptime.c.beat_at]
    with database.transaction() as connection:
        for column in [*columns, servers.c.beat_at]:
            connection.execute(update(column.table).values({column: column - seconds}))
    database.close()


class Client(httpx.Client):
    """A player with a token, or without one a spectator."""

    def __init__(self, url, token=None, player_id=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        # Loading certificates would cost more than most tests do.
        super().__init__(
            base_url=url, headers=headers, timeout=PATIENCE, trust_env=False, verify=False
        )
        self.token, self.id = token, player_id

    def open(self, game="breakthrough", seats=("me", "open"), **fields):
        return ok(self.post("/api/tables", json={"game": game, "seats": seats, **fields}))

    def table(self, table, **query):
        return ok(self.get(f"/api/tables/{table['id']}", params=query))

    def ask(self, table, action, /, **body):
        """The response, whatever its status."""
        return self.post(f"/api/tables/{table['id']}/{action}", json=body)

    def do(self, table, action, /, **body):
        return ok(self.ask(table, action, **body))

    def join(self, table, **body):
        return self.do(table, "join", **body)

    def move(self, table, move=None, **query):
        """Plays at the current version: that move, or else the first legal one."""
        now = self.table(table, **query)
        return self.do(
            table, "moves", move=move or now["moves"][0], version=now["version"], **query
        )

    def wait(self, table, condition):
        """The table, once it meets the condition."""
        return until(lambda: condition(now := self.table(table)) and now, "the table to change")

    def watch(self, table, headers=None, **query):
        url = self.base_url.copy_with(scheme="ws", path=f"/api/tables/{table['id']}/live")
        own = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return Watch(str(url.copy_with(params=query)), own | (headers or {}))


class Watch:
    """An open socket, which keeps the text of every message that has been read from it."""

    def __init__(self, url, headers):
        self._opening = connect(url, additional_headers=headers, proxy=None, max_queue=None)
        self.texts = []

    def __enter__(self):
        self.socket = self._opening.__enter__()
        return self

    def __exit__(self, *error):
        self._opening.__exit__(*error)

    def next(self):
        self.texts.append(self.socket.recv(PATIENCE))
        return json.loads(self.texts[-1])

    def until(self, condition):
        while not condition(message := self.next()):
            pass
        return message


class Reachable:
    url: str

    def __init__(self):
        self._clients = []

    def client(self, like=None):
        """A spectator, or a player of another server on the same database."""
        client = Client(self.url, like.token, like.id) if like else Client(self.url)
        self._clients.append(client)
        return client

    def guest(self, **account):
        with Client(self.url) as nobody:
            welcome = ok(nobody.post("/api/players", json=account))
        self._clients.append(Client(self.url, welcome["token"], welcome["id"]))
        return self._clients[-1]

    def pair(self, game="breakthrough", **fields):
        """Two new guests, and the table at which they have started a game."""
        first, second = self.guest(), self.guest()
        return first, second, second.join(first.open(game, **fields))

    def trio(self, **fields):
        """Three new guests, and their game of Stroll."""
        players = [self.guest() for _ in range(3)]
        table = players[0].open("stroll", ["me", "open", "open"], **fields)
        players[1].join(table)
        return *players, players[2].join(table)

    def stop(self):
        for client in self._clients:
            client.close()


class LiveServer(Reachable):
    """A server in a thread of this process, so that a test can reach its parts."""

    def __init__(self, database, **settings):
        super().__init__()
        self.app = create_app(Settings(database, **_QUICK | settings))
        self.services = self.app.state.services
        listener = hosting.listen("127.0.0.1", range(1))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self._web = hosting.WebServer(self.app, self._note_loop)
        self._loop = None
        self._thread = threading.Thread(target=self._web.run, args=([listener],), daemon=True)
        self._thread.start()
        until(lambda: self._loop or not self._thread.is_alive(), "the server to start")
        assert self._loop, "the server did not start"

    def _note_loop(self):
        self._loop = asyncio.get_running_loop()

    def run(self, coroutine):
        """Awaits something on the server's own loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE)

    def let_pass(self, seconds):
        """Puts the clocks forward, and returns when the server has noticed."""
        with self.services.database.transaction() as connection:
            connection.execute(update(uptime).values(seconds=uptime.c.seconds + seconds))
        self.run(self.services.uptime.beat())

    def stop(self):
        super().stop()
        self._web.should_exit = True
        self._thread.join(PATIENCE)


def _run(settings, listener):
    hosting.WebServer(create_app(settings), on_ready=lambda: None).run([listener])


class ServerProcess(Reachable):
    """A server that a test may kill and start again. Requests wait at its port meanwhile."""

    def __init__(self, database, **settings):
        super().__init__()
        # Importing is most of a start, and a fork server does it once for all of them.
        forks = "forkserver" in multiprocessing.get_all_start_methods()
        self._context = multiprocessing.get_context("forkserver" if forks else "spawn")
        self._context.set_forkserver_preload([__name__])
        self._settings = Settings(database, **_QUICK | settings)
        self._listener = hosting.listen("127.0.0.1", range(1))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.start()

    def start(self):
        self.process = self._context.Process(target=_run, args=(self._settings, self._listener))
        self.process.start()

    def kill(self):
        self.process.kill()
        self.process.join()

    def stop(self):
        super().stop()
        self.kill()
        self._listener.close()
