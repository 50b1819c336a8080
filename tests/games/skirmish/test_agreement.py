"""The templates against the games that they copy, move for move."""

import random
from collections import Counter

import pytest

import issen
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng

GAMES = 200 if issen.COMPILED else 3


def in_the_kit(move):
    return "{} {}-{} {}".format(*move.split()) if move.startswith("spawn") else move


def armies(state):
    units = state.view(None)["units"]
    return {
        cell: (unit["seat"], unit.get("kind") or f"{unit['type']}-{unit['grade']}", unit["health"])
        for cell, unit in units.items()
    }


def follow_kantan(seed, turns, choose):
    theirs = issen.load("kantan", turn_limit=turns).start()
    ours = issen.load("skirmish:kantan", ending={"turns": turns}).start()
    while theirs.seat is not None:
        assert (ours.seat, ours.turn) == (theirs.seat, theirs.turn)
        assert set(ours.moves()) == set(map(in_the_kit, theirs.moves()))
        move = choose(theirs)
        theirs.play(move)
        ours.play(in_the_kit(move))
        if move == "end":
            assert armies(ours) == armies(theirs)
            assert ours.view(None)["points"] == theirs.view(None)["points"]
    assert ours.result() == theirs.result()
    return ours.result()


def test_kantan_agrees_in_random_games():
    for seed in range(GAMES):
        dice = random.Random(seed)
        follow_kantan(
            seed, 12 if seed % 8 == 0 else 5, lambda state, dice=dice: dice.choice(state.moves())
        )


@pytest.mark.skipif(not issen.COMPILED, reason="whole games take minutes uncompiled")
def test_kantan_agrees_to_the_fall_of_a_castle():
    for seed in range(4):
        bots = [issen.bot("search:2", seed), issen.bot("random", seed)][:: 1 if seed % 2 else -1]
        result = follow_kantan(seed, 100, lambda state, bots=bots: bots[state.seat].choose(state))
        assert result.reason == "the castle was taken"


def test_breakthrough_agrees_with_openspiel():
    pyspiel = pytest.importorskip("pyspiel")
    from issen.adapters.rival import legal_moves

    dice = random.Random(1)
    for _ in range(GAMES):
        ours = issen.load("skirmish:breakthrough").start()
        theirs = pyspiel.load_game("breakthrough").new_initial_state()
        while not theirs.is_terminal():
            actions = {
                move.replace("move", "attack")
                if "*" in theirs.action_to_string(action)
                else move: action
                for move, action in legal_moves(theirs).items()
            }
            assert (ours.seat, sorted(ours.moves())) == (theirs.current_player(), sorted(actions))
            move = dice.choice(ours.moves())
            ours.play(move)
            theirs.apply_action(actions[move])
        assert theirs.returns()[ours.result().winner] == 1


def test_the_move_that_is_drawn_without_a_list_is_uniform():
    state, rng = issen.load("skirmish:breakthrough").start(), Rng(1)
    for move in ("d2 d3", "e7 e6", "d3 d4", "e6 e5"):
        state.play(f"move {move}")
    counts = Counter(
        state.spell(state.uniform_move(rng, Moves())) for _ in range(300 * len(state.moves()))
    )
    assert set(counts) == set(state.moves()) >= {"attack d4 e5"}
    assert all(235 < count < 365 for count in counts.values())


def test_a_playout_is_the_same_game_as_single_random_moves():
    for seed in range(GAMES // 8 + 1):
        fast, slow = (issen.load("skirmish:breakthrough").start() for _ in range(2))
        length, rng = fast.playout(Rng(seed), Moves()), Rng(seed)
        for _ in range(length):
            slow.play(slow.spell(slow.uniform_move(rng, Moves())))
        assert fast.position() == slow.position()
