"""Kantan Sensou, rule by rule."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import issen
from issen.games.kantan.rules.field import GRID
from tests.helpers import play_out

KINDS = "sSbBhH"  # spear, bow and horse; a capital is a samurai


def position(blue="", red="", points=(0, 0), **options):
    """Blue's second turn, with units written as `s:e4`, or `s1:e4` for one with health 1."""
    game = issen.load("kantan", **options)
    units = ["0"] * 121
    for seat, army in enumerate((blue, red)):
        for unit in army.split():
            name, square = unit.split(":")
            kind = KINDS.index(name[0])
            health = int(name[1:] or game.field.healths[kind])
            steps = game.field.steps[kind // 2] if seat == 0 else 0
            units[GRID.find(square)] = f"1 {seat} {kind} {health} {steps} 0"
    return game.start(f"kantan/2 0 2 -1 {points[0]} {points[1]} {' '.join(units)}")


def after(state, *moves):
    for move in moves:
        state.play(move)
    return state


def unit(state, square):
    return state.view(None)["units"].get(square)


def points(state):
    return state.view(None)["points"]


def reachable(state, verb, origin):
    return {move.split()[2] for move in state.moves() if move.startswith(f"{verb} {origin} ")}


def refusal(state, move):
    before = state.position()
    with pytest.raises(issen.IllegalMove) as caught:
        state.play(move)
    assert state.position() == before
    return str(caught.value)


class TestTheStart:
    def test_blue_moves_first_and_both_have_four_points_and_no_units(self):
        state = issen.load("kantan").start()
        assert (state.seat, points(state), state.view(0)["units"]) == (0, [4, 4], {})

    def test_neither_side_has_income_on_its_first_turn(self):
        state = after(issen.load("kantan").start(), "end")
        assert points(state) == [4, 4]
        assert points(after(state, "end")) == [8, 4]
        assert points(after(state, "end")) == [8, 8]

    def test_red_may_be_given_a_bonus(self):
        assert points(issen.load("kantan", start_points=6, red_bonus=2).start()) == [6, 8]


class TestIncome:
    def test_an_enemy_alone_on_a_rank_blocks_it_and_earns_nothing_by_that(self):
        state = after(position(blue="h:a9 h:k8"), "end")
        assert points(state) == [0, 2]
        assert points(after(state, "end")) == [4, 2]

    def test_a_unit_of_your_own_on_that_rank_clears_it(self):
        assert points(after(position(blue="h:a9", red="s:k9"), "end")) == [0, 4]

    def test_neutral_ranks_do_not_matter(self):
        assert points(after(position(blue="h:a7"), "end")) == [0, 4]

    @pytest.mark.parametrize("cap", [8, 9])
    def test_points_stop_at_the_cap(self, cap):
        assert points(after(position(points=(0, 7), point_cap=cap), "end")) == [0, cap]


class TestSpawning:
    def test_units_appear_on_the_five_squares_around_the_castle(self):
        squares = {move.split()[-1] for move in position(points=(9, 0)).moves()}
        assert squares == {"e1", "g1", "e2", "f2", "g2", "end"}

    @pytest.mark.parametrize(
        ("name", "price", "health"),
        [
            ("yari ashigaru", 2, 2),
            ("yari samurai", 4, 3),
            ("yumi ashigaru", 3, 1),
            ("yumi samurai", 6, 2),
            ("uma ashigaru", 4, 1),
            ("uma samurai", 8, 2),
        ],
    )
    def test_a_samurai_costs_double_and_has_one_more_health(self, name, price, health):
        state = position(points=(9, 0), yari_cost=2, yumi_cost=3, uma_cost=4)
        state.play(f"spawn {name} e2")
        assert (points(state)[0], unit(state, "e2")["health"]) == (9 - price, health)

    def test_a_new_unit_does_nothing_until_the_next_turn(self):
        state = after(position(red="s:e3", points=(3, 0), yari_cost=3), "spawn yari ashigaru e2")
        assert state.moves() == ["end"]
        assert "attack e2 e3" in after(state, "end", "end").moves()

    def test_it_needs_the_points_and_an_empty_square(self):
        state = position(red="h:e1", points=(3, 0), yari_cost=3, yumi_cost=4)
        assert "costs 4, and you have 3" in refusal(state, "spawn yumi ashigaru e2")
        assert "e1 is taken" in refusal(state, "spawn yari ashigaru e1")
        assert "beside your castle" in refusal(state, "spawn yari ashigaru e10")

    def test_a_game_may_allow_only_some_types(self):
        state = position(points=(9, 0), types=["yari"])
        assert {move.split()[1] for move in state.moves()[:-1]} == {"yari"}
        assert "without the uma" in refusal(state, "spawn uma ashigaru e2")


class TestMoving:
    @pytest.mark.parametrize(
        ("speed", "foot", "horse"), [("slow", 1, 2), ("quick", 2, 4), ("fast", 4, 8)]
    )
    def test_speed_sets_the_steps(self, speed, foot, horse):
        state = after(position(red="s:a7 b:c7 h:e7", speed=speed), "end")
        assert [unit(state, at)["steps"] for at in ("a7", "c7", "e7")] == [foot, foot, horse]

    def test_a_step_is_orthogonal(self):
        assert reachable(position("s:e5", speed="slow"), "move", "e5") == {"e4", "e6", "d5", "f5"}

    def test_a_unit_may_split_its_steps_among_other_units_orders(self):
        state = after(position("h:a1 s:k1"), "move a1 a2", "move k1 k3", "move a2 c3")
        assert "no steps left" in refusal(state, "move c3 c4")

    def test_a_path_goes_round_friend_and_foe_and_costs_its_length(self):
        assert "4 steps away" in refusal(position("s:e4 s:e5"), "move e4 e6")
        assert unit(after(position("h:e4", "s:e5"), "move e4 e6"), "e6")["steps"] == 0

    def test_no_unit_enters_or_crosses_a_castle(self):
        state = position("s:e1")
        assert "castle" in refusal(state, "move e1 f1")
        assert "4 steps away" in refusal(state, "move e1 g1")

    def test_the_board_does_not_wrap_round(self):
        state = position("s:a11 s:k1", speed="slow")
        assert reachable(state, "move", "a11") == {"a10", "b11"}
        assert reachable(state, "move", "k1") == {"j1", "k2"}

    def test_unused_steps_are_lost(self):
        assert unit(after(position("s:e4"), "end", "end"), "e4")["steps"] == 2

    def test_a_diagonal_step_passes_between_two_units(self):
        state = position("s:a1 s:a2", "s:b1", speed="slow", diagonal=True)
        assert reachable(state, "move", "a1") == {"b2"}


class TestAttacking:
    def test_melee_wounds_both_and_the_attacker_stays(self):
        state = after(position("S:e4", "s:e5"), "attack e4 e5")
        assert (unit(state, "e4")["health"], unit(state, "e5")["health"]) == (2, 1)

    def test_a_unit_without_health_is_removed_at_once(self):
        state = after(position("h:e4", "b:e5"), "attack e4 e5")
        assert state.view(None)["units"] == {}

    def test_an_arrow_flies_exactly_two_over_anything_and_wounds_only_its_target(self):
        state = position("b:e4 s:e5", "s:e6 s:f5 s:e1 s:g5")
        assert reachable(state, "attack", "e4") == {"e6", "f5"}
        state.play("attack e4 e6")
        assert (unit(state, "e4")["health"], unit(state, "e6")["health"]) == (1, 1)

    def test_a_yumi_next_to_its_target_fights_in_melee(self):
        assert unit(after(position("B:e4", "s:e5"), "attack e4 e5"), "e4")["health"] == 1

    def test_only_a_yumi_shoots_and_only_enemies_are_attacked(self):
        state = position("s:e4 s:d4", "s:e6")
        assert "attacks at distance 1" in refusal(state, "attack e4 e6")
        assert "no enemy on d4" in refusal(state, "attack e4 d4")

    def test_an_attack_needs_a_step(self):
        state = after(position("s:e2", "s:e5"), "move e2 e4")
        assert "no steps left" in refusal(state, "attack e4 e5")

    @pytest.mark.parametrize(("kind", "steps_left"), [("S", 0), ("H", 0), ("B", 3)])
    def test_only_a_yumi_keeps_its_steps(self, kind, steps_left):
        state = after(position(f"{kind}:e4", "S:e5", speed="fast"), "attack e4 e5")
        assert unit(state, "e4")["steps"] == steps_left

    def test_a_unit_attacks_once_a_turn(self):
        state = after(position("b:e4", "S:e6", speed="fast"), "attack e4 e6", "move e4 d5")
        assert "only once" in refusal(state, "attack d5 e6")

    def test_with_repeat_fire_a_yumi_attacks_as_often_as_it_has_steps(self):
        state = after(position("b:e4", "S:e6", repeat_fire=True), "attack e4 e6", "attack e4 e6")
        assert (unit(state, "e6")["health"], state.moves()) == (1, ["end"])

    def test_diagonal_distance_is_the_larger_of_files_and_ranks(self):
        state = position("b:e4", "s:g6 s:f5 s:h4", diagonal=True)
        assert reachable(state, "attack", "e4") == {"g6", "f5"}
        assert unit(after(state, "attack e4 f5"), "e4") is None

    def test_health_never_comes_back(self):
        assert unit(after(position("S1:e4"), "end", "end"), "e4")["health"] == 1


class TestTheEnd:
    FOUR = "s:e11 s:g11 s:e10 s:g10"

    def test_five_spawn_squares_and_no_enemy_win(self):
        result = after(position(f"{self.FOUR} s:f9"), "move f9 f10").result()
        assert (result.winner, result.cut_off) == (0, False)

    def test_one_enemy_anywhere_keeps_the_game_going(self):
        assert after(position(f"{self.FOUR} s:f9", "b:a1"), "move f9 f10").result() is None

    def test_destroying_every_enemy_is_not_enough(self):
        assert after(position("s:e4", "b:e5"), "attack e4 e5").result() is None

    def test_a_side_can_lose_by_its_own_attack(self):
        state = after(position(f"{self.FOUR} s:f10", "h:f9"), "end", "attack f9 f10")
        assert state.result().winner == 0

    def test_it_is_a_draw_when_red_ends_its_last_turn(self):
        state = after(issen.load("kantan", turn_limit=2).start(), "end", "end", "end")
        assert state.result() is None
        assert after(state, "end").result() == issen.Result(
            None, "the turn limit was reached", True
        )


def test_a_house_rule_changes_one_number_and_keeps_the_rest():
    state = position("b:e4", "S:e7", arrow_range=3, units={"yari": {"samurai_health": 5}})
    assert unit(after(state, "attack e4 e7"), "e7")["health"] == 4
    assert state.game.options.units.yari.ashigaru_health == 2


@pytest.mark.parametrize(
    "options", [{"types": []}, {"types": ["uma", "uma"]}, {"point_cap": 3}, {"turn_limit": 501}]
)
def test_options_out_of_range_are_refused(options):
    with pytest.raises(issen.BadOptions, match=next(iter(options))):
        issen.load("kantan", **options)


@given(st.integers(0, 1000), st.integers(0, 300), st.booleans())
def test_bitboard_moves_agree_with_a_plain_walk(seed, length, diagonal):
    game = issen.load("kantan", diagonal=diagonal, speed="fast")
    state, _ = play_out(game, "random", seed=seed, most_moves=length)
    units = state.view(None)["units"]
    ways = [(f, r) for f in (-1, 0, 1) for r in (-1, 0, 1) if diagonal or not (f and r)]
    for origin, facts in units.items() if state.seat is not None else ():
        reached = {origin}
        for _ in range(facts["steps"]):
            reached |= {
                name
                for square in reached
                for f, r in ways
                if "a" <= (file := chr(ord(square[0]) + f)) <= "k"
                if 1 <= (rank := int(square[1:]) + r) <= 11
                if (name := f"{file}{rank}") not in (*units, "f1", "f11")
            }
        assert reachable(state, "move", origin) == reached - {origin}
