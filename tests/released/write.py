"""Has a release write what users would have stored, and notes what it then answered.

    python -m tests.released.write PATH/TO/issen tests/released/VERSION

Run it once for a release, with that release's own program. Never write a folder again.
"""

import base64
import io
import json
import lzma
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image

from tests.released.reading import MARKET, PASSWORD, answers
from tests.server.harness import Reachable, ok, until

WORKSHOP = "/api/workshop"
DICE = random.Random(1)


def picture():
    file = io.BytesIO()
    Image.frombytes("L", (16, 16), DICE.randbytes(256)).save(file, "png")
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


def variants():
    jabs = [{"id": id, "kind": "attack", "damage": 3} for id in ("jab", "poke")]
    leader = {"name": "Zoë", "leadership": 1, "cunning": 1, "army": {"titan": 2}}
    return {
        "breakthrough": {},
        "kantan": {"turn_limit": 3, "units": {"yumi": {"fast_steps": 3}}},
        "navy": {"fighters": 6, "turn_limit": 6, "pieces": {"veteran": {"health": 200}}},
        "chiikai": {
            "sides": [{"team": ["cha"]}, {"team": ["goro-goro"]}],
            "figurines": {
                "cha": {"name": "お茶", "rarity": "iron", "picture": picture(), "moves": jabs}
            },
            "cards": {"green-tea": {"name": "Tea", "effect": "heal", "amount": 3}},
        },
        "sword-battle": {
            "attacker": leader,
            "vegetation": {"heavy": {"charge": 3}},
            "units": {"titan": {"melee": 9}, "axeman": {"name": "Axe", "fire": 1}},
        },
        "sword-planet": {
            "rounds": 1,
            "technologies": {"starsteel": {"name": "Steel", "cost": 1}},
            "villains": {},
        },
        "kouetsu": {"turns": 1, "crossing": {"river": 3}},
        "market": {"prices": {"melon": 4, "fig": 1}},
    }


def play(players, table, most):
    for _ in range(most):
        ready = [(each, now) for each in players if (now := each.table(table))["moves"]]
        if not ready:
            break
        ready[0][0].move(table, DICE.choice(ready[0][1]["moves"]))
    return table


def fill(server, folder):
    ann, ben = (server.guest(name=name, password=PASSWORD) for name in ("Ann", "Ben"))
    guest, tables, saved = server.guest(), [], []
    for game, options in variants().items():
        draft = {"game": game, "name": f"Own {game}", "options": options}
        saved.append(ok(guest.post(f"{WORKSHOP}/variants", json=draft))["id"])
        text = ok(guest.post(f"{WORKSHOP}/file", json=draft))["text"]
        if game != "market":
            (folder / f"{game}.toml").write_text(text, encoding="utf-8")
        over = play([ann, guest], guest.join(ann.open(game, options=options)), 2000)
        record = ann.get(f"/api/tables/{over['id']}/record").content
        (folder / f"{game}.record.json").write_bytes(record)
        tables += [over, play([ann, ben], ben.join(ann.open(game)), 3)]
    rated = {"rated": True, "clock": 86400}
    tables.append(play([ann, ben], ben.join(ann.open(**rated)), 2000))
    tables.append(play([ann, ben], ben.join(ann.open("chiikai", **rated)), 2))
    tables.append(ann.open("chiikai"))
    tables.append(
        ok(ann.post("/api/records", content=(folder / "kantan.record.json").read_bytes()))
    )
    ann.do(tables[1], "chat", text="Bonne chance")

    wishes = {"games": 12, "simulations": 2}
    run = ok(guest.post(f"{WORKSHOP}/variants/{saved[1]}/runs", json=wishes))["id"]
    until(lambda: ok(guest.get(f"{WORKSHOP}/runs/{run}"))["status"] == "done")
    keys = {"guest": guest.token, "tables": [t["id"] for t in tables], "variants": saved}
    keys["run"] = run
    return {"keys": keys, "answers": answers(server, keys)}


def main(program, folder):
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        database, copy = Path(scratch, "issen.db"), Path(scratch, "copy.db")
        command = [program, "serve", "--port", "0", "--db", database, "--game", MARKET]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                server = Reachable()
                server.url = process.stdout.readline().split()[-1]
                expected = fill(server, folder)
            finally:
                process.terminate()
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("VACUUM INTO ?", (str(copy),))
        (folder / "issen.db.xz").write_bytes(lzma.compress(copy.read_bytes()))
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
