"""A worker may die at any moment, and nothing waits for it."""

import gc
import multiprocessing
import operator
import os
import signal
import struct
import subprocess
import sys
import time
from multiprocessing.connection import Connection
from pathlib import Path

import pytest

import issen
from issen.lab.running.supervisor import Supervisor, TooSlow, WorkerDied, WorkerFailed
from tests.lab.helpers import until

PATIENCE = 120
posix = pytest.mark.skipif(os.name == "nt", reason="needs signals and file descriptors")


@pytest.fixture
def supervisor():
    yield (made := Supervisor())
    made.close()


def call(supervisor, *words, **limits):
    return supervisor.submit(*words, **limits).result(PATIENCE)


def die_in_mid_message(leave_a_child):
    if leave_a_child and os.fork() == 0:
        while leave_a_child.exists():
            time.sleep(0.05)
        os._exit(0)
    [pipe] = [each for each in gc.get_objects() if isinstance(each, Connection)]
    os.write(pipe.fileno(), struct.pack("!i", 1000) + b"only the start")
    os.kill(os.getpid(), signal.SIGKILL)


def count_aloud(tell, to):
    for number in range(to):
        tell(number)
    return "done"


def ask_a_worker_of_its_own():
    inner = Supervisor()
    try:
        return call(inner, os.getppid) == os.getpid()
    finally:
        inner.close()


def test_a_call_that_raises_keeps_its_worker(supervisor):
    first = call(supervisor, os.getpid)
    with pytest.raises(WorkerFailed, match="ZeroDivisionError"):
        call(supervisor, operator.truediv, 1, 0)
    with pytest.raises(issen.BadOptions, match="unknown bot"):
        call(supervisor, issen.bot, "nobody")
    with pytest.raises(WorkerFailed, match="pickle"):
        call(supervisor, memoryview, b"no answer like this can be sent")
    assert call(supervisor, os.getpid) == first != os.getpid()


def test_a_worker_is_started_again_after_it_dies_or_is_too_slow(supervisor):
    with pytest.raises(TooSlow):
        call(supervisor, time.sleep, 600, seconds=0.01)
    with pytest.raises(WorkerDied):
        call(supervisor, os._exit, 1)
    assert call(supervisor, operator.add, 1, 2) == 3


def test_a_limit_on_processor_time_counts_no_waiting(supervisor):
    assert call(supervisor, time.sleep, 0.3, processor_seconds=0.1) is None
    with pytest.raises(TooSlow):
        call(supervisor, sum, range(10**18), processor_seconds=0.1)


@posix
@pytest.mark.parametrize("forks", [False, True])
def test_a_death_in_mid_message_fails_only_that_call(supervisor, tmp_path, forks):
    (alive := tmp_path / "alive").touch()
    dying = supervisor.submit(die_in_mid_message, forks and alive)
    after = supervisor.submit(operator.add, 1, 2)
    try:
        assert isinstance(dying.exception(PATIENCE), WorkerDied)
    finally:
        alive.unlink()
    assert after.result(PATIENCE) == 3


def test_news_comes_before_the_answer_and_a_worker_may_have_workers(supervisor):
    heard = []
    assert call(supervisor, count_aloud, 3, on_news=heard.append) == "done"
    assert heard == [0, 1, 2]
    assert call(supervisor, ask_a_worker_of_its_own)


def test_closing_fails_every_call_and_leaves_no_process(supervisor):
    others = set(multiprocessing.active_children())
    calls = [supervisor.submit(time.sleep, 600) for _ in range(3)]
    until(lambda: set(multiprocessing.active_children()) - others)
    supervisor.close()
    calls.append(supervisor.submit(time.sleep, 600))
    assert all(isinstance(each.exception(PATIENCE), WorkerDied) for each in calls)
    assert set(multiprocessing.active_children()) <= others


@posix
def test_a_few_rounds_of_interruptions_and_kills():
    script = Path(__file__).parents[2] / "scripts" / "torment_workers.py"
    done = subprocess.run(
        [sys.executable, script, "--rounds", "3"], capture_output=True, text=True, timeout=400
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count("3 of 3") == 2
