"""What a player is shown and told."""

import issen
from tests.games.kouetsu.wars import (
    UESUGI_FIRST,
    begin,
    finish_marching,
    march,
    play,
    random_game,
    takeda,
    uesugi,
)


def scene(state):
    return state.game.screen.scene(state, state.seat)


def actions(state, *clicks):
    return [action for action in scene(state)["actions"] if action["clicks"] == list(clicks)]


def log(state, *moves):
    moves = [f"d6 {move}" if isinstance(move, int) else move for move in moves]
    return [
        line for m in moves for line in state.game.screen.perform(state, m, state.seat)["lines"]
    ]


def test_two_clicks_offer_the_strongest_column_with_its_limits_and_odds():
    state = begin(
        weak=takeda("suwa"), strong=takeda("suwa", mibun=2), pin=uesugi("suwa"), foe=uesugi("saku")
    )
    whole, picked = actions(state, "suwa", "saku")
    assert whole["moves"] == ["march suwa saku", "take strong", "go"]
    assert whole["preview"].startswith(
        "Up to 2 can cross the river. 1 general must stay in Suwa, pinned by 1 enemy general. "
        "Battle. If nobody retreats, you win 40% and lose 40%."
    )
    assert picked["moves"] == ["march suwa saku"]


def test_a_betrayal_shows_its_odds_and_cost():
    state = begin(UESUGI_FIRST, options={"betrayal": {}}, lord=uesugi("saku", kind="warlord"))
    assert scene(state)["trays"][0]["items"][0]["note"] == "33%, cost 2"


def test_a_refused_click_is_explained():
    state = begin()
    reason = state.game.screen.explain(state, 0, ["kai", "echigo"])
    assert reason == "Nobody can cross the mountain between Kai and Echigo"


def test_who_must_go_home_allows_for_the_recruits_to_come():
    state = begin(areas={"suwa": {"control": "takeda", "levy": 1}}, a=takeda(), b=takeda())
    march(state, "kai", "suwa", "shingen", "a", "b")
    assert scene(state)["panels"][-1]["rows"] == [("Shingen and B", "to Kai")]


def test_every_automatic_step_is_logged():
    state = begin(areas={"kai": {"levy": 2}}, a=takeda(), late=uesugi(enters=2, troops=1))
    finish_marching(march(play(state, "pass", "pass"), "kai", "suwa", "a"))
    assert log(state, 1) == [
        "Takeda takes control of Suwa.",
        "Takeda raises troops: 2 in Kai.",
        "A returns from Suwa to Kai.",
        "Late joins Uesugi in Echigo with 1 troop.",
        "Takeda scores 3 and Uesugi 2. It is 3 to 2.",
        "Turn 2 begins: 1544–1546.",
    ]


def test_a_battle_is_told_round_by_round():
    state = finish_marching(begin(a=takeda("suwa", troops=1), b=uesugi("suwa", mibun=2, troops=1)))
    assert log(state, 6, 6, 1, 1, 4)[:5] == [
        "Round 1: Takeda scores 2 hits, Uesugi 0.",
        "B loses 1 troop.",
        "B is struck from the field, which scores Takeda 1 point.",
        "B escapes, and is away until the end of turn 2.",
        "Takeda holds the field in Suwa.",
    ]


def test_every_step_of_a_war_can_be_drawn_and_told():
    game = issen.load("kouetsu")
    for state, move in random_game(game, 3):
        game.screen.perform(state.copy(), move, state.seat)
        if state.seat != issen.CHANCE:
            offered = [action for action in scene(state)["actions"] if not action.get("blocked")]
            assert {action["moves"][0] for action in offered} == set(state.moves())
    assert "kawanakajima" in game.screen.diagram(state, None)


def test_a_pass_after_an_approach_does_not_deny_the_approach():
    lords = {key: uesugi("saku", kind="warlord", enters=2) for key in "ab"}
    state = begin(options={"betrayal": {"uesugi_points": [0] * 6}}, **lords)
    assert log(state, "approach a", 1, "pass")[:3] == [
        "Takeda approaches A.",
        "A refuses.",
        "Takeda is done with betrayal for this turn.",
    ]


def test_an_escape_in_the_last_turn_promises_no_return():
    state = finish_marching(begin(options={"turns": 1}, a=takeda("suwa"), b=uesugi("suwa")))
    assert "B escapes, and is away until the war is over." in log(state, 6, 1, 6)
