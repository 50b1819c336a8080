"""`issen bench`."""

import sys
from dataclasses import asdict
from importlib.util import find_spec
from typing import Annotated

import typer

from issen._native import COMPILED
from issen.cli.arguments import AsJson, print_json
from issen.games.registry import bundled_ids, load

# The contract names this game as the benchmark.
_BENCHMARK = "breakthrough"
# The battle kit is measured by its copies of that game and of one that is written by hand.
_KIT, _BY_HAND = "skirmish", "kantan"


def register(app: typer.Typer) -> None:
    app.command()(bench)


def bench(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME]...", help="By default, every bundled game."),
    ] = None,
    simulations: Annotated[int, typer.Option(min=10, max=10_000_000, help="A search.")] = (
        20_000 if COMPILED else 500
    ),
    rounds: Annotated[int, typer.Option(min=1, max=100, help="Medians are over these.")] = 5,
    as_json: AsJson = False,
) -> None:
    """Measure speed on one core, beside OpenSpiel's C++ search if that is installed."""
    from rich.console import Console
    from rich.table import Table

    from issen.lab import speed

    games = [load(name) for name in names or bundled_ids()]
    rival: speed.Rival | None = None
    if find_spec("pyspiel"):
        from issen.adapters.rival import run_simulations

        rival = run_simulations
    else:
        print('For the comparison with OpenSpiel: pip install ".[openspiel]"', file=sys.stderr)
    uct = speed.uct_speed(load(_BENCHMARK), simulations, rounds, rival)
    rows = [speed.game_speed(game, uct, rounds, rival) for game in games]
    kit = None
    if any(game.id == _KIT for game in games):
        copy, original = load(f"{_KIT}:{_BY_HAND}"), load(_BY_HAND)
        kit = (
            speed.uct_speed(load(f"{_KIT}:{_BENCHMARK}"), simulations, rounds, rival),
            speed.search_ratio(copy, original, simulations // 20 + 1, rounds),
        )
    if as_json:
        found = {"compiled": COMPILED, "uct": asdict(uct), "games": [*map(asdict, rows)]}
        print_json(found | {"kit": kit and {"uct": asdict(kit[0]), "search_ratio": kit[1]}})
        return
    print(f"UCT on Breakthrough, {simulations:,} simulations, one random playout each:")
    print(f"  Issen      {uct.per_second:>10,.0f} simulations a second")
    if uct.rival_per_second is not None:
        print(f"  OpenSpiel  {uct.rival_per_second:>10,.0f}, so Issen is {uct.ratio:.1f}× as fast")
    print(f"  {uct.moves_played:,} moves played. A change that claims only speed keeps this count.")
    if kit is not None:
        beside = "" if kit[0].ratio is None else f", {kit[0].ratio:.1f}× as fast as OpenSpiel"
        print(f"UCT on {_KIT}:{_BENCHMARK}: {kit[0].per_second:,.0f} simulations a second{beside}")
        print(f"The search on {_KIT}:{_BY_HAND}: {kit[1]:.2f}× as fast as on {_BY_HAND}")
    table = Table("game", box=None)
    for heading in ("playout moves/s", "× OpenSpiel's moves/s", "search simulations/s", "checksum"):
        table.add_column(heading, justify="right")
    for row in rows:
        table.add_row(
            row.game,
            f"{row.playout_moves_per_second:,.0f}",
            "–" if row.ratio is None else f"{row.ratio:.1f}",
            f"{row.search_simulations_per_second:,.0f}",
            row.checksum,
        )
    print()
    Console().print(table)
