"""The arguments that several commands share."""

import json
import os
from pathlib import Path
from typing import Annotated, Any

import typer

from issen.core.game import Game
from issen.games.registry import load

GameName = Annotated[
    str,
    typer.Argument(metavar="GAME", help="An id, id:variant, a variant file or a game's .py file."),
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change one option.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=512, help="Processes to use.", show_default="every core")
]


def chosen_game(name: str, settings: list[str] | None) -> Game[Any]:
    return load(name).adjusted(*settings or ())


def reference_to(game: Game[Any], out: Path) -> str:
    """How a variant file names its game: a user's own is named by its Python file."""
    if (source := game.own_file) is None:
        return game.id
    try:
        return Path(os.path.relpath(source, out.absolute().parent)).as_posix()
    except ValueError:  # on another drive
        return source.as_posix()


def print_json(result: dict[str, Any]) -> None:
    print(json.dumps(result))
