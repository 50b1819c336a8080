"""Fights and modifiers, with the dice forced."""

import pytest

from tests.games.skirmish.kits import ends, healths, played, start, unit

DUEL = "A d . ."
UNITS = """
units.attacker = {health = 20, attacks = "hit", stats = {skill = 2, die = "d8"}}
units.defender = {health = 20, attacks = "hit", stats = {skill = 1, die = "d4", armour = 2}}
[attacks.hit]
"""


@pytest.mark.parametrize(
    ("fight", "dice", "taken", "dealt"),
    [
        ("", [], 0, 1),
        ("damage = 'kill'", [], 0, 20),
        ("damage = ['2d6+1', 'skill']\narmour = 'armour'", [3, 4], 0, 8),
        ("damage = 'target skill'\nrecoil = 3", [], 3, 1),
        ("damage = 7\nresistance = 50\nrounding = 'up'", [], 0, 4),
        ("attack = 'd6'\ndefence = 4", [4], 0, 1),
        ("attack = 'd6'\ndefence = 4\nties = 'defender'\nbackfire = 2\ngraze = 1", [4], 2, 1),
        ("attack = ['die', 'skill']\ndefence = 'die'\ndamage = 'margin'", [8, 3], 0, 7),
        ("attack = 'die'\ndefence = 'die'\nbackfire = 'margin'", [1, 4], 3, 0),
        ("attack = 'd6'\ndefence = 'd6'\nties = 'both'\nbackfire = 1", [2, 2], 1, 1),
        (
            "attack = 'd6'\ndice = 'skill'\ndefence = 4\ncompare = 'each die'\ndamage = 3",
            [4, 6],
            0,
            6,
        ),
        (
            "attack = '3d6'\ndefence = '2d6'\ncompare = 'pairs'\nties = 'defender'\nbackfire = 1",
            [2, 6, 4, 4, 5],
            1,
            1,
        ),
        (
            "attack = '2d6'\ndefence = 2\ncompare = 'each die'\nsave = 'd6'\nsave_needs = 5",
            [3, 3, 5, 4],
            0,
            1,
        ),
        ("damage = 'health'\nstrike_back = 'at once'", [], 20, 20),
        ("damage = 'skill'\nstrike_back = 'after'", [], 1, 2),
        ("damage = 'kill'\nstrike_back = 'after'", [], 0, 20),
    ],
)
def test_a_fight(fight, dice, taken, dealt):
    state = start(DUEL, UNITS + fight, "attack a1 b1", *dice)
    assert state.seat == 1 or dealt == 20
    assert (healths(state).get("a1", 0), healths(state).get("b1", 0)) == (20 - taken, 20 - dealt)


def test_a_push_is_followed_up_and_crushes_against_an_obstacle():
    fight = UNITS + "push = 2\ncrush = 5\nadvance = true"
    assert healths(start(DUEL, fight, "attack a1 b1")) == {"b1": 20, "d1": 19}
    assert healths(start("A d . d", fight, "attack a1 b1")) == {"b1": 20, "c1": 14, "d1": 20}
    assert healths(start("A . . d", UNITS + "push = -5\nrange = 3", "attack a1 d1")) == {
        "a1": 20,
        "b1": 19,
    }


def test_an_attack_by_entering_reaches_as_the_unit_moves_and_only_a_winner_advances():
    rules = """
    units.rook = {move = {way = "slide", most = "any"}, attacks = "take"}
    units.tower = {health = 2}
    attacks.take.entering = true
    """
    picture = "t . .\n. . .\nR . r"
    assert healths(start(picture, rules, "attack a1 c1")) == {"a3": 2, "c1": 1}
    assert healths(start(picture, rules, "attack a1 a3")) == {"a1": 1, "a3": 1, "c1": 1}


@pytest.mark.parametrize(("spares", "own"), [("false", 19), ("true", 20)])
def test_a_blast_may_be_aimed_at_an_empty_cell(spares, own):
    state = start(
        "A . d d", UNITS + f"aim = 'cell'\narea = 1\nspares_friends = {spares}", "attack a1 b1"
    )
    assert healths(state) == {"a1": own, "c1": 19, "d1": 20}


def test_an_attack_is_named_only_where_two_reach():
    rules = "units.piece.attacks = ['sword', 'bow']\nattacks = {sword = {}, bow.range = 2}"
    assert ends(start("p P . p", rules), "attack b1") == "a1 bow a1 sword d1"


def test_an_attack_can_cost_points_wait_and_run_out():
    rules = "economy.start = 5\n" + UNITS + "cost = 2\nwait = 1\nuses = 2"
    state = start(DUEL, rules, "attack a1 b1", "end")
    assert (state.view(0)["points"], ends(state, "attack")) == ([3, 5], "b1 a1" * state.seat)
    played(state, *["end"] * (2 - state.seat))
    assert (state.seat, ends(state, "attack")) == (0, "a1 b1")


MODIFIED = """
terrain.wood.letter = "#"
zones.west.cells = "a1-a3"
units.attacker = {attacks = "hit", classes = "spear", stats.skill = 2, against.defender.skill = 3}
units.defender = {health = 50, facing = "free", stats.skill = 7}
attacks.hit = {damage = 4, range = 2}
[modifiers.rule]
change = "damage"
"""


@pytest.mark.parametrize(
    ("modifier", "dealt"),
    [
        ("unit = 'spear'\nadd = 1", 5),
        ("target = 'spear'\nadd = 1", 4),
        ("add = 'skill'", 7),
        ("subtract = 'target skill'", 0),
        ("times = 1.5\nadd = 1", 7),
        ("to = 9", 9),
        ("add = ['distance', 'row']", 7),
        ("unit.on = 'west'\ntarget.not_on = 'wood'\nadd = 1", 5),
        ("distance = {least = 2}\nadd = 1", 4),
        ("struck = 'flank'\nadd = 1", 5),
        ("struck = ['front', 'rear']\nadd = 1", 4),
        ("beyond.empty = 'wood'\nadd = 1", 5),
        ("beyond.unit.side = 'friend'\nadd = 1", 4),
        ("target.near = {side = 'enemy', least = 2}\nadd = 1", 5),
        ("target.near = {side = 'enemy', most = 1}\nadd = 1", 4),
        ("for_each = {side = 'friend', within = 'any'}\nadd = 10", 24),
        ("unit.moved = true\nadd = 1", 4),
        ("striking_back = true\nadd = 1", 4),
    ],
)
def test_a_modifier(modifier, dealt):
    state = start(". A .\nA d #\n. . A", MODIFIED + modifier, "attack a2 b2")
    assert 50 - unit(state, "b2")["health"] == dealt


def test_modifiers_change_steps_and_range_and_forbid_targets():
    rules = """
    units.piece = {attacks = "shot"}
    units.ghost = {}
    attacks.shot = {}
    [modifiers]
    fast = {change = "steps", add = 1}
    far = {change = "range", times = 4}
    unseen = {target = "ghost", forbid = "attack"}
    """
    state = start("P . . g p p", rules)
    assert (ends(state, "move a1"), ends(state, "attack a1")) == ("b1 c1", "e1")


def test_a_unit_is_remembered_to_have_moved_until_its_next_turn():
    rules = (
        UNITS + "range = 3\n[modifiers.dug-in]\ntarget.moved = false\nchange = 'armour'\nadd = 1"
    )
    state = start("A . . d", rules, "attack a1 d1", "move d1 c1")
    assert unit(state, "c1")["health"] == 20
    assert unit(played(state, "attack a1 c1"), "c1")["health"] == 19
    assert unit(played(state, "end", "attack a1 c1"), "c1")["health"] == 19
