"""Checks of what users bring to a table. A worker runs them."""

from typing import Any

from pydantic_core import to_json

from issen.core.editing.odds import Odds
from issen.core.game import Game
from issen.core.rulebook import rulebook_html
from issen.server.catalogue import Catalogue
from issen.server.tables.known_games import Rules
from issen.server.tables.seating import checked_loadout

Fields = dict[str, Any]


def options(games: Catalogue, game_id: str, preset: str | None, changes: Fields) -> bytes:
    chosen = games.configured(games.types[game_id], preset, changes)
    return to_json({"options": chosen.resolved(), "seat_names": chosen.seat_names})


def rulebook_of(game: Game[Any]) -> bytes:
    """As the API sends it."""
    return to_json({"title": game.title, "html": rulebook_html(game.id, game.rulebook())})


def rulebook(games: Catalogue, game_id: str, preset: str | None, changes: Fields) -> bytes:
    return rulebook_of(games.configured(games.types[game_id], preset, changes))


def odds(games: Catalogue, game_id: str, changes: Fields, rules: Fields) -> dict[str, Odds]:
    game = games.configured(games.types[game_id], None, changes)
    return {rule: found for rule, wishes in rules.items() if (found := game.odds(rule, wishes))}


def table(
    games: Catalogue, game_id: str, preset: str, changes: Fields, brought: list[Fields | None]
) -> tuple[Rules, list[Fields | None]]:
    """The rules, and each seat's loadout."""
    game = games.types[game_id]
    rules = Rules.of(games.configured(game, preset, changes))
    return rules, [checked_loadout(game, one) for one in brought]
