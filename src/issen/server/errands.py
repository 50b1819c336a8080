"""Work whose cost a user chooses. It runs in another process, which is killed if it overstays.

A thread would not do: it shares the interpreter with every table, and cannot be stopped.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from issen.lab.running.supervisor import TooSlow, WorkerDied
from issen.server.refusal import Refusal
from issen.server.workers import Workers

log = logging.getLogger("issen.server")

T = TypeVar("T")

_LONGEST_WAIT = 180.0
_WORKERS_A_KIND = 2
"""An owner has one at a time, so no owner can keep another waiting."""


@dataclass(frozen=True)
class Kind:
    """Each has workers of its own, so that a quick errand never waits behind a slow kind."""

    what: str
    seconds: float
    """Of processor time, so that a busy machine refuses nothing that a quiet one allows."""


CHECKING = Kind("checking these options", 5)
DRAWING = Kind("drawing this position", 5)
REPLAYING = Kind("replaying this game", 30)
REVIEWING = Kind("reviewing this game", 30)


class OverBudget(Refusal):
    def __init__(self, kind: Kind) -> None:
        super().__init__(422, f"{kind.what} takes longer than the limit of {kind.seconds:g} s")


class Errands:
    def __init__(self) -> None:
        self._workers: dict[Kind, Workers] = {}

    async def run(self, kind: Kind, owner: str, function: Callable[..., T], *arguments: Any) -> T:
        """Raises the function's own `IssenError`, or `OverBudget`."""
        if kind not in self._workers:
            self._workers[kind] = Workers(_WORKERS_A_KIND)
        workers = self._workers[kind]
        async with workers.place(owner), workers.lease() as worker:
            for _ in range(2):
                try:
                    return await worker.call(
                        function, *arguments, seconds=_LONGEST_WAIT, processor_seconds=kind.seconds
                    )
                except TooSlow:
                    raise OverBudget(kind) from None
                except WorkerDied:
                    log.warning("a worker died while %s", kind.what)
        raise Refusal(503, f"{kind.what} failed: try again", 5)

    def close(self) -> None:
        for workers in self._workers.values():
            workers.close()
