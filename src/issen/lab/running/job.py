"""One lab run in a process of its own, which gives way to every other and can be killed."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from dataclasses import dataclass
from typing import Any

import psutil

from issen.core.errors import IssenError
from issen.lab.inquiry import Request, Subject, examine
from issen.lab.output.folder import files
from issen.lab.running.runner import Runner
from issen.lab.running.workers import hire

_NEWS_SECONDS = 0.25


@dataclass(frozen=True)
class Progress:
    stage: str
    done: int = 0
    total: int = 0


@dataclass(frozen=True)
class Finished:
    files: dict[str, bytes]


@dataclass(frozen=True)
class Failed:
    cause: str


News = Progress | Finished | Failed


class Job:
    """Its methods may block for a moment, so a server calls them in a thread."""

    def __init__(
        self, subject: Subject, request: Request, against: Subject | None, jobs: int
    ) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe(duplex=False)
        self._process = context.Process(
            target=_work, args=(far_end, subject, request, against, jobs)
        )
        self._process.start()
        far_end.close()
        self._latest: News = Progress("Starting")
        self._lock = threading.Lock()

    def news(self) -> News:
        with self._lock:
            try:
                while isinstance(self._latest, Progress) and self._pipe.poll():
                    self._latest = self._pipe.recv()
            except (EOFError, OSError):
                self._latest = Failed("the lab's process stopped unexpectedly")
            return self._latest

    def stop(self) -> None:
        self._process.kill()
        with self._lock:
            self._process.join()
            self._pipe.close()


def _work(
    pipe: Any, subject: Subject, request: Request, against: Subject | None, jobs: int
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS)
    else:
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    told = 0.0

    def tell(stage: str, done: int, total: int) -> None:
        nonlocal told
        if done == 0 or time.monotonic() > told + _NEWS_SECONDS:
            pipe.send(Progress(stage, done, total))
            told = time.monotonic()

    try:
        with Runner(hire(jobs), tell) as runner:
            report = examine(runner, subject, request, against)
    except IssenError as error:
        pipe.send(Failed(str(error)))
        return
    tell("Writing the report", 0, 0)
    pipe.send(Finished(files(report)))


def _end_with_parent() -> None:
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(0)
