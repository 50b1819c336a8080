"""A sheet reads the same however it was saved, and a bad one is refused by name."""

import csv
import datetime
import io
import random
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from issen.core.files.sheets import BadSheet, read_sheets

TABLE = [
    ["Name", "Health", "Classes"],
    ["足軽", "3", "foot, spear"],
    ["007", "1,5", 'says "boo"'],
    ["1/2", "-2", "a;b"],
    ["=x", "", "last"],
]
SHEET = "xl/worksheets/sheet1.xml"


def cells(data):
    [sheet] = read_sheets(data)
    return [row.cells for row in sheet.rows]


def separated(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def repacked(data, change):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(file, "w", 8) as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return file.getvalue()


def with_rows(xml, prologue=b""):
    start = b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
    sheet = prologue + start + b"<sheetData>" + xml + b"</sheetData></worksheet>"
    return repacked(saved(workbook([["a"]])), lambda name, old: sheet if name == SHEET else old)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("separator", ",;\t")
def test_separators_and_encodings_read_alike(separator, encoding):
    for ending in ("\n", "\r\n", "\r"):
        rows = [["My army"], [], *TABLE, ["", "", ""]]
        text = separated(rows, delimiter=separator, lineterminator=ending)
        assert cells(text.encode(encoding)) == [["My army"], *TABLE]


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\r\nName;Times\r\nOx;1,5\r\n",
        "Name;Times\nOx;1,5",
        'Name, Times\nOx, "1,5"',
        "```\n| Name | Times |\n|:--|--:|\n| **Ox** | 1,5 |\n```",
        "Name\tTimes\t\t\n\u200bOx \t1,5",
    ],
)
def test_tables_as_people_type_them(text):
    rows = [[cell for cell in row if cell] for row in cells(text.encode())]
    assert rows == [["Name", "Times"], ["Ox", "1,5"]]


def test_a_clipboards_bare_quotes_stay():
    assert cells(b'Name\tMove\n"Red" Meg\t6"') == [["Name", "Move"], ['"Red" Meg', '6"']]


def test_a_workbook_reads_as_it_is_shown():
    book = workbook([[], [7, 0.3, 2.0, 0.1 + 0.2, True, datetime.date(2026, 1, 2), "=A2*2", "007"]])
    book.active["A2"].number_format, book.active["B2"].number_format = "000", "0%"
    book.create_sheet("Empty")
    book.create_sheet("Hidden").append(["secret"])
    book["Hidden"].sheet_state = "hidden"
    [sheet] = read_sheets(saved(book))
    [row] = sheet.rows
    assert row.line == 2
    assert row.cells == ["007", "30%", "2", "0.3", "TRUE", "2026-01-02", "=A2*2", "007"]


def test_a_formula_reads_as_its_result():
    row = b'<row><c><f>1+1</f><v>2</v></c><c t="str"><f>""</f><v></v></c><c><v>3</v></c></row>'
    assert cells(with_rows(row)) == [["2", "", "3"]]


LAUGHS = b'<!DOCTYPE x [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;&a;">]>'
REFUSED = {
    "is empty": lambda: b" \n,,\n",
    "at most 5 MB": lambda: b"a" * 5_000_001,
    "at most 2,000 rows": lambda: b"a,1\n" * 2001,
    "more than 200 columns": lambda: b"a," * 201,
    "too much in it": lambda: b"\n" * 200_000 + b"a",
    "too much in": lambda: with_rows(b'<row r="999999999"><c><v>1</v></c></row>'),
    "too much": lambda: with_rows(b'<row><c r="XFD1"/></row>' * 100),
    "row 2 opens a quotation mark": lambda: b'Name,Health\n"Ox,3\nElk,4\n',
    "old .xls": lambda: b"\xd0\xcf\x11\xe0" + bytes(600),
    "not a sheet|not text": lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "unpacks to more than 30 MB": lambda: with_rows(b" " * 30_000_000),
    "damaged": lambda: saved(workbook(TABLE))[:900],
    "no workbook": lambda: with_rows(b'<row><c t="str"><v>&b;</v></c></row>', LAUGHS),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(BadSheet, match=cause):
        read_sheets(REFUSED[cause]())


WORDS = st.text("ab足é1 ,;\"'=\n", min_size=1, max_size=6).map(lambda text: f"x{text}x")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.lists(WORDS, min_size=2, max_size=2), max_size=5), st.sampled_from(",;\t"))
def test_whatever_is_written_is_read(rows, separator):
    rows = [["Name", "Note"], *rows]
    assert cells(separated(rows, delimiter=separator).encode("utf-8-sig")) == rows


def damaged(data, dice):
    data = bytearray(data)
    for _ in range(dice.randint(1, 4)):
        at = dice.randrange(len(data))
        data[at : at + dice.randint(0, 3)] = dice.choices(b'",;\t|\r\n<>=19e-\0\xff', k=2)
    return bytes(data)


def test_damage_is_read_or_refused(rounds=25):
    dice, outcomes = random.Random(1), set()
    text, book = separated(TABLE).encode(), saved(workbook(TABLE))
    for _ in range(rounds):
        inside = repacked(book, lambda name, old: damaged(old, dice) if name == SHEET else old)
        for data in (damaged(text, dice), damaged(book, dice), inside):
            try:
                outcomes.add(all(row.cells[-1] for row in read_sheets(data)[0].rows))
            except BadSheet:
                outcomes.add("refused")
    assert outcomes == {True, "refused"}
