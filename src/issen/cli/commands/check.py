"""`issen check`."""

import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import Annotated

import typer

from issen.cli.arguments import AsJson, GameName, Seed, Settings, chosen_game, print_json
from issen.core.errors import counted


def register(app: typer.Typer) -> None:
    app.command()(check)


def check(
    name: GameName,
    settings: Settings = None,
    games: Annotated[int, typer.Option(min=1, max=100_000, help="Random games to play.")] = 20,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Test a game or a variant against the engine's contract. Exit status 1 if it breaks it."""
    from issen.lab.check import checker

    game = chosen_game(name, settings)
    with redirect_stdout(sys.stderr):  # an author's game may print
        findings = checker.check(game, games, seed)
    warnings = [{"option": key, "text": text} for key, text in game.warnings()]
    if as_json:
        verdict = {"ok": not findings.faults, "game": game.id}
        print_json(verdict | asdict(findings) | {"warnings": warnings})
    elif not findings.faults:
        print(
            f"{game.title} passes: {counted(findings.games, 'game')}, {findings.moves:,} moves,"
            f" and {findings.states_probed:,} states probed in depth."
        )
    else:
        for fault in findings.faults:
            print(f"{game.title} fails the check of {fault.check}:\n  {fault.message}.")
            moves = ", ".join(move for _, move in fault.moves)
            print(f"  Shortest moves found: {moves}" if moves else "  It shows from the start.")
    for warning in [] if as_json else warnings:
        print(f"Warning: {warning['text']} ({warning['option']})")
    if findings.faults:
        raise typer.Exit(1)
