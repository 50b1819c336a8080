"""What the bots make of Kantan Sensou's units, whatever they are called."""

from collections import Counter

import pytest

import issen
from issen.core.advice.tastes import LOATHING
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from tests.games.kantan.test_rules import position

TWIN = {"uma": {"ashigaru_health": 2, "samurai_health": 3, "quick_steps": 2}}
LAME = {"uma": {"quick_steps": 1}}


def priors(state):
    offered = Moves()
    state.game.advice().suggest(state, state.seat, offered)
    return dict(zip(map(state.spell, offered.listed()), list(offered.weights), strict=True))


def purchases(state):
    spawns = {move: weight for move, weight in priors(state).items() if move.startswith("spawn")}
    return {" ".join(move.split()[1:3]): weight for move, weight in spawns.items()}


def playout_turn(state, weights=None, seed=0):
    state, advice, rng, orders = state.copy(), state.game.advice(weights), Rng(seed), []
    while "end" not in orders:
        orders.append(state.spell(advice.playout_move(state, rng, Moves())))
        state.play(orders[-1])
    return orders


def test_twins_are_wanted_and_valued_alike():
    state = position("s:e3 h:g3", "b:f9 s:a9", points=(9, 0), units=TWIN)
    wanted, values = purchases(state), state.game.advice().weights.values
    assert wanted["uma ashigaru"] == wanted["yari ashigaru"] > 0
    for name in [name for name in values if "yari" in name]:
        assert values[name] == values[name.replace("yari", "uma")]


def test_a_lame_horse_is_seldom_wanted_but_every_kind_is_offered():
    wanted = purchases(position("s:a4 s:b4 s:c4", "b:f9", points=(9, 0), units=LAME))
    assert len(wanted) == 6
    assert 0 < wanted["uma ashigaru"] < wanted["yari ashigaru"] / 4


def test_a_playout_keeps_its_points_rather_than_buy_what_it_loathes():
    state = position(points=(3, 0))
    assert playout_turn(state)[0].startswith("spawn")
    assert playout_turn(state, {"taste.unit:yari": LOATHING, "taste.unit:uma": LOATHING}) == ["end"]


def test_a_playout_saves_for_what_it_craves():
    assert playout_turn(position(points=(4, 0)), {"taste.grade:samurai": -LOATHING}) == ["end"]


def test_a_bow_shoots_and_steps_out_of_reach():
    shot, step, _ = playout_turn(position("b:f5", "s:f7"))
    assert shot == "attack f5 f7"
    assert step in ("move f5 e5", "move f5 f4", "move f5 g5")


@pytest.mark.skipif(not issen.COMPILED, reason="whole games are too slow")
def test_bold_playouts_finish_games_that_careful_ones_draw():
    game, draws = issen.load("kantan"), Counter()
    for boldness in (0, 1):
        advice = game.advice({"search.boldness": boldness})
        for seed in range(30):
            state, rng, scratch = game.start(), Rng(seed), Moves()
            while state.seat is not None:
                state.apply(state.seat, advice.playout_move(state, rng, scratch))
            draws[boldness] += state.result().winner is None
    assert draws[1] <= 4 < draws[0]


@pytest.mark.parametrize(("boldness", "strikes"), [(0, False), (1, True)])
def test_a_bold_spear_strikes_in_the_end_however_dear_its_blood(boldness, strikes):
    state = position("s:f6", "s:f7")
    state.turn = 160
    weights = {"search.boldness": boldness, "prior.own_blood": 3.0}
    assert any(order.startswith("attack") for order in playout_turn(state, weights)) == strikes
