"""CSV that a spreadsheet opens without running anything in it."""

import csv
import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from issen.core.errors import IssenError
from issen.core.game import Game
from issen.lab.report import Figure, Report
from issen.lab.running.batch import Outcome

# Excel takes a file for UTF-8 only if it starts with this.
_BYTE_ORDER_MARK = "\ufeff"


def _cell(value: object) -> object:
    if isinstance(value, str) and (
        value.lstrip().startswith(tuple("=+-@＝＋－＠")) or value.startswith(("\t", "\r", "\n"))
    ):
        return f"'{value}"
    return round(value, 5) if isinstance(value, float) else value


def _line(cells: Iterable[object]) -> str:
    # Where the list separator is a semicolon, only quotes keep `a;=b` in one cell.
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerow(map(_cell, cells))
    return text.getvalue()


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    return _BYTE_ORDER_MARK + "".join(map(_line, rows))


def figures_csv(report: Report) -> str:
    """Every number in the report's charts and tables."""
    lines = [_line(["report", "section", "figure", "row", "value", "low", "high", "games"])]
    for section in report.sections:
        for figure in section.figures:
            for row in _rows(figure):
                lines.append(_line([report.title, section.id, figure.title, *row, "", "", ""][:8]))
    return _BYTE_ORDER_MARK + "".join(lines)


def _rows(figure: Figure) -> Iterator[tuple[object, ...]]:
    if figure.kind == "ranges":
        for row in figure.rows:
            found = row.estimate
            yield row.label, found.value, found.low, found.high, found.games
    elif figure.kind == "columns":
        yield from figure.columns
    elif figure.kind == "heat":
        yield from figure.cells.items()
    else:
        for label, *cells in figure.rows:
            for column, cell in enumerate(cells, 1):
                yield f"{label}: {figure.headings[column]}" if figure.headings else label, cell


class GamesSheet:
    """A row for each game, written as they finish. It replaces the last run's only when whole."""

    def __init__(self, path: Path, game: Game[Any]) -> None:
        self._path, self._seat_names = path, game.seat_names
        self._draft = path.with_suffix(".part")
        try:
            self._file = self._draft.open("w", encoding="utf-8-sig", newline="")
        except OSError as error:
            raise IssenError(f"{path}: cannot be written: {error.strerror}") from None
        headings = ["game", "winner", "reason", "cut_off", "turns", "moves", "lead_changes"]
        self._file.write(_line(headings))

    def add(self, outcome: Outcome) -> None:
        winner = "" if outcome.winner is None else self._seat_names[outcome.winner]
        changes = outcome.story.lead_changes if outcome.story and outcome.story.judged else ""
        ending = [winner, outcome.reason, int(outcome.cut_off)]
        row = [outcome.index + 1, *ending, outcome.length, outcome.decisions, changes]
        self._file.write(_line(row))

    def __enter__(self) -> "GamesSheet":
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        self._file.close()
        if failure:
            self._draft.unlink()
            return
        try:
            self._draft.replace(self._path)
        except OSError as error:
            raise IssenError(f"{self._path}: cannot be written: {error.strerror}") from None
