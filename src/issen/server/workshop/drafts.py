"""A variant as the workshop sees it, saved or not. All of it is slow enough for a thread."""

import json
import re
from dataclasses import asdict
from typing import Any

from issen.core.errors import BadOptions
from issen.core.files.variant import MOST_BYTES, Variant
from issen.core.game import Game
from issen.lab.changes import changes, own_options, standard
from issen.server.catalogue import Catalogue
from issen.server.workshop.bodies import Draft


def game_of(catalogue: Catalogue, draft: Draft | Variant) -> Game[Any]:
    """Only a game that the host loaded. A file's `game = "mine.py"` names it, and is never read."""
    return catalogue.type_of(draft.game.strip().removesuffix(".py")).configure(draft.options)


def tidied(catalogue: Catalogue, draft: Draft) -> Variant:
    """Checked, named, and with only the options that it needs."""
    game = game_of(catalogue, draft)
    name = " ".join(draft.name.split()) or f"My {game.title}"[:100]
    variant = Variant(game.id, own_options(game), name, draft.notes)
    if len(variant.dumps().encode()) > MOST_BYTES:
        raise BadOptions("the variant is larger than the limit of 1 MB")
    return variant


def stored(row: Any) -> Variant:
    return Variant(row.game, json.loads(row.options), row.name, row.notes)


def described(catalogue: Catalogue, draft: Draft | Variant) -> dict[str, Any]:
    game = game_of(catalogue, draft)
    return {
        "game": game.id,
        "name": draft.name,
        "notes": draft.notes,
        "options": game.resolved(),
        "changes": [asdict(change) for change in changes(standard(game), game)],
    }


def file_name(variant: Variant) -> str:
    return (re.sub(r"[\W_]+", "-", variant.name.lower()).strip("-")[:40] or "variant") + ".toml"
