"""Who attacks, the action point, and what it buys."""

import pytest

import issen
from tests.games.chiikai.fights import attacks, fight, health, play, refused, rounds_pass, side


def attacker(state):
    return state.view(None)["attacker"]


@pytest.mark.parametrize(("first", "second", "seat"), [(11, 10, 0), (10, 11, 1)])
def test_the_higher_d20_attacks(first, second, seat):
    state = fight()
    play(state, f"d20 {first}", f"d20 {second}")
    assert attacker(state) == seat


@pytest.mark.parametrize(("teams", "seat"), [(("rare", "ant"), 0), (("ant", "rare"), 1)])
def test_the_rarer_figurine_wins_a_tie(teams, seat):
    state = fight(*teams)
    play(state, "d20 7", "d20 7")
    assert attacker(state) == seat


def test_equally_rare_figurines_roll_d10s_until_one_is_higher():
    state = fight()
    play(state, "d20 7", "d20 7", "d10 4", "d10 4", "d10 2")
    assert attacker(state) is None
    state.play("d10 3")
    assert attacker(state) == 1


def test_haste_adds_to_the_d20_but_not_to_the_d10_that_breaks_a_tie():
    state = fight()
    attacks(state, 0, "power dash", "attack jab", point=True)
    play(state, "d20 6", "d20 10", "d10 4", "d10 5")
    assert attacker(state) == 1


@pytest.mark.parametrize(("face", "gained"), [(8, False), (9, True), (10, True)])
def test_a_nine_or_a_ten_gains_a_point(face, gained):
    state = fight()
    play(state, "d20 2", "d20 1", f"d10 {face}")
    assert ("double" in state.moves()) == gained


@pytest.mark.parametrize(
    ("mat", "later", "kept"),
    [(None, 3, True), (None, 4, False), ("bee", 4, True), ("bee", 5, False)],
)
def test_a_point_is_kept_for_three_rounds_or_four_with_any_mat(mat, later, kept):
    state = fight(mat=mat)
    attacks(state, 0, "attack jab", point=True)
    rounds_pass(state, later - 1)
    attacks(state, 0)
    assert ("double" in state.moves()) == kept


def test_a_new_point_replaces_the_old():
    state = fight()
    attacks(state, 0, "attack jab", point=True)
    attacks(state, 0, "double", point=True)
    refused(state, "double", "needs an action point")


def test_a_mat_adds_health_only_to_its_own_sides_figurine():
    state = fight("ant bee", "ant", mat="ant")
    assert [member["full_health"] for member in side(state, 0)["team"]] == [20, 15]
    assert (health(state, 0), health(state, 1)) == (20, 15)


def test_a_double_counts_might_and_lasts_one_round():
    state = fight()
    attacks(state, 0, "power rage", "attack poke", point=True)
    attacks(state, 0, "double", "attack daze", "d10 1", "d10 9", point=True)
    assert health(state, 1) == 15 - (2 + 2) - 2 * (1 + 2)
    attacks(state, 0, "attack poke")
    assert health(state, 1) == 1


def test_a_potion_heals_five_up_to_full_health_and_is_drunk_once():
    state = fight()
    attacks(state, 0, point=True)
    refused(state, "potion", "at full health")
    state.play("attack jab")
    attacks(state, 1, "attack jab")
    attacks(state, 0, "potion", "attack jab")
    assert health(state, 0) == 15
    attacks(state, 1, "attack jab")
    attacks(state, 0, point=True)
    refused(state, "potion", "no potion left")


def test_a_teams_spare_is_drunk_second_even_by_its_last_figurine():
    state = fight("frail ant")
    attacks(state, 1, "attack jab", "send ant")
    attacks(state, 1, "double", "attack thunder", point=True)
    attacks(state, 0, "potion", "attack jab", point=True)
    assert (health(state, 0), side(state, 0)["spare_potions"]) == (10, 1)
    attacks(state, 0, "potion", "attack poke", point=True)
    assert (health(state, 0), side(state, 0)["spare_potions"]) == (15, 0)


def test_a_figurine_that_is_swapped_in_makes_the_attack_without_the_others_power():
    state = fight("ant bee")
    attacks(state, 0, "power rage", "attack jab", point=True)
    attacks(state, 0, point=True)
    refused(state, "swap ant", "on the field already")
    refused(state, "send bee", "only after a knock-out")
    play(state, "swap bee", "attack jab")
    assert health(state, 1) == 15 - 5 - 3


def test_a_power_lasts_its_rounds_and_ends_when_another_starts():
    state = fight()
    attacks(state, 0, "power rage", "attack jab", point=True)
    attacks(state, 0, point=True)
    refused(state, "power rage", "rests until next round")
    play(state, "power dash", "attack poke")
    assert health(state, 1) == 15 - 5 - 2
    assert [effect["id"] for effect in side(state, 0)["effects"]] == ["dash"]
    rounds_pass(state, 1)
    assert side(state, 0)["effects"] == []


def test_a_card_costs_the_point_unless_health_is_below_eight():
    state = fight(cards=["edge", "snack"])
    attacks(state, 1, "attack thunder")
    attacks(state, 1, "attack poke")
    attacks(state, 0)
    assert health(state, 0) == 8
    refused(state, "card snack", "action point, or health below 8")
    state.play("attack jab")
    attacks(state, 0, "card edge", point=True)
    assert "double" not in state.moves()
    state.play("attack poke")
    attacks(state, 1, "attack poke")
    attacks(state, 0, "card snack", point=True)
    assert health(state, 0) == 8 and "double" in state.moves()


def test_one_card_a_round_none_while_one_lasts_and_each_only_once():
    state = fight("small", cards=["snack", "edge", "wind"])
    attacks(state, 0, "card snack")
    refused(state, "card edge", "only one card")
    state.play("attack jab")
    attacks(state, 0, "card edge", "attack poke")
    attacks(state, 0)
    refused(state, "card wind", "Edge is still in effect")
    state.play("attack jab")
    attacks(state, 0)
    refused(state, "card edge", "only once a fight")
    assert "card wind" in state.moves()


def test_a_cards_effect_adds_to_a_powers_and_outlives_the_figurine():
    state = fight("small ant", cards=["edge"])
    attacks(state, 0, "card edge", "power rage", "attack jab", point=True)
    assert health(state, 1) == 15 - (3 + 1 + 2)
    attacks(state, 0, "swap ant", "attack jab", point=True)
    assert health(state, 1) == 9 - (3 + 1)


def test_a_side_sends_in_another_figurine_until_it_has_none():
    state = fight("ant", "frail small")
    attacks(state, 0, "attack jab")
    assert (state.seat, state.moves()) == (1, ["send small"])
    refused(state, "send frail", "Frail is out")
    refused(state, "attack jab", "send in another")
    state.play("send small")
    attacks(state, 0, "attack thunder")
    assert state.result() == issen.Result(0, "the last figurine was knocked out")


def test_house_rules_change_the_numbers():
    state = fight(point_roll=8, double_factor=3, potion_heals=1, move_rest=0)
    attacks(state, 0, "double", "attack jab")
    attacks(state, 0, "attack jab")
    attacks(state, 1, "potion")
    assert health(state, 1) == 15 - 9 - 3 + 1
