from fractions import Fraction
from itertools import product

import pytest

import issen
from issen.core.fast.grid import listed
from issen.games.navy.rules.board import GRID, between
from tests.games.navy.battles import battle, chance_to_block, having, health, piece, play


def test_the_posts_figure_of_100_power_against_40_defence_is_60():
    pieces = {"veteran": {"power": 100}, "guard": {"defence": 40}}
    state = play(battle("veteran c4", "guard d4", pieces=pieces), "attack c4 d4")
    assert health(state, "d4") == 175 - 60


@pytest.mark.parametrize(("step", "damage"), [(5, 85), (1, 83), (10, 80)])
def test_damage_is_rounded_to_the_step_with_halves_going_up(step, damage):
    state = battle("veteran c4", "veteran d4 e", damage_step=step)  # 110 less 25% is 82.5
    assert health(play(state, "attack c4 d4"), "d4") == 250 - damage


def test_blocking_by_where_the_attacker_stands():
    percents = """
        40 80 80 80 40
        40 40 80 40 40
        40 40  ^ 40 40
        40 40  0 40 40
        40  0  0  0 40
    """
    for row, line in enumerate(percents.strip().splitlines()):
        for file, percent in zip("cdefg", line.split(), strict=True):
            if percent != "^":
                origin = f"{file}{6 - row}"
                state = play(battle(f"rifleman {origin}", "veteran e4 n"), f"attack {origin} e4")
                assert state.odds().get("block", 0) == Fraction(int(percent), 100), origin


def test_half_of_an_odd_blocking_is_not_rounded():
    state = battle("veteran c4", "guard d4 n", pieces={"guard": {"blocking": 45}})
    assert chance_to_block(play(state, "attack c4 d4")) == Fraction(45, 200)


def test_a_block_stops_all_damage_and_friends_block_too():
    state = play(battle("veteran c4, infantry b4", "guard k8"), "attack c4 b4")
    assert chance_to_block(state) == Fraction(7, 10)
    assert health(play(state, "block"), "b4") == 175


def stoppers(target, **options):
    """The squares from which a piece takes a shot that was meant for the target."""
    found = set()
    for square in {file + rank for file in "abcdef" for rank in "1234"} - {"a1", target}:
        state = battle("rifleman a1", f"guard {target}, admiral {square}", **options)
        play(state, f"attack a1 {target}")
        assert health(state, target, square) in ([85, 120], [175, 30])
        found |= {square} if health(state, square) < 120 else set()
    return found


@pytest.mark.parametrize(
    ("target", "squares"),
    [("c2", ""), ("b2", ""), ("e3", "c2"), ("d2", "b1 c2"), ("d4", ""), ("a4", "a2 a3")],
)
def test_the_posts_diagrams_of_the_line_of_fire(target, squares):
    assert stoppers(target) == set(squares.split())


def test_closed_diagonals_are_lines_like_any_other():
    assert stoppers("c3", open_diagonals=False) == {"b2"}


def test_every_line_of_fire_agrees_with_exact_geometry():
    for origin, target in product(range(88), repeat=2):
        (x0, y0), (x1, y1) = divmod(origin, 8), divmod(target, 8)
        length = max(abs(x1 - x0), abs(y1 - y0))
        points = [
            (x0 + Fraction(step * (x1 - x0), length), y0 + Fraction(step * (y1 - y0), length))
            for step in range(1, length)
        ]
        nearest = [
            GRID.at(round(x), round(y))
            for x, y in points
            if 2 not in (x.denominator, y.denominator)
        ]
        assert listed(between(origin, target)) == sorted(nearest)


def test_the_first_piece_on_the_line_is_struck_even_a_friend():
    state = battle("rifleman g4 w, guard f4", "admiral d4, guard b4")
    assert health(play(state, "attack g4 b4"), "f4", "d4", "b4") == [85, 120, 175]


def test_a_rifleman_aims_only_at_pieces_within_six():
    state = battle("rifleman a1", "guard e3, admiral e4")
    assert [move for move in state.moves() if move.startswith("attack")] == ["attack a1 e3"]


def test_a_grenade_hits_five_squares_friends_and_the_thrower_without_a_roll():
    state = battle("grenadier c4, infantry d5", "veteran e4, rifleman d3, guard e5")
    play(state, "attack c4 d4")
    assert state.seat == 0
    assert health(state, "c4", "d5", "e4", "d3", "e5") == [75, 110, 195, 130, 175]


def test_an_infantry_rolls_for_each_neighbour_in_square_order():
    state = play(battle("infantry d4, veteran c4", "rifleman d5, grenadier e4"), "use d4")
    for chance, outcome in (("4/5", "hit"), ("3/10", "block"), ("3/10", "hit")):
        assert (state.seat, chance_to_block(state)) == (issen.CHANCE, Fraction(chance))
        state.play(outcome)
    assert health(state, "c4", "d5", "e4") == [180, 200, 60]


def test_an_admiral_heals_every_fighter_up_to_full_health_but_no_flag():
    state = battle("admiral a1 100, veteran k1 10, cover a2 50", "guard k8 10")
    assert health(play(state, "use a1"), "a1", "k1", "a2", "k8") == [120, 70, 50, 10]


def jail():
    state = battle("guard c4, admiral b4, veteran a8", "veteran e4, rifleman h4 w")
    return play(state, "use c4, face c4 n")


def test_a_guard_locks_friend_and_foe_within_two_and_may_then_face():
    state = jail()
    assert having(state, "locked") == piece(state, "c4")["locks"] == ["b4", "e4"]
    assert not [move for move in state.moves() if move.split()[1:2] == ["e4"]]


def test_a_locked_piece_never_blocks():
    assert health(play(jail(), "attack h4 e4"), "e4") == 180


@pytest.mark.parametrize(
    ("orders", "locked"),
    [
        ("move h4 f6, attack f6 c4", []),
        ("pass, pass, pass, pass, pass, move c4 c5", []),
        ("pass, pass, pass, pass, pass, face c4 s", []),
        ("pass, pass, pass, pass, pass, face c4 n", ["b4", "e4"]),
        ("move h4 d4, face d4 w, move a8 b6, face b6 e", ["b4", "e4"]),
    ],
)
def test_locks_end_when_the_guard_is_hit_moves_or_rotates(orders, locked):
    assert having(play(jail(), orders), "locked") == locked


def test_a_move_after_locking_ends_the_locks():
    state = play(battle("guard c4", "veteran e4, admiral k8"), "use c4, move c4 c5")
    assert having(state, "locked") == []


def test_a_locked_guard_keeps_its_locks():
    state = battle("guard c4, admiral a8", "veteran c2, guard h4")
    play(state, "use c4, face c4 e, move h4 e4, use e4, face e4 w")
    assert having(state, "locked") == ["c2", "c4"]


def test_a_guard_that_falls_to_an_act_still_counted_for_it():
    state = battle("guard c4 5, infantry d1", "veteran e4, admiral k8")
    play(state, "use c4, face c4 e, pass, move d1 d4, use d4")
    assert (state.seat, health(state, "c4", "e4")) == (0, [0, 180])
