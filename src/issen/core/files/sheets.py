"""Reads a spreadsheet, however it was saved or pasted, as rows of text.

What the rows mean is for the form that asked, which knows the table that they are for.
"""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from issen.core.errors import IssenError
from issen.core.files.text import decode

MOST_BYTES = 5_000_000
MOST_UNPACKED = 30_000_000
MOST_SHEETS = 30
MOST_ROWS = 2_000
"""With something in them."""
MOST_COLUMNS = 200
MOST_CELLS = 100_000
MOST_TEXT = 2_000_000
"""In all cells together, since a workbook can repeat a long text for a few bytes each time."""
_MOST_LOOKED_AT = 1_000_000
"""Cells, empty ones included."""
_LOOKS_A_ROW = 10
_LAST_LINE = 1_048_576
"""Excel's. A file may claim any number, and the empty rows before it are all counted out."""

_SEPARATORS = "\t;,|"
_LINES_SAMPLED = 200
_RULE = re.compile(r"[-:=+| ]+")
_FENCE = re.compile(r"^(```\w*|\[/?code\]) *\r?$", re.MULTILINE)
_UNSEEN = re.compile(r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0b-\x1f\x7f\u200b\ufeff]")
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_TOO_MUCH = "there is too much in it: copy only the table"
_SAVE_AS = "save it as .xlsx or as CSV"


class BadSheet(IssenError):
    """A spreadsheet that cannot be read, or is too large."""


@dataclass(frozen=True)
class SheetRow:
    line: int
    """Its number as a spreadsheet shows it, from 1."""
    cells: list[str]


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[SheetRow]
    """Only those with something in them."""


def read_sheets(data: bytes) -> list[Sheet]:
    """The sheets of an XLSX workbook that are not empty, or the one of some separated text."""
    if len(data) > MOST_BYTES:
        raise BadSheet(f"a sheet has at most {MOST_BYTES // 1_000_000} MB")
    if data.startswith(_OLD_OFFICE):
        raise BadSheet(f"this is an old .xls workbook, or has a password: {_SAVE_AS}, without one")
    sheets = _workbook(data) if data.startswith(_ZIP) else [_separated(data)]
    if not any(sheet.rows for sheet in sheets):
        raise BadSheet("the sheet is empty")
    return [sheet for sheet in sheets if sheet.rows]


class _Allowance:
    """What is left of the limits that a workbook's sheets share."""

    def __init__(self) -> None:
        self.cells, self.text, self.looks = MOST_CELLS, MOST_TEXT, _MOST_LOOKED_AT

    def rows(self, lines: Iterable[tuple[int, list[str]]]) -> list[SheetRow]:
        rows: list[SheetRow] = []
        for line, given in lines:
            self.looks -= len(given) + _LOOKS_A_ROW
            self.text -= sum(map(len, given))
            if min(self.looks, self.text) < 0:
                raise BadSheet(_TOO_MUCH)
            cells = [cell and _UNSEEN.sub("", cell).strip() for cell in given]
            while cells and not cells[-1]:
                cells.pop()
            self.cells -= len(cells)
            if cells:
                rows.append(SheetRow(line, cells))
            if len(cells) > MOST_COLUMNS:
                raise BadSheet(f"row {line} has more than {MOST_COLUMNS} columns")
            if len(rows) > MOST_ROWS:
                raise BadSheet(f"a sheet has at most {MOST_ROWS:,} rows: copy only the table")
            if self.cells < 0:
                raise BadSheet(_TOO_MUCH)
        return rows


def _separated(data: bytes) -> Sheet:
    text = decode(data, BadSheet).removeprefix("\ufeff").rstrip("\x1a") if data else ""
    if "\0" in text:
        raise BadSheet(f"this is not a sheet: {_SAVE_AS}")
    text = _FENCE.sub("", text).rstrip(",;\t\r\n")
    if stated := re.match(r'"?sep=([^\r\n"])"?.*\n', text, re.IGNORECASE):
        text, separator = text[stated.end() :], stated[1]
    else:
        separator = max(_SEPARATORS, key=lambda separator: _evenness(text, separator))
    try:
        return Sheet("", _Allowance().rows(enumerate(_lines(text, separator), 1)))
    except csv.Error:
        raise BadSheet("a cell is too long, or its quotation mark is never closed") from None


def _reader(text: str, separator: str, **dialect: Any) -> Iterator[list[str]]:
    source = io.StringIO(text, newline=None)
    return csv.reader(source, delimiter=separator, skipinitialspace=True, **dialect)


def _evenness(text: str, separator: str) -> tuple[int, bool, int]:
    """How many lines this separator cuts alike. `csv.Sniffer` gives up at a title row."""
    widths: Counter[int] = Counter()
    try:
        for cells in _reader(text[:200_000], separator):
            if len(cells) > 1:
                widths[len(cells)] += 1
            if widths.total() == _LINES_SAMPLED:
                break
    except csv.Error:
        pass
    lines, width = max(((lines, width) for width, lines in widths.items()), default=(0, 0))
    if separator == "\t":
        # Nobody types a tab inside a cell, and some programs leave off the empty cells at the end.
        return widths.total(), True, width
    return lines, False, width


def _lines(text: str, separator: str) -> Iterator[list[str]]:
    if separator == "|":  # a table as forums write it
        for cells in _reader(text, separator, quoting=csv.QUOTE_NONE):
            plain = [cell.strip().removeprefix("**").removesuffix("**") for cell in cells]
            yield [] if _RULE.fullmatch("|".join(cells)) else plain
        return
    line = 0
    try:
        for _ in islice(_reader(text, separator, strict=True), _MOST_LOOKED_AT // _LOOKS_A_ROW):
            line += 1
    except csv.Error as error:
        if separator == "\t":  # a clipboard leaves `"Red" Meg` as it is
            yield from _reader(text, separator, quoting=csv.QUOTE_NONE)
            return
        if "end of data" in str(error):
            raise BadSheet(f"row {line + 1} opens a quotation mark and never closes it") from None
    yield from _reader(text, separator)


def _workbook(data: bytes) -> list[Sheet]:
    import openpyxl  # slow to import, and most sheets are pasted

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # `zipfile` never unpacks more than the size that an entry states.
            if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED:
                raise BadSheet(f"the workbook unpacks to more than {MOST_UNPACKED // 10**6} MB")
            if "[Content_Types].xml" not in archive.namelist():
                raise BadSheet(f"this kind of file cannot be read: {_SAVE_AS}")
        with warnings.catch_warnings(action="ignore"):
            results, formulas = (
                openpyxl.load_workbook(
                    io.BytesIO(data), read_only=True, data_only=results_only, keep_links=False
                )
                for results_only in (True, False)
            )
            shown = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
            if len(shown) > MOST_SHEETS:
                raise BadSheet(f"a workbook has at most {MOST_SHEETS} sheets")
            allowance = _Allowance()
            return [
                Sheet(sheet.title[:100], allowance.rows(_cells(sheet, formulas[sheet.title])))
                for sheet in shown
            ]
    except BadSheet:
        raise
    except Exception:  # a damaged file fails anywhere in the zip, XML and style readers
        raise BadSheet(f"this is no workbook, or it is damaged: {_SAVE_AS}") from None


def _cells(results: Any, formulas: Any) -> Iterator[tuple[int, list[str]]]:
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # some programs state a wrong size
    for line, (row, typed) in enumerate(zip(results.rows, formulas.rows, strict=True), 1):
        if line > _LAST_LINE:
            raise BadSheet(_TOO_MUCH)
        if row:
            yield line, list(map(_text, row, typed))


def _text(result: Any, formula: Any) -> str:
    """A formula that was never worked out must not pass for an empty cell."""
    if formula.value is None:
        return ""
    return _shown(formula if result.value is None and result.data_type != "str" else result)


def _shown(cell: Any) -> str:
    """Much as the spreadsheet shows it, so that 007 and 30% stay so."""
    value, style = cell.value, cell.number_format or ""
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    if not isinstance(value, int | float):
        return str(value)
    if style.endswith("%"):
        return f"{value * 100:.12g}%"
    return f"{value:.15g}".zfill(len(style) if re.fullmatch("0{2,20}", style) else 0)
