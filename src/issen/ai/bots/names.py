"""The bots, by name."""

import re
import secrets
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from issen.ai.bots.levels import LEVELS
from issen.ai.bots.own import OwnBot
from issen.ai.bots.players import Bot, GreedyBot, LevelBot, RandomBot, SearchBot, UctBot
from issen.ai.practice.file import Practice
from issen.ai.search.budget import UNLIMITED
from issen.core.errors import BadOptions, nearest, quoted

__all__ = ["Bot", "bot", "built_in_bot", "is_own", "takes_advice", "turn_seconds", "work_limits"]

_SEARCH = re.compile(r"(uct|search):([1-9][0-9]{0,8})(ms)?")
_LEVEL = re.compile(rf"({'|'.join(LEVELS)})(?:/([1-9][0-9]{{0,3}}))?")
_EXAMPLES = ["random", "greedy", "uct:1000", "search:1000", "search:50ms", *LEVELS]


def bot(name: str, seed: int | None = None, forbid: Iterable[str] = ()) -> Bot:
    """A built-in bot, or a user's own as `file.py:Class`. `NAME@FILE` uses a practice file.

    A built-in one avoids moves that have a tag in `forbid`, whenever it has another.
    """
    if str(name).lower().endswith(".py"):
        raise BadOptions(f"{name}: name the bot's class too, as in {name}:MyBot")
    if is_own(name):
        path, _, class_name = name.rpartition(":")
        return OwnBot(Path(path), class_name, secrets.randbits(64) if seed is None else seed)
    kind, practised, path = str(name).partition("@")
    found = built_in_bot(kind, seed, forbid)
    if practised:
        found.practice = Practice.read(Path(path.strip()))
    return found


def is_own(name: str) -> bool:
    """Whether it names a user's class, which cannot be made to keep a ban."""
    return str(name).rpartition(":")[0].lower().endswith(".py")


def takes_advice(name: str) -> bool:
    """Whether the bot goes by weights, and so can practise."""
    return not is_own(name) and not _tidy(name).startswith(("random", "uct"))


def built_in_bot(name: str, seed: int | None = None, forbid: Iterable[str] = ()) -> Bot:
    """Like `bot`, but it never reads a path, so a stranger may choose the name."""
    seed = secrets.randbits(64) if seed is None else seed
    kind = _tidy(name)
    if kind == "random":
        return RandomBot(seed, forbid)
    if kind == "greedy":
        return GreedyBot(seed, forbid)
    if found := _SEARCH.fullmatch(kind):
        simulations, seconds = work_limits(kind)
        return (UctBot if found[1] == "uct" else SearchBot)(simulations, seconds, seed, forbid)
    if found := _LEVEL.fullmatch(kind):
        level = LEVELS[found[1]]
        return LevelBot(replace(level, seconds=level.seconds / int(found[2] or 1)), seed, forbid)
    raise BadOptions(f"unknown bot {quoted(name)}: {nearest(kind, _EXAMPLES)}")


def work_limits(name: str) -> tuple[int, float]:
    """The simulations and the seconds that `uct:…` or `search:…` asks for a move. Else zeros."""
    found = _SEARCH.fullmatch(_tidy(name).partition("@")[0])
    if found is None:
        return 0, 0.0
    return (UNLIMITED, int(found[2]) / 1000) if found[3] else (int(found[2]), 0.0)


def turn_seconds(name: str) -> float:
    """What a level thinks for in a whole turn. 0 for any other bot."""
    found = _LEVEL.fullmatch(_tidy(name))
    return LEVELS[found[1]].seconds / int(found[2] or 1) if found else 0.0


def _tidy(name: object) -> str:
    return "".join(str(name).lower().split())
