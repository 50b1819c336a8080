import json
import os
from contextlib import closing, suppress
from dataclasses import replace

import psutil
import pytest
from sqlalchemy import update

import issen
from issen.core.files.variant import Variant
from issen.server import limits
from issen.server.database import Database
from issen.server.workshop import lab_runner as lab_runner
from issen.server.workshop import runs, shelf
from issen.server.workshop.schema import lab_runs
from tests.server.harness import ok, until

API = "/api/workshop"
SHORT = {"game": "kantan", "name": "Short", "options": {"turn_limit": 3}}
SMALL = {"games": 12, "simulations": 2}
ENDLESS = {"games": 2000, "simulations": 400, "deep": True}
FILE = {"content-type": "application/octet-stream"}


def save(client, **draft):
    return ok(client.post(f"{API}/variants", json=SHORT | draft))


def start(client, variant, wishes):
    return client.post(f"{API}/variants/{variant['id']}/runs", json=wishes)


def wait(client, run, condition):
    until(lambda: condition(ok(client.get(f"{API}/runs/{run['id']}"))))
    return ok(client.get(f"{API}/runs/{run['id']}"))


def over(run):
    return run["status"] not in ("queued", "running")


def playing(run):
    return run["status"] == "running" and run["total"] > 0


def lab_processes():
    idlest = getattr(psutil, "IDLE_PRIORITY_CLASS", None) or min(os.nice(0) + 15, 19)
    found = []
    for child in psutil.Process().children():
        with suppress(psutil.NoSuchProcess):
            if child.nice() == idlest and "--multiprocessing-fork" in child.cmdline():
                found.append(child)
    return found


def test_a_link_shows_anyone_the_changes_and_only_the_owner_edits(stored):
    owner, other = stored.guest(), stored.guest()
    path = f"{API}/variants/{save(owner)['id']}"
    seen = ok(stored.client().get(path))
    usual = str(issen.load("kantan").resolved()["turn_limit"])
    assert seen["changes"] == [
        {
            "option": "turn limit",
            "before": usual,
            "after": "3",
            "text": f"Turn limit: 3 instead of {usual}",
        }
    ]
    assert not seen["mine"] and ok(owner.get(path))["mine"]
    edit = SHORT | {"name": "Shorter", "revision": 1}
    refused = [other.put(path, json=edit), other.delete(path), start(other, seen, SMALL)]
    assert [response.status_code for response in refused] == [403] * 3
    assert ok(owner.put(path, json=edit))["name"] == "Shorter"
    assert owner.put(path, json=edit).status_code == 409  # from a tab that missed that save
    assert [each["name"] for each in ok(owner.get(f"{API}/variants"))["variants"]] == ["Shorter"]
    assert ok(other.get(f"{API}/variants"))["variants"] == []
    ok(owner.delete(path))
    assert owner.get(path).status_code == 404


def test_a_download_is_a_short_variant_file_and_uploads_however_it_is_saved(server, tmp_path):
    client, game = server.client(), issen.load("kantan", speed="fast")
    draft = {"game": "kantan", "name": "../Café", "options": game.resolved()}
    file = ok(client.post(f"{API}/file", json=draft))
    assert (file["name"], Variant.loads(file["text"]).options) == ("café.toml", {"speed": "fast"})
    typed = file["text"].replace('"fast"', "“Fast”").replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        read = ok(client.post(f"{API}/read", content=typed.encode(encoding), headers=FILE))
        assert (read["name"], read["options"]) == ("../Café", game.resolved())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('game = "kantan"\nsped = "fast"', "did you mean 'speed'"),
        ('game = "kantan"\nspeed = ', "not valid TOML"),
        ('game = "tests/toys/gamble.py"', "unknown game"),
        ("#" * 1_000_001, "1 MB"),
    ],
    ids=["key", "toml", "path", "size"],
)
def test_a_bad_upload_names_its_fault(server, text, cause):
    response = server.client().post(f"{API}/read", content=text.encode(), headers=FILE)
    assert response.status_code == 422 and cause in response.json()["detail"]


def test_a_players_shelf_is_bounded(server, monkeypatch):
    monkeypatch.setattr(shelf, "MOST_VARIANTS", 1)
    save(client := server.guest())
    assert client.post(f"{API}/variants", json=SHORT).status_code == 409


def test_a_save_is_answered_however_many_checks_came_before(server, monkeypatch):
    monkeypatch.setattr(limits, "CHECKS", replace(limits.CHECKS, burst=1, per_minute=0.01))
    client = server.guest()
    assert [client.post(f"{API}/check", json=SHORT).status_code for _ in range(2)] == [200, 429]
    path = f"{API}/variants/{save(client)['id']}"
    assert ok(client.put(path, json=SHORT | {"revision": 1}))["revision"] == 2


def test_a_run_needs_no_wishes(server):
    client = server.guest()
    run = ok(client.post(f"{API}/variants/{save(client)['id']}/runs"))
    assert not ok(client.post(f"{API}/runs/{run['id']}/cancel"))["deep"]
    until(lambda: not lab_processes())


def test_a_run_compares_the_variant_with_the_standard_game(stored):
    owner = stored.guest()
    variant = save(owner, game="chiikai", name="<b>", options={"potion_heals": 9})
    run = wait(owner, ok(start(owner, variant, SMALL)), over)
    assert (run["status"], run["current"]) == ("done", True)
    assert any("Standard Chii-Kai" in verdict["headline"] for verdict in run["verdicts"])
    page = stored.client().get(f"{API}/runs/{run['id']}/report.html")
    assert "<h1>&lt;b&gt;</h1>" in page.text
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert json.loads(owner.get(f"{API}/runs/{run['id']}/report.json").text)["games"] == 12
    edit = {"game": "chiikai", "options": {"potion_heals": 8}, "revision": 1}
    assert not ok(owner.put(f"{API}/variants/{variant['id']}", json=edit))["runs"][0]["current"]


def test_runs_queue_and_cancel_while_tables_go_on(serve, sqlite_url, monkeypatch):
    monkeypatch.setattr(runs, "MOST_QUEUED", 2)
    server = serve(sqlite_url)
    first, second, third = (server.guest() for _ in range(3))
    variants = [save(client, options={}) for client in (first, second, third)]
    running = wait(first, ok(start(first, variants[0], ENDLESS)), playing)
    assert start(first, variants[0], SMALL).status_code == 409
    queued = ok(start(second, variants[1], ENDLESS))
    assert (queued["status"], queued["ahead"]) == ("queued", 1)
    assert start(third, variants[2], SMALL).status_code == 429
    assert start(third, variants[2], {"games": 10**6}).status_code == 422
    [process] = lab_processes()

    table = third.move(third.open(seats=("me", "search:20")))
    third.wait(table, lambda now: now["version"] >= 2)

    assert second.post(f"{API}/runs/{running['id']}/cancel").status_code == 403
    assert ok(first.post(f"{API}/runs/{running['id']}/cancel"))["status"] == "cancelled"
    wait(second, queued, lambda run: run["status"] == "running")
    assert not process.is_running()
    ok(second.delete(f"{API}/variants/{variants[1]['id']}"))
    until(lambda: not lab_processes())


def test_a_run_that_dies_or_overstays_fails_with_its_cause(serve, sqlite_url, monkeypatch):
    client = serve(sqlite_url).guest()
    variant = save(client, options={})
    run = wait(client, ok(start(client, variant, ENDLESS)), playing)
    lab_processes()[0].kill()
    assert "stopped unexpectedly" in wait(client, run, over)["error"]
    monkeypatch.setitem(lab_runner.MINUTES, True, 0)
    assert "took too long" in wait(client, ok(start(client, variant, ENDLESS)), over)["error"]


def test_a_run_outlives_a_stop_and_a_crash_of_its_server(serve, sqlite_url):
    server = serve(sqlite_url)
    client = server.guest()
    run = ok(start(client, save(client, options={}), ENDLESS))
    for crashed in (False, True):
        [process] = until(lab_processes)
        server.stop()
        assert not process.is_running()
        if crashed:
            with closing(Database(sqlite_url)) as database, database.transaction() as connection:
                connection.execute(update(lab_runs).values(status="running", total=0, beat_at=0))
        server = serve(sqlite_url)
    assert wait(server.client(), run, playing)["status"] == "running"
