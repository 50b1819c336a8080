"""Phase 3."""

from tests.games.kouetsu.wars import (
    begin,
    control,
    march,
    play,
    refusal,
    step,
    takeda,
    uesugi,
    where,
)

FIVE = {key: takeda() for key in "abcde"}
OURS = {"control": "takeda"}
THEIRS = {"control": "uesugi"}


def test_the_first_side_starts_and_ends():
    state, seats = begin(), []
    while step(state) == "impulse":
        seats.append(state.seat)
        state.play("pass")
    assert seats == [0, 1, 0, 1, 0]


def test_a_march_is_one_turn_on_the_clock():
    state = play(begin(), "march kai suwa", "take shingen")
    assert (state.turn, play(state, "go").turn) == (0, 1)


def test_four_cross_a_plain():
    state = play(begin(**FIVE), "march kai suwa")
    assert refusal(state, "go") == "take at least one general first"
    play(state, "take d", "take a", "take c", "take b")
    assert state.moves() == ["go"]
    assert "at most 4 generals" in refusal(state, "take e")


def test_two_cross_a_river_and_none_a_mountain():
    state = begin(**{key: takeda("suwa") for key in "abc"})
    assert "cross the mountain" in refusal(state, "march kai echigo")
    assert refusal(state, "march kai saku") == "Saku does not border Kai"
    assert play(state, "march suwa saku", "take a", "take b").moves() == ["go"]


def test_a_house_rule_may_open_the_mountains():
    assert "march kai echigo" in begin(options={"crossing": {"mountain": 1}}).moves()


def test_each_enemy_general_pins_one():
    state = begin(a=takeda("suwa"), b=takeda("suwa"), foe=uesugi("suwa"))
    play(state, "march suwa kai", "take a")
    assert refusal(state, "take b") == "1 general must stay in Suwa, pinned by 1 enemy general"
    assert "must stay in Suwa" in refusal(play(state, "go"), "march suwa saku")


def test_enemy_control_pins_one_more():
    state = play(march(begin(areas={"suwa": THEIRS}), "kai", "suwa", "shingen"), "pass")
    assert "pinned by the enemy's control" in refusal(state, "march suwa kai")


def test_a_column_on_its_own_road_goes_one_further_but_not_back_nor_twice():
    state = begin(areas={"hill": OURS, "saku": OURS}, foe=uesugi("suwa"))
    march(state, "kai", "hill", "shingen")
    assert state.moves() == ["onward saku", "halt"]
    play(state, "onward saku")
    assert (where(state, "shingen"), state.seat) == ("saku", 1)


def test_a_column_too_large_for_the_next_border_halts_by_itself():
    state = march(begin(areas={"suwa": OURS}, **FIVE), "kai", "suwa", "a", "b", "c")
    assert (state.seat, step(state)) == (1, "impulse")


def test_an_enemy_on_the_road_stops_the_column():
    state = play(begin(areas={"hill": OURS}, foe=uesugi("saku")), "pass")
    march(march(state, "saku", "hill", "foe"), "kai", "hill", "shingen")
    assert (state.seat, step(state)) == (1, "impulse")


def test_razing_takes_more_generals_than_the_enemy_and_its_control():
    state = begin(areas={"suwa": THEIRS}, foe=uesugi("suwa"), **FIVE)
    play(march(state, "kai", "suwa", "a", "b"), "pass")
    assert refusal(state, "raze suwa") == "razing Suwa takes 3 generals there, and you have 2"
    play(march(state, "kai", "suwa", "c"), "pass", "raze suwa")
    assert control(state, "suwa") is None


def test_a_misspelt_or_misplaced_move_is_explained():
    state = begin()
    assert "did you mean 'suwa'" in refusal(state, "march kai sua")
    assert "play 'march AREA AREA'" in refusal(state, "fight")
