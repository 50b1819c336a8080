"""`issen serve`, the games that it offers, and the programs that use it."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import issen
from issen.cli.commands.serve import invite_room
from issen.core.rulebook import rulebook_html
from issen.server import hosting
from issen.server.catalogue import Catalogue
from issen.server.database import Database
from tests.server.harness import PATIENCE, TOYS, Client, finished, ok, refusal

ROOT = Path(__file__).parents[2]


def run(*arguments):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=2 * PATIENCE,
        env=os.environ | {"no_proxy": "127.0.0.1"},
    )


@contextmanager
def serving(*flags, **environment):
    """`issen serve` itself, and its address."""
    command = [sys.executable, "-m", "issen", "serve", "--port", "0", *map(str, flags)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | environment, **pipes) as process:
        try:
            line = process.stdout.readline()
            assert line.startswith("Issen is at http://127.0.0.1:"), line or process.stderr.read()
            yield process, line.split()[-1]
        finally:
            process.kill()


@pytest.fixture
def chosen(sqlite_url, tmp_path):
    """A guest of a host who has chosen games and variants."""
    folder = tmp_path / "variants"
    folder.mkdir()
    (folder / "Slow.toml.txt").write_text(
        'game = "kantan"\nspeed = "slow"\n[about]\nname = "Crawl"'
    )
    (folder / "other.toml").write_text('game = "navy"')
    (folder / "notes.md").write_text("Not a variant")
    flags = ["--game", "kantan", "--game", TOYS / "noughts.py", "--variants", folder]
    with serving("--db", sqlite_url, *flags) as (_, url), Client(url) as me:
        ok(me.post("/api/players"))
        yield me


def test_the_host_chooses_games_and_variants(chosen):
    me = chosen
    kantan, noughts = ok(me.get("/api/games"))["games"]
    assert (kantan["id"], noughts["id"]) == ("kantan", "noughts")
    assert "slow" in [preset["id"] for preset in kantan["presets"]]
    table = me.open("kantan", variant="slow")
    assert table["variant"] == me.open("kantan:slow")["variant"] == me.open("slow")["variant"]
    assert table["variant"] == "Crawl"
    assert ok(me.get(f"/api/tables/{table['id']}/options"))["options"]["speed"] == "slow"
    refusal(me.post("/api/tables", json={"game": "navy", "seats": ["me", "me"]}), 422)
    me.wait(me.open("noughts", ["random", "search:10"]), finished)


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is moved by XDG_DATA_HOME")
def test_a_bare_start_uses_the_data_folder_says_if_it_is_slow_and_stops_cleanly(tmp_path):
    with serving(XDG_DATA_HOME=str(tmp_path), ISSEN_INTERPRETED="1", ISSEN_DB="") as (process, _):
        process.send_signal(signal.SIGINT)
        _, notes = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0 and "uncompiled" in notes and "Traceback" not in notes
    assert [path.name for path in (tmp_path / "issen").iterdir()] == ["issen.db"]


def test_a_port_in_use_is_passed_over_or_named(sqlite_url):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("-m", "issen", "serve", "--port", port, "--db", sqlite_url)
        with hosting.listen("127.0.0.1", range(port, port + 20)) as other:
            assert other.getsockname()[1] > port
    assert done.returncode == 2 and f"port {port} is in use" in done.stderr


def test_bad_settings_name_their_cause(tmp_path):
    (tmp_path / "notes.db").write_text("This is no database. " * 100)
    (tmp_path / "broken.toml").write_text('game = "kantan"\nsped = 1')
    for start, cause in [
        (lambda: Database("mysql://localhost/issen"), "sqlite:///PATH"),
        (lambda: Database("sqlite://"), "sqlite:///PATH"),
        (lambda: Database(str(tmp_path / "notes.db")), "not a database"),
        (lambda: Catalogue(["kanten"]), "did you mean 'kantan'"),
        (lambda: Catalogue(variants=tmp_path), "broken.toml.*did you mean 'speed'"),
        (lambda: Catalogue(variants=tmp_path / "missing"), "cannot be read"),
    ]:
        with pytest.raises(issen.IssenError, match=cause):
            start()


def test_the_room_gets_an_address_and_a_qr_code(capsys):
    invite_room(["192.168.1.20", "10.0.0.5"], 8000)
    first, *code, last = capsys.readouterr().out.splitlines()
    assert first.endswith("http://192.168.1.20:8000") and last.endswith("http://10.0.0.5:8000")
    assert len(code) >= 13 and "█" in code[0]


@pytest.mark.parametrize("game", issen.games())
def test_each_game_is_described_and_its_files_are_served(server, game):
    client = server.client()
    details = ok(client.get(f"/api/games/{game}"))
    assert details["defaults"] == issen.load(game).resolved()
    for preset in details["presets"]:
        checked = ok(client.post(f"/api/games/{game}/options", json={"options": preset["options"]}))
        assert checked == {key: preset[key] for key in ("options", "seat_names")}
    pictures = re.findall('src="(.+?)"', ok(client.get(f"/api/games/{game}/rulebook"))["html"])
    for path in [*pictures, *(f"/games/{game}/{name}" for name in details["files"])]:
        assert client.get(path).status_code == 200, path


def test_a_rulebook_has_labelled_marks_and_no_html_of_its_own():
    html = rulebook_html("toy", "<script>x</script> **[R]** [N] ![Map](map.svg)\n\n|a|\n|-:|\n|1|")
    assert "<script>" not in html and "style=" not in html
    assert ">Ruling</span>" in html and ">New</span>" in html and 'src="/games/toy/map.svg"' in html


def test_the_example_program_plays_at_an_online_table(server):
    host = server.guest()
    table = host.open("auction", ["random", "open"])
    done = run(ROOT / "examples" / "online_bot.py", f"{server.url}/tables/{table['id']}")
    result = host.table(table)["result"]
    verdict = {None: "Drawn", 0: "Lost", 1: "Won"}[result["winner"]]
    assert done.stdout.splitlines()[-1] == f"{verdict}: {result['reason']}", done.stderr


def test_the_example_program_says_why_it_cannot_play(server):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for address, cause in [
            (f"http://127.0.0.1:{deaf.getsockname()[1]}", "Cannot reach"),
            (server.url.removeprefix("http://"), "http://127.0.0.1:8000/tables/ID"),
            (f"{server.url}/tables/typo", "Refused: there is no such table"),
        ]:
            done = run(ROOT / "examples" / "online_bot.py", address)
            assert done.returncode == 1 and cause in done.stderr and "Traceback" not in done.stderr


def test_a_monitor_may_ask_for_the_head_alone(server):
    assert server.client().head("/healthz").status_code == 200


def test_the_load_script_counts_every_move():
    sizes = ["--tables", 5, "--seconds", 4, "--idle-moves", 4, "--long-game", 4]
    done = run(ROOT / "scripts" / "load.py", *sizes)
    assert done.returncode == 0, done.stderr
    figures = json.loads(done.stdout)
    assert figures["moves"] == 10 and figures["long_game"]["late_to_early"] > 0
