"""What runs inside a worker process. It imports no web or database library, to start quickly."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from functools import lru_cache
from typing import Any

from issen.ai.bots.names import Bot, built_in_bot
from issen.core.state import State


def serve_calls(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_end_with_server, daemon=True).start()
    try:
        pipe.send(None)
        while True:
            pipe.send(_answer(pipe.recv_bytes()))
    except (EOFError, OSError):
        return


def _answer(call: bytes) -> tuple[bool, Any]:
    try:
        function, arguments = pickle.loads(call)
        return True, function(*arguments)
    except Exception:
        return False, traceback.format_exc()


def _end_with_server() -> None:
    """A server that is killed cannot tell a busy worker to stop."""
    if (server := multiprocessing.parent_process()) is not None:
        server.join()
        os._exit(0)


@lru_cache(maxsize=1)
def _bot(name: str, turn_key: str) -> Bot:
    return built_in_bot(name)


def choose(name: str, turn_key: str, state: State, seat: int) -> str:
    """Calls in a row with one key share a bot, and so its tree and its allowance of time."""
    return _bot(name, turn_key).choose(state, seat)
