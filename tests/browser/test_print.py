"""Sets as Chromium prints them, and the ways to one."""

import io
import re
import shutil
import subprocess
import zipfile

import numpy
import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

import issen
from issen.cli import build_app
from issen.games.registry import bundled_ids
from issen.printer.chromium import find_browser
from issen.printer.document import RULER, print_set
from issen.printer.paper import MARGIN, PAPERS
from tests.printer.sets import AWKWARD, short

POINT = 25.4 / 72
# How far the words and pictures of each piece reach, in millimetres from its corner.
EXTENTS = """() => [...document.querySelectorAll("[data-piece]")].map(piece => {
    const { x, y, width, height } = piece.getBBox();
    return [x, y, x + width, y + height];
})"""


def pages_of(pdf):
    """Each page's size in millimetres, and its words without spaces."""
    return [
        (
            pytest.approx([side * POINT for side in page.get_size()], abs=0.5),
            "".join(page.get_textpage().get_text_range().split()),
        )
        for page in pypdfium2.PdfDocument(pdf)
    ]


def filled_boxes(page):
    """The place and size of each shape, in millimetres from the paper's top left."""
    shapes = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1)
    left, bottom, right, top = numpy.array([shape.get_bounds() for shape in shapes]).T
    return numpy.array([left, page.get_height() - top, right - left, top - bottom]).T * POINT


def assert_to_scale(pdf, made):
    """The ruler is true, and each piece has its cut line where the printer put it."""
    for page, sheet in zip(pypdfium2.PdfDocument(pdf), made.sheets, strict=False):
        boxes = filled_boxes(page)
        assert (abs(boxes[:, 2:] - (RULER, 1.8)).max(axis=1) < 0.1).any()
        for piece in sheet.pieces:
            wanted = MARGIN + piece.x, MARGIN + piece.y, piece.drawing.width, piece.drawing.height
            assert (abs(boxes - wanted).max(axis=1) < 0.5).any(), piece.drawing.name


def has_kanji():
    return shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=ja"])


@pytest.fixture(scope="module")
def blank(browser):
    with browser.new_page() as page:
        yield page


@pytest.mark.parametrize("name", [*bundled_ids(), "skirmish:brandubh", AWKWARD], ids=short)
def test_a_game_prints_whole_and_to_scale(blank, name):
    game, paper = issen.load(name), PAPERS["letter" if name in ("navy", AWKWARD) else "a4"]
    made = print_set(game, paper)
    blank.set_content(made.page())
    pieces = [piece.drawing for sheet in made.sheets for piece in sheet.pieces]
    for piece, (left, top, right, bottom) in zip(pieces, blank.evaluate(EXTENTS), strict=True):
        assert min(left, top, piece.width - right, piece.height - bottom) > -0.01, piece.name
    pdf = blank.pdf(prefer_css_page_size=True)
    pages = pages_of(pdf)
    assert all(size == list(paper.size) for size, _ in pages)
    assert 1 <= len(pages) - len(made.sheets) <= 5
    for number, (sheet, (_, words)) in enumerate(zip(made.sheets, pages, strict=False), 1):
        assert f"{number}·{''.join(sheet.titles[0].split())}" in words
    assert_to_scale(pdf, made)
    if name != AWKWARD or has_kanji():
        credit = "".join(game.credit.split())
        assert credit in pages[0][1] and credit in pages[len(made.sheets)][1]


def test_a_rulebook_leads_to_its_set_and_its_pictures(visit):
    phone = visit(phone=True)
    phone.go("/rules/chiikai?variant=ten-minutes")
    phone.press(phone.page.get_by_role("link", name="Print"))
    expect(phone.page.locator(".print-page > header h1")).to_have_text("Chii-Kai: Three a side")
    phone.page.get_by_label("Paper").select_option("a4")
    expect(phone.page.locator('.print-preview[data-paper="a4"]')).to_be_visible()
    phone.assert_fits()
    pdf = phone.page.pdf(prefer_css_page_size=True)
    assert "Printandplay" not in pages_of(pdf)[0][1]
    assert_to_scale(pdf, print_set(issen.load("chiikai:ten-minutes"), PAPERS["a4"]))

    with phone.page.expect_download() as download:
        phone.press(phone.button("Download PNG files"))
    with zipfile.ZipFile(download.value.path()) as archive:
        assert archive.testzip() is None
        listed = re.findall(r"(?m)^(\S+\.png):", archive.read("README.txt").decode())
        assert archive.namelist() == ["README.txt", *listed]
        sheet = Image.open(archive.open("decks/figurines-faces.png")).convert("RGB")
        assert sheet.size == (4 * 630, 2 * 880)
        assert len(sheet.crop((200, 180, 430, 380)).getcolors(1 << 24)) > 100, (
            "the first has its art"
        )
        assert Image.open(archive.open("markers/blue-tumble.png")).getpixel((0, 0))[3] == 0


def test_a_shared_variant_prints_with_its_own_numbers(player):
    player.api("/api/players", {})
    draft = {"game": "kantan", "name": "Thrift", "options": {"point_cap": 7}}
    player.go(f"/variants/{player.api('/api/workshop/variants', draft)['id']}")
    player.button("Print").click()
    expect(player.page.locator(".print-set .rules")).to_contain_text("You can hold 7 at most")
    player.page.reload()
    expect(player.page.locator(".print-page > header h1")).to_have_text("Kantan Sensou: Thrift")
    tab = player.another_tab()
    tab.go(player.page.url)
    expect(tab.page.get_by_role("alert")).to_contain_text("Open the variant, and press Print there")


def test_the_command_writes_a_pdf_or_pictures_or_else_a_page(browser, tmp_path, monkeypatch):
    def run(*arguments):
        build_app()(["print", "breakthrough", *arguments], standalone_mode=False)

    monkeypatch.chdir(tmp_path)
    if find_browser() is None:
        monkeypatch.setenv("ISSEN_CHROMIUM", browser.browser_type.executable_path)
    run("--paper", "Letter")
    pdf = (tmp_path / "breakthrough.pdf").read_bytes()
    assert [size for size, _ in pages_of(pdf)] == [list(PAPERS["letter"].size)] * 5
    assert_to_scale(pdf, print_set(issen.load("breakthrough"), PAPERS["letter"]))
    run("--out", "set.zip")
    with zipfile.ZipFile("set.zip") as archive:
        stone = Image.open(io.BytesIO(archive.read("counters/black.png")))
        assert stone.size == (320, 320) and len(stone.getcolors(1 << 24)) > 100
    monkeypatch.setenv("ISSEN_CHROMIUM", str(tmp_path / "none"))
    run()
    with pytest.raises(issen.BadOptions, match="needs Chrome, Edge or Chromium"):
        run("--out", "other.pdf")
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        "breakthrough.html",
        "breakthrough.pdf",
        "set.zip",
    ]
