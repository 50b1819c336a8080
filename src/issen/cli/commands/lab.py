"""`issen lab`: does this game work?"""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from issen.ai.bots.names import bot as make_bot
from issen.cli.arguments import AsJson, GameName, Jobs, Seed, Settings
from issen.cli.reporting import PROGRESS_FILE, announce, command_line, subject_of
from issen.cli.running import BotName, Cluster, Folder, Games, running
from issen.core.errors import IssenError


def register(app: typer.Typer) -> None:
    app.command()(lab)


def lab(
    game: GameName,
    bot: BotName = None,
    games: Games = None,
    deep: Annotated[
        bool,
        typer.Option("--deep", help="Also check with other bots, forbid choices, and weigh luck."),
    ] = False,
    second_bot: Annotated[
        str | None,
        typer.Option(help="The other kind of bot in a deep run.", show_default="uct or greedy"),
    ] = None,
    peers: Annotated[
        bool, typer.Option("--peers", help="Set every figurine against its peers, not just yours.")
    ] = False,
    against: Annotated[
        str | None, typer.Option(metavar="GAME", help="Compare it with this game or variant.")
    ] = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    cluster: Cluster = None,
    out: Folder = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Find out whether a game is fair and sound, and write a report."""
    from issen.lab.inquiry import Request, examine
    from issen.lab.output.files import folder
    from issen.lab.output.folder import publish
    from issen.lab.output.sheets import GamesSheet

    subject = subject_of(game, settings)
    baseline = subject_of(against, None) if against else None
    if baseline and baseline.name == subject.name:
        subject = replace(subject, name=f"{subject.name}, changed")
    if second_bot and not deep:
        raise IssenError("--second-bot plays only in a --deep run")
    for name in filter(None, (bot, second_bot)):
        make_bot(name)
    flags = [
        *(["--deep"] if deep else []),
        *(["--second-bot", second_bot] if second_bot else []),
        *(["--peers"] if peers else []),
        *(["--against", against] if against else []),
    ]
    command = command_line("lab", game, *flags, settings=settings)
    request = Request(command, bot, games, seed, deep, second_bot, peers)
    out = folder(out or Path(f"lab-{subject.game.id}"))
    with (
        running(jobs, cluster, out / PROGRESS_FILE) as runner,
        GamesSheet(out / "games.csv", subject.game) as sheet,
    ):
        report = examine(runner, subject, request, baseline, sheet.add)
        publish(report, out)
    announce(report, out, as_json)
