"""Games by their options. Checking those takes tens of milliseconds, and a table asks often."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from pydantic_core import to_json

from issen.core.game import Game
from issen.games.registry import GameType
from issen.server.catalogue import Catalogue


def configured(game: GameType, changes: Mapping[str, Any]) -> Game[Any]:
    return _made(game.configure, to_json(changes))


def resolved(game: GameType, options: Mapping[str, Any], rules_version: int) -> Game[Any]:
    return _made(game.from_resolved, to_json(options), rules_version)


def prepare(games: Catalogue, game: GameType, changes: Mapping[str, Any]) -> None:
    """Works out beforehand what opening a table asks, since moves wait for the one writer."""
    games.is_standard(game.id, configured(game, changes).options.model_dump_json())
    configured(game, {})


@lru_cache(maxsize=64)
def _made(make: Callable[..., Game[Any]], options: bytes, *more: object) -> Game[Any]:
    return make(json.loads(options), *more)
