"""Interrupts lab runs and kills their workers at random moments, and counts the hangs.

    python scripts/torment_workers.py --rounds 200

It sends signals to process groups, so it does not run on Windows.
"""

import argparse
import multiprocessing
import os
import random
import signal
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection

import issen
from issen.lab.running.batch import Batch, Outcome, Player, play
from issen.lab.running.runner import Runner
from issen.lab.running.workers import Pool

PATIENCE = 60.0
"""Seconds after which a run counts as hung."""
INTERRUPTED = 130


def batch() -> Batch:
    """Quick games with long answers, so that the workers are often in mid-message."""
    return Batch(issen.load("breakthrough"), (Player("random"),), 1, keep_moves=True)


def endless_run(pipe: Connection, until_a_game: bool) -> None:
    os.setsid()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    try:
        with Runner(Pool(2)) as runner:
            if not until_a_game:
                pipe.send(None)
            for _, outcome in runner.play("", [(batch(), range(10**9))]):
                if until_a_game and outcome.index == 0:
                    pipe.send(None)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def interruption_ends_the_run(chance: random.Random) -> bool:
    """Ctrl-C, as a terminal sends it. One in four comes while the workers are still starting."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["issen.lab.running.runner"])
    pipe, far_end = context.Pipe(duplex=False)
    run = context.Process(target=endless_run, args=(far_end, chance.random() < 0.75))
    run.start()
    assert run.pid is not None
    try:
        if pipe.poll(PATIENCE):
            time.sleep(chance.uniform(0, 0.1))
            os.killpg(run.pid, signal.SIGINT)
            run.join(PATIENCE)
        return run.exitcode == INTERRUPTED
    finally:
        if run.is_alive():
            os.killpg(run.pid, signal.SIGKILL)


def kills_survived(rounds: int, chance: random.Random) -> int:
    """Kills a worker of one run again and again. After each, the right games must still come."""
    games, latest, over = batch(), list[Outcome](), threading.Event()
    others = set(multiprocessing.active_children())

    def run() -> None:
        with Runner(Pool(2)) as runner:
            for index, (_, outcome) in enumerate(runner.play("", [(games, range(10**9))])):
                if over.is_set() or outcome.index != index:
                    return
                latest[:] = [outcome]

    def goes_on() -> bool:
        latest.clear()
        deadline = time.monotonic() + PATIENCE
        while not latest and time.monotonic() < deadline:
            time.sleep(0.01)
        return any(_same(outcome, play(games, outcome.index)) for outcome in latest[:])

    def workers() -> list[multiprocessing.process.BaseProcess]:
        return sorted(set(multiprocessing.active_children()) - others, key=lambda each: each.name)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    survived = 0
    while goes_on() and survived < rounds:
        time.sleep(chance.uniform(0, 0.1))
        with suppress(IndexError):  # both may be between lives
            victim = chance.choice(workers())
            victim.kill()
            victim.join()
            survived += goes_on()
    over.set()
    thread.join(PATIENCE)
    return 0 if thread.is_alive() else survived


def _same(one: Outcome, other: Outcome) -> bool:
    return replace(one, seconds=[]) == replace(other, seconds=[])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    chance = random.Random(asked.seed)
    ended = sum(interruption_ends_the_run(chance) for _ in range(asked.rounds))
    print(f"{ended} of {asked.rounds} interruptions ended the run", flush=True)
    survived = kills_survived(asked.rounds, chance)
    print(f"{survived} of {asked.rounds} kills lost no game")
    sys.exit(min(ended, survived) < asked.rounds)


if __name__ == "__main__":
    main()
