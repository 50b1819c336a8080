"""Members of a running club, and short ways to finish their games."""

import secrets
import threading
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import delete

from issen.server.club import accounts, audit, collection, ledger, passwords, schema
from issen.server.club.catalogue import catalogue
from issen.server.players import issue_token
from tests.server.harness import Client, ok

ITEMS = catalogue(["chiikai"])
PASSWORD = "correct horse"
_HASH = passwords.hash_now(PASSWORD)

# Seat 0 runs a piece to the far rank while seat 1 looks the other way.
_RUNNER = ["a2 a3", "a3 a4", "a4 a5", "a5 a6", "a6 b7", "b7 a8"]
_IDLER = ["h7 h6", "h6 h5", "h5 h4", "g7 g6", "g6 g5"]
RACE = [f"move {(_RUNNER, _IDLER)[turn % 2][turn // 2]}" for turn in range(11)]


class Club:
    def __init__(self, server):
        self.server = server
        self.services = server.services
        self.url = server.services.settings.database

    def write(self, work, *arguments):
        with self.services.database.transaction() as connection:
            return work(connection, *arguments)

    def account(self, mina=0, items=()):
        """A new account, with this much more than everyone starts with."""
        name = f"Member {secrets.token_hex(4)}"

        def create(connection):
            player = accounts.register(connection, None, name, _HASH)
            grant(connection, player.id, mina, items)
            return Client(self.server.url, issue_token(connection, player.id), player.id)

        with self.write(create) as made:
            client = self.server.client(made)
        client.name = name
        return client

    def audit(self):
        return self.write(audit.audit)

    def empty_queue(self):
        self.write(lambda connection: connection.execute(delete(schema.tickets)))


def grant(connection, player_id, mina=0, items=()):
    collection.enrol(connection, player_id, ["chiikai"])
    ledger.pay(connection, ledger.HOUSE, ledger.player(player_id), mina, "gift")
    for item in items:
        ledger.issue(connection, item, ledger.player(player_id), "gift")


def figurines(rarity):
    """The keys of that rarity's figurines, without the starter."""
    return [key for key, item in ITEMS.items() if item.rarity == rarity and not item.starter]


def team(*keys):
    return {"team": [ITEMS[key].id for key in keys]}


def member(client):
    return ok(client.get("/api/club"))["member"]


def mina(client):
    return member(client)["mina"]


def copies(client):
    return ok(client.get("/api/club/collection"))["copies"]


def owned(client):
    return [copy["key"] for copy in copies(client)]


def buy(client, item):
    return client.post("/api/store/purchases", json={"item": item})


def refusal(response):
    return response.status_code, response.json()["detail"]


def by_seat(table, *clients):
    ids = [seat["player"]["id"] for seat in clients[0].table(table)["seats"]]
    return sorted(clients, key=lambda client: ids.index(client.id))


def race(table, first, second, moves=RACE):
    """Plays Breakthrough, by default to seat 0's win. Returns the table."""
    now = first.table(table)
    for turn, move in enumerate(moves):
        now = (first, second)[turn % 2].do(table, "moves", move=move, version=now["version"])
    return now


def duel(winner, loser, **fields):
    """A whole game of Breakthrough. Returns what each seat earned."""
    return earned(race(loser.join(winner.open(**fields)), winner, loser))


def earned(table):
    return [seat["extra"]["earned"] for seat in table["seats"]]


def at_once(calls):
    """Releases every call at the same moment, and returns their results."""
    calls = list(calls)
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
