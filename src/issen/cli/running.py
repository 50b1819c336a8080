"""What the commands that play many games share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand

if TYPE_CHECKING:
    from issen.lab.running.runner import Runner

MOST_GAMES = 100_000_000

Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
BotName = Annotated[
    str | None, typer.Option("--bot", help="Who plays.", show_default="a search that fits the time")
]
Games = Annotated[
    int | None,
    typer.Option(
        min=1, max=MOST_GAMES, help="How many to play.", show_default="what fits the time"
    ),
]
Folder = Annotated[
    Path | None,
    typer.Option("--out", metavar="DIR", help="Where the report goes.", show_default="lab-GAME"),
]


class ListCommand(TyperCommand):
    """Reads `--bots A B` as `--bots A --bots B`."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread: list[str] = []
        listing = False
        for argument in args:
            if argument.startswith("-"):
                listing = argument.partition("=")[0] == "--bots"
            elif listing and spread[-1] != "--bots":
                spread.append("--bots")
            spread.append(argument)
        return super().parse_args(ctx, spread)


@contextmanager
def running(
    jobs: int | None, cluster: str | None, progress_file: Path | None
) -> Iterator["Runner"]:
    """A runner with a progress bar on standard error. Only an unfinished run leaves its file."""
    from rich import progress
    from rich.console import Console

    from issen.lab.running.cluster import DaskCluster
    from issen.lab.running.journal import Journal
    from issen.lab.running.runner import Runner
    from issen.lab.running.workers import hire

    console = Console(stderr=True)
    bar = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    )
    task = bar.add_task("Starting", total=None)

    def show(title: str, done: int, total: int) -> None:
        if done == 0:
            bar.reset(task)
        bar.update(task, description=title, completed=done, total=total)

    with Journal(progress_file) if progress_file else nullcontext() as journal:
        try:
            workers = DaskCluster(cluster) if cluster else hire(jobs)
            with bar, Runner(workers, show, journal) as runner:
                yield runner
        except KeyboardInterrupt:
            if journal:
                print("Interrupted. The same command goes on from here.", file=sys.stderr)
            raise
    if runner.resumed:
        print(f"Resumed: {runner.resumed:,} games had been played already.", file=sys.stderr)
