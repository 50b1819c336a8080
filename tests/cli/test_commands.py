import json
from importlib import metadata

import pytest

import issen
from tests.helpers import TOYS, complaint, run_issen


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "kantn"], "did you mean 'kantan'"),
        (["check", "kantan", "--set", "speed=warp"], "speed"),
        (["check", "kantan", "--set", "speed"], "key=value"),
        (["check", "kantan", "--games", "0"], "--games"),
        (["play", "kantan", "--bot", "hrad"], "did you mean 'hard'"),
        (["play", "kantan", "--seat", "2"], "seats 0 to 1"),
        (["replay", "nothing.json"], "nothing.json: cannot be read"),
        (["check", "kantn:ten-minutes"], "did you mean 'kantan'"),
        (["check", "breakthrough:short"], "there are none"),
        (["chek"], "chek"),
    ],
)
def test_bad_input_gives_one_line_and_status_2(arguments, cause):
    assert cause in complaint(run_issen(*arguments))


def test_a_game_played_in_the_terminal_can_be_replayed(tmp_path):
    record = tmp_path / "game.json"
    typed = "move a1 a2\nmoves yari ashigaru\nSpawn Yari Ashigaru E2\nend\nresign\n"
    done = run_issen("play", "kantan", "--bot", "search:5", "--record", record, stdin=typed)
    assert "Not allowed: you have no unit on a1" in done.stdout
    assert done.stdout.endswith("Red wins: Blue resigned.\n")
    told = run_issen("replay", record).stdout
    assert "Blue raises a yari ashigaru on e2." in told
    assert told.endswith("Red wins: Blue resigned.\n")
    assert json.loads(run_issen("replay", record, "--json").stdout)["ending"]["winner"] == 1


def test_the_terminal_keeps_a_bot_s_secret_and_saves_when_input_ends(tmp_path):
    record, game = tmp_path / "game.json", TOYS / "auction.py"
    done = run_issen("play", game, "--seat", "1", "--bot", "random", "--record", record)
    assert "First: bid" not in done.stdout
    assert len(issen.Record.read(record).moves) == 2
    assert "First: bid" in run_issen("replay", record, "--game", game).stdout


def test_check_reports_in_json_and_by_its_status(tmp_path):
    done = run_issen("check", TOYS / "noughts.py", "--games", "2", "--json")
    assert (done.returncode, json.loads(done.stdout)["ok"]) == (0, True)
    broken = tmp_path / "broken.py"
    broken.write_text((TOYS / "noughts.py").read_text().replace("== 9", "== 10"))
    done = run_issen("check", broken, "--games", "60")
    assert done.returncode == 1
    assert "a dead end" in done.stdout
    assert "Shortest moves found: mark" in done.stdout


def test_bench_counts_the_same_moves_compiled_or_not():
    arguments = ["bench", "breakthrough", "--simulations", "40", "--rounds", "1", "--json"]
    slow = run_issen(*arguments, env={"ISSEN_INTERPRETED": "1"})
    assert "running uncompiled" in slow.stderr
    here, there = json.loads(run_issen(*arguments).stdout), json.loads(slow.stdout)
    assert (here["compiled"], there["compiled"]) == (issen.COMPILED, False)
    assert here["uct"]["moves_played"] == there["uct"]["moves_played"] > 40


def test_bench_takes_a_game_that_always_has_secrets():
    done = run_issen("bench", TOYS / "auction.py", "--simulations", "10", "--rounds", "1", "--json")
    assert json.loads(done.stdout)["games"][0]["search_simulations_per_second"] > 0


def test_it_tells_its_version():
    assert run_issen("--version").stdout.startswith(f"issen {metadata.version('issen')} ")


@pytest.mark.parametrize("name", ["kantan:ten-minutes", "kouetsu", "sword-planet", "chiikai"])
def test_the_printed_options_are_a_variant_file_of_the_same_game(tmp_path, name):
    printed, game = run_issen("options", name).stdout, issen.load(name)
    (tmp_path / "mine.toml").write_text(printed, encoding="utf-8")
    assert json.dumps(issen.load(tmp_path / "mine.toml").resolved()) == json.dumps(game.resolved())
    assert all(f"# {key}: " in printed for key in game.resolved())
