"""Runs a user's Python file: a game, or a bot. Never call it with a stranger's path."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from issen.core.errors import BadOptions, IssenError
from issen.core.fast.rng import derive_seed
from issen.core.files.text import decode, read_limited
from issen.core.game import Game

MOST_BYTES = 1_000_000


def read_source(path: Path) -> str:
    data = read_limited(path, MOST_BYTES, BadOptions)
    try:
        return decode(data, BadOptions)
    except BadOptions as error:
        raise BadOptions(f"{path}: {error}") from None


def module_from_file(path: Path) -> ModuleType:
    return module_from_source(read_source(path), path.absolute())


@cache
def module_from_source(source: str, path: Path) -> ModuleType:
    module = ModuleType(f"issen_file_{derive_seed(source, str(path)):x}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    try:
        exec(compile(source, path, "exec"), vars(module))
    except Exception as error:
        raise BadOptions(located(error, path)) from None
    return module


@contextmanager
def blamed_on(path: Path | None, advice: str = "") -> Iterator[None]:
    """Turns a crash into one line about a user's file. With no file, the crash is our own."""
    try:
        yield
    except Exception as error:
        if path is None or isinstance(error, IssenError):
            raise
        raise IssenError(located(error, path) + advice) from error


def blamed_on_game(game: Game[Any]) -> AbstractContextManager[None]:
    return blamed_on(game.own_file, ". `issen check` looks for the moves that lead to it")


def located(error: Exception, path: Path) -> str:
    """An exception as one line, with the last line of that file that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == str(path)]
    place = f"{path}, line {lines[-1]}" if lines else str(path)
    return f"{place}: {type(error).__name__}: {error}"
