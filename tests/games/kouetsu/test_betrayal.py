"""Phases 1 and 2."""

import pytest

from tests.games.kouetsu.wars import (
    UESUGI_FIRST,
    about,
    begin,
    finish_marching,
    play,
    refusal,
    step,
    takeda,
    uesugi,
    where,
)


def bribing(initiative=UESUGI_FIRST, **generals):
    """Takeda is second, and so starts, with 4 points to Uesugi's 3."""
    return begin(initiative, options={"betrayal": {}}, **generals)


def test_the_higher_roll_is_first_and_the_lower_sets_the_impulses():
    view = begin((3, 5)).view(None)
    assert (view["first"], view["initiative"]) == ("uesugi", 5)
    assert [side["impulses"] for side in view["sides"].values()] == [4, 5]


def test_a_tie_goes_to_takeda_and_then_to_whoever_was_second():
    state = begin((4, 4))
    assert state.view(None)["first"] == "takeda"
    assert play(finish_marching(state), 2, 2).view(None)["first"] == "uesugi"


@pytest.mark.parametrize(
    ("lower", "points"),
    [(1, [4, 3]), (2, [3, 3]), (3, [3, 2]), (4, [2, 2]), (5, [2, 1]), (6, [1, 1])],
)
def test_a_long_season_leaves_fewer_points(lower, points):
    boxed = {"kind": "warlord", "enters": 5}
    view = bribing((lower, 6), ours=takeda(**boxed), theirs=uesugi(**boxed)).view(None)
    assert [side["betrayal_points"] for side in view["sides"].values()] == points


@pytest.mark.parametrize(
    ("target", "cost", "turns_on"),
    [
        (uesugi("saku", kind="warlord", enters=3), 1, 4),
        (uesugi("saku", kind="warlord"), 2, 5),
        (uesugi("saku", kind="wavering"), 3, 5),
    ],
)
def test_each_kind_of_target_has_its_cost_and_its_roll(target, cost, turns_on):
    state = play(bribing(lord=target), "approach lord")
    assert state.view(None)["sides"]["takeda"]["betrayal_points"] == 4 - cost
    assert about(play(state.copy(), turns_on - 1), "lord")["side"] == "uesugi"
    assert about(play(state, turns_on), "lord")["side"] == "takeda"


def test_who_cannot_be_approached():
    state = bribing(
        one=uesugi("saku", kind="warlord"),
        two=uesugi("saku", kind="warlord"),
        dear=uesugi(kind="wavering"),
        unborn=uesugi(kind="wavering", enters=2),
    )
    play(state, "approach one", 1)
    assert state.moves() == ["approach two", "pass"]
    assert "approached already" in refusal(state, "approach one")
    assert "costs 3 points, and you have 2" in refusal(state, "approach dear")
    assert "not on the map" in refusal(state, "approach unborn")
    assert "is loyal" in refusal(state, "approach kenshin")


def test_a_pass_is_for_the_whole_phase():
    boxed = {"kind": "warlord", "enters": 3}
    state = bribing(a=uesugi(**boxed), b=takeda(**boxed), c=takeda(**boxed))
    play(state, "pass", "approach b", 1)
    assert (state.seat, state.moves()) == (1, ["approach c", "pass"])


def test_a_general_turns_where_it_is_with_its_troops_and_cannot_be_turned_back_at_once():
    state = play(bribing(lord=uesugi("saku", kind="warlord", troops=2)), "approach lord", 6)
    assert (where(state, "lord"), about(state, "lord")["troops"]) == ("saku", ["saku", "saku"])
    assert step(state) == "impulse"


def test_one_who_turns_in_its_own_home_and_its_lords_may_flee_to_its_new_sides():
    state = play(bribing(vassal=uesugi(kind="wavering")), "approach vassal", 5)
    assert (state.seat, state.moves()) == (0, ["stay", "flee"])
    assert where(play(state.copy(), "stay"), "vassal") == "echigo"
    assert where(play(state, "flee"), "vassal") == "kai"


def test_a_warlord_who_turns_in_its_lords_home_flees_to_its_own_even_if_it_is_held():
    state = bribing(areas={"suwa": {"control": "takeda"}}, lord=uesugi("suwa", kind="warlord"))
    assert where(state, "lord") == "echigo"
    assert where(play(state, "approach lord", 5, "flee"), "lord") == "suwa"
