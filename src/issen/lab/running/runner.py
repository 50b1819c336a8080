"""Hands games to workers, and gives back their outcomes in order, however they finished."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, wait
from dataclasses import dataclass

from issen.core.errors import IssenError
from issen.lab.running.batch import Batch, Outcome
from issen.lab.running.journal import Journal
from issen.lab.running.sources import Sources
from issen.lab.running.supervisor import WorkerDied
from issen.lab.running.workers import Played, Workers, finished

Progress = Callable[[str, int, int], None]
"""Is told what is being played, how many of its games are done, and how many it has."""

Order = tuple[Batch, range]

_TASK_SECONDS = 0.25
_MOST_GAMES_A_TASK = 200
_MOST_DEATHS = 5
# Finished tasks wait for a slow one before them. This many a worker bounds their memory.
_MOST_WAITING = 8


@dataclass
class _Task:
    order: int
    indices: range
    played: Played
    key: str
    """Where the journal is to keep it. Empty if it needs no keeping."""
    deaths: int = 0


class Runner:
    def __init__(
        self, workers: Workers, progress: Progress | None = None, journal: Journal | None = None
    ) -> None:
        self._workers = workers
        self._journal = journal
        self._sources = Sources()
        self._show = progress or (lambda title, done, total: None)
        self.gauge: Callable[[], int] | None = None
        """The percentage of a whole run that is done, to be shown in place of a batch's games."""
        self.games = 0
        """How many outcomes it has given."""
        self.resumed = 0
        """How many of them came from the journal."""

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *exception: object) -> None:
        self._workers.close()

    def play(self, title: str, orders: Sequence[Order]) -> Iterator[tuple[int, Outcome]]:
        """Every outcome with the number of its order, by order and then by index."""
        done, total = 0, sum(len(indices) for _, indices in orders)
        self._progress(title, done, total)
        pace: dict[int, float] = {}
        unstarted = self._tasks(orders, pace)
        queue: deque[_Task] = deque()
        while True:
            self._fill(queue, unstarted)
            if not queue:
                return
            task = queue[0]
            if not task.played.done():
                busy = [other.played for other in queue if not other.played.done()]
                # Windows delivers Ctrl-C only between waits.
                wait(busy, timeout=0.5, return_when=FIRST_COMPLETED)
            elif isinstance(task.played.exception(), WorkerDied):
                self._replay_lost(queue, orders)
            else:
                self._sources.check()
                outcomes, seconds = queue.popleft().played.result()
                if seconds:
                    pace[task.order] = seconds / len(outcomes)
                if self._journal and task.key:
                    self._journal.keep(task.key, outcomes)
                yield from ((task.order, outcome) for outcome in outcomes)
                done += len(outcomes)
                self.games += len(outcomes)
                self._progress(title, done, total)

    def _progress(self, title: str, done: int, total: int) -> None:
        self._show(title, *((self.gauge(), 100) if self.gauge else (done, total)))

    def _tasks(self, orders: Sequence[Order], pace: dict[int, float]) -> Iterator[_Task]:
        """Starts a task each time it is asked, sized by the seconds that a game has taken."""
        for order, (batch, left) in enumerate(orders):
            self._sources.watch(batch)
            key = self._sources.key(batch) if self._journal and batch.key() else ""
            while self._journal and (kept := self._journal.read(key, left[:_MOST_GAMES_A_TASK])):
                indices, left = left[: len(kept)], left[len(kept) :]
                self.resumed += len(kept)
                yield _Task(order, indices, finished(kept, 0.0), "")
            while left:
                size = int(_TASK_SECONDS / max(pace.get(order, _TASK_SECONDS), 1e-6))
                size = max(1, min(size, _MOST_GAMES_A_TASK))
                indices, left = left[:size], left[size:]
                yield _Task(order, indices, self._workers.submit(batch, indices), key)

    def _fill(self, queue: deque[_Task], unstarted: Iterator[_Task]) -> None:
        capacity = self._workers.capacity()
        busy = sum(not task.played.done() for task in queue)
        while busy < capacity and len(queue) < capacity * _MOST_WAITING:
            if (queue and queue[0].played.done()) or (task := next(unstarted, None)) is None:
                return
            queue.append(task)
            busy += 1

    def _replay_lost(self, queue: deque[_Task], orders: Sequence[Order]) -> None:
        queue[0].deaths += 1
        if queue[0].deaths == _MOST_DEATHS:
            raise IssenError(
                f"a worker died {_MOST_DEATHS} times near game {queue[0].indices[0] + 1}:"
                " the game or a bot crashes Python, or runs out of memory"
            )
        for task in queue:
            if task.played.done() and isinstance(task.played.exception(), WorkerDied):
                task.played = self._workers.submit(orders[task.order][0], task.indices)
