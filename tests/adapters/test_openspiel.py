import random

import pytest

import issen
from issen.games.registry import bundled_ids
from tests.helpers import TOYS

pyspiel = pytest.importorskip("pyspiel")
from issen.adapters import openspiel, rival  # noqa: E402

# Random play at the default limits takes thousands of moves, each cloned and checked.
SHORT = {"kantan": {"turn_limit": 6}, "navy": {"turn_limit": 20}, "kouetsu": {"turns": 2}}
OPEN = [name for name in bundled_ids() if not issen.load(name).start().has_secrets()]


def loaded(name, **parameters):
    return pyspiel.load_game(f"issen_{name.replace('-', '_')}", SHORT.get(name, {}) | parameters)


@pytest.mark.parametrize("name", bundled_ids())
def test_it_passes_openspiel_s_own_test(name):
    game = loaded(name)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert game.num_players() == issen.load(name).seats


@pytest.mark.parametrize("name", OPEN)
def test_openspiel_s_search_can_play_it(name):
    game, dice = loaded(name), random.Random(1)
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 1), 2, 4, 100, False, 1, False)
    state, searches = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node() or searches == 3:
            state.apply_action(dice.choice(state.legal_actions()))
        else:
            state.apply_action(bot.mcts_search(state).best_child().action)
            searches += 1
    assert searches > 0
    assert state.issen_state.result() is not None


def test_options_are_parameters():
    assert loaded("sword-planet", seats=3).num_players() == 3
    assert loaded("kantan", speed="slow").issen_game.options.speed == "slow"


def test_a_user_s_game_can_be_registered():
    game = pyspiel.load_game(openspiel.register(issen.load(TOYS / "noughts.py")))
    assert game.new_initial_state().legal_actions() == list(range(9))


@pytest.mark.parametrize("seat", [0, 1])
def test_the_rival_follows_a_game_from_either_seat(seat):
    state = issen.load("breakthrough").start()
    bots = {seat: rival.MctsBot(1, simulations=300), 1 - seat: issen.bot("random", 1)}
    while state.seat is not None:
        state.play(bots[state.seat].choose(state))
    assert state.result().winner == seat
