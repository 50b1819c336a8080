"""A whole lab run as one call, for a server to hand to a worker."""

import time
from collections.abc import Callable
from dataclasses import dataclass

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


def report_files(
    tell: Callable[[Progress], None],
    subject: Subject,
    request: Request,
    against: Subject | None,
    jobs: int,
) -> dict[str, bytes]:
    told = 0.0

    def now_and_then(stage: str, done: int, total: int) -> None:
        nonlocal told
        if done == 0 or time.monotonic() > told + _NEWS_SECONDS:
            tell(Progress(stage, done, total))
            told = time.monotonic()

    with Runner(hire(jobs), now_and_then) as runner:
        report = examine(runner, subject, request, against)
    tell(Progress("Writing the report"))
    return files(report)
