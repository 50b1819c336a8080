import copy
import pickle
import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction

import pytest

import issen
from issen.core.dice import roll
from tests.helpers import TOYS, play_out


@pytest.fixture
def auction():
    return issen.load(TOYS / "auction.py").start()


def test_importing_issen_loads_no_web_database_or_plotting_library():
    code = "import issen, sys; [issen.load(g) for g in issen.games()]; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "issen.core.state" in loaded
    assert not {"fastapi", "uvicorn", "sqlalchemy", "matplotlib", "numpy", "typer"} & set(loaded)


def test_games_is_both_a_function_and_a_package():
    import issen.games.kantan.rules.state as rules

    assert {"kantan", "breakthrough"} <= set(issen.games())
    assert rules is issen.games.kantan.rules.state


def test_moves_may_be_typed_in_any_case_and_spacing():
    state = issen.load("kantan").start()
    state.play("  Spawn  YARI ashigaru\tE2 ")
    assert "e2" in state.view(0)["units"]


@pytest.mark.parametrize("move", [None, 3, b"end", "", "x" * 10_000, "\ud800", "ned"])
def test_a_bad_move_changes_nothing(move):
    state = issen.load("kantan").start()
    with pytest.raises(issen.IllegalMove) as caught:
        state.play(move)
    assert len(str(caught.value)) < 300
    assert state.position() == issen.load("kantan").start().position()


@pytest.mark.parametrize("seat", [1, 2, -1, -5, 10**30])
def test_only_an_actor_has_moves(seat):
    state = issen.load("kantan").start()
    assert state.moves(seat=seat) == []
    with pytest.raises(issen.IllegalMove, match="turn"):
        state.play("end", seat=seat)


def test_a_finished_game_has_no_seat_and_no_moves():
    state, _ = play_out(issen.load("breakthrough"), "random")
    assert (state.seat, state.actors(), state.moves(), state.odds()) == (None, [], [], {})
    with pytest.raises(issen.IllegalMove, match="over"):
        state.play("move a2 a3")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "starts with"),
        ("breakthrough/2 0 0 -1", "not 'kantan/2'"),
        ("kantan/2 0 0 -1 4 4", "ends before"),
        ("kantan/2 0 0 -1 4 4" + " 0" * 121 + " 7", "goes on"),
        ("kantan/2 0 0 -1 400 4 0", "Blue's points"),
        ("kantan/2 0 0 -1 ٤ 4 0", "Blue's points"),
        ("kantan/2 1 0 -1 4 4" + " 0" * 121, "other side's turn"),
        (7, "is text"),
        ("kantan/2 " + "0 " * 600_000, "at most"),
    ],
    ids=range(9),
)
def test_a_bad_position_names_its_fault(text, cause):
    with pytest.raises(issen.BadPosition, match=cause):
        issen.load("kantan").start(text)


def test_dice_are_moves_with_exact_odds(auction):
    assert auction.seat == issen.CHANCE
    assert auction.odds() == {f"d6 {face}": Fraction(1, 6) for face in range(1, 7)}


def test_rolls_follow_lopsided_odds():
    state, dice = issen.load(TOYS / "gamble.py").start(), random.Random(1)
    state.play("short")
    counts = Counter(roll(state, dice) for _ in range(3000))
    assert all(abs(counts[move] / 3000 - odds) < 0.03 for move, odds in state.odds().items())


def test_two_seats_move_at_once_in_either_order_and_in_secret(auction):
    auction.play("d6 5")
    assert auction.actors() == [0, 1]
    before = auction.view(0), auction.view(None), auction.turn
    auction.play("bid 3", seat=1)
    assert (auction.actors(), auction.moves(seat=1)) == ([0], [])
    assert (auction.view(0), auction.view(None), auction.turn) == before
    auction.play("bid 1")
    assert auction.view(None)["points"] == [0, 5]


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))]
)
def test_a_plain_game_copies_with_its_own_attributes(auction, twin):
    auction.play("d6 5")
    auction.play("bid 3", seat=1)
    other = twin(auction)
    other.play("bid 1")
    assert (other.view(0)["points"], auction.view(0)["points"]) == ([0, 5], [0, 0])


def test_a_plain_game_unpickles_in_a_process_that_has_never_seen_it(auction):
    auction.play("d6 5")
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).view(0)['prize'])"
    output = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(auction))
    assert output.strip() == b"5"


@pytest.mark.parametrize("body", ["", "(", "1", "(0,(),{})", "__import__('os')", "[" * 5000])
def test_a_bad_position_of_a_plain_game_is_refused(auction, body):
    with pytest.raises(issen.BadPosition):
        auction.game.start(f"auction/1 {body}")
