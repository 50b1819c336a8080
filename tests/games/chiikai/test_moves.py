"""The kinds of attack, and how they rest."""

import pytest

from tests.games.chiikai.fights import attacks, fight, health, play, refused, rounds_pass, side

RESISTED = ("d10 1", "d10 10")
STUNNED = ("d10 10", "d10 1")


def test_a_move_rests_for_a_round_whoever_attacks_in_it():
    state = fight()
    attacks(state, 0, "attack jab")
    attacks(state, 0)
    refused(state, "attack jab", "rests until next round")
    state.play("attack poke")
    rounds_pass(state, 1)
    attacks(state, 0, "attack poke")
    assert health(state, 1) == 15 - 3 - 2 - 2


@pytest.mark.parametrize("move", ["attack daze", "attack dazzle"])
@pytest.mark.parametrize(("between", "ready"), [(0, False), (1, False), (2, True)])
def test_a_stun_or_a_blind_rests_for_two_rounds_even_if_resisted(move, between, ready):
    state = fight()
    attacks(state, 0, move, *RESISTED)
    rounds_pass(state, between)
    attacks(state, 0)
    assert (move in state.moves()) == ready


def test_each_figurine_has_its_special_once():
    state = fight("ant bee")
    attacks(state, 0, "attack thunder")
    rounds_pass(state, 3)
    attacks(state, 0, point=True)
    refused(state, "attack thunder", "only once a fight")
    play(state, "swap bee", "attack thunder")
    assert health(state, 1) == 5


def test_two_emotes_wind_up_wasting_a_double_and_land_at_the_next_attack():
    state = fight()
    attacks(state, 0, "double", "attack boulder", point=True)
    assert health(state, 1) == 15
    rounds_pass(state, 2)
    attacks(state, 0)
    assert state.moves() == ["attack boulder"]
    refused(state, "attack jab", "must land first")
    state.play("attack boulder")
    assert health(state, 1) == 8
    attacks(state, 0)
    refused(state, "attack boulder", "rests")


def test_a_wound_up_attack_can_be_doubled_as_it_lands():
    state = fight()
    attacks(state, 0, "attack boulder")
    attacks(state, 0, "double", "attack boulder", point=True)
    assert health(state, 1) == 1


@pytest.mark.parametrize(("dice", "winding"), [(STUNNED, None), (RESISTED, "boulder")])
def test_a_stun_loses_the_wind_up(dice, winding):
    state = fight()
    attacks(state, 0, "attack boulder")
    attacks(state, 1, "attack daze", *dice)
    assert side(state, 0)["winding"] == winding


def test_leaving_the_field_loses_the_wind_up():
    state = fight("ant bee")
    attacks(state, 0, "attack boulder")
    attacks(state, 0, "swap bee", "attack jab", point=True)
    attacks(state, 0, "swap ant", "attack boulder", point=True)
    assert health(state, 1) == 12


@pytest.mark.parametrize(("target", "stunned"), [(6, 1), (7, 0)])
def test_the_target_resists_with_three_more_than_the_attacker(target, stunned):
    state = fight()
    attacks(state, 0, "attack daze", "d10 4", f"d10 {target}")
    assert (health(state, 1), side(state, 1)["stunned"]) == (14, stunned)


def test_a_ward_adds_to_the_targets_die():
    state = fight()
    attacks(state, 1, "power brace", "attack jab", point=True)
    attacks(state, 0, "attack daze", "d10 4", "d10 4")
    assert side(state, 1)["stunned"] == 0


def test_a_stunned_figurines_foe_attacks_with_no_d20_and_a_shorter_stun_takes_nothing_off():
    state = fight()
    attacks(state, 0, "attack dazzle", *STUNNED)
    play(state, "d10 1", "attack daze", *STUNNED)
    play(state, "d10 1", "attack jab")
    play(state, "d10 1", "attack poke")
    assert len(state.odds()) == 20


def test_no_stun_is_rolled_for_a_knock_out_and_the_next_figurine_is_not_stunned():
    state = fight("ant", "frail small bee")
    attacks(state, 0, "attack daze", "send small")
    attacks(state, 0, "attack dazzle", *STUNNED)
    attacks(state, 0, "attack thunder", "send bee")
    assert len(state.odds()) == 20


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("attack jap", "did you mean 'jab'"),
        ("attack rage", "played as 'power rage'"),
        ("power jab", "played as 'attack jab'"),
        ("swap bee", "not in your team"),
        ("swap nobody", "there is no figurine 'nobody'"),
        ("card edge", "there is no card 'edge'"),
        ("attack", "write it as 'attack MOVE'"),
        ("d20 20", "not yours to choose"),
        ("dance", "is not a legal move"),
    ],
)
def test_a_refusal_gives_its_reason(move, reason):
    state = fight()
    attacks(state, 0, point=True)
    refused(state, move, reason)


def test_a_timeout_spends_nothing():
    state = fight()
    attacks(state, 0, point=True)
    assert state.spell(state.default_move(0)) == "attack jab"
