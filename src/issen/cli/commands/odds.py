"""`issen odds`: a small game, solved exactly."""

import sys
import time
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import Annotated, Any

import typer

from issen.ai.solver import Limits, Solver, successors
from issen.ai.solver.limits import HasSecrets, Meter
from issen.ai.solver.mixes import Mixes
from issen.ai.solver.openings import Opening, openings
from issen.ai.solver.size import surely_exceeds
from issen.cli.arguments import AsJson, GameName, Settings, chosen_game, print_json
from issen.core.errors import IssenError
from issen.core.fast.rng import Rng
from issen.core.files.source import blamed_on_game
from issen.core.screen.screen import fact_row
from issen.core.state import State

_MOST_OPENINGS = 6
_MOST_MIXES = 24
_GUESSES = 32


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
    """Solve a small game: each seat's chance under best play, and how to begin."""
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
    try:
        found = _without_secrets(state, limits)
    except HasSecrets:
        found = _with_secrets(state, limits)
    seconds = round(time.monotonic() - started, 2)
    return {"game": game.id, "seats": list(game.seat_names), **found, "seconds": seconds}


def _without_secrets(state: State, limits: Limits) -> dict[str, Any]:
    solver = Solver(state.game, limits)
    report = _outcome(solver, state)
    report["openings"] = [_valued(solver, first) for first in openings(state)[:_MOST_OPENINGS]]
    return report | {"mixes": [], "positions": solver.positions}


def _with_secrets(state: State, limits: Limits) -> dict[str, Any]:
    if _hides_something(state):
        raise IssenError(
            "a seat holds a secret here, so the odds depend on what the other believes:"
            " start from a position that both know"
        )
    if surely_exceeds(state, limits.positions):
        raise Meter(state.game.id, limits).too_many()
    mixes = Mixes(state, limits)
    return {
        "wins": mixes.wins,
        "draws": mixes.draw,
        "openings": [],
        "mixes": [asdict(situation) for situation in mixes.first_situations()],
        "positions": mixes.positions,
    }


def _hides_something(state: State) -> bool:
    game, rng = state.game, Rng()
    guesses = (state.sample(seat, rng) for seat in range(game.seats) for _ in range(_GUESSES))
    key = game.analysis.key
    return key(state) != key(game.start()) and any(key(guess) != key(state) for guess in guesses)


def _outcome(solver: Solver, state: State) -> dict[str, Any]:
    return {"wins": solver.wins(state), "draws": solver.draw(state)}


def _valued(solver: Solver, opening: Opening) -> dict[str, Any]:
    seat = opening.state.mover
    moves = [
        {"move": move, "value": solver.values(state)[seat], **_outcome(solver, state)}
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
    lines += _mixes_in_words(names, report["mixes"])
    lines.append("")
    if report["openings"]:
        draw = f", and 1/{len(names)} of the chance of a draw" if report["draws"] else ""
        lines.append(f"A move's value is its player's chance to win{draw}.")
    lines.append(f"Solved {report['positions']:,} positions in {report['seconds']:.1f} s.")
    return "\n".join(lines)


def _mixes_in_words(names: list[str], mixes: list[dict[str, Any]]) -> list[str]:
    lines, told = [], Counter((each["seat"], *each["seen"]) for each in mixes)
    for each in sorted(mixes, key=lambda each: len(each["seen"]))[:_MOST_MIXES]:
        heading = f"{names[each['seat']]}'s mix"
        if each["seen"]:
            heading += ", having seen " + ", ".join(each["seen"])
        if told[each["seat"], *each["seen"]] > 1:
            facts = (" ".join(fact_row(*fact)) for fact in each["view"].items())
            heading += f" ({'; '.join(facts)})"
        played = [(move, chance) for move, chance in each["mix"].items() if chance]
        lines += ["", f"{heading}:", *_columns(sorted(played, key=lambda row: -round(row[1], 9)))]
    if len(mixes) > _MOST_MIXES:
        lines += ["", f"--json has all {len(mixes):,} of the first mixes."]
    if mixes:
        lines += ["", "A mix says how often to play each move. Other mixes may be just as good."]
    return lines


def _columns(rows: list[tuple[str, float]]) -> list[str]:
    wide = max(len(label) for label, _ in rows)
    return [f"  {label:{wide}}  {chance:7.2%}" for label, chance in rows]
