"""The questions that a release and every later one must answer alike."""

import hashlib
import json
from pathlib import Path
from types import SimpleNamespace

from tests.server.harness import ok

MARKET = str(Path(__file__).with_name("market.py"))
PASSWORD = "correct horse"


def digest(value):
    """It depends on the order of keys, as some rules do."""
    data = value if isinstance(value, bytes) else json.dumps(value).encode()
    return hashlib.sha256(data).hexdigest()[:16]


def signed_in(server, name):
    body = {"name": name, "password": PASSWORD}
    token = ok(server.client().post("/api/session", json=body))["token"]
    return server.client(SimpleNamespace(token=token, id=None))


def answers(server, keys):
    ann, guest = signed_in(server, "Ann"), server.client(SimpleNamespace(token=keys["guest"], id=0))
    found = {}
    for table_id in keys["tables"]:
        table = ann.table({"id": table_id})
        result = table["result"] or {}
        found[f"{table['game']} table {table_id}"] = {
            "status": f"{table['status']}, winner {result.get('winner')}, turn {table['turn']}",
            "log": digest([entry.get("move") for entry in table["log"]]),
            "moves": digest(sorted(table["moves"])),
            "chat": [line["text"] for line in table.get("chat") or []],
            "options": digest(ok(ann.get(f"/api/tables/{table_id}/options"))["options"]),
        }
    for variant_id in keys["variants"]:
        variant = ok(guest.get(f"/api/workshop/variants/{variant_id}"))
        variant["options"].pop("_replace", None)
        found[f"{variant['game']} variant"] = {
            "owned": variant["mine"],
            "options": digest(variant["options"]),
            "runs": [f"{run['status']}, current {run['current']}" for run in variant["runs"]],
        }
    for name in ("report.html", "report.json", "picture.png"):
        found[name] = digest(guest.get(f"/api/workshop/runs/{keys['run']}/{name}").content)
    found["mina"] = ok(ann.get("/api/club"))["member"]["mina"]
    found["collection"] = [copy["key"] for copy in ok(ann.get("/api/club/collection"))["copies"]]
    profile = ok(ann.get(f"/api/profiles/{ok(ann.get('/api/me'))['player']['id']}"))
    found["ratings"] = {each["game"]: each["points"] for each in profile["standings"]}
    return found
