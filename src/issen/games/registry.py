"""Finds games: bundled ones, those that installed packages register, and users' files."""

import os
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from issen.core.errors import BadOptions, BadRecord, nearest, quoted
from issen.core.files.record import Record
from issen.core.files.variant import Variant
from issen.core.game import Game
from issen.core.plain.game import game_from_file, game_from_rules
from issen.core.plain.rules import Rules

GameType = type[Game[Any]]


@cache
def bundled_ids() -> tuple[str, ...]:
    folders = sorted(path.parent.name for path in Path(__file__).parent.glob("*/game.py"))
    return tuple(folder.replace("_", "-") for folder in folders)


@cache
def _installed() -> dict[str, EntryPoint]:
    points = entry_points(group="issen.games")
    return {point.name: point for point in points if point.name not in bundled_ids()}


def game_ids() -> list[str]:
    return [*bundled_ids(), *sorted(_installed())]


def game_type(game_id: str) -> GameType:
    """A registered game. It never reads a path, so a stranger may choose the id."""
    name = game_id.strip().lower()
    found: Any
    if name in bundled_ids():
        found = import_module(f"issen.games.{name.replace('-', '_')}.game").GAME
    elif name in _installed():
        found = _installed()[name].load()
    else:
        raise BadOptions(f"unknown game {quoted(game_id)}: {nearest(name, game_ids())}")
    return game_from_rules(found, name) if issubclass(found, Rules) else found


def load(game: str | os.PathLike[str], /, **options: Any) -> Game[Any]:
    """A game by its id, a bundled variant as `id:name`, a variant file, or a game's Python file.

    Keyword arguments change its options. Bad input raises `BadOptions`.
    """
    if not isinstance(game, str | os.PathLike):
        raise BadOptions(f"a game is an id or a path, not {quoted(game)}")
    found, changes = _find(os.fspath(game))
    return found.configure(*changes, options)


def variant_named(name: str) -> Variant | None:
    """The bundled variant or the variant file that `load` would start from."""
    game_id, colon, preset = name.strip().lower().partition(":")
    if game_id in game_ids():
        return game_type(game_id).preset(preset) if colon else None
    path = _path_of(name)
    return None if path.suffix.lower() == ".py" else Variant.read(path)


def _path_of(name: str) -> Path:
    hidden = not os.path.exists(name) and os.path.exists(f"{name}.txt")
    return Path(f"{name}.txt" if hidden else name)  # Notepad adds this, and Explorer hides it


def _find(name: str) -> tuple[GameType, list[Mapping[str, Any]]]:
    """The game that a name means, and its layers of changes."""
    if name.strip().lower().partition(":")[0] in game_ids():
        return _registered(name)
    path = _path_of(name)
    if not os.path.isfile(path) and not path.suffix and len(path.parts) <= 1:
        return game_type(name.partition(":")[0] or name), []
    if path.suffix.lower() == ".py":
        return game_from_file(path), []
    variant = Variant.read(path)
    try:
        found, changes = _start_of(variant, path)
        found.configure(*changes, variant.options)
    except BadOptions as error:
        raise BadOptions(f"{path}: {error}") from None
    return found, [*changes, variant.options]


def _registered(name: str) -> tuple[GameType, list[Mapping[str, Any]]]:
    game_id, colon, preset = name.partition(":")
    found = game_type(game_id)
    return found, [found.preset(preset).options] if colon else []


def _start_of(variant: Variant, path: Path) -> tuple[GameType, list[Mapping[str, Any]]]:
    if variant.game.lower().endswith(".py"):
        return game_from_file(path.parent / variant.game.replace("\\", "/")), []
    return _registered(variant.game)


def game_of(record: Record, found: GameType | None = None) -> Game[Any]:
    """The game that a record was played with. Give `found` for one that is not registered."""
    try:
        return (found or game_type(record.game)).from_resolved(record.options, record.rules_version)
    except BadOptions as error:
        raise BadRecord(str(error)) from None
