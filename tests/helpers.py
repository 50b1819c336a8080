"""What many tests share."""

import os
import random
import subprocess
import sys
from pathlib import Path

import issen
from issen.core.dice import roll

ROOT = Path(__file__).parent.parent
TOYS = ROOT / "tests" / "toys"


def run_issen(*arguments, stdin="", env=None, cwd=None):
    return subprocess.run(
        [sys.executable, "-m", "issen", *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        cwd=cwd,
    )


def complaint(done):
    """The one line that bad input earns."""
    lines = [line for line in done.stderr.splitlines() if "running uncompiled" not in line]
    assert done.returncode == 2, done.stderr
    assert len(lines) == 1, done.stderr
    return lines[0]


def play_out(game, *names, seed=0, most_moves=100_000):
    """The last state and the moves of a game between bots. The last name fills the other seats."""
    bots = [
        issen.bot(names[min(seat, len(names) - 1)], seed * 9 + seat) for seat in range(game.seats)
    ]
    state, dice, moves = game.start(), random.Random(seed), []
    while state.seat is not None and len(moves) < most_moves:
        seat = state.seat
        moves.append(
            (seat, roll(state, dice) if seat == issen.CHANCE else bots[seat].choose(state))
        )
        state.play(moves[-1][1])
    return state, moves
