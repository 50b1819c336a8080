"""Whether a seed gives the same game in other processes: under other hash seeds, and uncompiled."""

import os
import pickle
import subprocess
import sys
from itertools import takewhile
from typing import Any

from issen.ai.bots.names import bot
from issen.core.game import Game

_MOVES = 120
_SEARCHED = (2, 25, 60)


def transcript(game: Game[Any]) -> list[str]:
    """Random moves, and now and then one by the search."""
    state, moves = game.start(), list[str]()
    careless, careful = bot("random", seed=1), bot("search:6", seed=1)
    while state.seat is not None and len(moves) < _MOVES:
        moves.append((careful if len(moves) in _SEARCHED else careless).choose(state))
        state.play(moves[-1])
    return moves


def first_difference(game: Game[Any]) -> list[str] | None:
    """The moves up to the first one on which the processes disagree, if there is one."""
    here = transcript(game)
    for changes in ({"PYTHONHASHSEED": "1"}, {"PYTHONHASHSEED": "2", "ISSEN_INTERPRETED": "1"}):
        done = subprocess.run(
            [sys.executable, "-m", __name__],
            input=pickle.dumps(game),
            capture_output=True,
            env=os.environ | changes,
        )
        if done.returncode:
            raise RuntimeError(done.stderr.decode(errors="replace").strip().splitlines()[-1])
        there = pickle.loads(done.stdout)
        if there != here:
            alike = takewhile(lambda pair: pair[0] == pair[1], zip(here, there, strict=False))
            return [move for move, _ in alike]
    return None


if __name__ == "__main__":
    output, sys.stdout = sys.stdout.buffer, sys.stderr  # an author's game may print
    output.write(pickle.dumps(transcript(pickle.load(sys.stdin.buffer))))
