"""Checks of what users bring to a table. A worker runs them."""

from typing import Any

from pydantic_core import to_json

from issen.server.catalogue import Catalogue
from issen.server.rulebook import rulebook_of
from issen.server.tables.seating import checked_loadout

Fields = dict[str, Any]


def options(games: Catalogue, game_id: str, preset: str | None, changes: Fields) -> bytes:
    chosen = games.configured(games.types[game_id], preset, changes)
    return to_json({"options": chosen.resolved(), "seat_names": chosen.seat_names})


def rulebook(games: Catalogue, game_id: str, preset: str | None, changes: Fields) -> bytes:
    return rulebook_of(games.configured(games.types[game_id], preset, changes))


def table(
    games: Catalogue, game_id: str, preset: str, changes: Fields, brought: list[Fields | None]
) -> tuple[Fields, str, list[Fields | None]]:
    """The options, the preset's name, and each seat's loadout."""
    game = games.types[game_id]
    return *games.options(game, preset, changes), [checked_loadout(game, one) for one in brought]
