"""Issen: amateur battle games, bots to play them, and a lab to test them."""

from typing import TYPE_CHECKING

from issen._native import COMPILED  # first: it chooses between binaries and sources

# isort: split
from issen.ai.bots.names import Bot, bot
from issen.core.errors import BadOptions, BadPosition, BadRecord, IllegalMove, IssenError
from issen.core.files.record import Record
from issen.core.game import Game
from issen.core.options import Options
from issen.core.plain.grid import Grid
from issen.core.plain.rules import Piece, Rules
from issen.core.plain.telling import tell
from issen.core.result import Result
from issen.core.state import CHANCE, State
from issen.games.registry import load

if TYPE_CHECKING:
    # At run time this name is the subpackage, which can be called.
    from issen.games.registry import game_ids as games

__all__ = [
    "CHANCE",
    "COMPILED",
    "BadOptions",
    "BadPosition",
    "BadRecord",
    "Bot",
    "Game",
    "Grid",
    "IllegalMove",
    "IssenError",
    "Options",
    "Piece",
    "Record",
    "Result",
    "Rules",
    "State",
    "bot",
    "games",
    "load",
    "tell",
]
