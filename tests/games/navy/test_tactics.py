import pytest

import issen
from issen.ai.search.judge import chances
from issen.core.fast.moves import Moves
from issen.games.navy.rules.kinds import FIGHTER_IDS
from tests.games.navy.battles import battle, health, piece, play, random_states


def bots_turn(state):
    bot, turn = issen.bot("search:100", seed=1), state.turn
    while state.turn == turn and state.seat is not None:
        state.play("hit" if state.seat == issen.CHANCE else bot.choose(state))
    return state


def test_it_walks_round_to_strike_from_behind():
    state = bots_turn(battle("infantry d5", "veteran e4 w 10"))
    assert (piece(state, "f4")["kind"], state.result().winner) == ("infantry", 0)


def test_it_throws_where_the_blast_catches_most():
    state = bots_turn(battle("grenadier a4", "guard g3, admiral g5, rifleman h4, veteran e8"))
    assert health(state, "g3", "g5", "h4") == [100, 45, 130]


def test_it_steps_aside_rather_than_shoot_a_friend():
    state = bots_turn(battle("rifleman a4, siege b4", "admiral f4 50"))
    assert (health(state, "b4"), state.result().winner) == (150, 0)


def test_it_wins_by_locking_the_last_fighters():
    assert bots_turn(battle("guard a4", "veteran f4, rifleman e5")).result().winner == 0


def test_a_guard_that_holds_only_a_friend_goes_back_to_the_fight():
    state = play(battle("guard b7, cover a8", "admiral k1"), "use b7, face b7 e")
    for _ in range(20):
        bots_turn(play(state, "pass"))
        if state.result():
            break
    assert state.result().winner == 0


def test_only_a_bold_bot_stops_thinking_of_a_pass():
    state = play(battle("veteran a4", "veteran k4"), ", ".join(["pass"] * 6))
    for boldness, passes in ((0.0, True), (1.0, False)):
        suggested = Moves()
        state.game.advice({"search.boldness": boldness}).suggest(state, 0, suggested)
        assert ("pass" in map(state.spell, suggested.listed())) == passes


def test_the_evaluation_values_a_piece_by_its_numbers():
    def chance(**pieces):
        state = battle("rifleman a1, veteran a8", "infantry k1, veteran k8", pieces=pieces)
        return chances(state, state.game.advice())[0]

    assert 0.35 < chance() < 0.65
    assert chance(rifleman={"health": 1, "power": 0}) < 0.2
    assert chance(infantry={"health": 600, "power": 250}) < 0.2


HARMLESS = {kind: {"power": 0, "steps": 0, "defence": 100} for kind in FIGHTER_IDS}


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"throw_range": 0, "pieces": {"guard": {"steps": 0}}},
        {"lock_range": 0, "pieces": HARMLESS},
    ],
)
def test_suggestions_are_legal_and_distinct(options):
    for state in random_states(7, turn_limit=80, **options):
        if state.seat in (0, 1):
            suggested = Moves()
            state.game.advice().suggest(state, state.seat, suggested)
            codes = suggested.listed()
            assert 0 < len(codes) == len(set(codes) & set(state.codes(None)))
