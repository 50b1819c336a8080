import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import issen
from issen.core.files.record import Ending, Record
from issen.games.registry import game_of
from tests.helpers import play_out

GAME = issen.load("kantan", turn_limit=3, yari_cost=1)
STATE, MOVES = play_out(GAME, "random")
RECORD = Record.of(GAME, ["Zoë", "<b>"], MOVES, Ending.of(STATE.result()))


def replayed(data):
    record = Record.loads(data)
    *_, last = record.replay(game_of(record))
    return last


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_record_replays_however_it_was_saved(encoding):
    data = RECORD.dumps().replace("\n", "\r\n").encode(encoding)
    assert Record.loads(data) == RECORD
    assert replayed(data).position() == STATE.position()


def test_its_path_may_be_text(tmp_path):
    (tmp_path / "game.json").write_text(RECORD.dumps(), encoding="utf-8")
    assert Record.read(str(tmp_path / "game.json")) == RECORD


def test_it_holds_every_option_so_that_new_defaults_cannot_change_it():
    assert list(json.loads(RECORD.dumps())["options"]) == list(type(GAME.options).model_fields)


def test_it_may_end_by_resignation():
    ending = Ending(by="resignation", winner=1, reason="Blue resigned")
    assert replayed(Record.of(GAME, ["a", "b"], MOVES[:2], ending).dumps()).result() is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"issen_record": 2}, "format 2"),
        ({"rules_version": 9}, "version 9"),
        ({"game": "../secret.py"}, "unknown game"),
        ({"options": {"speed": "warp"}}, "speed"),
        ({"players": ["alone"]}, "1 players for 2 seats"),
        ({"moves": [[0, "end"], [1, "move a1 a2"]]}, "move 2.*no unit on a1"),
        ({"moves": [[1, "end"]]}, "move 1.*turn"),
        ({"moves": ["end"]}, "moves.0"),
        ({"ending": {"winner": 0}}, "ending"),
        ({"remarks": "fun"}, "remarks: there is no such key"),
    ],
)
def test_a_bad_record_names_its_fault(change, cause):
    with pytest.raises(issen.BadRecord, match=cause):
        replayed(json.dumps(json.loads(RECORD.dumps()) | change))


@pytest.mark.parametrize("text", ["", "[]", "{}", "[" * 100_000, " " * 8_000_001], ids=range(5))
def test_what_is_no_record_is_refused(text):
    with pytest.raises(issen.BadRecord):
        Record.loads(text)


@given(st.integers(0, len(RECORD.dumps())), st.integers(0, 8), st.binary(max_size=6))
def test_a_damaged_record_is_replayed_or_refused(start, length, junk):
    data = RECORD.dumps().encode()
    with suppress(issen.BadRecord):
        assert replayed(data[:start] + junk + data[start + length :]).game.id == "kantan"
