import pickle
import random
import subprocess
import sys

import pytest

import issen
from issen.games.registry import bundled_ids
from tests.helpers import TOYS

pyspiel = pytest.importorskip("pyspiel")
from open_spiel.python.observation import make_observation  # noqa: E402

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


def test_a_variant_leaves_the_standard_game_alone():
    name = openspiel.register(issen.load("kantan", speed="slow"))
    assert pyspiel.load_game(name).issen_game.options.speed == "slow"
    assert pyspiel.load_game("issen_kantan").issen_game is issen.load("kantan")
    assert openspiel.register(issen.load("kantan", speed="slow")) == name
    assert openspiel.register(issen.load("kantan")) == "issen_kantan"


def test_pickled_games_and_states_play_on_in_a_process_that_never_registered_them():
    variant = openspiel.register(issen.load("kantan", speed="slow"))
    games = [pyspiel.load_game(variant, {"turn_limit": 7}), kuhn()]
    state = played(kuhn(), "deal king", "deal jack", "bet")
    script = """if True:
        import pickle, sys
        variant, kuhn, state = pickle.load(sys.stdin.buffer)
        options = variant.new_initial_state().issen_state.game.options
        print(options.speed, options.turn_limit, len(kuhn.new_initial_state().legal_actions()))
        print(state.information_state_string(1), end="")
    """
    done = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps([*games, state]), capture_output=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.decode() == "slow 7 3\n" + state.information_state_string(1)


def kuhn():
    return pyspiel.load_game(openspiel.register(issen.load(TOYS / "kuhn.py")))


def played(game, *moves):
    state = game.new_initial_state()
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


@pytest.mark.parametrize("recall", [False, True])
def test_the_public_observer_shows_no_secret(recall):
    game, private = loaded("navy"), pyspiel.PrivateInfoType
    states = [
        game.new_initial_state().child(a) for a in game.new_initial_state().legal_actions()[:2]
    ]

    def seen(state, whose):
        kind = pyspiel.IIGObservationType(perfect_recall=recall, private_info=whose)
        observer = make_observation(game, kind)
        observer.set_from(state, 0)
        return observer.string_from(state, 0), [list(row) for row in observer.dict.values()]

    assert seen(states[0], private.NONE) == seen(states[1], private.NONE)
    for whose in (private.SINGLE_PLAYER, private.ALL_PLAYERS):
        assert seen(states[0], whose) != seen(states[1], whose)


def test_an_information_state_recalls_what_the_observation_has_lost():
    game = pyspiel.load_game(openspiel.register(issen.load(TOYS / "noughts.py")))
    one, other = game.new_initial_state(), game.new_initial_state()
    for first, second in zip((0, 4, 1), (1, 4, 0), strict=True):
        one.apply_action(first)
        other.apply_action(second)
    assert one.observation_string(1) == other.observation_string(1)
    assert one.information_state_string(1) != other.information_state_string(1)
    assert one.clone().information_state_string(1) == one.information_state_string(1)


def test_an_information_state_holds_only_the_seat_s_own_secrets():
    one, other = (played(kuhn(), f"deal {card}", "deal jack", "bet") for card in ("king", "queen"))
    assert one.information_state_string(1) == other.information_state_string(1)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_secret_moves_cannot_even_be_counted():
    state = loaded("navy").new_initial_state()
    before = state.information_state_string(1)
    state.apply_action(state.legal_actions()[0])
    assert state.current_player() == 0
    assert state.information_state_string(1) == before


@pytest.mark.parametrize("seat", [0, 1])
def test_the_rival_follows_a_game_from_either_seat(seat):
    state = issen.load("breakthrough").start()
    bots = {seat: rival.MctsBot(1, simulations=300), 1 - seat: issen.bot("random", 1)}
    while state.seat is not None:
        state.play(bots[state.seat].choose(state))
    assert state.result().winner == seat
