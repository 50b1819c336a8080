"""The `issen` command."""

import io
import pkgutil
import sys
from importlib import import_module, metadata
from typing import Annotated

import typer

from issen._native import COMPILED, SLOW_NOTICE
from issen.cli import commands
from issen.core.errors import IssenError


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Play amateur battle games, and find out whether they are fair.",
        add_completion=False,
        pretty_exceptions_enable=False,
    )

    @app.callback(invoke_without_command=True)
    def greet(
        context: typer.Context,
        version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
    ) -> None:
        if version:
            print("issen", metadata.version("issen"), "compiled" if COMPILED else "uncompiled")
            raise typer.Exit
        if context.invoked_subcommand is None:
            print(context.get_help())
        elif not COMPILED:
            print(SLOW_NOTICE, file=sys.stderr)

    for module in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a Windows pipe cannot encode kanji
    try:
        status = build_app()(prog_name="issen", standalone_mode=False)
    except IssenError as error:
        status = _refuse(str(error))
    except typer.Abort:
        status = 130
    except Exception as error:
        # Typer does not export the class of its usage errors.
        if not hasattr(error, "format_message"):
            raise
        status = _refuse(error.format_message())
    sys.exit(status)


def _refuse(message: str) -> int:
    print("issen:", " ".join(message.split()), file=sys.stderr)
    return 2
