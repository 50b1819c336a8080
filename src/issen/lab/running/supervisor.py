"""Runs calls in worker processes, any of which may die at any moment.

The standard library's pools, loky and Pebble all give their workers one pipe to share, under a
lock. A worker that dies while it writes leaves half a message there, and the reader waits for the
rest for ever. Here each worker has a pipe of its own, whose far end closes when it dies.
"""

import importlib
import math
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any, Literal, TypeVar

import psutil

from issen.core.errors import IssenError

T = TypeVar("T")

Priority = Literal["normal", "low", "idle"]

_GLANCE = 0.02
"""The fewest seconds between two looks at a call's limits."""


class WorkerFailed(Exception):
    """A call gave no answer. If it raised, the message is its traceback."""


class WorkerDied(WorkerFailed):
    pass


class TooSlow(WorkerFailed):
    """The worker was killed because the call ran out of time."""


@dataclass(frozen=True)
class _Call:
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    seconds: float | None
    processor_seconds: float | None
    on_news: Callable[[Any], None] | None
    future: Future[Any]


class Supervisor:
    """Each of its workers is started when it is first needed, and again after it has died."""

    def __init__(self, count: int = 1, priority: Priority = "normal") -> None:
        self._calls: SimpleQueue[_Call | None] = SimpleQueue()
        self._workers = [_Worker(priority) for _ in range(count)]
        self._closed = False
        for worker in self._workers:
            # Ctrl-C can leave a future's lock held, so nothing may ever wait for these threads.
            threading.Thread(target=self._feed, args=(worker,), daemon=True).start()

    def submit(
        self,
        function: Callable[..., T],
        *arguments: Any,
        seconds: float | None = None,
        processor_seconds: float | None = None,
        on_news: Callable[[Any], None] | None = None,
    ) -> Future[T]:
        """The future fails with the `IssenError` that the call raised, or with `WorkerFailed`.

        Of the two limits, `processor_seconds` does not count the time that a busy machine takes.
        With `on_news`, the function's first argument is a callable that reports to it.
        """
        future: Future[T] = Future()
        if self._closed:
            future.set_exception(WorkerDied("the workers have been stopped"))
        else:
            self._calls.put(_Call(function, arguments, seconds, processor_seconds, on_news, future))
        return future

    def close(self) -> None:
        """Kills every worker. Unfinished calls fail."""
        self._closed = True
        for worker in self._workers:
            worker.retire()
            self._calls.put(None)

    def _feed(self, worker: "_Worker") -> None:
        while call := self._calls.get():
            if call.future.set_running_or_notify_cancel():
                try:
                    call.future.set_result(worker.answer(call))
                except Exception as error:
                    call.future.set_exception(error)
        worker.discard()


class _Worker:
    """One process and its pipe. Only `retire` may be called from a second thread."""

    def __init__(self, priority: Priority) -> None:
        self._priority = priority
        self._lock = threading.Lock()
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._imported: set[str] = set()
        self._retired = False

    def answer(self, call: _Call) -> Any:
        request = pickle.dumps((call.function, call.arguments, call.on_news is not None))
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._import(getattr(call.function, "__module__", None) or "builtins")
            left = self._countdown(call)
            self._pipe.send_bytes(request)
            kind, content = self._receive(left)
            while call.on_news and kind == "news":
                if left() <= 0:
                    raise TooSlow("no answer in time")
                call.on_news(content)
                kind, content = self._receive(left)
        except Exception as error:
            self.discard()  # its pipe may hold the rest of an answer
            if isinstance(error, EOFError | OSError | psutil.Error):
                raise WorkerDied("the worker died") from error
            raise
        if kind == "error":
            raise content
        return content

    def retire(self) -> None:
        self._retired = True
        self._kill()

    def discard(self) -> None:
        self._kill()
        if self._pipe is not None:
            self._pipe.close()
        self._process = self._pipe = None
        self._imported.clear()

    def _kill(self) -> None:
        with self._lock:
            if (process := self._process) is not None:
                process.kill()
                process.join()

    def _start(self) -> None:
        self.discard()
        context = multiprocessing.get_context("spawn")
        with self._lock:
            if self._retired:
                raise WorkerDied("the workers have been stopped")
            self._pipe, far_end = context.Pipe()
            with far_end:
                process = context.Process(
                    target=_serve, args=(far_end, self._priority), daemon=True
                )
                _hide_ctrl_c_from_children()
                process.start()
            self._process = process
        self._receive()

    def _import(self, module: str) -> None:
        """Like the start, this does not count against a call's time."""
        if module not in self._imported:
            self._pipe.send((_preload, (module,), False))
            self._receive()
            self._imported.add(module)

    def _countdown(self, call: _Call) -> Callable[[], float]:
        """Gives the seconds for which the call is sure to stay within its limits."""
        deadline = time.monotonic() + (math.inf if call.seconds is None else call.seconds)
        if call.processor_seconds is None:
            return lambda: deadline - time.monotonic()
        assert self._process is not None
        process = psutil.Process(self._process.pid)
        most = sum(process.cpu_times()[:2]) + call.processor_seconds
        return lambda: min(deadline - time.monotonic(), most - sum(process.cpu_times()[:2]))

    def _receive(self, left: Callable[[], float] = lambda: math.inf) -> Any:
        assert self._process is not None
        # On Windows, the far end stays open if the worker dies before it has taken it over.
        ends, patience = [self._pipe, self._process.sentinel], _GLANCE
        while not (ready := wait(ends, patience)):
            if (seconds := left()) <= 0:
                raise TooSlow("no answer in time")
            patience = min(max(seconds, _GLANCE), 3600)
        if self._pipe not in ready:
            raise EOFError
        return self._pipe.recv()


def _hide_ctrl_c_from_children() -> None:
    """They inherit this thread's mask, which covers them until they can ignore the signal."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # first, since starting it clears the mask
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _serve(pipe: Any, priority: Priority) -> None:
    """All that a worker process does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    multiprocessing.current_process().daemon = False  # or it could have no workers of its own
    if sys.platform != "win32":
        # A process that a user's bot starts must not hold the pipe open after this one's death.
        os.set_inheritable(pipe.fileno(), False)
        os.register_at_fork(after_in_child=pipe.close)
    _give_way(priority)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        pipe.send(None)
        while True:
            pipe.send_bytes(_reply(pipe.recv_bytes(), lambda news: pipe.send(("news", news))))
    except (EOFError, OSError):
        return


def _reply(request: bytes, tell: Callable[[Any], None]) -> bytes:
    try:
        function, arguments, tells = pickle.loads(request)
        answer = function(tell, *arguments) if tells else function(*arguments)
        return pickle.dumps(("answer", answer))
    except IssenError as error:
        return pickle.dumps(("error", error))
    except Exception:
        return pickle.dumps(("error", WorkerFailed(traceback.format_exc())))
    finally:
        sys.stdout.flush()  # a worker ends by being killed


def _preload(module: str) -> None:
    importlib.import_module(module)


def _give_way(priority: Priority) -> None:
    if priority == "normal":
        return
    if sys.platform == "win32":
        low = priority == "low"
        psutil.Process().nice(
            psutil.BELOW_NORMAL_PRIORITY_CLASS if low else psutil.IDLE_PRIORITY_CLASS
        )
    else:
        # At 5, eight busy workers on two cores leave a server less than half of one.
        os.nice(10 if priority == "low" else 15)


def _end_with_parent() -> None:
    """A parent that is killed cannot tell a busy worker to stop."""
    if (parent := multiprocessing.parent_process()) is not None:
        parent.join()
        os._exit(0)
