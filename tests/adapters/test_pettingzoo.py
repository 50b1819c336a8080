import random

import pytest

import issen
from issen.games.registry import bundled_ids
from tests.helpers import TOYS

pytest.importorskip("pettingzoo")
from pettingzoo.test import api_test, seed_test

from issen.adapters.pettingzoo import env

GAMES = [*bundled_ids(), pytest.param(TOYS / "noughts.py", id="plain")]
# It has advice for every environment whose observation is a dict with a mask, as its own are.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.mark.parametrize("game", GAMES)
def test_it_passes_pettingzoo_s_own_tests(game, capsys):
    api_test(env(game), num_cycles=100)
    seed_test(lambda: env(game), num_cycles=50)
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize("game", GAMES)
def test_the_mask_is_the_legal_moves_in_every_state(game):
    table, dice, rewards = env(game, render_mode="ansi"), random.Random(1), []
    table.reset(seed=1)
    for _ in table.agent_iter(5000):
        seen, reward, over, cut, _ = table.last()
        state, actions = table.unwrapped.game_state, seen["action_mask"].nonzero()[0].tolist()
        assert sorted(map(state.text, actions)) == sorted(state.moves())
        rewards.append(reward)
        table.step(None if over or cut else dice.choice(actions))
    assert sum(rewards) == pytest.approx(0)
    assert table.render().strip()


def test_an_illegal_action_is_refused_and_changes_nothing():
    table = env("kantan", speed="slow")
    table.reset()
    for action in (0, -7, 10**9, None):
        with pytest.raises(issen.IllegalMove):
            table.step(action)
    assert table.unwrapped.game_state.position() == table.unwrapped.game.start().position()


def test_a_game_is_cut_off_at_its_stated_length():
    table = env("breakthrough")
    table.unwrapped.game = game = type(table.unwrapped.game)(table.unwrapped.game.options)
    game.most_moves = 1
    table.reset()
    table.step(int(table.last()[0]["action_mask"].argmax()))
    assert table.last()[2:4] == (False, True)


def test_a_game_without_the_hooks_is_told_what_it_lacks():
    with pytest.raises(issen.BadOptions, match="all_moves"):
        env(TOYS / "auction.py")
