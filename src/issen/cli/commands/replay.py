"""`issen replay`."""

from pathlib import Path
from typing import Annotated

import typer

from issen.cli.arguments import AsJson, print_json
from issen.cli.terminal import Commentary, say, verdict
from issen.core.errors import BadRecord
from issen.core.files.record import Record
from issen.games.registry import game_of, load


def register(app: typer.Typer) -> None:
    app.command()(replay)


def replay(
    file: Annotated[Path, typer.Argument(help="A record.")],
    source: Annotated[
        str | None, typer.Option("--game", metavar="FILE.py", help="The game, if it is your own.")
    ] = None,
    boards: Annotated[bool, typer.Option("--boards", help="Draw the board every turn.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check a record against the rules, and tell its story."""
    record = Record.read(file)
    try:
        game = game_of(record, type(load(source)) if source else None)
        *_, last = record.replay(game)
    except BadRecord as error:
        raise BadRecord(f"{file}: {error}") from None
    if as_json:
        summary = record.model_dump(mode="json", include={"game", "players"})
        summary["ending"] = record.ending and record.ending.fields()
        print_json({**summary, "moves": len(record.moves), "position": last.position()})
        return
    seats = zip(game.seat_names, record.players, strict=True)
    say(f"{game.title}. " + ", ".join(f"{seat}: {player}" for seat, player in seats))
    state, commentary = game.start(), Commentary()
    for seat, move in record.moves:
        turn = state.turn
        commentary.tell(game.screen.perform(state, move, seat))
        if boards and state.turn != turn and state.seat is not None:
            commentary.flush()
            say(game.screen.diagram(state, None))
    commentary.flush()
    say(game.screen.diagram(state, None))
    say(verdict(game, record.ending))
