"""What a worker makes for the routes, as the API sends it."""

from typing import Any

from pydantic_core import to_json

from issen.core.game import Game
from issen.printer.document import full_title, print_set
from issen.printer.faces import faces_of
from issen.printer.paper import PAPERS
from issen.printer.tabletop import slug, tabletop_pictures
from issen.server.catalogue import Catalogue

Order = tuple[str, str | None, dict[str, Any], str]
"""A game's id, a preset, changes to that, and the name that they go by."""


def _ordered(games: Catalogue, order: Order) -> tuple[Game[Any], str]:
    game_id, preset, changes, name = order
    game = games.configured(games.types[game_id], preset, changes)
    return game, name or (games.presets[game_id][preset.strip().lower()].name if preset else "")


def pages(games: Catalogue, order: Order, paper: str) -> bytes:
    game, name = _ordered(games, order)
    made = print_set(game, PAPERS[paper], name)
    return to_json(
        {"title": made.title, "sheets": len(made.sheets), "style": made.style, "html": made.html}
    )


def faces(games: Catalogue, order: Order) -> bytes:
    return to_json({"faces": faces_of(_ordered(games, order)[0])})


def pictures(games: Catalogue, order: Order) -> bytes:
    game, name = _ordered(games, order)
    album = tabletop_pictures(game, name)
    file = f"{slug(full_title(game, name))}.zip"
    return to_json({"file": file, "notes": album.notes, "pictures": album.pictures})
