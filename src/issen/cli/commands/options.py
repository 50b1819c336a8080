"""`issen options`."""

import sys
from pathlib import Path

import typer

from issen.cli.arguments import GameName, Settings, chosen_game, reference_to
from issen.core.files.variant import Variant


def register(app: typer.Typer) -> None:
    app.command()(options)


def options(game: GameName, settings: Settings = None) -> None:
    """Print every option of a game, explained, as a variant file to edit."""
    chosen = chosen_game(game, settings)
    name = reference_to(chosen, Path("variant.toml"))  # for a file saved in this folder
    lines = [
        f"# {key}: {' '.join(field.description.split())}\n"
        for key, field in chosen.options_model.model_fields.items()
        if field.description
    ]
    text = "".join(lines) + "\n" * bool(lines) + Variant(name, chosen.resolved()).dumps()
    # UTF-8 whatever the terminal is, or a file made from it would lose its kanji.
    sys.stdout.buffer.write(text.encode())
