import random

import pytest

import issen
from issen.core.errors import BadPosition
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from tests.games.navy.battles import battle, having, health, play, random_states

FRAIL = {kind: {"health": 40} for kind in ("admiral", "veteran", "rifleman", "infantry", "guard")}


def test_a_change_to_one_column_keeps_the_rest_and_resolves_in_full():
    game = issen.load("navy", pieces={" Veteran": {"Health": "200"}})
    veteran = {
        "health": 200,
        "power": 110,
        "defence": 25,
        "blocking": 80,
        "recovery": 1,
        "steps": 3,
    }
    assert game.resolved()["pieces"]["veteran"] == veteran
    assert len(game.resolved()["pieces"]) == 10
    assert issen.load("navy", **game.resolved()) is game


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"pieces": {"vetran": {}}}, "did you mean 'veteran'"),
        ({"pieces": {"veteran": {"defense": 1}}}, "did you mean 'defence'"),
        ({"pieces": {"veteran": {"health": 0}}}, "pieces.veteran.health"),
        ({"pieces": {"guard": {"blocking": 101}}}, "pieces.guard.blocking"),
        ({"pieces": {"guard": 3}}, "should be a table"),
        ({"damage_step": 11}, "damage_step"),
        ({"fighters": 5}, "one_of_each"),
    ],
)
def test_a_bad_option_is_named(options, complaint):
    with pytest.raises(issen.BadOptions, match=complaint):
        issen.load("navy", **options)


def test_ranges_and_bonuses_are_options():
    state = battle("grenadier a1, siege a8", "guard f1", throw_range=4, siege_power=25)
    assert health(play(state, "attack a1 e1"), "f1") == 75
    assert "attack a1 k1" in battle("rifleman a1", "guard k1", rifle_range=10).moves()
    state = battle("guard a1", "guard d1, guard e1", lock_range=3)
    assert having(play(state, "use a1"), "locked") == ["d1"]


def test_a_hit_for_no_damage_is_still_a_hit():
    state = battle("cover a8, guard a1", "rifleman d1, veteran b2", cover_defence=100)
    play(state, "use a8, pass, use a1, face a1 e, attack d1 a1")
    assert (health(state, "a1"), having(state, "locked")) == (175, [])


def test_a_damaged_position_is_refused_or_plays_to_its_end():
    dice, loaded = random.Random(1), 0
    for state in random_states(2, pieces=FRAIL, turn_limit=60):
        for _ in range(12):
            words = state.position().split()
            index = dice.choice([dice.randrange(1, len(words)), -dice.randrange(1, 7), 1, 2])
            words[index] = str(dice.choice([-2, -1, 0, 1, 2, 5, 15, int(words[index]) + 1]))
            try:
                resumed = state.game.start(" ".join(words))
            except BadPosition:
                continue
            loaded += 1
            resumed.game.screen.scene(resumed, None)
            resumed.playout(Rng(loaded), Moves())
            assert resumed.game.start(resumed.position()).result() == resumed.result()
    assert loaded > 100
