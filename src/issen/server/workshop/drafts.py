"""A variant as the workshop sees it, saved or not. A worker runs all of this."""

import re
from dataclasses import asdict
from pathlib import PureWindowsPath
from typing import Any

from issen.core.differences import as_changes, gives
from issen.core.errors import BadOptions
from issen.core.files.variant import MOST_BYTES, Variant
from issen.core.game import Game
from issen.core.merging import standing_alone
from issen.lab.changes import changes, standard
from issen.server.catalogue import Catalogue
from issen.server.workshop.bodies import Draft


def game_of(catalogue: Catalogue, draft: Draft | Variant) -> Game[Any]:
    """Only a game that the host loaded. A file's `game = "mine.py"` names it, and is never read."""
    name = draft.game.strip()
    if name.lower().endswith(".py"):
        name = PureWindowsPath(name).stem
    game_id, _, preset = name.partition(":")
    return catalogue.configured(catalogue.type_of(game_id), preset, draft.options)


def tidied(catalogue: Catalogue, draft: Draft) -> Variant:
    """Checked, named, and with only the options that it needs."""
    game = game_of(catalogue, draft)
    name = " ".join(draft.name.split()) or f"My {game.title}"[:100]
    variant = Variant(game.id, as_changes(game.options), name, draft.notes)
    if len(variant.dumps().encode()) > MOST_BYTES:
        raise BadOptions("the variant is larger than the limit of 1 MB")
    return variant


def described(catalogue: Catalogue, draft: Draft | Variant) -> dict[str, Any]:
    """A draft in turn: sent back, it means the same."""
    game = game_of(catalogue, draft)
    options = game.resolved()
    return {
        "game": game.id,
        "name": draft.name,
        "notes": draft.notes,
        "options": options if gives(options, game.options) else standing_alone(options),
        "changes": [asdict(change) for change in changes(standard(game), game)],
        "warnings": [{"option": key, "text": text} for key, text in game.warnings()],
    }


def read(catalogue: Catalogue, file: bytes) -> dict[str, Any]:
    return described(catalogue, Variant.loads(file))


def as_file(catalogue: Catalogue, draft: Draft) -> dict[str, str]:
    variant = tidied(catalogue, draft)
    return {"name": file_name(variant), "text": variant.dumps()}


def file_name(variant: Variant) -> str:
    return (re.sub(r"[\W_]+", "-", variant.name.lower()).strip("-")[:40] or "variant") + ".toml"
