"""What the commands that write reports share."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from issen.cli.arguments import chosen_game, print_json
from issen.core.files.variant import Variant

if TYPE_CHECKING:
    from issen.lab.inquiry import Subject
    from issen.lab.report import Report

PROGRESS_FILE = "progress.sqlite"


def variant_file(name: str) -> Path | None:
    """The file that GAME names, if it is a variant file."""
    paths = (Path(name), Path(f"{name}.txt"))
    found = next((path for path in paths if path.is_file()), None)
    return found if found and found.suffix.lower() != ".py" else None


def subject_of(name: str, settings: list[str] | None) -> "Subject":
    from issen.lab.inquiry import Subject

    game = chosen_game(name, settings)
    game_id, _, preset = name.strip().lower().partition(":")
    title = game.title
    if game_id == game.id:
        title += f": {game.presets()[preset].name or preset}" if preset else ""
    elif path := variant_file(name):
        title = Variant.read(path).name or f"{title}: {path.name.partition('.')[0]}"
    return Subject(title, game)


def command_line(*words: str, settings: list[str] | None) -> str:
    extra = [word for setting in settings or () for word in ("--set", setting)]
    return shlex.join(["issen", *words, *extra])


def announce(report: "Report", out: Path, as_json: bool) -> None:
    from issen.lab.output import folder, post

    if as_json:
        print_json(folder.as_json(report))
    else:
        print(f"{post.for_terminal(report)}\n\nThe report: {out / 'report.html'}")
