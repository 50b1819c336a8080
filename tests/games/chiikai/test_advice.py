"""What the lab and the bots are told about a fight."""

import issen
from issen.core.fast.moves import Moves
from tests.games.chiikai.fights import attacks, fight, game_of, random_states, rounds_pass


def tags(state, move):
    return state.game.analysis.tags(state, state.seat, state.code_of(move, None))


def test_every_legal_move_is_suggested_with_some_weight():
    game = game_of("ant small", "small frail", cards=["snack", "edge"], point_roll=5)
    advice = game.advice()
    for state, _ in random_states(game, 20):
        if state.seat != issen.CHANCE:
            offered = Moves()
            advice.suggest(state, state.seat, offered)
            assert sorted(offered.listed()) == sorted(state.codes(None))
            assert min(offered.weights) > 0


def test_a_duel_tags_each_move_and_a_team_fight_each_figurine():
    duel, teams = fight(cards=["edge"]), fight("ant rare")
    attacks(duel, 0, point=True)
    attacks(teams, 0, point=True)
    assert tags(duel, "attack dazzle") == ("attack:blind", "move:dazzle")
    assert tags(duel, "power rage") == ("preparation:power", "move:rage")
    assert tags(duel, "card edge") == ("preparation:card", "card:edge")
    assert tags(teams, "attack boulder") == ("attack:two-emote",)
    assert tags(teams, "swap rare") == ("preparation:swap", "figurine:rare")


def test_a_fight_lasts_its_rounds():
    state = fight("frail ant")
    attacks(state, 1, "attack jab", "send ant")
    rounds_pass(state, 1)
    assert state.game.analysis.length(state) == 3
