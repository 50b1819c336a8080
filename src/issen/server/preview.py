"""The position that some options begin with, as a table would show it. A worker draws it."""

from typing import Any

from pydantic_core import to_json

from issen.core.state import CHANCE
from issen.server.catalogue import Catalogue

_MOST_ROLLS = 500


def opening(games: Catalogue, game_id: str, preset: str | None, changes: dict[str, Any]) -> bytes:
    """What the first seat sees once the opening dice are rolled, with nothing to click."""
    game = games.configured(games.types[game_id], preset, changes)
    state = game.start()
    for roll in range(_MOST_ROLLS):
        if state.seat != CHANCE:
            break
        # Not at random, so that only an edit changes the picture. Faces differ, to break ties.
        faces = state.moves()
        state.play(faces[roll % len(faces)])
    scene = game.screen.scene(state, 0)
    scene["actions"] = []
    return to_json(
        {
            "seat_names": game.seat_names,
            "view": state.view(0),
            "layout": game.screen.layout(),
            "scene": scene,
        }
    )
