"""Any design that the kit accepts is a sound game. ISSEN_KIT_GAMES=2000 tries more of them."""

import os
import random

import pytest

import issen
from issen.core.fast.codes import move_code
from issen.games.skirmish.analysis.obstacles import obstacle
from issen.lab.check import repeatable
from issen.lab.check.checker import check
from tests.games.skirmish.strategies import random_game

SEEDS = range(int(os.environ.get("ISSEN_KIT_GAMES", 40 if issen.COMPILED else 4)))


@pytest.fixture(autouse=True)
def _in_one_process(monkeypatch):
    """Starting another for each game would take most of the time. The templates have that check."""
    monkeypatch.setattr(repeatable, "first_difference", lambda game: None)


@pytest.mark.parametrize("seed", SEEDS)
def test_it_passes_issen_check(seed):
    game = random_game(seed)
    assert check(game, games=2).faults == []
    assert game.from_resolved(game.resolved()) is game
    assert all(key and sentence.endswith(".") for key, sentence in game.warnings())


@pytest.mark.parametrize("seed", SEEDS)
def test_every_legal_move_is_an_action_and_any_other_has_an_obstacle(seed):
    game, dice = random_game(seed), random.Random(seed)
    state, actions = game.start(), game.notation.actions()
    while state.seat is not None:
        legal = state.codes(None)
        assert set(legal) <= game.notation.action_numbers().keys()
        for code in {*dice.choices(actions, k=5), move_code(0, 0, 1)} - set(legal):
            assert state.seat == issen.CHANCE or obstacle(state.battle, state.seat, code).cause
        state.apply(state.mover, dice.choice(legal))
