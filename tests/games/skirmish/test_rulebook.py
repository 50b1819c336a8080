import base64
import re
from xml.etree import ElementTree

import pytest

import issen
from issen.core.rulebook import rulebook_html
from issen.games.skirmish.screen.art import Art
from issen.games.skirmish.screen.diagrams import Diagrams
from tests.games.skirmish.kits import DESIGNS, TEMPLATES, ends, kit


@pytest.mark.parametrize("name", [*TEMPLATES, *DESIGNS], ids=lambda n: getattr(n, "stem", n))
def test_every_rule_is_written_and_every_drawing_is_sound(name):
    game = issen.load(name)
    book, design = game.rulebook(), game.options
    words = re.sub(r"!\[.*?\]\(\S*?\)", "", book).replace("\\", "")
    assert words.startswith(f"# {game.title}\n\n{game.credit}")
    for table in ("units", "attacks", "abilities", "statuses", "modifiers", "terrain", "zones"):
        assert all(each.name in words for each in getattr(design, table).values())
    assert not re.search(r"None|True|False\b(?! [Ww]hite)|[_{}\[\]]| [.,]", words)
    drawings = re.findall(r"\(data:image/svg\+xml;base64,(.*?)\)", book)
    assert len(drawings) > 1
    assert all(
        ElementTree.fromstring(base64.b64decode(each)).tag.endswith("svg") for each in drawings
    )


@pytest.mark.parametrize("grid", ["squares", "hexes", "hex columns"])
@pytest.mark.parametrize(
    "move",
    ["2", '{ way = "jump", least = 2, most = 3 }', '{ way = "slide", directions = "forward", most = 3 }',
     '{ painted = ["x..", ".o."], most = 2 }', '{ way = "slide", most = 2, then = "forward-left" }'],
)  # fmt: skip
def test_a_diagram_shows_the_cells_that_the_rules_allow(grid, move):
    rows = ["a" + " ." * 8] + [". " * 9] * 3 + [". . . . A . . . ."] + [". " * 9] * 4
    game = kit("\n".join(rows), f'board.grid = "{grid}"\nunits.a.move = {move}')
    design, unit = game.options, game.options.units["a"]
    place, covered = (
        design.board.tiling.place,
        Diagrams(design, Art(design)).covered(unit.move[0], unit),
    )
    reached = [
        place(ord(cell[0]) - 97, int(cell[1]) - 1) for cell in ends(game.start(), "move e5").split()
    ]
    assert covered == {(q - place(4, 4)[0], r - place(4, 4)[1]) for q, r in reached}


def test_the_designers_words_stay_text():
    name = "<b>*x*</b> [R] ![](http://x/y)"
    game = kit("A a", f'introduction = "# Hi\\n\\n1. {name}"\nunits.a.name = "{name}"')
    html = rulebook_html("skirmish", game.rulebook())
    assert html.count("&lt;b&gt;*x*&lt;/b&gt; [R] ![](http://x/y)") >= 2
    assert "<p># Hi</p>" in html and "<ol>" not in html and 'src="http' not in html
