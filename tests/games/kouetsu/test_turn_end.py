"""Phases 5 to 10, and the ways in which a war ends."""

import pytest

from tests.games.kouetsu.wars import (
    about,
    begin,
    control,
    finish_marching,
    march,
    play,
    quiet_turn,
    refusal,
    scores,
    step,
    takeda,
    uesugi,
    where,
)


def sent_to_suwa(*column, **changes):
    state = march(begin(**changes), "kai", "suwa", *column)
    return finish_marching(play(state, "halt") if "halt" in state.moves() else state)


def test_control_needs_at_most_the_sum_of_mibun():
    state = sent_to_suwa("a", "b", a=takeda(mibun=2), b=takeda())
    assert control(play(state.copy(), 4), "suwa") is None
    assert control(play(state, 3), "suwa") == "takeda"


def test_a_roll_that_cannot_fail_is_still_made_but_none_in_a_generals_home_area():
    assert step(sent_to_suwa("a", "b", a=takeda(mibun=3), b=takeda(mibun=3))) == "control roll"
    assert control(finish_marching(begin(a=takeda("suwa"))), "suwa") == "takeda"


def test_success_only_ends_the_enemys_control():
    state = sent_to_suwa("a", areas={"suwa": {"control": "uesugi"}}, a=takeda())
    assert control(play(state, 1), "suwa") is None


def test_an_overall_general_goes_home_and_may_take_others_along():
    state = play(sent_to_suwa("shingen", "a", "b", a=takeda(), b=takeda("kai")), 6)
    assert state.moves() == ["take a", "take b", "go"]
    assert "going already" in refusal(state, "take shingen")
    play(state, "take b", "go")
    assert {where(state, key) for key in ("shingen", "a", "b")} == {"kai"}


def test_an_overall_general_who_has_not_entered_stays_in_the_box():
    state = finish_marching(begin(kenshin=uesugi(kind="overall", enters=3)))
    assert where(state, "kenshin") == "box"
    assert where(quiet_turn(state), "kenshin") == "echigo"


@pytest.mark.parametrize(("pool", "raised"), [(9, [3, 2]), (4, [2, 2]), (3, [2, 1])])
def test_each_recruit_joins_the_general_with_most_room_while_the_pool_lasts(pool, raised):
    state = begin(
        areas={"suwa": {"levy": 5, "pool": pool}},
        a=takeda("suwa", mibun=2),
        b=takeda("suwa", mibun=2),
    )
    finish_marching(state)
    assert [len(about(state, key)["troops"]) for key in "ab"] == raised


def test_a_general_leads_two_troops_for_each_point_of_mibun():
    state = finish_marching(begin(areas={"suwa": {"levy": 5}}, a=takeda("suwa", troops=9)))
    assert len(about(state, "a")["troops"]) == 2


def test_a_general_goes_home_unless_it_has_a_troop_of_the_area():
    assert where(play(sent_to_suwa("a", a=takeda()), 1), "a") == "kai"
    assert where(play(sent_to_suwa("a", areas={"suwa": {"levy": 1}}, a=takeda()), 1), "a") == "suwa"


def test_a_general_with_several_haunts_is_given_the_choice():
    state = play(sent_to_suwa("a", areas={"suwa": {"levy": 1}}, a=takeda()), 1, 2, 1)
    play(finish_marching(march(state, "suwa", "saku", "a")), 6)
    assert state.moves() == ["return a kai", "return a suwa"]
    assert "home neither" in refusal(state, "return a hill")


def test_a_general_whose_home_is_held_enters_and_winters_in_its_sides_home():
    state = begin(areas={"saku": {"control": "uesugi"}}, a=takeda("saku", troops=1))
    assert (where(state, "a"), about(state, "a")["troops"]) == ("kai", ["saku"])
    assert where(play(finish_marching(march(state, "kai", "suwa", "a")), 6), "a") == "kai"


def test_taking_the_enemys_home_wins():
    state = begin(a=takeda("saku"), b=takeda("saku"), kenshin=uesugi(kind="overall", enters=5))
    play(march(state, "saku", "echigo", "a", "b"), "pass", "raze echigo")
    result = play(finish_marching(state), 2).result()
    assert (result.winner, result.reason) == (0, "a home province was taken")


def test_taking_each_others_home_is_a_draw():
    state = begin(
        areas={"kai": {"control": None}, "echigo": {"control": None}},
        shingen=takeda("echigo", kind="overall"),
        kenshin=uesugi("kai", kind="overall"),
    )
    assert finish_marching(state).result().winner is None


@pytest.mark.parametrize(("scoring", "final"), [("lead", [15, 10]), ("total", [6, 4])])
def test_the_target_is_a_lead_or_a_total(scoring, final):
    state = finish_marching(begin(options={"target": 5, "scoring": scoring}, a=takeda("suwa")))
    while state.result() is None:
        quiet_turn(state)
    assert (scores(state), state.result().winner) == (final, 0)


def test_after_the_last_turn_more_points_win_and_equal_points_draw():
    assert finish_marching(begin(options={"turns": 1}, a=uesugi("saku"))).result().winner == 1
    assert finish_marching(begin(options={"turns": 1})).result().winner is None
