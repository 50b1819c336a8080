"""A version as people get to play it. A worker runs all of this."""

from typing import Any

from issen.core.errors import BadOptions
from issen.core.files.variant import Variant
from issen.core.pictures import checked_image
from issen.server.catalogue import Catalogue
from issen.server.tables.known_games import Rules
from issen.server.workshop import drafts


def rules(catalogue: Catalogue, variant: Variant) -> Rules:
    return Rules.of(drafts.game_of(catalogue, variant).showcase())


def described(catalogue: Catalogue, variant: Variant) -> dict[str, Any]:
    designed = drafts.game_of(catalogue, variant)
    game, cautions = designed.showcase(), designed.warnings()
    return {
        "seat_names": game.seat_names,
        "credit": game.credit,
        "showcase": game.options != designed.options,
        "options": game.resolved(),
        "unused": [text for key, text in game.warnings() if (key, text) in cautions],
    }


def cover(_: Catalogue, address: str) -> str:
    try:
        return checked_image(address)
    except ValueError as error:
        raise BadOptions(f"cover: {error}") from None
