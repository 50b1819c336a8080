import random
from collections import Counter

import pytest

import issen
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng


def position(diagram, seat=0):
    ranks = diagram.split()[::-1]
    squares = " ".join(str(".WB".index(square) - 1) for rank in ranks for square in rank)
    return issen.load("breakthrough").start(f"breakthrough/2 {seat} 0 -1 {squares}")


BLOCKED = "........ ........ ........ ..BBW... ...W.... ........ ........ ........"


def test_a_piece_captures_diagonally_and_never_straight_or_its_friend():
    state = position(BLOCKED)
    assert [move for move in state.moves() if "d4" in move] == ["move d4 c5"]
    with pytest.raises(issen.IllegalMove, match="only diagonally"):
        state.play("move d4 d5")


def test_reaching_the_far_rank_wins():
    state = position("........ W....... ........ ........ ........ ........ .......B ........", 1)
    state.play("move h2 h1")
    assert state.result() == issen.Result(1, "a piece reached the far rank")


def test_taking_the_last_enemy_wins():
    state = position("........ ........ ........ ..B..... ...W.... ........ ........ ........")
    state.play("move d4 c5")
    assert state.result() == issen.Result(0, "the last enemy piece was taken")


def test_it_agrees_with_openspiel_move_for_move():
    pyspiel = pytest.importorskip("pyspiel")
    from issen.adapters.rival import legal_moves

    dice = random.Random(1)
    for _ in range(100):
        ours = issen.load("breakthrough").start()
        theirs = pyspiel.load_game("breakthrough").new_initial_state()
        while not theirs.is_terminal():
            actions = legal_moves(theirs)
            assert (ours.seat, sorted(ours.moves())) == (theirs.current_player(), sorted(actions))
            move = dice.choice(ours.moves())
            ours.play(move)
            theirs.apply_action(actions[move])
        assert theirs.returns()[ours.result().winner] == 1


def test_the_fast_random_move_is_uniform():
    state, rng = position(BLOCKED), Rng(1)
    counts = Counter(state.spell(state.uniform_move(rng, Moves())) for _ in range(4000))
    assert set(counts) == set(state.moves())
    assert all(900 < count < 1100 for count in counts.values())


def test_the_fast_playout_is_the_same_game_as_single_random_moves():
    for seed in range(50):
        fast, slow = (issen.load("breakthrough").start() for _ in range(2))
        length, rng = fast.playout(Rng(seed), Moves()), Rng(seed)
        for _ in range(length):
            slow.play(slow.spell(slow.uniform_move(rng, Moves())))
        assert fast.position() == slow.position()
