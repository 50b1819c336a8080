"""`issen odds`: a small game, solved exactly."""

import sys
import time
from contextlib import redirect_stdout
from typing import Annotated, Any

import typer

from issen.ai.solver import Limits, Solver, successors
from issen.ai.solver.openings import Opening, openings
from issen.cli.arguments import AsJson, GameName, Settings, chosen_game, print_json
from issen.core.files.source import blamed_on_game
from issen.core.state import State

_MOST_OPENINGS = 6


def register(app: typer.Typer) -> None:
    app.command()(odds)


def odds(
    game: GameName,
    settings: Settings = None,
    position: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Start from this position.")
    ] = None,
    after: Annotated[
        list[str] | None, typer.Option(metavar="MOVE", help="Play this first. May be repeated.")
    ] = None,
    seconds: Annotated[int, typer.Option(min=1, max=10**6, help="Give up after this long.")] = 60,
    megabytes: Annotated[
        int, typer.Option(min=1, max=10**6, help="Give up at this much memory.")
    ] = Limits.megabytes,
    positions: Annotated[
        int, typer.Option(min=1, max=10**9, help="Give up after this many positions.")
    ] = Limits.positions,
    as_json: AsJson = False,
) -> None:
    """Solve a small game: each seat's chance under best play, and each first move's value."""
    rules = chosen_game(game, settings)
    with blamed_on_game(rules), redirect_stdout(sys.stderr):  # an author's game may print
        state = rules.start(position)
        for move in after or ():
            state.play(move)
        report = _solved(state, Limits(positions, seconds, megabytes))
    if as_json:
        print_json(report)
    else:
        print(_in_words(rules.title, report))


def _solved(state: State, limits: Limits) -> dict[str, Any]:
    game, started = state.game, time.monotonic()
    solver = Solver(game, limits)
    report = {"game": game.id, "seats": list(game.seat_names), **_outcome(solver.wins(state))}
    report["openings"] = [_valued(solver, first) for first in openings(state)[:_MOST_OPENINGS]]
    return report | {"positions": solver.positions, "seconds": round(time.monotonic() - started, 2)}


def _outcome(wins: list[float]) -> dict[str, Any]:
    return {"wins": wins, "draws": max(0.0, round(1.0 - sum(wins), 12))}


def _valued(solver: Solver, opening: Opening) -> dict[str, Any]:
    seat = opening.state.mover
    moves = [
        {"move": move, "value": solver.values(state)[seat], **_outcome(solver.wins(state))}
        for move, state in successors(opening.state).items()
    ]
    moves.sort(key=lambda valued: -round(valued["value"], 12))
    return {"seat": seat, "chance": opening.chance, "rolls": opening.rolls, "moves": moves}


def _in_words(title: str, report: dict[str, Any]) -> str:
    names = report["seats"]
    rows = [(f"{name} wins", chance) for name, chance in zip(names, report["wins"], strict=True)]
    if report["draws"]:
        rows.append(("Draw", report["draws"]))
    lines = [f"{title}, under best play:", *_columns(rows)]
    for opening in report["openings"]:
        heading = f"{names[opening['seat']]}'s first move"
        if opening["rolls"]:
            rolls = ", ".join(opening["rolls"][:12]) + (", …" if opening["rolls"][12:] else "")
            heading += f" in {opening['chance']:.1%} of games, as after {rolls}"
        values = [(valued["move"], valued["value"]) for valued in opening["moves"]]
        lines += ["", f"{heading}:", *_columns(values)]
    lines.append("")
    if report["openings"]:
        draw = f", and 1/{len(names)} of the chance of a draw" if report["draws"] else ""
        lines.append(f"A move's value is its player's chance to win{draw}.")
    lines.append(f"Solved {report['positions']:,} positions in {report['seconds']:.1f} s.")
    return "\n".join(lines)


def _columns(rows: list[tuple[str, float]]) -> list[str]:
    wide = max(len(label) for label, _ in rows)
    return [f"  {label:{wide}}  {chance:7.2%}" for label, chance in rows]
