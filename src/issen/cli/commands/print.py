"""`issen print`."""

import io
import zipfile
from pathlib import Path
from typing import Annotated, Any

import typer

from issen.cli.arguments import GameName, Settings, chosen_game
from issen.core.errors import BadOptions, quoted
from issen.core.game import Game
from issen.games.registry import variant_named

_NO_BROWSER = (
    "a {} file needs Chrome, Edge or Chromium, and none was found: set ISSEN_CHROMIUM to one, or"
    " use the Print button of `issen serve`, which works in any browser"
)


def register(app: typer.Typer) -> None:
    app.command("print")(print_and_play)


def print_and_play(
    game: GameName,
    settings: Settings = None,
    paper: Annotated[str, typer.Option(help="a4 or letter.")] = "a4",
    out: Annotated[
        Path | None,
        typer.Option(
            help="A .pdf or .html file to print, or a .zip of PNG files for a virtual tabletop.",
            show_default="GAME.pdf, or GAME.html if there is no Chrome",
        ),
    ] = None,
) -> None:
    """Make a set to print and cut out: the board, pieces, a reference and the rulebook."""
    from issen.printer import chromium
    from issen.printer.document import full_title, print_set
    from issen.printer.paper import paper_named
    from issen.printer.tabletop import slug

    chosen, size, browser = chosen_game(game, settings), paper_named(paper), chromium.find_browser()
    name = variant.name if (variant := variant_named(game)) else ""
    out = out or Path(slug(full_title(chosen, name)) + (".pdf" if browser else ".html"))
    kind = out.suffix.lower()
    if kind not in (".pdf", ".html", ".zip"):
        raise BadOptions(f"--out: {quoted(out.name)} should end in .pdf, .html or .zip")
    try:
        if kind == ".html":
            made = print_set(chosen, size, name).page().encode()
        elif browser is None:
            raise BadOptions(_NO_BROWSER.format(kind))
        elif kind == ".pdf":
            made = chromium.as_pdf(browser, print_set(chosen, size, name).page(), out)
        else:
            made = _archive(browser, chosen, name, out)
        out.write_bytes(made)
    except OSError as error:
        raise BadOptions(f"{out}: cannot be written: {error.strerror}") from None
    printing = f"it on {size.name} paper, at actual size."
    advice = {".pdf": f"Print {printing}", ".html": f"Open it in a browser, and print {printing}"}
    print(f"Wrote {out}. {advice.get(kind, 'Its README.txt says how to use each picture.')}")


def _archive(browser: str, game: Game[Any], name: str, beside: Path) -> bytes:
    from issen.printer.chromium import as_pngs
    from issen.printer.tabletop import tabletop_pictures

    album, packed = tabletop_pictures(game, name), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("README.txt", album.notes)
        for picture, png in zip(
            album.pictures, as_pngs(browser, album.pictures, beside), strict=True
        ):
            archive.writestr(picture.name, png)
    return packed.getvalue()
