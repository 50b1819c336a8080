"""What the commands that play many games share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from typer.core import TyperCommand

if TYPE_CHECKING:
    from issen.lab.runner import Runner

MOST_GAMES = 100_000_000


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
def running(jobs: int | None) -> Iterator["Runner"]:
    """A runner with a progress bar on standard error."""
    from rich import progress
    from rich.console import Console

    from issen.lab.runner import Runner
    from issen.lab.workers import hire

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

    with bar, Runner(hire(jobs), show) as runner:
        yield runner
