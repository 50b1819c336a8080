"""`issen new`."""

import keyword
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from issen.core.errors import IssenError, quoted
from issen.games.registry import game_ids

_TEMPLATES = Path(__file__).parent.parent / "templates"


def register(app: typer.Typer) -> None:
    app.command()(new)


def new(
    name: Annotated[str, typer.Argument(help="Such as border-raid.")],
    folder: Annotated[Path, typer.Option("--dir", help="Where to write it.")] = Path(),
) -> None:
    """Write a small working game and its tests, to make your own."""
    import jinja2

    words = re.split(r"[ _-]+", name.strip().lower().removesuffix(".py"))
    if not re.fullmatch(r"[a-z][a-z0-9]{0,35}", "".join(words)) or "" in words:
        raise IssenError(f"{quoted(name)} should be a few words of letters a–z and digits")
    module, class_name = "_".join(words), "".join(word.title() for word in words)
    taken = {*game_ids(), *sys.stdlib_module_names, "issen", "pydantic", "pytest"}
    if {module, "-".join(words)} & taken or keyword.iskeyword(class_name):
        raise IssenError(f"the name {quoted(name)} is taken by a game or by Python: choose another")
    files = {folder / f"{module}.py": "game", folder / f"test_{module}.py": "test_game"}
    if existing := [path for path in files if path.exists()]:
        raise IssenError(f"{existing[0]} exists already, and is left as it is")
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES), keep_trailing_newline=True
    )
    fields = {"title": " ".join(words).title(), "class_name": class_name, "file": f"{module}.py"}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, template in files.items():
            text = templates.get_template(f"{template}.py.jinja").render(fields)
            path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise IssenError(f"{folder}: cannot be written: {error.strerror}") from None
    game, tests = files
    print(f"Wrote {game} and {tests}. Next:")
    print(f"  issen serve --game {game}    play it in a browser")
    print(f"  issen check {game}           after each change")
    print(f"  issen lab {game}             is it fair?")
