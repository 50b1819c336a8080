"""What a bot does inside a worker. It imports no web or database library, to start quickly."""

from functools import lru_cache

from issen.ai.bots.names import Bot, built_in_bot
from issen.ai.bots.players import SearchBot
from issen.core.state import State


@lru_cache(maxsize=2)
def _bot(name: str, crowded: bool) -> Bot:
    """Kept, since a search goes on from its tree if the next move that it is asked for follows."""
    bot = built_in_bot(name)
    if crowded and isinstance(bot, SearchBot):
        bot.may_solve = False  # the solver cannot be hurried
    return bot


def choose(name: str, state: State, seat: int, seconds: float | None, crowded: bool) -> str:
    bot = _bot(name, crowded)
    bot.allowance = seconds
    return bot.choose(state, seat)
