"""`issen match`: bots play each other."""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from issen.ai.bots.names import bot
from issen.cli.arguments import AsJson, GameName, Jobs, Seed, Settings, chosen_game, print_json
from issen.cli.running import MOST_GAMES, Cluster, ListCommand, running
from issen.core.errors import IssenError, counted

if TYPE_CHECKING:
    from issen.lab.measures.tally import Tally


def register(app: typer.Typer) -> None:
    app.command(cls=ListCommand)(match)


def match(
    game: GameName,
    bots: Annotated[
        list[str],
        typer.Option(metavar="A B", help="Names, or path.py:Class. The last fills spare seats."),
    ],
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many to play.")] = 100,
    seed: Seed = 0,
    jobs: Jobs = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save every game's record here.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep progress here until the match ends.")
    ] = None,
    cluster: Cluster = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play each other, changing seats after every game."""
    from issen.lab.measures.tally import Tally
    from issen.lab.output.files import folder, write
    from issen.lab.running.batch import Batch, Player

    chosen = chosen_game(game, settings)
    if len(bots) > chosen.seats:
        raise IssenError(f"--bots: this game has {chosen.seats} seats, so name no more bots")
    if len(bots) == 1:
        bots = bots * 2
    for name in bots:
        bot(name)
    if records:
        folder(records)
    batch = Batch(chosen, tuple(map(Player, bots)), seed, keep_moves=records is not None)
    tally = Tally(batch)
    try:
        with running(jobs, cluster, resume) as runner:
            for _, outcome in runner.play("Playing", [(batch, range(games))]):
                tally.add(outcome)
                if records:
                    name = f"game-{outcome.index + 1:0{len(str(games))}}.json"
                    write(records / name, batch.record(outcome).dumps())
    except KeyboardInterrupt:
        print(f"Stopped after {tally.games} of {games} games.", file=sys.stderr)
        if tally.games:
            print(_as_text(tally), file=sys.stderr)
        raise typer.Abort from None
    if as_json:
        print_json(_as_json(tally))
    else:
        print(_as_text(tally))


def _as_json(tally: "Tally") -> dict[str, Any]:
    by_seat = tally.by_seat()
    return {
        **{key: by_seat[key] for key in ("game", "games", "draws", "cut_off", "endings", "turns")},
        "bots": [player.bot for player in tally.batch.players],
        "seed": tally.batch.seed,
        "wins": tally.wins,
        "real_wins": tally.real_wins,
        "seat_wins": tally.seat_wins,
        "scores": [asdict(tally.score(player)) for player in range(len(tally.wins))],
        "cpu_seconds": [round(seconds, 3) for seconds in tally.seconds],
    }


def _as_text(tally: "Tally") -> str:
    game, players = tally.batch.game, tally.batch.players
    wide = max(len(player.bot) for player in players)
    lines = [
        f"{game.title}: {counted(tally.games, 'game')}, seed {tally.batch.seed}",
        "",
        f"{'':{wide}}     wins  real wins  score (95% interval)  CPU s/game",
    ]
    for number, player in enumerate(players):
        lines.append(
            f"{player.bot:{wide}}  {tally.wins[number]:7}  {tally.real_wins[number]:9}"
            f"  {tally.score(number)!s:>20}  {tally.seconds[number] / tally.games:10.3f}"
        )
    seats = zip(game.seat_names, tally.seat_wins, strict=True)
    lines += [
        "",
        "Wins by seat: " + ", ".join(f"{name} {wins}" for name, wins in seats) + ".",
        f"Draws: {tally.draws}. Cut off by a limit: {tally.cut_off}."
        f" Turns a game: {tally.length.value:.1f}.",
    ]
    for (reason, drawn, cut_off), count in tally.endings.most_common():
        kind = ("drawn" if drawn else "won") + (" at a limit" if cut_off else "")
        lines.append(f"{count:7}  {kind}: {reason}")
    return "\n".join(lines)
