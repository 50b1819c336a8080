"""A designer's shared game, and the requests that its players make."""

import csv
import io

from tests.server.harness import ok

API = "/api/playtests"
DUEL = {
    "title": "Duel",
    "board": {"rows": ". .\n. .\n. ."},
    "units": {"knight": {"health": 1, "move": 1, "attacks": "lance"}},
    "attacks": {"lance": {"damage": 1}},
    "sides": {
        "first": {"name": "Sun", "units": {"knight": "a1"}},
        "second": {"name": "Moon", "units": {"knight": "a3"}},
    },
}


class Shared:
    def __init__(self, designer, game="skirmish", options=DUEL, name="Duel"):
        self.designer, self.draft = designer, {"game": game, "name": name, "options": options}
        self.id = ok(designer.post("/api/workshop/variants", json=self.draft))["id"]
        self.address, self.listing = f"{API}/games/{self.id}", f"/api/gallery/{self.id}"

    def revise(self, **options):
        address = f"/api/workshop/variants/{self.id}"
        revision = ok(self.designer.get(address))["revision"]
        changed = self.draft | {"options": self.draft["options"] | options, "revision": revision}
        ok(self.designer.put(address, json=changed))

    def open(self, player, seats=("me", "open"), **fields):
        return ok(player.post(f"{self.address}/tables", json={"seats": seats, **fields}))

    def start(self, first, second):
        return second.join(self.open(first))

    def results(self):
        """By version."""
        found = ok(self.designer.get(f"{self.address}/results"))["versions"]
        return {each["version"]: each for each in found}

    def notes(self, version=1):
        return [note["text"] for note in self.results()[version]["notes"]]

    def sheet(self, name):
        content = self.designer.get(f"{self.address}/{name}.csv").content
        return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def at(table, route):
    return f"{API}/tables/{table['id']}/{route}"


def pin(player, table, text, **fields):
    """The response, whatever its status."""
    body = {"text": text, "version": player.table(table)["version"], **fields}
    return player.post(at(table, "notes"), json=body)


def rate(player, table, **opinion):
    return player.put(at(table, "feedback"), json=opinion)


def fight_out(table, *players):
    """Sun walks up to Moon, who strikes first and wins."""
    while not (now := players[0].table(table))["result"]:
        mover = players[now["actors"][0] % len(players)]
        moves = mover.table(table)["moves"]
        mover.move(table, min(moves, key=lambda move: ("attack" not in move, "a2" not in move)))
    return now
