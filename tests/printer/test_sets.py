"""Every set is whole, and fits its paper. tests/browser/test_print.py checks the PDF."""

import math
import re
from collections import Counter
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import issen
from issen.core.components.parts import Board, Form, Mat, Section, Track
from issen.core.screen.grids import grid_layout
from issen.core.tiling import HEX_COLUMNS, HEX_ROWS, SQUARES
from issen.games.registry import bundled_ids
from issen.printer import lettering
from issen.printer.boards import board_size, footprints
from issen.printer.document import print_set
from issen.printer.mats import TALLEST, mat_panels, track_markers
from issen.printer.paper import PAPERS, paper_named
from issen.printer.pen import Pen
from issen.printer.pieces import COUNTER, MARKER
from issen.printer.reference import reference_page
from issen.printer.roads import bend_around
from issen.printer.stock import stock_of
from issen.printer.tabletop import tabletop_pictures
from issen.printer.tiles import FLAP, board_parts
from tests.printer.sets import AWKWARD, DESIGNS, PRESETS, short, toy

A4, LETTER = PAPERS["a4"], PAPERS["letter"]
quickly = settings(max_examples=25, deadline=None, derandomize=True, database=None)


def words_in(markup):
    return " ".join(ElementTree.fromstring(f"<g>{markup}</g>").itertext())


def any_pen():
    game = issen.load("breakthrough")
    return Pen(game, game.components())


@pytest.mark.parametrize("name", [*bundled_ids(), *PRESETS, AWKWARD, DESIGNS[-1]], ids=short)
def test_every_piece_is_whole_on_a_page_of_the_smaller_paper(name):
    game = issen.load(name)
    stock, made = stock_of(game), print_set(game, LETTER)
    sizes = Counter((p.drawing.width, p.drawing.height) for s in made.sheets for p in s.pieces)
    assert sizes[COUNTER, COUNTER] + sizes[2 * COUNTER, COUNTER] == sum(
        c.count for c in stock.counters
    )
    assert sizes[MARKER, MARKER] == sum(marker.count for marker in stock.markers)
    assert sizes[63, 88] == sum(card.count for card in stock.cards)
    for sheet in made.sheets:
        boxes = [(p.y, p.x, p.y + p.drawing.height, p.x + p.drawing.width) for p in sheet.pieces]
        for top, left, bottom, right in boxes:
            assert 0 <= left < right <= LETTER.width and 0 <= top < bottom <= LETTER.height
        for one, other in pairwise(boxes):
            assert other[0] >= one[2] or (other[0] == one[0] and other[1] >= one[3])
    pen = Pen(game, stock)
    assert all(
        pen.address(it.art) for it in [*stock.counters, *stock.markers, *stock.cards] if it.art
    )
    assert 'src=""' not in made.html
    assert "does not fit" not in made.sheets[1].ground
    assert not re.search(r"<td>[^<]*\.</td>\s*(<td></td>\s*)+</tr>", made.html), "prose in a table"


@given(
    st.sampled_from([SQUARES, HEX_ROWS, HEX_COLUMNS]),
    st.integers(2, 26),
    st.integers(1, 26),
    st.sampled_from([A4, LETTER]),
)
@quickly
def test_any_grid_holds_counters_and_its_parts_fit_the_paper(tiling, columns, rows, paper):
    board = Board(grid_layout(tiling, [(x, y) for x in range(columns) for y in range(rows)]))
    plan, xs, ys = board_parts(board, paper)
    largest_square = plan.scale * (math.sqrt(3) - 1 if tiling.hexes else 1)
    assert largest_square > COUNTER
    assert (xs[0], ys[0], xs[-1], ys[-1]) == (0, 0, *board_size(board, plan.scale))
    rooms = (paper.height, paper.width) if plan.sideways else (paper.width, paper.height)
    for seams, room in zip((xs, ys), rooms, strict=True):
        assert all(0 < b - a <= room - FLAP * (b < seams[-1]) for a, b in pairwise(seams))


def test_a_board_of_squares_is_parted_between_them():
    plan, xs, _ = board_parts(issen.load("kantan").components().board, A4)
    assert len(xs) == 3
    assert (xs[1] - 5) / plan.scale == pytest.approx(round((xs[1] - 5) / plan.scale))


@pytest.mark.parametrize("name", ["kouetsu", "kouetsu:ten-minutes", "sword-planet"])
def test_no_two_places_of_a_map_touch(name):
    board = issen.load(name).components().board
    centres, size = footprints(board, board_parts(board, A4)[0].scale)
    assert size.real > 2 * COUNTER and size.imag > COUNTER
    for one, other in combinations(centres, 2):
        assert abs((one - other).real) > size.real or abs((one - other).imag) > size.imag


def test_a_road_goes_round_a_place_that_it_does_not_serve():
    row, size, board = [50 + 100j, 150 + 100j, 250 + 100j], 48 + 33j, 300 + 200j
    assert bend_around(row[0], row[1], row, size, board) == 0
    assert bend_around(row[0], row[2], row, size, board) == 30j
    wall = [150 + y * 1j for y in range(10, 200, 30)]
    assert bend_around(row[0], row[2], wall, size, board) is None


@given(st.text(max_size=200), st.floats(2, 6), st.floats(8, 150))
@quickly
def test_any_text_stays_text_and_keeps_to_its_room(words, size, room):
    lines = lettering.wrapped(words, size, room)
    assert "".join("".join(lines).split()) == "".join(words.split())
    assert all(lettering.width_of(line, size) <= room + 1e-6 for line in lines)
    for drawn in ElementTree.fromstring(f"<g>{lettering.text(words, 0, 0, size, room)}</g>"):
        wide = lettering.width_of(drawn.text or "", float(drawn.get("font-size")))
        assert float(drawn.get("textLength", wide)) <= room + 0.01


def test_a_long_track_has_a_marker_for_each_digit_and_a_long_form_goes_on():
    rows = [(f"Piece {number}",) for number in range(70)]
    mat = Mat("Mat", [Track("Gold", 250, start=14), Form("Roster", ("Who", "Health"), rows)])
    assert [marker.sign for marker in track_markers(mat)] == ["100s", "10s", "1s"]
    panels = mat_panels(any_pen(), mat)
    assert len(panels) == 3 and all(panel.height <= TALLEST for panel in panels)
    assert all("Who Health" in words_in(panel.body) for panel in panels)
    said = " ".join(words_in(panel.body) for panel in panels)
    assert re.findall(r"Piece \d+", said) == [row[0] for row in rows]
    assert re.findall(r"(\d+) start", said) == ["0", "10", "4"]


def test_a_reference_that_overflows_says_what_it_left_out():
    sections = [Section("Turn", ["Move."]), Section("Spells", ["A long rule."] * 200)]
    said = words_in(reference_page(any_pen(), sections, A4.width, A4.height).body)
    assert "Move." in said and "does not fit here: spells" in said and "long rule" not in said


def test_a_designers_words_stay_words():
    made = print_set(issen.load(AWKWARD), A4, "<script>x</script>\x00")
    assert "<script" not in made.page() and "<b>" not in made.page()
    assert "関ヶ原 <b>&</b> <script>x</script>" in words_in(made.sheets[0].ground)
    army = {"name": "![x](/y) | <i>", "leadership": 1, "cunning": 1, "army": {"axeman": 1}}
    assert (
        "<td>![x](/y) | &lt;i&gt; attacks</td>"
        in print_set(issen.load("sword-battle", attacker=army), A4).html
    )


def test_a_name_is_never_taken_for_a_mention_of_a_picture():
    game = issen.load("chiikai", figurines={"goro-goro": {"name": "#part-999"}})
    assert 'data-piece="#part-999"' in print_set(game, A4).html


def test_art_comes_only_from_a_games_web_folder():
    pen = any_pen()
    assert pen.address("stone-0.svg") and pen.address("/games/navy/cover.svg")
    assert not pen.address("../../navy/web/cover.svg") and not pen.address("missing.svg")


def test_what_is_too_large_is_refused_by_name():
    with pytest.raises(issen.BadOptions, match=r"limit of 30 pages.* Karsk and Tuskway"):
        print_set(
            issen.load("sword-planet").adjusted("points.tuskway.x=121", "points.tuskway.y=130"), A4
        )
    game = issen.load("kouetsu")
    vast = [f"areas.{key}.pool=999" for key in game.options.areas]
    with pytest.raises(issen.BadOptions, match=r"need [\d,]+ counters and markers.* at most 2,000"):
        print_set(game.adjusted("troops_per_mibun=5", *vast), A4)
    assert paper_named(" US Letter") is LETTER
    with pytest.raises(issen.BadOptions, match="unknown paper 'a3'"):
        paper_named("a3")


def test_a_python_game_is_printed_from_its_screen():
    stock = stock_of(toy("outpost"))
    assert [(each.name, each.seat, each.count) for each in stock.counters] == [
        ("Scout", 0, 1),
        ("Scout", 1, 1),
    ]
    assert {each.name: each.count for each in stock.cards} == {"High": 2, "Low": 2}
    assert {each.name for each in stock.markers} == {"Wound", "In cover"}
    assert stock.screens and stock.board.spaces["b2"].label == "Forest"
    assert [card.name for card in stock_of(toy("kuhn")).cards] == ["Jack", "King", "Queen"]
    with pytest.raises(issen.IssenError, match="Auction shows no board, pieces or cards"):
        print_set(toy("auction"), A4)


def test_a_large_deck_is_shared_among_sheets_that_keep_their_last_place():
    cards = {f"c{n}": {"name": f"Card {n}", "effect": "heal", "amount": 1} for n in range(70)}
    album = tabletop_pictures(issen.load("chiikai", cards=cards))
    sheets = [each for each in album.pictures if each.name.startswith("decks/boosters-faces")]
    grids = [tuple(map(int, re.findall(r" (\d+),", sheet.use))) for sheet in sheets]
    assert grids == [(10, 7, 69), (2, 2, 1)]
    for sheet, (columns, rows, _) in zip(sheets, grids, strict=True):
        assert sheet.width % columns == sheet.height % rows == 0
        assert sheet.width / columns / (sheet.height / rows) == pytest.approx(63 / 88)
    assert "Card 68" in words_in(sheets[0].svg) and "Card 69" in words_in(sheets[1].svg)
    assert all(max(each.width, each.height) <= 4096 for each in album.pictures)
    assert "No such program was tried" in album.notes
