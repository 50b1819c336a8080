"""What the table is told to show."""

import issen
from tests.games.chiikai.fights import attacks, fight, game_of, random_states


def told(state, *moves):
    screen = state.game.screen
    return [line for move in moves for line in screen.perform(state, move, state.seat)["lines"]]


def test_a_button_is_blocked_with_a_reason_exactly_when_its_move_is_illegal():
    game = game_of("ant small", "bee frail", cards=["edge", "snack"], point_roll=6)
    for state, move in random_states(game, 8):
        if state.seat != issen.CHANCE:
            actions = game.screen.scene(state, state.seat)["actions"]
            open_moves = [action["moves"][0] for action in actions if "blocked" not in action]
            assert sorted(open_moves) == sorted(state.moves())
            assert game.screen.scene(state, 1 - state.seat)["actions"] == []
            assert told(state, move)


def test_an_attack_shows_its_damage_and_its_chance_to_stun():
    state = fight("ant", "rare")
    attacks(state, 0, "double", point=True)
    menu = {entry["move"]: entry for entry in state.game.screen.scene(state, 0)["extra"]["menu"]}
    assert menu["attack jab"]["figure"] == "6"
    assert menu["attack daze"]["note"] == "72% to stun for 1 round"
    assert "wastes the double" in menu["attack boulder"]["note"]


def test_the_log_tells_a_round_with_a_stun():
    state = fight("ant", "rare")
    assert told(state, "d20 5", "d20 5", "d10 10", "attack daze", "d10 3", "d10 5") == [
        "Round 1: Ant 5, Rare 5. Rare is rarer, so it attacks.",
        "Rare rolls 10, and gains an action point.",
        "Rare tries to knock Ant senseless. (Daze: 1 damage.)",
        "Stun roll: Rare 3, Ant 5.",
        "Ant reels, and sees stars. (Stunned for 1 round.)",
        "Round 2: Ant is stunned, so Rare attacks.",
    ]


def test_twins_are_told_apart():
    assert told(fight("ant", "ant"), "d20 2", "d20 1") == [
        "Round 1: Blue's Ant 2, Red's Ant 1. Blue's Ant attacks."
    ]
