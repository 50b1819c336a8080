"""Each mistake that an author might make is found, explained, and shown by a short line."""

import pytest

import issen
from issen.lab.check.checker import check
from tests.helpers import TOYS

COUNTING = """
import random
from fractions import Fraction
import issen

class Counting(issen.Rules):
    def start(self):
        self.total = 0
        self.rows = [[0], [0]]

    def moves(self, seat):
        return ["add 1", "add 2", "roll"]

    def odds(self):
        return {"add 1": Fraction(1, 3), "add 3": Fraction(2, 3)}

    def play(self, seat, move):
        self.total += 0 if move == "roll" else int(move[-1])
        self.seat = issen.CHANCE if move == "roll" else self.total % 2

    def result(self):
        return issen.Result(self.total % 2, "counted") if self.total > 12 else None
"""
AUCTION = (TOYS / "auction.py").read_text()
MOVES = 'return ["add 1", "add 2", "roll"]'
PLAY = "def play(self, seat, move):"


def faults_of(tmp_path, source, old="", new=""):
    assert old in source
    path = tmp_path / "mine.py"
    path.write_text(source.replace(old, new) if old else source)
    return check(issen.load(path), games=6).faults


@pytest.mark.parametrize("source", [COUNTING, AUCTION], ids=["counting", "auction"])
def test_a_sound_game_passes(tmp_path, source):
    assert faults_of(tmp_path, source) == []


@pytest.mark.parametrize(
    ("old", "new", "words", "moves"),
    [
        ("[[0], [0]]", "[[0]] * 2", "self.rows[0] and self.rows[1] are one object", 0),
        (
            PLAY,
            f"log = []\n    {PLAY}\n        self.log.append(move)",
            "`log` belongs to the class",
            0,
        ),
        ("Fraction(2, 3)", "Fraction(1, 2)", "add up to 5/6", 1),
        ("Fraction(2, 3)", "0.67", "Give exact ones", 1),
        (MOVES, f"{MOVES} if self.total != 4 else []", "a dead end", 2),
        ("self.total > 12", "False", "never ends", 0),
        (MOVES, 'return ["Add 1", "add 2"]', "lower-case", 0),
        (MOVES, 'return ["add 1", "add 1"]', "twice", 0),
        ("int(move[-1])", "random.randint(1, 6)", "roll dice only as chance moves", 0),
        (
            "int(move[-1])",
            "int(move[-1]) + 0 // (self.total - 3)",
            "line 18: ZeroDivisionError",
            3,
        ),
        ('issen.Result(self.total % 2, "counted")', "0", "not None or an issen.Result", None),
        ("self.total % 2, ", "2, ", "the winner 2 is not a seat", None),
        ("else self.total % 2", "else self.total", "2 is to move, but the seats are 0 to 1", 1),
        ("[[0], [0]]", "object()", "self.rows holds a value of the type object", 0),
        ("[[0], [0]]", 'float("inf")', "JSON", 0),
        ("self.rows =", "self.score =", "self.score hides", 0),
        (MOVES, 'return list({"add 1", "add 2", "add 3", "add 4", "roll"})', "sort them", None),
    ],
    ids=range(17),
)
def test_a_mistake_is_explained(tmp_path, old, new, words, moves):
    found = [fault for fault in faults_of(tmp_path, COUNTING, old, new) if words in fault.message]
    assert found
    assert moves is None or len(found[0].moves) == moves


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"your_bid": own', '"bids": self.bids'),
        ("self.bids[other] = dice.choice(self.hands[other])", "pass"),
        ("dice.choice(self.hands[other])", "max(self.bids[other], dice.choice(self.hands[other]))"),
    ],
    ids=["in the view", "never guessed", "guessed from the truth"],
)
def test_a_leak_is_found(tmp_path, old, new):
    fault = faults_of(tmp_path, AUCTION, old, new)[0]
    assert "a leak" in fault.message
    assert len(fault.moves) <= 2


def test_changing_an_object_that_all_games_share_is_found(tmp_path):
    source = COUNTING.replace(
        "class Counting", "class Bag:\n    size = 0\nBAG = Bag()\nclass Counting"
    )
    faults = faults_of(tmp_path, source, PLAY, f"{PLAY}\n        BAG.size += 1")
    assert "`BAG` is made only once" in faults[0].message


def test_a_file_that_does_not_run_names_its_line(tmp_path):
    with pytest.raises(issen.BadOptions, match=r"mine\.py, line 3: ModuleNotFoundError"):
        faults_of(tmp_path, COUNTING, "from fractions", "from fraction")


def test_a_missing_method_is_named(tmp_path):
    with pytest.raises(issen.BadOptions, match="Counting needs a method `result`"):
        faults_of(tmp_path, COUNTING, "def result", "def winner")
