"""A run never mixes the games of a bot with those of the same bot after an edit."""

import pytest

import issen
from issen.lab.running.batch import Batch, Player
from issen.lab.running.journal import Journal
from issen.lab.running.runner import Runner
from issen.lab.running.workers import ThisProcess
from tests.lab.helpers import race

BOT = """
class Mine:
    def choose(self, state):
        return state.moves()[{place}]

    def ponder(self):
        import my_opening_book
"""


@pytest.fixture
def batch(tmp_path):
    (tmp_path / "mine.py").write_text(BOT.format(place=0))
    (tmp_path / "my_opening_book.py").write_text("from my_lines import FIRST")
    (tmp_path / "my_lines.py").write_text("FIRST = 0")
    return Batch(race(), (Player(f"{tmp_path / 'mine.py'}:Mine"),), 1, keep_moves=True)


def resumed_after(edit, batch, path):
    with pytest.raises(KeyboardInterrupt), Journal(path) as journal:
        list(Runner(ThisProcess(), journal=journal).play("", [(batch, range(3))]))
        raise KeyboardInterrupt
    edit()
    with Journal(path) as journal:
        again = Runner(ThisProcess(), journal=journal)
        openings = {outcome.moves[0][1] for _, outcome in again.play("", [(batch, range(6))])}
    return again.resumed, openings


@pytest.mark.parametrize(
    ("file", "text", "expected"),
    [
        ("mine.py", BOT.format(place=0), (3, {"ride 0"})),
        ("unrelated.py", "FIRST = 2", (3, {"ride 0"})),
        ("mine.py", BOT.format(place=2), (0, {"ride 2"})),
        ("my_lines.py", "FIRST = 2", (0, {"ride 0"})),
    ],
    ids=["saved again", "another file", "the bot", "what it imports"],
)
def test_a_run_resumes_only_if_its_bot_is_unchanged(batch, tmp_path, file, text, expected):
    path = tmp_path / "progress"
    assert resumed_after(lambda: (tmp_path / file).write_text(text), batch, path) == expected


def test_a_run_does_not_resume_under_another_issen(batch, tmp_path, monkeypatch):
    def upgrade():
        monkeypatch.setattr("issen.lab.running.sources._ISSEN", tmp_path)

    assert resumed_after(upgrade, batch, tmp_path / "progress")[0] == 0


def test_an_edit_during_a_run_stops_it_before_any_game_of_the_new_bot(batch, tmp_path):
    openings = set()
    with pytest.raises(issen.IssenError, match=r"mine\.py was changed during the run"):
        for _, outcome in Runner(ThisProcess()).play("", [(batch, range(1000))]):
            openings.add(outcome.moves[0][1])
            (tmp_path / "mine.py").write_text(BOT.format(place=2))
    assert openings == {"ride 0"}
