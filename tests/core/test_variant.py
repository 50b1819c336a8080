import codecs
from contextlib import suppress

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

import issen
from issen.core.files.variant import Variant

CLEAN = """\
game = "kantan"
speed = "fast"
point_cap = 8
diagonal = true
types = ["yari", "uma"]

[about]
name = "Zoë’s café"
"""
EXPECTED = {"speed": "fast", "point_cap": 8, "diagonal": True, "types": ["yari", "uma"]}

SAVED = {
    "clean": CLEAN.encode(),
    "byte-order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "Windows line ends": CLEAN.replace("\n", "\r\n").encode(),
    "old Mac line ends": CLEAN.replace("\n", "\r").encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "curly quotes": CLEAN.replace(' "', " “").replace('["', "[“").replace('"', "”").encode(),
    "curly single quotes": CLEAN.replace('"fast"', "‘fast’").encode(),
    "capitals": CLEAN.replace("fast", "Fast").replace("kantan", "Kantan").encode(),
    "capital keys": CLEAN.replace("speed", "Speed").replace("game", "GAME").encode(),
    "capital True": CLEAN.replace("true", "True").encode(),
    "stray spaces": CLEAN.replace('"fast"', '" fast "').replace('"uma"', '"uma "').encode(),
    "no-break spaces": CLEAN.replace(" = ", "\u00a0=\u00a0").encode(),
    "quoted number": CLEAN.replace("8", '"8"').replace("true", '"yes"').encode(),
    "hyphenated key": CLEAN.replace("point_cap", "point-cap").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_it_reads_like_the_clean_file_however_it_was_saved(tmp_path, how):
    path = tmp_path / "mine.toml"
    path.write_bytes(SAVED[how])
    assert issen.load(path).options == issen.load("kantan", **EXPECTED).options
    assert Variant.read(path).name == "Zoë’s café"


def test_notepad_may_have_added_txt(tmp_path):
    (tmp_path / "mine.toml.txt").write_bytes(CLEAN.encode())
    assert issen.load(tmp_path / "mine.toml.txt").options.point_cap == 8
    assert issen.load(tmp_path / "mine.toml").options.point_cap == 8


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('game = "kantan"\nsped = "fast"', ["'sped'", "did you mean 'speed'"]),
        ('game = "kantan"\nspeed = "quik"', ["speed", "did you mean 'quick'"]),
        ('game = "kantan"\npoint_cap = 100', ["point_cap", "99"]),
        ('game = "kantan"\nturn_limit = true', ["turn_limit"]),
        ('game = "kantan"\nspeed = fast', ["line 2", "quotes"]),
        ('game = "kantan"\n[units.yari]\nhelth = 1', ["units.yari", "helth"]),
        ('game = "kantn"', ["did you mean 'kantan'"]),
        ('game = "\\uff4b\\uff41\\uff4e\\uff54\\uff41\\uff4e"', ["did you mean 'kantan'"]),
        ('game = "kantan"\ntypes = "yari"', ["types", "square brackets"]),
        ('speed = "fast"', ["must name its game"]),
        ('format = 2\ngame = "kantan"', ["format"]),
        ("a = " + "[" * 100_000, ["nested"]),
        ("".join(f"k{n}.a.a.a.a = 1\n" for n in range(20_000)), ["50,000 dots"]),
        ("a = " + "9" * 5000, ["TOML"]),
        ("#" * 1_000_001, ["1 MB"]),
    ],
    ids=range(15),
)
def test_a_mistake_gets_one_line_with_the_file_and_the_cause(tmp_path, text, words):
    path = tmp_path / "mine.toml"
    path.write_text(text)
    with pytest.raises(issen.BadOptions) as caught:
        issen.load(path)
    message = str(caught.value)
    assert "\n" not in message
    assert all(word in message for word in ["mine.toml", *words]), message


@pytest.mark.parametrize("name", ["nothing.toml", ".", "", "a\0b.toml", "kantan:nothing", None])
def test_what_is_no_game_is_refused(name):
    with pytest.raises(issen.BadOptions):
        issen.load(name)


def test_keywords_and_settings_change_a_variant(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(CLEAN, encoding="utf-8")
    game = issen.load(path, point_cap=5).adjusted("speed=slow", "units.uma.slow_steps=3")
    assert (game.options.point_cap, game.options.speed, game.options.diagonal) == (5, "slow", True)
    assert game.options.units.uma.slow_steps == 3


def test_a_list_survives_the_shell_taking_its_quotes():
    assert issen.load("kantan").adjusted("types=[yari, uma]").resolved()["types"] == ["yari", "uma"]


@given(st.text(max_size=60).map(str.strip), st.integers(4, 99))
def test_what_is_written_reads_back(name, cap):
    variant = Variant("kantan", {"point_cap": cap, "units": {"uma": {"slow_steps": 1}}}, name)
    assert Variant.loads(variant.dumps().encode()) == variant


@given(st.integers(0, len(CLEAN)), st.integers(0, 8), st.binary(max_size=8))
def test_a_damaged_file_is_read_or_refused(start, length, junk):
    data = CLEAN.encode()
    with suppress(issen.BadOptions):
        variant = Variant.loads(data[:start] + junk + data[start + length :])
        assert issen.load("kantan", **variant.options).start().moves()


NAMES = {
    "cp932": ["お茶", "侍", "弓兵", "だんご", "ソ", "表", "ｱｼｶﾞﾙ", "HPポーション", "お茶①"],
    "cp1252": ["São João", "it’s", "Général", "Épée", "Åsa", "½ price", "ça va", "£5 €3", "œuvre"],
}
NAMES["utf-8"] = NAMES["utf-16"] = [*NAMES["cp932"], *NAMES["cp1252"], "🧙\u200d♂️", "Ã©", "ก้าว"]


@pytest.mark.parametrize("encoding", NAMES)
def test_a_short_name_survives_its_encoding(encoding):
    for name in NAMES[encoding]:
        for text in (CLEAN, 'game="navy"\nabout.name="Zoë’s café"'):
            assert Variant.loads(text.replace("Zoë’s café", name).encode(encoding)).name == name


@pytest.mark.parametrize(
    "path", [r"games\nim.py", r"C:\Users\me\nim.py", r"games\my.py", r"games\toys\race.py"]
)
def test_a_windows_path_gets_a_word_about_the_backslash(path):
    with pytest.raises(issen.BadOptions, match=r"backslash .* write /"):
        Variant.loads(f'game = "{path}"\n')


@pytest.mark.parametrize(
    "text",
    [
        "a." * 50_000 + "a = 1",
        '"a".' * 50_000 + "a = 1",
        "[" + "a . " * 50_000 + "a]",
        "[[" + "a." * 50_000 + "a]]",
        "a = " + "{a = " * 50_000,
        "a = " + "[\n" * 50_000,
        "a = " + "{b = 1, a.a.a.a.a = " * 10,
        'a = """x\\""""\n' + "a." * 50_000 + "a = 1",
        "a = '''x''''' # it's\n" + "a." * 50_000 + "a = 1",
        "a = “x”\n" + "a." * 50_000 + "a = 1",
    ],
    ids=range(10),
)
def test_deep_nesting_is_refused(text):
    with pytest.raises(issen.BadOptions, match="nested over 32 deep"):
        Variant.loads(text)


@given(st.text(alphabet="\"'\\.[{#\n a", max_size=8))
def test_dots_and_brackets_in_a_string_are_no_nesting(start):
    options = {"text": start + ".[{" * 40 + start, "numbers": [0.5] * 40}
    for multiline in (False, True):
        text = tomli_w.dumps({"game": "x", **options}, multiline_strings=multiline)
        assert Variant.loads(text + "# " + "." * 40).options == options
