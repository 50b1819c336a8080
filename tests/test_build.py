"""Compiling: no stale binary is used, a missing compiler is survived, and tuning is harmless."""

import importlib.util
import os
import random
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


SAMPLE = """
from librt.vecs import vec
from mypy_extensions import i64

def halved(number: i64) -> float:
    return float(number) / 2.0

def twice(number: i64) -> float:
    return halved(number) * 4.0

def pick(index: i64) -> i64:
    return vec[i64]([5, -113, 7])[index]
"""
BUILD = """
from pathlib import Path
from mypyc.build import mypycify
from setuptools import setup
from issen._native.tuning import tuned

extensions = mypycify(["sample.py"], opt_level="0")
source = Path(extensions[0].sources[0])
source.write_text(tuned(source.read_text()))
setup(ext_modules=extensions, script_args=["-q", "build_ext", "--inplace"])
"""


@pytest.mark.skipif(not issen.COMPILED or sys.platform != "linux", reason="nothing is tuned")
def test_tuned_code_gives_the_same_results(tmp_path):
    (tmp_path / "sample.py").write_text(SAMPLE)
    subprocess.run([sys.executable, "-c", BUILD], cwd=tmp_path, check=True)
    code = (tmp_path / "build" / "__native.c").read_text()
    # A new mypyc may write other C, which no rewrite would match.
    assert "= CPyFloat_FromTagged(" not in code
    assert "if (likely(cpy_r_r" in code and "__attribute__((cold))" in code
    spec = importlib.util.spec_from_file_location("sample", next(tmp_path.glob("sample.*.so")))
    sample = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sample)
    dice = random.Random(1)
    for number in (-226, -113, 2**63 - 1, -(2**63), *(dice.getrandbits(n) for n in range(64))):
        assert (sample.halved(number), sample.twice(number)) == (number / 2, number * 2.0)
    assert [sample.pick(index) for index in (0, 1, -1)] == [5, -113, 7]
    with pytest.raises(IndexError):
        sample.pick(3)
