"""What the lab's tests share."""

import json
import subprocess
import sys
import time
from pathlib import Path

import issen
from issen.lab.inquiry import Request, Subject, examine
from issen.lab.running.runner import Runner
from issen.lab.running.workers import ThisProcess

RACE = Path(__file__).with_name("race.py")
ISSEN = [sys.executable, "-m", "issen"]


def runner():
    return Runner(ThisProcess())


def report_on(game, bot, games, seed=0, **request):
    return examine(
        runner(), Subject(game.title, game), Request("issen lab", bot, games, seed, **request)
    )


def verdicts(report, topic):
    return [verdict for verdict in report.verdicts if verdict.topic == topic]


def race(**options):
    if "steeds" in options:
        options["steeds"] |= {"_replace": True}
    return issen.load(RACE, **options)


def command(*words):
    return subprocess.run([*ISSEN, *map(str, words)], capture_output=True, encoding="utf-8")


def in_process(capsys, *words):
    """A command's JSON, without the cost of starting Python."""
    from issen.cli import build_app

    build_app()([*map(str, words), "--json"], standalone_mode=False)
    return json.loads(capsys.readouterr().out)


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return found
