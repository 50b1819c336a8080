import random
from collections import Counter
from itertools import pairwise
from statistics import fmean

import pytest

import issen
from issen.core.advice.tastes import LOATHING
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fast.sets import members
from issen.games.sword_battle.analysis import odds
from issen.games.sword_planet.advice.survey import Survey
from issen.games.sword_planet.advice.temper import Temper
from issen.games.sword_planet.rules.combat import draw_up
from issen.games.sword_planet.rules.realm import ORDERING, empty_battle
from tests.games.sword_battle.fixtures import play, random_states
from tests.games.sword_planet.fixtures import campaign

GAME = issen.load("sword-planet")


def opening(game=GAME):
    return play(game.start(), "card thaw")


def playout_moves(state, advice, tries=30):
    rng = Rng(0)
    return Counter(state.spell(advice.playout_move(state, rng, Moves())) for _ in range(tries))


@pytest.mark.parametrize("bonus_dice", ["stronger", "attacker"])
def test_the_forecast_is_near_the_exact_odds(bonus_dice):
    game, dice, errors = issen.load("sword-planet", bonus_dice=bonus_dice), random.Random(0), []
    survey = Survey(game.start(), Temper(game.advice().weights))
    states = [each.copy() for each in random_states(game, 1) if each.phase == ORDERING]
    for state in dice.sample(states, 30):
        survey.look_at(state)
        hero = dice.randrange(4)
        field = dice.choice(members(state.hostile_points(hero >> 1)))
        battle = empty_battle(game.scenario)
        if survey.hosts[hero].size > 0 and draw_up(state, battle, hero, field):
            guess = survey.chance(survey.hosts[hero], survey.defender(field), field)
            errors.append(abs(guess - odds.chance(battle)))
    assert len(errors) > 15
    assert fmean(errors) < 0.03


def test_every_tag_that_can_be_chosen_is_suggested():
    game = issen.load("sword-planet", seats=3, rounds=4)
    advice, tags = game.advice(), game.analysis.tags
    for state in random_states(game, 0):
        if (seat := state.seat) not in (None, issen.CHANCE):
            offered = Moves()
            advice.suggest(state, seat, offered)
            assert min(list(offered.weights)) > 0
            suggested = {tags(state, seat, code) for code in offered.listed()}
            assert {tags(state, seat, code) for code in state.codes(seat)} <= suggested | {()}


def test_only_units_that_are_for_sale_have_tags():
    assert {("unit:cannon", "order:hire"), ("unit:axeman",)} <= set(GAME.analysis.choices)
    assert ("unit:militia",) not in GAME.analysis.choices


def test_a_unit_is_wanted_for_its_numbers_and_not_for_its_name():
    state = opening(GAME.adjusted("units.axeman.fire=9"))
    assert all(move.endswith("axeman") for move in playout_moves(state, state.game.advice()))


def test_a_ban_leaves_the_next_best_and_a_forced_choice_is_taken():
    changes = "units.axeman.fire=20", "units.tusker.fire=12", "technologies.radium.cost=99"
    state = opening(GAME.adjusted(*changes))
    advice = state.game.advice()
    advice.tastes.impose(0, "unit:axeman", LOATHING)
    assert all(move.endswith("tusker") for move in playout_moves(state, advice))
    advice.tastes.impose(0, "technology:kites", -LOATHING)
    assert all(move.endswith("kites") for move in playout_moves(state, advice))


def test_a_hero_heads_for_a_prize_however_far_it_is():
    keys = [f"p{number}" for number in range(24)]
    points = {
        key: {"name": "Place", "region": "north", "x": 180 * number, "y": 0}
        for number, key in enumerate(["west", *keys, "mid", "east"])
    }
    city = {"value": 1, "strength": 1, "people": "orik", "recruits": 0}
    state = campaign(
        points=points,
        roads=[list(road) for road in pairwise(points)],
        cities=dict.fromkeys(["west", "mid", "east"], city),
        units={"militia": {"people": "orik", "cost": 1, "fire": 3}},
        villains={},
        setups={"two": {"target": 20, "gold": [0, 0]}},
        rounds=40,
    )
    moves = playout_moves(state, state.game.advice())
    assert moves["march ann p0"] + moves["march bob p0"] > moves["end"]
