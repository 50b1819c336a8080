import pytest

import issen
from tests.games.sword_battle.fixtures import (
    battle,
    dice_to_roll,
    leader,
    play,
    play_from_damaged_positions,
    random_states,
)

# Thea fails her three cunning dice, and Hovad makes one of his four.
OUTWITTED = ("manoeuvre", "1 1 1", "5 1 1 1")
DUEL = {"attacker": leader({"militia": 1}), "defender": leader({"militia": 1})}


def miss(state):
    return play(state, *["1"] * dice_to_roll(state))


def hits(state):
    view = state.view(None)
    return view["attacker"]["hits"], view["defender"]["hits"]


def test_the_posts_example_replays_exactly():
    state = battle("stance assault", "stand")
    view = state.view(None)
    assert (view["attacker"]["charge"], view["defender"]["fire"]) == (26, 25)
    assert dice_to_roll(state) == 5
    play(state, "6 2 5 1 1", "3 2")
    assert dice_to_roll(state) == 3
    play(state, "5 2 3", "3")
    assert hits(state) == (2, 1)
    assert (state.seat, state.moves()) == (0, ["press", "stop"])

    play(state, "press")
    assert (view["attacker"]["melee"], view["defender"]["melee"]) == (26, 15)
    assert dice_to_roll(state) == 15
    play(state, "6 1 3 2 2 4 2 2 2 5 4 4 1 6 1", "3 6 5", "2 6 4", "6")
    play(state, "lose dragoon", "lose rocketeer", "lose rocketeer")
    assert hits(state) == (5, 2)
    assert state.view(None)["defender"]["army"] == {"rocketeer": 2, "rifleman": 1}
    assert (state.result().winner, state.game.analysis.length(state)) == (0, 2)


@pytest.mark.parametrize(
    ("opening", "first", "caller", "second"),
    [
        (("stance assault", "stand"), (5, 3), 0, (15, 3)),
        (("stance engagement", "stand"), (4, 20), 1, (15, 3)),
        (("stance ranged", "stand"), (4, 20), 0, (4, 20)),
        (("stance assault", *OUTWITTED, "1"), (15, 3), 0, (15, 3)),
        (("stance ranged", *OUTWITTED, "1"), (4, 20), 0, (4, 20)),
    ],
    ids=["assault", "engagement", "ranged", "raid", "barrage"],
)
def test_each_stance_has_its_dice_and_its_caller(opening, first, caller, second):
    state = battle(*opening)
    assert (dice_to_roll(state), dice_to_roll(miss(state))) == first
    assert miss(state).seat == caller
    play(state, "press")
    assert (dice_to_roll(state), dice_to_roll(miss(state))) == second
    assert miss(state).seat is None


@pytest.mark.parametrize(
    ("chosen", "by_pairs_of_faces"),
    [
        ("assault", ["raid", "assault", "engagement"]),
        ("engagement", ["assault", "engagement", "ranged"]),
        ("ranged", ["barrage", "ranged", "engagement"]),
    ],
)
def test_a_manoeuvre_intensifies_leaves_or_shifts(chosen, by_pairs_of_faces):
    for face in range(1, 7):
        state = battle(f"stance {chosen}", *OUTWITTED, str(face))
        assert state.view(None)["stance"] == by_pairs_of_faces[(face - 1) // 2]


def test_a_tied_cunning_check_changes_nothing():
    view = battle("stance assault", "manoeuvre", "5 1 1", "6 1 1 1").view(None)
    assert (view["stance"], view["step"]) == ("assault", "hit dice")


def test_in_a_barrage_only_the_attacker_wounds_on_a_four():
    view = battle("stance ranged", *OUTWITTED, "1", "5 1 1 1", "4", "5" + " 1" * 19, "4").view(None)
    assert (view["attacker"]["casualties_due"], view["defender"]["casualties_due"]) == (0, 1)


@pytest.mark.parametrize(
    ("terrain", "attacker", "defender"),
    [("light", (20, 8, 26), (4, 25, 15)), ("heavy", (14, 4, 26), (0, 20, 15))],
)
def test_vegetation_lowers_each_unit_but_never_below_zero(terrain, attacker, defender):
    view = battle(terrain=terrain).view(None)
    for side, strengths in (("attacker", attacker), ("defender", defender)):
        assert tuple(view[side][value] for value in ("charge", "fire", "melee")) == strengths


def test_with_attacker_bonus_dice_the_defender_keeps_three_and_the_attacker_at_least_one():
    state = battle("stance ranged", "stand", bonus_dice="attacker")
    assert (dice_to_roll(state), dice_to_roll(miss(state))) == (1, 3)


def test_the_defender_wins_a_tie():
    state = battle("stance assault", "stand", "5 1 1 1 1", "1", "5 1 1", "1", "stop")
    assert state.result().winner == 1


def test_a_wiped_out_army_loses_whatever_its_hits():
    state = battle("stance ranged", "stand", "5 5 5", "1 1 1", "5 1 1", "5", **DUEL)
    assert hits(state) == (3, 1)
    assert (state.result().winner, state.result().reason) == (1, "an army was wiped out")


def test_hits_decide_when_both_are_wiped_out():
    assert (
        battle("stance ranged", "stand", "5 5 1", "5 5", "5 1 1", "5", **DUEL).result().winner == 0
    )


def test_losses_become_automatic_once_one_type_is_left():
    state = battle("stance assault", "stand", "5 5 5 1 1", "5 5 5", "1 1 1")
    assert (state.seat, state.moves()) == (1, ["lose rocketeer", "lose rifleman"])
    play(state, "lose rifleman")
    assert state.view(None)["defender"]["army"] == {"rocketeer": 2}
    assert dice_to_roll(play(state, "press")) == 3 + 1 + 26 - 6


@pytest.mark.parametrize(
    ("steps", "move", "reason"),
    [
        ((), "stance raid", "only from a manoeuvre"),
        ((), "stance asault", "did you mean 'assault'"),
        ((), "press", "first choose a stance"),
        (("stance assault",), "press", "'stand' or 'manoeuvre'"),
        (("stance assault", "stand", "5 1 1 1 1", "5", "1 1 1"), "lose axeman", "no 'axeman'"),
    ],
)
def test_an_illegal_move_is_explained(steps, move, reason):
    with pytest.raises(issen.IllegalMove, match=reason):
        battle(*steps).play(move)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"attacker": leader({"dragon": 1})}, "attacker.army: unknown unit 'dragon'.*'dragoon'"),
        ({"defender": leader({})}, "defender.army: an army has 1 to 12 units, not 0"),
        ({"defender": leader({"axeman": 7, "dragoon": 6})}, "not 13"),
        ({"attacker": {"_replace": True, "name": "Half"}}, "attacker.leadership: this is required"),
        ({"units": {"titan": {"fire": 21}}}, "units.titan.fire"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(issen.BadOptions, match=message):
        issen.load("sword-battle", **options)


def test_units_add_to_the_bundled_ones_or_replace_them():
    units = {"Titan": {"charge": 20}, "rifleman": {"fire": 9}}
    view = battle(units=units, attacker=leader({"titan": 1, "axeman": 1})).view(None)
    assert (view["attacker"]["charge"], view["defender"]["fire"]) == (23, 29)


def test_a_damaged_position_is_refused_or_playable():
    game = issen.load("sword-battle")
    positions = [state.position() for seed in range(6) for state in random_states(game, seed)]
    assert 100 < play_from_damaged_positions(game, positions, 1500) < 1400
