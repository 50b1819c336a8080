import codecs
import csv
import json
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import issen
from issen.core.differences import as_changes
from issen.core.files.variant import Variant
from issen.lab.changes import changes, standard
from issen.lab.output.sheets import figures_csv
from issen.lab.tuning.goals import parse_goals
from issen.lab.tuning.ranges import MOST_VALUES, parse_range
from tests.lab.helpers import RACE, command, in_process, race, report_on

ALONE = ("--jobs", 1)


def test_match_counts_wins_by_bot_and_saves_records(capsys, tmp_path):
    bots = ("--bots", "random", "search:30")
    found = in_process(
        capsys, "match", "breakthrough", *bots, "--games", 6, "--records", tmp_path, *ALONE
    )
    assert (found["games"], found["wins"], found["draws"]) == (6, [0, 6], 0)
    assert found["seat_wins"] == [3, 3]
    records = [issen.Record.read(path) for path in sorted(tmp_path.iterdir())]
    assert [record.players[0] for record in records] == ["random", "search:30"] * 3
    *_, end = records[0].replay(issen.load("breakthrough"))
    assert end.result().winner == 1


def test_a_lone_bot_plays_itself(capsys):
    found = in_process(capsys, "match", "breakthrough", "--bots", "random", "--games", 2, *ALONE)
    assert (found["bots"], sum(found["wins"])) == (["random", "random"], 2)


def test_a_users_bot_plays_and_its_illegal_move_is_named(capsys, tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Cheat:\n    def choose(self, state, seat=None):\n        return 'move a2 a8'\n"
    )
    with pytest.raises(issen.IssenError, match=r"Cheat chose an illegal move"):
        in_process(
            capsys, "match", "breakthrough", "--bots", f"{tmp_path}/mine.py:Cheat", "random", *ALONE
        )


def test_bad_input_gets_one_line_and_status_2(tmp_path):
    done = command("lab", "kantan", "--bot", "serch:9", "--out", tmp_path / "out")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.splitlines()[-1].startswith("issen: unknown bot 'serch:9'")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("match breakthrough --bots random random random", "2 seats"),
        ("lab breakthrough --peers", "nothing that a side fields alone"),
        ("lab breakthrough --second-bot greedy", "--deep"),
        ("compare kantan", "nothing to compare"),
        ("compare kantan --sweep uma_cost=0..3", "uma_cost"),
        ("compare kantan --sweep uma_cost=5..3", "upwards"),
        ("tune kantan --range uma_cots=2..4", "did you mean 'uma_cost'"),
        ("tune kantan --range uma_cost=2..400", "uma_cost"),
        ("tune kantan --range uma_cost=2..4 --goal fare", "did you mean 'fair'"),
    ],
)
def test_a_refusal_names_its_cause(capsys, monkeypatch, tmp_path, words, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(issen.IssenError, match=cause):
        in_process(capsys, *words.split(), *ALONE)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def test_lab_writes_a_page_that_stands_alone_with_its_files(capsys, tmp_path):
    words = ("lab", "breakthrough", "--bot", "greedy", "--games", 20, "--out", tmp_path)
    found = in_process(capsys, *words, *ALONE)
    assert sum(found["wins"]) + found["draws"] == found["games"] == 20
    assert found == json.loads((tmp_path / "report.json").read_text())
    page = Page(tmp_path / "report.html")
    assert all(link.startswith(("#", "data:")) for link in page.links)
    assert page.tags.count("rect") == 4 * 64
    assert (tmp_path / "post.txt").read_text(encoding="utf-8") in page.text
    assert (tmp_path / "picture.png").read_bytes().startswith(b"\x89PNG")
    games = list(csv.DictReader((tmp_path / "games.csv").open(encoding="utf-8-sig")))
    assert [game["winner"] for game in games].count("White") == found["wins"][0]
    longest = issen.Record.read(tmp_path / "records/longest.json")
    assert len(longest.moves) == max(int(game["turns"]) for game in games)
    assert not (tmp_path / "progress.sqlite").exists()


def test_names_stay_text(capsys, tmp_path):
    name = "</textarea><script>alert(1)</script> $\\frac$ 怪"
    moves = [{"id": id, "kind": "attack", "damage": 3} for id in ("bite", "claw")]
    figurine = {"name": "=SUM(A1)<img src=x>", "rarity": "iron", "moves": moves}
    path = tmp_path / "mine.toml"
    path.write_text(Variant("chiikai", {"figurines": {"odd": figurine}}, name).dumps(), "utf-8")
    in_process(capsys, "lab", path, "--bot", "random", "--games", 8, "--out", tmp_path, *ALONE)
    page = Page(tmp_path / "report.html")
    assert name in page.text and figurine["name"] in page.text
    assert (page.tags.count("script"), page.tags.count("img")) == (1, 1)
    cells = [
        c for row in csv.reader((tmp_path / "report.csv").open(encoding="utf-8-sig")) for c in row
    ]
    assert f"'{figurine['name']}" in cells
    assert not any(cell.startswith("=") for cell in cells)


@pytest.mark.parametrize("name", ["=1+1", "+1", "@A1", " =1", "\t1"])
def test_no_cell_can_start_a_formula(name):
    assert f'"\'{name}"' in figures_csv(report_on(race(steeds={name: 1, "b": 1}), "random", 4))


CLEAN = 'game = "kantan"\nspeed = "fast"\npoint_cap = 8\nturn_limit = 3\n[about]\nname = "Café"\n'


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("v.toml", codecs.BOM_UTF8 + CLEAN.replace("\n", "\r\n").encode()),
        ("v.toml", CLEAN.encode("utf-16")),
        ("v.toml.txt", CLEAN.encode("cp1252")),
        ("v.toml", CLEAN.replace('"fast"', "“ Fast ”").replace("8", '"8"').encode()),
    ],
)
def test_a_variant_reads_alike_however_it_was_saved(tmp_path, file, content):
    from issen.cli.reporting import subject_of

    (tmp_path / "clean.toml").write_text(CLEAN, encoding="utf-8")
    (tmp_path / file).write_bytes(content)
    clean, typed = (subject_of(str(tmp_path / name), None) for name in ("clean.toml", "v.toml"))
    assert typed == clean
    assert typed.name == "Café"


def test_compare_sweeps_an_option(capsys, tmp_path):
    words = ("compare", RACE, "--sweep", "head_start=0,1,30", "--bot", "random", "--games", 400)
    found = in_process(capsys, *words, "--out", tmp_path, *ALONE)
    assert [each["name"] for each in found["variants"]] == [f"head_start={n}" for n in (0, 1, 30)]
    best, slight, large = (verdict["headline"] for verdict in found["verdicts"])
    assert best.startswith("Fair and decisive: head_start=0") and "30" not in best
    assert "no clear difference" in slight
    assert "plays differently" in large


def test_tune_finds_the_cure_confirms_it_and_writes_a_variant(capsys, tmp_path):
    out = tmp_path / "tuned.toml"
    words = ("tune", RACE, "--set", "head_start=30", "--set", "stalls=40", "--bot", "random")
    ranges = ("--range", "head_start=0..30:10", "--range", "stalls=0..40:20", "--trials", 10)
    found = in_process(capsys, *words, *ranges, "--games", 120, "--out", out, *ALONE)
    assert found["confirmed"] and found["confirmation"]["games"] == 480
    assert issen.load(out).resolved() == race().resolved()
    with pytest.raises(issen.IssenError, match="--force"):
        in_process(capsys, *words, *ranges, "--out", out, *ALONE)


def test_tune_says_when_no_setting_meets_the_goal(capsys, tmp_path):
    words = ("tune", RACE, "--range", "head_start=50,60", "--goal", "fair", "--goal", "length=2")
    found = in_process(capsys, *words, "--bot", "random", "--out", tmp_path / "t.toml", *ALONE)
    assert not found["confirmed"]
    assert found["goals"] == {"fair": "missed", "1.7 to 2.3 turns": "met"}


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("a=2..4", ["2", "3", "4"]),
        ("a = -1 .. 5 : 3", ["-1", "2", "5"]),
        ("a=0.1..0.3", ["0.1", "0.2", "0.3"]),
        ("a=slow, quick,slow", ["slow", "quick"]),
        ('a=["x","y"],"p,q"', ['["x","y"]', '"p,q"']),
    ],
)
def test_ranges_read_as_typed(text, values):
    assert list(parse_range(text).values) == values


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text('0123456789.:,=-[]{}" aé', max_size=24))
def test_any_range_or_goal_is_read_or_refused(text):
    for parse, given_text in ((parse_range, f"a={text}"), (parse_goals, [f"length={text}"])):
        try:
            found = parse(given_text)
        except issen.BadOptions as error:
            assert "\n" not in str(error)
        else:
            assert 1 <= len(getattr(found, "values", found)) <= MOST_VALUES


@pytest.mark.parametrize("game_id", issen.games())
def test_a_variants_own_options_give_it_back(game_id):
    usual = issen.load(game_id)
    assert as_changes(usual.options) == {}
    for name in usual.presets():
        game = issen.load(f"{game_id}:{name}")
        assert usual.configure(as_changes(game.options)).resolved() == game.resolved()
        assert bool(changes(standard(game), game)) == bool(as_changes(game.options))
