"""The games and presets that the host loaded. A request can only name one of these."""

import pickle
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from issen.core.differences import as_changes
from issen.core.errors import BadOptions, nearest, quoted
from issen.core.files.variant import Variant
from issen.core.game import Game
from issen.games import registry
from issen.games.registry import GameType


class Catalogue:
    def __init__(self, chosen: Sequence[str] = (), variants: Path | None = None) -> None:
        self.types: dict[str, GameType] = {}
        self.presets: dict[str, dict[str, Variant]] = {}
        ids = [name for name in chosen if not name.lower().endswith(".py")]
        for game_id in ids or registry.game_ids():
            self._add(registry.game_type(game_id))
        for path in (name for name in chosen if name not in ids):
            self._add(type(registry.load(path)))
        if variants is not None:
            self._add_folder(variants)

    def type_of(self, game_id: str) -> GameType:
        if (found := self.types.get(game_id.strip().lower())) is None:
            raise BadOptions(f"unknown game {quoted(game_id)}: {nearest(game_id, self.types)}")
        return found

    def named(self, name: str) -> tuple[GameType, str]:
        """The game and the preset that `ID`, `ID:PRESET` or a preset of only one game names."""
        game_id, _, preset = name.strip().lower().partition(":")
        owners = [owner for owner, presets in self.presets.items() if game_id in presets]
        if game_id not in self.types and len(owners) == 1 and not preset:
            return self.types[owners[0]], game_id
        return self.type_of(game_id), preset

    def preset_name(self, game: GameType, preset: str) -> str:
        """What a table calls it."""
        return self._preset(game, preset).name or preset if preset else ""

    def configured(
        self, game: GameType, preset: str | None, changes: Mapping[str, Any]
    ) -> Game[Any]:
        return game.configure(self._preset(game, preset).options if preset else {}, changes)

    def _preset(self, game: GameType, name: str) -> Variant:
        presets = self.presets[game.id]
        if (variant := presets.get(name.strip().lower())) is None:
            raise BadOptions(f"unknown variant {quoted(name)}: {nearest(name, presets)}")
        return variant

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpacked, (self._packed,)

    @cached_property
    def _packed(self) -> bytes:
        """For a worker. A game knows how to travel, and the class of a user's game does not."""
        return pickle.dumps(([game.configure({}) for game in self.types.values()], self.presets))

    def _add(self, game: GameType) -> None:
        known = self.types.setdefault(game.id, game)
        if known is not game and known.folder().resolve() != game.folder().resolve():
            raise BadOptions(f"two games are called {game.id}: rename the file")
        self.presets.setdefault(game.id, dict(game.presets()))

    def _add_folder(self, folder: Path) -> None:
        try:
            paths = sorted(folder.iterdir())
        except OSError as error:
            raise BadOptions(f"{folder}: cannot be read: {error.strerror}") from None
        for path in paths:
            name = path.name.lower().removesuffix(".txt")
            if name.startswith(".") or not name.endswith(".toml"):
                continue
            game = registry.load(path)
            if game.id in registry.game_ids() and game.id not in self.types:
                continue  # the host left its game out
            self._add(type(game))
            # The file may start from a bundled variant, and a preset starts from the standard game.
            preset = replace(Variant.read(path), game=game.id, options=as_changes(game.options))
            self.presets[game.id][name.removesuffix(".toml")] = preset


@lru_cache(maxsize=1)
def _unpacked(packed: bytes) -> Catalogue:
    catalogue = object.__new__(Catalogue)
    games, catalogue.presets = pickle.loads(packed)
    catalogue.types = {game.id: type(game) for game in games}
    return catalogue
