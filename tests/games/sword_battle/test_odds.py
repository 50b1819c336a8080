"""The combat board's own odds, the solver's, icepool's and brute force must all agree."""

import random
from functools import cache

import icepool
import pytest

import issen
from issen.ai.solver import Solver
from issen.games.sword_battle.analysis import odds
from issen.games.sword_battle.options import BUNDLED_UNITS
from tests.games.sword_battle.fixtures import battle, leader, play, random_states

SUCCESS = (icepool.d6 >= 5).map({True: 1, False: 0})


def random_game(seed):
    dice = random.Random(seed)

    def side():
        army = {unit: dice.randint(1, 2) for unit in dice.sample(list(BUNDLED_UNITS), 2)}
        return leader(army, dice.randint(0, 3), dice.randint(0, 3))

    return issen.load(
        "sword-battle",
        attacker=side(),
        defender=side(),
        terrain=dice.choice(["clear", "light", "heavy"]),
        bonus_dice=dice.choice(["stronger", "attacker"]),
        hit_on=dice.choice([3, 5]),
        casualty_on=dice.choice([2, 5]),
    )


@pytest.mark.parametrize("seed", range(12))
def test_the_board_agrees_with_the_solver_at_every_step(seed):
    game = random_game(seed)
    solver = Solver(game)
    for playthrough in range(3):
        for state in random_states(game, playthrough):
            assert odds.chance(state.battle) == pytest.approx(solver.values(state)[0], abs=1e-9)


def test_the_solvers_shortcuts_agree_with_rolling_every_die():
    game = issen.load(
        "sword-battle",
        base_dice=1,
        cunning_dice=1,
        units={"a": {"charge": 2, "melee": 1}, "b": {"fire": 1, "melee": 2}},
        attacker=leader({"a": 1, "b": 1}),
        defender=leader({"a": 1, "b": 1}, cunning=1),
    )

    @cache
    def value(position):
        state = game.start(position)
        if state.seat is None:
            return float(state.result().winner == 0)
        values = [value(play(state.copy(), move).position()) for move in state.moves()]
        if state.seat == issen.CHANCE:
            return sum(values) / len(values)
        return max(values) if state.seat == 0 else min(values)

    exact = value(game.start().position())
    assert 0.1 < exact < 0.9
    assert Solver(game).values(game.start())[0] == pytest.approx(exact, abs=1e-12)


def volley(dice, enemies):
    """The hits that so many dice score, and whether their casualties wipe out the enemy."""
    return (dice @ SUCCESS).map(
        lambda hits: (hits @ SUCCESS).map(lambda slain: (hits, slain >= enemies))
    )


def test_the_examples_second_round_agrees_with_icepool():
    state = battle("stance assault", "stand", "6 2 5 1 1", "3 2", "5 2 3", "3", "press")

    def attacker_wins(attack, defence):
        return attack[1] if attack[1] != defence[1] else 2 + attack[0] > 1 + defence[0]

    wins = icepool.map(attacker_wins, volley(15, 5), volley(3, 6), star=False).probability(True)
    assert Solver(state.game).values(state)[0] == pytest.approx(float(wins), abs=1e-12)


def test_a_cunning_check_agrees_with_icepool():
    outwits = (4 @ SUCCESS > 3 @ SUCCESS).probability(True)
    assert odds.outwits(battle("stance assault").battle) == pytest.approx(float(outwits))


def test_a_leap_is_icepools_count_of_successes():
    state = battle("stance assault", "stand", "6")
    outcomes = state.game.analysis.leap(state)
    chances = {after.view(None)["attacker"]["hits"]: chance for chance, after in outcomes}
    expected = 1 + 4 @ SUCCESS
    assert chances == pytest.approx({hits: float(expected.probability(hits)) for hits in expected})


def test_the_board_has_odds_for_the_largest_battle():
    units = {f"u{n}": {"charge": 20, "fire": n, "melee": 20 - n} for n in range(12)}
    army = dict.fromkeys(units, 1)
    game = issen.load("sword-battle", units=units, attacker=leader(army), defender=leader(army, 9))
    assert not game.solvable
    stances = game.screen.scene(game.start(), 0)["extra"]["battle"]["stances"]
    assert stances[0]["rounds"][0]["dice"] == [3 + 240 - 66, 3 + 9]
    assert odds.fought_in(game.start().battle, 0) == pytest.approx(1, abs=1e-4)
