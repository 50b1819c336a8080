"""A user's own game: `issen new`, the tutorial, and an installed package."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

import issen
from tests.helpers import ROOT, TOYS, complaint, run_issen


def test_a_new_game_passes_its_own_tests_and_can_be_solved(tmp_path):
    assert run_issen("new", "Border Raid", cwd=tmp_path).returncode == 0
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "4 passed" in done.stdout
    odds = run_issen("odds", "border_raid.py", "--set", "goal=2", "--json", cwd=tmp_path)
    assert json.loads(odds.stdout)["wins"] == pytest.approx([6 / 7, 1 / 7])
    assert "exists already" in complaint(run_issen("new", "border-raid", cwd=tmp_path))


@pytest.mark.parametrize("name", ["../up", "9lives", "kantan", "random", "", 'a"b'])
def test_an_unusable_name_writes_nothing(tmp_path, name):
    complaint(run_issen("new", name, cwd=tmp_path))
    assert list(tmp_path.iterdir()) == []


def test_an_installed_package_registers_a_game(tmp_path):
    shutil.copy(TOYS / "noughts.py", tmp_path / "my_games.py")
    details = tmp_path / "my_games-1.dist-info"
    details.mkdir()
    (details / "METADATA").write_text("Metadata-Version: 2.1\nName: my-games\nVersion: 1\n")
    (details / "entry_points.txt").write_text("[issen.games]\noxo = my_games:Noughts\n")
    env = {"PYTHONPATH": os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])}
    arguments = ["--bots", "uct:20", "random", "--games", "4", "--jobs", "2", "--json"]
    assert json.loads(run_issen("match", "oxo", *arguments, env=env).stdout)["games"] == 4


TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
HILLTOP = (ROOT / "examples" / "hilltop.py").read_text(encoding="utf-8")


def test_the_tutorial_s_code_is_its_example_and_is_under_100_lines():
    blocks = re.findall(r"```python\n(.*?)```", TUTORIAL, re.DOTALL)
    lines = [line for block in blocks for line in block.splitlines() if line]
    assert lines == [line for line in HILLTOP.splitlines()[1:] if line]
    assert len(HILLTOP.splitlines()) < 100


def test_the_tutorial_s_lab_finds_the_imbalance_and_then_finds_it_mended(tmp_path):
    (tmp_path / "hilltop.py").write_text(HILLTOP, encoding="utf-8")
    commands = re.findall(r"^issen (check .*|lab .*)$", TUTORIAL, re.MULTILINE)
    checked, *runs = (run_issen(*shlex.split(line), "--json", cwd=tmp_path) for line in commands)
    assert json.loads(checked.stdout)["ok"]
    before, after = (json.loads(run.stdout) for run in runs)
    assert before["wins"][0] > 0.65 * before["games"]
    assert all(0.4 < wins / after["games"] < 0.6 for wins in after["wins"])


NOUGHTS = (TOYS / "noughts.py").read_text(encoding="utf-8")
TURN = "self.seat = 1 - seat"
MATCH = "match mine.py --bots random random --games 2 --jobs"


@pytest.mark.parametrize("command", [f"{MATCH} 2", "odds mine.py", "play mine.py --seat 1"])
def test_a_crash_in_a_game_gets_one_line_with_its_place(tmp_path, command):
    (tmp_path / "mine.py").write_text(NOUGHTS.replace(TURN, "self.seat = 1 // 0"))
    line = complaint(run_issen(*command.split(), cwd=tmp_path))
    assert re.search(r"mine\.py, line 28: ZeroDivisionError.*issen check", line)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("bots.py", "name the bot's class too"),
        ("bots.py:Rash", r"bots\.py, line 2: IndexError"),
        ("bots.py:Needy", r"bots\.py: TypeError.*depth"),
    ],
)
def test_a_broken_bot_gets_one_line(tmp_path, name, cause):
    (tmp_path / "bots.py").write_text(
        "class Rash:\n    def choose(self, state): return state.moves()[99]\n"
        "class Needy(Rash):\n    def __init__(self, depth): pass\n"
    )
    with pytest.raises(issen.IssenError, match=cause):
        issen.bot(str(tmp_path / name)).choose(issen.load("breakthrough").start())


@pytest.mark.parametrize("command", [f"{MATCH} 1", "odds mine.py", "check mine.py --games 1"])
def test_what_a_game_prints_stays_out_of_the_json(tmp_path, command):
    (tmp_path / "mine.py").write_text(NOUGHTS.replace(TURN, f"{TURN}; print('here')"))
    done = run_issen(*command.split(), "--json", cwd=tmp_path)
    assert json.loads(done.stdout)["game"] == "mine"
    assert "here" in done.stderr


def test_its_table_marks_landmarks_and_gives_each_seat_its_own_figures():
    game = issen.load(ROOT / "examples" / "hilltop.py", head_start=2)
    screen = game.screen
    marked = [cell["name"] for cell in screen.layout()["cells"] if "terrain" in cell]
    assert marked == ["c3, the hill"]
    panels = {panel["title"]: panel["rows"] for panel in screen.scene(game.start(), 0)["panels"]}
    assert panels == {
        "South": [("Points won", "0")],
        "North": [("Points won", "2")],
        "The game": [("Turns", "0")],
    }


def test_the_options_of_its_variant_still_name_its_file(tmp_path):
    (tmp_path / "hilltop.py").write_text(HILLTOP, encoding="utf-8")
    (tmp_path / "short.toml").write_text('game = "hilltop.py"\ngoal = 2\n')
    (tmp_path / "mine.toml").write_text(run_issen("options", "short.toml", cwd=tmp_path).stdout)
    assert issen.load(tmp_path / "mine.toml").options.goal == 2
