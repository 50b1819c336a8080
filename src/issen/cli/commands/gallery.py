"""What a host does about the gallery and playtesters' notes, while the server runs or not."""

from datetime import datetime
from typing import Annotated, Any

import typer

from issen.cli.arguments import AsJson, print_json
from issen.cli.database import Address, changing, reading

GameId = Annotated[
    str, typer.Argument(metavar="GAME", help="A shared game's id, or the address of its page.")
]


def register(app: typer.Typer) -> None:
    for command in (reports, unlist, notes, remove_note):
        app.command()(command)


def reports(
    dismiss: Annotated[
        str | None, typer.Option("--dismiss", metavar="REPORT", help="Close one, by its id.")
    ] = None,
    db: Address = None,
    as_json: AsJson = False,
) -> None:
    """Show what players have reported: games in the gallery, and notes."""
    from issen.server.playtests import moderation

    with (reading if dismiss is None else changing)(db) as connection:
        if dismiss is not None:
            moderation.dismiss(connection, dismiss)
        found = moderation.open_reports(connection)
    if as_json:
        print_json({"reports": found})
        return
    for each in found:
        _say(f"Report {each['id']}, {_when(each)}, by {each['reporter']}: {each['reason']}")
        _say(f"  game {each['game']} of player {each['designer_id']}: {each['name']}")
        if each["note_id"]:
            _say(f"  note {each['note_id']} of player {each['author_id']}: {each['note']}")
    if not found:
        print("No report is open.")


def unlist(
    game: GameId,
    lift: Annotated[bool, typer.Option("--lift", help="Let it back in.")] = False,
    db: Address = None,
) -> None:
    """Take a game out of the gallery, and keep it out."""
    from issen.server.playtests import moderation

    with changing(db) as connection:
        name = moderation.name_of(connection, _id_in(game))
        moderation.bar(connection, _id_in(game), barred=not lift)
    _say(f"{name} {'may be in the gallery again' if lift else 'is out of the gallery'}.")


def notes(game: GameId, db: Address = None, as_json: AsJson = False) -> None:
    """Show the notes that players have left on a shared game."""
    from issen.server.playtests import moderation

    with reading(db) as connection:
        name = moderation.name_of(connection, _id_in(game))
        found = moderation.notes_on(connection, _id_in(game))
    if as_json:
        print_json({"notes": found})
        return
    for each in found:
        _say(f"Note {each['id']}, {_when(each)}, by {each['author']}: {each['text']}")
    if not found:
        _say(f"{name} has no notes.")


def remove_note(
    note: Annotated[str, typer.Argument(help="Its id, from issen reports or issen notes.")],
    db: Address = None,
) -> None:
    """Delete a player's note on a shared game."""
    from issen.server.playtests import moderation

    with changing(db) as connection:
        moderation.remove_note(connection, note.strip())
    print("The note is removed.")


def _id_in(game: str) -> str:
    return game.strip().partition("?")[0].rstrip("/").rpartition("/")[2]


def _when(row: dict[str, Any]) -> str:
    return f"{datetime.fromtimestamp(row['at']):%Y-%m-%d %H:%M}"


def _say(line: str) -> None:
    from issen.lab.output.post import printable

    print(printable(line))
