"""Abilities and statuses."""

from issen.games.skirmish.options import limits
from tests.games.skirmish.kits import ends, healths, played, start, unit

MAGE = """
units.mage = {health = 9, abilities = "spell", attacks = "hit"}
units.pawn = {health = 3, attacks = "hit"}
attacks.hit = {}
"""


def test_a_healer_chooses_a_friend_and_never_overheals():
    rules = MAGE + "abilities.spell = {range = 3, heal = 'd6'}"
    state = start("M P p", rules, "end", "attack c1 b1")
    assert ends(state, "use a1") == "spell b1"
    assert healths(played(state, "use a1 spell b1", 6))["b1"] == 3


def test_an_ability_may_need_a_roll_for_each_target():
    rules = MAGE + "abilities.spell = {who = 'all', damage = 1, roll = 'd6', needs = 4}"
    assert healths(start("p M p", rules, "use b1 spell", 3, 4)) == {"a1": 3, "b1": 9, "c1": 2}


def test_a_summoned_unit_waits_a_turn_and_keeps_to_its_most():
    rules = (
        MAGE.replace("health = 3", "most = 1")
        + "abilities.spell.summon = 'pawn'\nturn.units = 'all'"
    )
    state = start(". M . . m", rules, "use b1 spell c1")
    assert (state.seat, unit(state, "c1")["kind"]) == (1, "pawn")
    played(state, "end")
    assert (ends(state, "use"), ends(state, "move c1")) == ("", "d1")


def test_a_unit_is_promoted_on_arriving():
    rules = """
    zones.home.rows = 1
    units = {pawn.abilities = "promote", queen.health = 5}
    abilities.promote = {when = "moving", unit.on = "enemy home", turn_into = "queen"}
    """
    state = start(". p\n. .\nP .", rules, "move a1 a2", "end")
    assert unit(state, "a2")["kind"] == "pawn"
    assert unit(played(state, "move a2 a3"), "a3") == {"seat": 0, "kind": "queen", "health": 5}


def test_reaction_fire_strikes_a_unit_that_comes_near_once_a_turn():
    rules = (
        MAGE
        + "turn.units = 'all'\nabilities.spell = {when = 'enemy moving', range = 1, fight = 'hit', wait = 1}"
    )
    state = start("P . m . P", rules, "move a1 b1", "move e1 d1")
    assert healths(state) == {"b1": 2, "c1": 9, "d1": 3}


def test_units_swap_teleport_and_change_sides():
    assert healths(
        start("M . . p", MAGE + "abilities.spell = {go = true, range = 2}", "use a1 spell c1")
    ) == {"c1": 9, "d1": 3}
    swap = MAGE + "abilities.spell = {go = true, range = 3, who = 'chosen'}"
    assert healths(start("M . . p", swap, "use a1 spell d1")) == {"a1": 3, "d1": 9}
    assert (
        unit(start("M p p", MAGE + "abilities.spell.convert = true", "use a1 spell b1"), "b1")[
            "seat"
        ]
        == 0
    )


def test_a_killer_can_raise_its_victim():
    rules = MAGE.replace("health = 3", "health = 1")
    rules += "abilities.spell = {when = 'killing', turn_into = 'pawn', convert = true, score = 2}"
    state = start("M p . p", rules, "attack a1 b1")
    assert (unit(state, "b1")["seat"], state.view(0)["score"]) == (0, [2, 0])


def test_a_unit_can_rise_again_once():
    rules = (
        MAGE.replace("health = 9", "health = 1")
        + "abilities.spell = {when = 'dying', heal = 1, uses = 1}"
    )
    state = start("P m . p", rules, "attack a1 b1", "end")
    assert "b1" in healths(state)
    assert "b1" not in healths(played(state, "attack a1 b1"))


def test_bombs_set_each_other_off_as_far_as_a_chain_may_go():
    rules = """
    units.piece.attacks = "hit"
    units.bomb = {abilities = "burst", move = 0}
    attacks.hit = {}
    abilities.burst = {when = "dying", who = "all", target = {kind = "bomb", side = "any"}, damage = 1}
    """
    state = start("P" + " b" * 14, rules, "attack a1 b1")
    assert len(healths(state)) == 1 + 14 - (limits.CHAIN + 1)


def test_abilities_that_answer_each_other_for_ever_come_to_an_end():
    rules = """
    units.piece = {health = 9999, attacks = "hit", abilities = "rage"}
    attacks.hit = {}
    abilities.rage = {when = "being hit", who = "all", range = 9, fight = "hit"}
    """
    state = start("P P P P p p p p", rules, "attack d1 e1")
    assert state.seat == 1
    assert 100 < 8 * 9999 - sum(healths(state).values()) <= 2 * limits.EFFECTS


def test_poison_lasts_its_turns():
    rules = (
        MAGE.replace("health = 3", "health = 9")
        + """
    abilities.spell = {when = "hitting", who = "other", give = "poisoned", lasts = 2}
    abilities.sicken = {when = "turn start", damage = 2}
    statuses.poisoned.abilities = "sicken"
    """
    )
    state = start("M p .", rules, "attack a1 b1")
    assert unit(state, "b1") == {
        "seat": 1,
        "kind": "pawn",
        "health": 6,
        "statuses": {"poisoned": 2},
    }
    assert unit(played(state, *["end"] * 6), "b1") == {"seat": 1, "kind": "pawn", "health": 4}


LOCK = (
    MAGE
    + """
abilities.spell = {range = 1, give = "locked"}
statuses.locked = {forbid = ["move", "attack"], ends_with_giver = ["moving", "being hit"]}
"""
)


def test_a_lock_holds_until_its_giver_moves_or_is_hit():
    state = start(". M p . p", LOCK, "use b1 spell c1")
    assert (ends(state, "move c1"), ends(state, "attack c1")) == ("", "")
    assert ends(played(state, "end", "move b1 a1"), "move c1") == "b1 d1"
    assert "statuses" not in unit(start("p M p .", LOCK, "use b1 spell c1", "attack a1 b1"), "c1")


def test_a_guardian_takes_the_damage_wherever_it_goes():
    rules = (
        MAGE
        + "abilities.spell = {range = 1, give = 'safe'}\nstatuses.safe.giver_takes_damage = true"
    )
    state = start(". M P p", rules, "use b1 spell c1", "end", "move b1 a1", "attack d1 c1")
    assert healths(state) == {"a1": 8, "c1": 3, "d1": 3}


def test_a_free_action_leaves_the_turn_and_is_used_once():
    state = start(
        "M . p", MAGE + "abilities.spell = {when = 'free action', points = 1}", "use a1 spell"
    )
    assert (state.view(0)["points"], state.moves()) == ([1, 0], ["move a1 b1", "end"])
