"""Compiling: a stale binary is never used, and a missing compiler is survived."""

import os
import shutil
import subprocess
import sys

import pytest

import issen
from tests.helpers import ROOT

REPORT = """
import issen
state = issen.load("breakthrough").start()
state.play(issen.bot("search:5").choose(state))
print(issen.COMPILED, state.reason())
"""


def report(folder):
    env = os.environ | {"PYTHONPATH": str(folder)}
    return subprocess.check_output([sys.executable, "-c", REPORT], env=env, text=True).strip()


@pytest.mark.skipif(not issen.COMPILED, reason="there is no binary to go stale")
def test_an_edit_takes_effect_at_once(tmp_path):
    shutil.copytree(issen.__path__[0], tmp_path / "issen")
    assert report(tmp_path) == "True a piece reached the far rank"
    rules = tmp_path / "issen" / "games" / "breakthrough" / "rules" / "state.py"
    rules.write_text(rules.read_text().replace("a piece reached", "an edit reached"))
    assert report(tmp_path) == "False an edit reached the far rank"


def test_it_builds_and_runs_when_the_compiler_fails(tmp_path):
    binaries = shutil.ignore_patterns("*.so", "*.pyd", "sources.json", "__pycache__")
    shutil.copytree(ROOT / "src" / "issen", tmp_path / "src" / "issen", ignore=binaries)
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    env = os.environ | {"CC": "no-such-compiler", "ISSEN_QUICK_BUILD": "breakthrough"}
    env.pop("ISSEN_REQUIRE_COMPILED", None)
    command = [sys.executable, "setup.py", "-q", "build", "--build-lib", "built"]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "will be slower" in done.stderr
    assert report(tmp_path / "built").startswith("False")
