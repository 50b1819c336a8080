"""The set-up, turns, income and victory."""

import pytest

import issen
from issen.games.skirmish.options import limits
from tests.games.skirmish.kits import kit, played, start, unit

FIELD = "p p p\n. . .\nP P P"
PIECE = "units.piece = {health = 9, move = 3, attacks = 'hit'}\nattacks.hit.range = 4\n"


def verbs(state, cell):
    return {move.split()[0] for move in state.moves(0) if move.split()[1:2] == [cell]}


@pytest.mark.parametrize(
    ("order", "after_moving", "after_attacking", "others"),
    [
        ("move or act", set(), set(), {"move", "attack"}),
        ("move then act", {"attack"}, set(), {"move", "attack"}),
        ("act then move", set(), {"move"}, {"move", "attack"}),
        ("any", {"attack"}, {"move"}, {"move", "attack"}),
        ("all move then all act", {"attack"}, set(), {"attack"}),
    ],
)
def test_the_order_of_a_turn(order, after_moving, after_attacking, others):
    rules = PIECE + f"turn = {{units = 'all', order = '{order}'}}"
    assert verbs(start(FIELD, rules, "move a1 a2"), "a2") == after_moving
    state = start(FIELD, rules, "attack a1 a3")
    assert (verbs(state, "a1"), verbs(state, "b1")) == (after_attacking, others)


def test_a_turn_ends_by_itself_unless_told_not_to():
    assert start(FIELD, PIECE, "move a1 a2").seat == 1
    assert start(FIELD, PIECE + "turn.ends_itself = false", "move a1 a2").moves() == ["end"]


def test_a_turn_has_so_many_units_or_actions():
    state = start(FIELD, PIECE + "turn = {units = 2, order = 'any'}", "move a1 a2", "move b1 b2")
    assert (verbs(state, "a2"), verbs(state, "c1")) == ({"attack"}, set())
    state = start(FIELD, PIECE + "turn = {actions = 2, moves = 2}", "move a1 a2")
    assert played(state, "move a2 a1").seat == 1
    rules = PIECE + "turn = {units = 'all', order = 'any', one_at_a_time = true}"
    assert verbs(start(FIELD, rules, "move a1 a2", "move b1 b2"), "a2") == set()


@pytest.mark.parametrize(
    ("rule", "before", "after"), [("any time", 1, 1), ("after an order", 0, 1), ("never", 0, 0)]
)
def test_when_a_turn_may_be_ended(rule, before, after):
    state = start(FIELD, PIECE + f"turn = {{units = 2, may_end = '{rule}'}}")
    assert state.moves().count("end") == before
    assert played(state, "move a1 a2").moves().count("end") == after


def test_steps_are_a_pool_that_attacks_draw_on():
    rules = PIECE + "attacks.hit.steps = 2\nturn = {order = 'any', split_steps = true}"
    assert verbs(start("P . . . p", rules, "move a1 b1"), "b1") == {"move", "attack"}
    assert verbs(start("P . . . p", rules, "move a1 b1", "move b1 c1"), "c1") == {"move"}


def test_a_unit_sits_out_its_wait():
    rules = PIECE + "turn = {order = 'any', wait_after_move = 1, wait_after_act = 2}"
    state = start(FIELD, rules, "move a1 a2", "attack a2 a3")
    for _ in range(3):
        assert verbs(played(state, "end"), "a2") == set()
        state.play("end")
    assert verbs(played(state, "end"), "a2") == {"move", "attack"}


def test_sides_alternate_until_every_unit_is_used():
    state = start("p . .\n. . .\nP P P", PIECE + "turn.alternate = true", "move a1 a2")
    assert played(state, "move a3 b3").seat == 0
    assert verbs(state, "a2") == set()
    assert (played(state, "move b1 b2").seat, state.view(0)["round"]) == (0, 1)
    assert (played(state, "end").view(0)["round"], verbs(state, "a2")) == (2, {"move", "attack"})


def test_initiative_is_rolled_again_on_a_tie_and_in_each_round():
    state = start(FIELD, PIECE + "turn.initiative = 'roll each round'", 3, 3)
    assert played(state, 2, 5).seat == 1
    assert played(state, "end", "end").seat == issen.CHANCE


def test_two_sides_that_can_do_nothing_do_not_play_a_whole_game_in_one_move():
    state = start("P p", "units.piece = {}\nending.turns = 1000")
    assert (state.moves(), state.turn) == (["end"], 4)


def test_a_turn_of_free_orders_has_an_end():
    rules = """
    zones.all.rows = 1
    units.fly = {price = 0, abilities = "die"}
    abilities.die = {when = "arriving", damage = 1}
    economy = {raise_in = "all", raising_is_free = true}
    """
    assert played(kit(". .", rules).start(), *["spawn fly a1"] * limits.ORDERS).seat == 1


ARMY = """
zones.home.rows = 1
units = {king = {}, archer = {price = 2, classes = "foot"}, giant = {price = 5, classes = "foot"}}
[setup]
zone = "home"
"""
EMPTY = ". . . .\n. . . ."


def kinds(state, seat=None):
    return {move.split()[1] if " " in move else move for move in state.moves(seat)}


def test_no_purchase_leaves_too_little_for_the_rest_of_the_army():
    state = start(EMPTY, ARMY + "points = 8\narmy = {king = 1, foot.least = 3}")
    assert kinds(state) == {"king", "archer"}
    played(state, "place archer a1", "place king a2", "place archer b1", "place archer b2")
    assert kinds(played(state, "place archer c1", "place archer c2")) == {"king"}
    assert "ready" not in played(state, "place king d1", "place archer d2").view(0)


def test_one_side_may_place_its_whole_army_first_and_stop_early():
    state = start(EMPTY, ARMY + "points = 9\nplacing = 'side by side'")
    assert kinds(state) == {"archer", "giant"}
    assert (played(state, "place giant a1").seat, kinds(state)) == (0, {"archer", "end"})
    assert played(state, "end").seat == 1


def test_a_secret_army_is_unseen_until_both_are_ready():
    state = start(EMPTY, ARMY + "points = 5\nplacing = 'in secret'")
    state.play("place giant b2", 1)
    state.play("end", 1)
    assert (state.actors(), state.view(0)["units"], [*state.view(1)["units"]]) == ([0], {}, ["b2"])
    assert [*played(state, "place archer a1", "end").view(0)["units"]] == ["a1", "b2"]


@pytest.mark.parametrize(("mirror", "cell"), [("flip", "a3"), ("turn", "c3")])
def test_the_second_side_can_mirror_the_first(mirror, cell):
    assert (
        unit(start(". . .\n. . .\nP . .", PIECE + f"setup.mirror = '{mirror}'"), cell)["seat"] == 1
    )


@pytest.mark.parametrize(
    ("income", "points"),
    [
        ("amount = 2", 2),
        ("amount = 20", 9),
        ("from_turn = 2", 0),
        ("when = 'turn end'", 0),
        ("per = 'unit'\namount = 'health'\nby = 'king'", 4),
        ("per = 'unit'\nzones = 'top'", 2),
        ("zones = ['top', 'middle', 'low']", 2),
        ("zones = ['top', 'middle', 'low']\nby = 'king'", 1),
        ("zones = ['top', 'middle', 'low']\nheld = 'every cell'", 0),
        ("zones = ['top', 'middle', 'low']\nheld = 'alone'", 1),
        ("zones = ['top', 'middle', 'low']\nheld = 'majority'", 2),
        ("zones = ['top', 'middle', 'low']\nheld = 'clear'", 1),
        ("zones = ['top', 'middle', 'low']\nheld = 'clear or contested'", 2),
    ],
)
def test_income(income, points):
    rules = """
    units = {piece = {}, king.health = 4}
    zones = {top.cells = "a3-c3", middle.cells = "a2-c2", low.cells = "a1-c1"}
    economy.cap = 9
    [income.tax]
    """
    assert start("P P p\n. p .\nK . .", rules + income).view(0)["points"][0] == points


def test_a_kill_pays_its_price():
    rules = "units.piece = {price = 3, attacks = 'hit'}\nattacks.hit = {}\nincome.loot = {per = 'kill', amount = 'price'}"
    assert start("P p p", rules, "attack a1 b1").view(0)["points"] == [3, 0]


def test_a_zone_must_be_held_for_its_turns_running():
    rules = "units.piece = {}\nzones.hill.cells = 'b1'\nvictory.hill = {hold = 'hill', turns = 2}"
    state = start("P . . . p", rules, "move a1 b1", "end", "move b1 c1", "end", "move c1 b1", "end")
    assert state.result() is None
    assert played(state, "end").result() == issen.Result(0, "the ground was held")


@pytest.mark.parametrize(
    ("rule", "winner"), [("draw", None), ("mover", 0), ("other", 1), ("second", 1)]
)
def test_victory_is_checked_for_both_sides(rule, winner):
    rules = f"units.piece.attacks = 'hit'\nattacks.hit.recoil = 1\nvictory.all.wipe_out = true\nending.both_win = '{rule}'"
    assert start("P p", rules, "attack a1 b1").result().winner == winner


def test_a_side_that_cannot_move_can_lose():
    state = start("P . p", "units.piece = {}\nvictory.stuck.no_moves = true", "move a1 b1")
    assert state.result().winner == 0


def test_at_the_limit_the_first_difference_decides():
    rules = PIECE + "ending = {turns = 1, winner = ['units', 'health', 'second']}"
    assert start(FIELD, rules, "attack a1 a3", "end").result() == issen.Result(
        0, "the turn limit was reached", True
    )
    assert start(FIELD, rules, "end", "end").result().winner == 1


def test_a_hit_puts_off_a_quiet_end():
    state = start(FIELD, PIECE + "ending.quiet_turns = 1", "end", "attack a3 a1", "end")
    assert state.result() is None
    assert played(state, "end").result().reason == "too many turns passed without a hit"
