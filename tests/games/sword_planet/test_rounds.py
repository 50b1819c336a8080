from collections import Counter

import pytest

import issen
from issen.lab.running.batch import Batch, Player
from issen.lab.running.batch import play as play_game
from tests.games.sword_battle.fixtures import play, play_from_damaged_positions, random_states
from tests.games.sword_planet.fixtures import campaign, fight, leader_of, next_round, seat_of


def test_the_deck_is_drawn_through_and_then_reshuffled():
    state = campaign("end", "end")
    assert state.odds() == {"card south": 1}
    assert play(state, "card south", "end", "end").odds() == {"card north": 0.5, "card south": 0.5}


def test_a_card_grows_the_villains_who_stand_in_its_region_up_to_the_limit():
    assert leader_of(campaign(), "vex")["army"] == {"militia": 2}
    assert leader_of(next_round(campaign()), "vex")["army"] == {"militia": 4}
    assert leader_of(next_round(campaign(army_limit=3)), "vex")["army"] == {"militia": 3}
    assert leader_of(next_round(campaign("activate ann vex pass")), "vex")["army"] == {"militia": 2}


def test_its_length_is_counted_in_rounds():
    state = next_round(next_round(campaign()))
    assert state.game.analysis.length(state) == 3


def test_income_is_the_stipend_and_the_cities_value():
    assert seat_of(campaign("end", "end"), 0)["gold"] == 20 + 1 + 2


def test_a_goal_scores_up_to_its_limit():
    state = campaign("build ann kites", "build ann barges", "build bob saddles")
    assert seat_of(state, 0)["score"] == 2 + 2


def test_the_regions_goal_counts_regions_with_a_city():
    state = campaign(goal="regions")
    assert seat_of(state, 0)["deeds"] == 1
    assert seat_of(fight(play(state, "attack ann port"), "attacker"), 0)["deeds"] == 2


def test_the_target_ends_the_game_only_when_the_round_does():
    state = campaign("build ann kites", "end", setups={"two": {"target": 3, "gold": [20, 20]}})
    result = play(state, "build cat kites", "build cat barges", "end").result()
    assert (result.winner, result.reason) == (1, "the target score was reached")


def test_after_the_last_round_a_tie_goes_to_gold_and_then_to_the_earlier_seat():
    result = campaign("recruit ann axeman", "end", "end", rounds=1).result()
    assert (result.winner, result.reason) == (1, "gold broke a tie in score")
    result = campaign("end", "end", rounds=1).result()
    assert (result.winner, result.reason) == (0, "turn order broke a tie in score and gold")
    result = campaign("build ann kites", "end", "end", rounds=1).result()
    assert (result.winner, result.reason) == (0, "the best score after the last round")


@pytest.mark.parametrize(
    ("gold", "college", "ranking"),
    [
        ([9, 9, 9, 9], (), [2, 0, 1, 3]),
        ([9, 9, 0, 10], (), [2, 3, 0, 1]),
        ([9, 4, 0, 10], ("build ione kites",), [2, 1, 3, 0]),
    ],
    ids=["turn order", "gold", "score"],
)
def test_seats_rank_by_score_then_gold_then_turn_order(gold, college, ranking):
    game = issen.load(
        "sword-planet", seats=4, rounds=1, setups={"four": {"target": 9, "gold": gold}}
    )
    state = play(game.start(), "card thaw", "end", *college, "end", "end", "end")
    assert state.ranking() == [[seat] for seat in ranking]
    assert state.result().winner == ranking[0]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_damaged_position_is_refused_or_playable(seats):
    game = issen.load("sword-planet", seats=seats, rounds=4)
    positions = [state.position() for seed in range(4) for state in random_states(game, seed)]
    assert 30 < play_from_damaged_positions(game, positions, 400) < 380


@pytest.mark.skipif(not issen.COMPILED, reason="bot games are too slow uncompiled")
def test_bots_use_every_kind_of_order():
    game = issen.load("sword-planet", seats=4)
    batch = Batch(game, (Player("search:8"),) * 4, 0, keep_moves=True)
    words = Counter(
        word
        for index in range(12)
        for _, move in play_game(batch, index).moves
        for word in move.split()
    )
    orders = {"march", "attack", "recruit", "build", "activate", "withdraw"}
    assert orders | {"manoeuvre", "assault", "ranged", "press"} <= set(words)
