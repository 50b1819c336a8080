import pytest

from tests.games.navy.battles import battle, having, health, piece, play


def test_siege_gives_friendly_grenadiers_sixty_power():
    state = battle("grenadier c4, siege a1", "guard f4, grenadier f5")
    assert health(play(state, "attack c4 e4"), "f4") == 175 - 135
    assert health(play(state, "face c4 e, attack f5 c5"), "c4") == 150 - 75


def test_a_siege_flag_that_falls_to_the_blast_still_counted():
    state = play(battle("grenadier c6, siege b4 5", "guard d4"), "attack c6 c4")
    assert health(state, "b4", "d4") == [0, 175 - 135]


def covered():
    navy = "cover a1, guard a5, admiral c8, infantry d1, veteran c4, grenadier k5"
    return play(battle(navy, "rifleman a3 s, admiral k1"), "use a1")


def test_cover_reaches_fighters_on_both_flanks_and_the_back_file():
    state = covered()
    assert having(state, "covered") == ["a5", "c8", "d1"]
    assert (state.seat, piece(state, "a1")["wait"]) == (1, 10)


def test_a_fighter_keeps_its_cover_wherever_it_goes():
    state = play(covered(), "pass, move a5 b4, face b4 e, attack a3 b4")
    assert health(state, "b4") == 175 - 65


def test_a_hit_on_the_cover_flag_ends_all_cover():
    assert having(play(covered(), "attack a3 a1"), "covered") == []


def test_cover_does_not_stack():
    state = battle("cover a1, guard a5", "rifleman c5", pieces={"cover": {"recovery": 0}})
    assert health(play(state, "use a1, pass, use a1, attack c5 a5"), "a5") == 175 - 65


def test_the_posts_figure_that_illness_costs_a_veteran_20_after_either_sides_turn():
    state = battle("illness a1, veteran a2", "veteran k4, veteran k5 30, infantry k6")
    assert health(play(state, "pass"), "k4", "k5", "k6", "a2") == [230, 10, 175, 250]
    assert health(play(state, "pass"), "k4", "k5") == [210, 1]


def test_illness_goes_on_while_its_flag_is_locked_and_ends_with_it():
    state = battle("illness a1 90, admiral a8", "veteran k4, guard b1, rifleman a4", first=1)
    assert health(play(state, "use b1, face b1 w, pass"), "k4") == 210
    assert health(play(state, "attack a4 a1, face a4 w, pass"), "k4") == 210


def shielded():
    navy = "white a1, infantry c4, admiral a8"
    return play(battle(navy, "veteran b4, grenadier f4, guard g4, rifleman a3"), "use a1 c4")


def test_the_white_flag_blocks_from_behind_without_a_roll():
    state = play(shielded(), "attack b4 c4")
    assert (state.seat, health(state, "c4"), having(state, "shielded")) == (1, 175, ["c4"])


def test_the_white_flag_stops_no_grenade():
    assert health(play(shielded(), "attack f4 d4"), "c4") == 175 - 65


def test_the_white_flag_does_not_help_a_locked_fighter():
    state = play(shielded(), "move g4 e4, use e4, face e4 w, pass, attack b4 c4")
    assert health(state, "c4") == 175 - 95


@pytest.mark.parametrize(
    ("orders", "left"),
    [
        ("pass, move c4 c5", []),
        ("pass, use c4", []),
        ("pass, face c4 n", []),
        ("pass, face c4 e", ["c4"]),
        ("attack a3 a1", []),
        ("pass, pass, pass, pass, pass, use a1 a8", ["a8"]),
    ],
)
def test_what_ends_the_white_flags_protection(orders, left):
    assert having(play(shielded(), orders), "shielded") == left


def test_a_flag_never_moves_faces_or_blocks_whatever_its_numbers():
    pieces = {"siege": {"steps": 3, "blocking": 100}}
    state = battle("siege a1, veteran a2 s", "rifleman c1", pieces=pieces)
    assert not [move for move in state.moves() if move.split()[1:2] == ["a1"]]
    assert health(play(state, "pass, attack c1 a1"), "a1") == 60
