"""`issen compare`: variants, or the values of one option, side by side."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from issen.ai.bots.names import bot as make_bot
from issen.cli.arguments import AsJson, Jobs, Seed, Settings
from issen.cli.reporting import PROGRESS_FILE, announce, command_line, subject_of
from issen.cli.running import BotName, Cluster, Folder, Games, running
from issen.core.errors import IssenError

if TYPE_CHECKING:
    from issen.lab.inquiry import Subject

_MOST_VARIANTS = 40


def register(app: typer.Typer) -> None:
    app.command()(compare)


def compare(
    variants: Annotated[
        list[str],
        typer.Argument(metavar="GAME...", help="Each is compared with the first."),
    ],
    sweep: Annotated[
        str | None,
        typer.Option(metavar="KEY=VALUES", help="Try one option at a,b,c or low..high[:step]."),
    ] = None,
    bot: BotName = None,
    games: Games = None,
    seed: Seed = 0,
    jobs: Jobs = None,
    cluster: Cluster = None,
    out: Folder = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Set variants side by side. A lone variant is compared with the standard game."""
    from issen.lab import inquiry
    from issen.lab.output.files import folder
    from issen.lab.output.folder import publish

    subjects = _subjects(variants, sweep, settings)
    if bot:
        make_bot(bot)
    first = subjects[0].game
    command = command_line(
        "compare", *variants, *(["--sweep", sweep] if sweep else []), settings=settings
    )
    topic = sweep.partition("=")[0].strip().replace("_", " ") if sweep else "variants"
    alike = all(subject.game.id == first.id for subject in subjects)
    title = f"{first.title}: {topic} compared" if alike else "Games compared"
    out = folder(out or Path(f"lab-{first.id}-compared"))
    with running(jobs, cluster, out / PROGRESS_FILE) as runner:
        report = inquiry.compare(
            runner, title, subjects, inquiry.Request(command, bot, games, seed)
        )
        publish(report, out)
    announce(report, out, as_json)


def _subjects(names: list[str], sweep: str | None, settings: list[str] | None) -> list["Subject"]:
    from issen.lab.changes import changes, standard
    from issen.lab.inquiry import Subject
    from issen.lab.tuning.ranges import parse_range

    subjects = [subject_of(name, settings) for name in names]
    game = subjects[0].game
    if sweep:
        values = parse_range(sweep).settings()
        if len(names) > 1 or not 2 <= len(values) <= _MOST_VARIANTS:
            raise IssenError(f"--sweep takes one game, and 2 to {_MOST_VARIANTS} values")
        return [Subject(setting, game.adjusted(setting)) for setting in values]
    if len(names) > _MOST_VARIANTS:
        raise IssenError(f"compare takes at most {_MOST_VARIANTS} variants")
    if len(names) == 1:
        if not changes(standard(game), game):
            raise IssenError("there is nothing to compare: name another variant, or give --sweep")
        return [Subject("Standard", standard(game)), *subjects]
    titles = [subject.name for subject in subjects]
    return [
        subject if titles.count(subject.name) == 1 else Subject(name, subject.game)
        for name, subject in zip(names, subjects, strict=True)
    ]
