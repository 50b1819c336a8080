"""`issen options`."""

import sys
from pathlib import Path

import typer

from issen.cli.arguments import GameName, Settings, chosen_game, reference_to
from issen.core.differences import as_changes
from issen.core.files.variant import Variant

_HOW = """\
# Whatever you delete from this file keeps its standard value. To take an entry out of a table,
# write _remove = ["its-key"] there. An army, or a table of a scenario, is read as it stands.

"""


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
    variant = Variant(name, as_changes(chosen.options, in_full=True))
    text = (_HOW + "".join(lines) + "\n" if lines else "") + variant.dumps()
    # UTF-8 whatever the terminal is, or a file made from it would lose its kanji.
    sys.stdout.buffer.write(text.encode())
