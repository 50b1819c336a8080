"""Phase 4, and the odds that the screen shows for it."""

from functools import cache

import pytest

import issen
from issen.games.kouetsu.analysis.odds import battle_odds
from tests.games.kouetsu.wars import (
    about,
    begin,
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


def battle(**changes):
    """Takeda is first. Whoever is at home in Suwa fights there."""
    return finish_marching(begin(**changes))


def dice(state):
    return state.view(None)["dice"]


def troops(state, key):
    return len(about(state, key)["troops"])


def test_a_die_for_each_general_and_troop_up_to_the_commanders_saihai():
    state = battle(
        chief=takeda("suwa", mibun=2, saihai=4, troops=3),
        clever=takeda("suwa", buyuu=4, saihai=8),
        foe=uesugi("suwa", saihai=8, troops=1),
    )
    assert dice(state) == 4
    assert dice(play(state, 1, 1, 1, 1)) == 2


def test_only_the_better_commander_adds_the_difference_in_buyuu():
    state = battle(a=takeda("suwa", buyuu=3, troops=2), b=uesugi("suwa", buyuu=1, troops=2))
    play(state, 3, 4, 1, 5, 5, 6)
    assert (troops(state, "a"), troops(state, "b")) == (1, 1)


def test_a_hit_takes_from_the_general_with_most_troops_and_the_latest_on_a_tie():
    state = battle(a=takeda("suwa"), b=uesugi("suwa", troops=2), c=uesugi("suwa", troops=2))
    play(state, 6, 1, 1, 1)
    assert (troops(state, "b"), troops(state, "c")) == (2, 1)
    assert state.view(None)["areas"]["suwa"]["pool"] == 6


def test_the_newest_troop_falls_first():
    state = begin(
        areas={"suwa": {"control": "takeda", "levy": 1}}, a=takeda(troops=1), b=uesugi("saku")
    )
    play(finish_marching(play(march(state, "kai", "suwa", "a"), "halt")), 2, 1, "pass")
    assert about(state, "a")["troops"] == ["kai", "suwa"]
    play(finish_marching(march(state, "saku", "suwa", "b")), 1, 1, 1, 6)
    assert about(state, "a")["troops"] == ["kai"]


def test_generals_fall_from_the_most_junior_and_score_by_rank():
    state = battle(a=takeda("suwa", troops=1), high=uesugi("suwa", mibun=2), low=uesugi("suwa"))
    play(state, 6, 6, 1, 1)
    assert (state.view(None)["general"], scores(state)) == ("low", [0, 0])
    play(state, 2)
    assert (where(state, "low"), state.view(None)["general"]) == ("killed", "high")
    assert scores(state) == [1, 0]


def test_a_general_who_escapes_misses_the_next_turn_and_brings_no_troops():
    state = battle(a=takeda("suwa", troops=1), b=uesugi("suwa", troops=1))
    play(state, 6, 6, 1, 1, 3)
    assert (state.view(None)["turn"], where(state, "b")) == (2, "escaped")
    quiet_turn(state)
    assert (where(state, "b"), troops(state, "b")) == ("echigo", 0)


def test_an_overall_general_who_is_killed_loses_the_war_and_one_who_escapes_goes_home():
    state = finish_marching(march(begin(foe=uesugi("suwa")), "kai", "suwa", "shingen"))
    play(state, 1, 6)
    assert scores(state) == [0, 2]
    assert play(state.copy(), 2).result().winner == 1
    assert where(play(state, 3), "shingen") == "kai"


def test_takeda_takes_its_losses_first():
    state = begin(kenshin=uesugi("suwa", kind="overall", mibun=3))
    finish_marching(march(state, "kai", "suwa", "shingen"))
    assert play(state, 6, 6, 1).result().winner == 1


def test_the_second_side_chooses_first_and_the_sixth_round_is_the_last():
    state = battle(a=takeda("suwa"), b=uesugi("suwa"))
    for _ in range(5):
        assert play(state, 1, 1).seat == 1
        assert play(state, "fight").seat == 0
        play(state, "fight")
    play(state, 1, 1)
    assert (state.view(None)["turn"], where(state, "a"), where(state, "b")) == (2, "suwa", "suwa")


def test_a_retreat_avoids_the_enemy_and_its_control():
    state = play(battle(a=takeda("suwa"), b=uesugi("suwa")), 1, 1)
    assert state.moves() == ["fight", "retreat saku"]
    assert refusal(state, "retreat kai") == "the enemy has a general in Kai"
    blocked = battle(areas={"saku": {"control": "takeda"}}, a=takeda("suwa"), b=uesugi("suwa"))
    assert play(blocked, 1, 1).moves() == ["fight"]


def test_after_the_parting_shot_the_seniors_leave_and_the_rest_fight_on():
    state = battle(
        a=takeda("suwa"),
        low=uesugi("suwa", troops=1),
        middle=uesugi("suwa", buyuu=2),
        high=uesugi("suwa", mibun=2),
    )
    play(state, 1, 1, 1, 1, "retreat saku", 6)
    assert [where(state, key) for key in ("low", "middle", "high")] == ["suwa", "saku", "saku"]
    assert (troops(state, "low"), step(state), state.view(None)["round"]) == (0, "combat roll", 2)


def test_the_odds_shown_are_those_of_playing_out_every_roll():
    options = {"rounds": 3, "killed_on": 0, "turns": 1}
    sides = {
        "a": takeda("suwa", buyuu=3, saihai=2, troops=1),
        "b": uesugi("suwa", saihai=3, troops=1),
        "c": uesugi("suwa"),
    }
    state = battle(options=options, **sides)

    @cache
    def outcome(position):
        now = state.game.start(position)
        if now.seat is None:
            left = {about(now, key)["side"] for key in sides if where(now, key) == "suwa"}
            return complex(left == {"takeda"}, left == {"uesugi"})
        moves = now.moves() if now.seat == issen.CHANCE else ["fight"]
        return sum(outcome(play(now.copy(), move).position()) for move in moves) / len(moves)

    war, exact = state.war, outcome(state.position())
    odds = battle_odds(war, war.force(0, war.area), war.force(1, war.area), 3)
    assert (odds.win, odds.loss) == pytest.approx((exact.real, exact.imag))
    assert 0 < odds.win + odds.loss < 1
