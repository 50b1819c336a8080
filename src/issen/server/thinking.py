"""What runs inside a worker process. It imports no web or database library, to start quickly."""

from functools import lru_cache

from issen.ai.bots.names import Bot, built_in_bot
from issen.core.state import State


@lru_cache(maxsize=1)
def _bot(name: str, turn_key: str) -> Bot:
    return built_in_bot(name)


def choose(name: str, turn_key: str, state: State, seat: int) -> str:
    """Calls in a row with one key share a bot, and so its tree and its allowance of time."""
    return _bot(name, turn_key).choose(state, seat)
