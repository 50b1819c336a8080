import pytest

import issen
from tests.games.sword_battle.fixtures import play
from tests.games.sword_planet.fixtures import campaign, fight, leader_of, next_round, seat_of


def refused(state, move, reason):
    with pytest.raises(issen.IllegalMove, match=reason):
        state.play(move)


def test_each_hero_has_two_actions_in_any_order():
    state = campaign("march ann road", "march bob road", "march ann wood")
    refused(state, "march ann road", "no action left")
    play(state, "march bob west")
    assert state.moves() == ["end"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("march ann wood", "too far"),
        ("march ann port", "must be attacked"),
        ("march ann west", "there already"),
        ("march cat pass", "you have no hero 'cat'"),
        ("march ann raod", "did you mean 'road'"),
        ("march ann", "march HERO POINT"),
        ("attack ann road", "no enemy is there"),
        ("attack ann mid", "only a neighbouring point"),
        ("recruit ann rocketeer", "its own people's cities"),
        ("activate ann vex mid", "only against a neighbouring point"),
        ("press", "give an order"),
    ],
)
def test_an_illegal_order_is_explained(move, reason):
    refused(campaign(), move, reason)


def test_a_city_is_attacked_only_by_a_hero_who_began_the_turn_beside_it():
    state = campaign("march ann road")
    refused(state, "attack ann mid", "wait until next turn")
    assert "attack ann mid" in next_round(state).moves()
    assert "attack ann mid" in campaign("march ann road", sieges=False).moves()


def test_an_army_in_the_open_can_be_attacked_after_a_march():
    assert "attack ann wood" in campaign("activate bob vex wood", "march ann road").moves()


def test_recruits_in_a_row_are_one_action():
    state = campaign("recruit ann axeman", "recruit ann dragoon", "recruit ann axeman")
    assert leader_of(state, "ann")["army"] == {"axeman": 2, "dragoon": 1, "militia": 3}
    assert leader_of(state, "ann")["actions"] == 1
    play(state, "march bob road", "recruit ann dragoon")
    assert leader_of(state, "ann")["actions"] == 0


def test_a_city_runs_out_of_its_people_but_never_of_mercenaries():
    state = campaign("recruit ann axeman", "recruit ann axeman")
    refused(state, "recruit ann axeman", "no recruits left")
    assert "recruit ann rifleman" in state.moves()
    assert "recruit ann axeman" not in next_round(state).moves()  # the southern card
    assert "recruit ann axeman" in next_round(state).moves()


def test_recruiting_needs_a_city_gold_and_room():
    refused(campaign("march ann road"), "recruit ann dragoon", "only in one of your cities")
    refused(campaign(army_limit=3), "recruit ann dragoon", "at most 3 units")
    poor = {"two": {"target": 9, "gold": [1, 1]}}
    refused(campaign(setups=poor), "recruit ann dragoon", "gold, and you have 1")


def test_mercenaries_cost_more_than_any_peoples_units():
    units = issen.load("sword-planet").options.units.values()
    hired = [unit.cost for unit in units if unit.people == "mercenary"]
    assert min(hired) > max(unit.cost for unit in units if unit.people != "mercenary")


def with_technology(*steps, **effect):
    technologies = {"idea": {"name": "Idea", "cost": 7, **effect}}
    return campaign("build bob idea", *steps, technologies=technologies)


def test_a_technology_is_paid_for_and_built_once():
    state = with_technology(fire=1)
    assert seat_of(state, 0)["gold"] == 13
    refused(state, "build ann idea", "built that already")


@pytest.mark.parametrize(
    ("fact", "plain"), [("charge", 3), ("fire", 9), ("melee", 9), ("cunning", 0)]
)
def test_a_technology_raises_a_value_for_both_heroes(fact, plain):
    attacker = with_technology("attack ann port", **{fact: 2}).view(None)["battle"]["attacker"]
    assert attacker[fact] == plain + (2 if fact == "cunning" else 6)


def test_a_technology_adds_dice():
    state = with_technology("attack ann port", "stance ranged", dice=2)
    assert state.view(None)["battle"]["roll"]["dice_left"] == 3 + 2 + (9 - 8)


def test_a_technology_strengthens_cities_even_with_no_hero_in_them():
    state = with_technology("attack ann port", walls=5)
    play(fight(state, "attacker"), "march ann west", "activate bob vex wood", "end")
    defender = play(state, "activate cat vex port").view(None)["battle"]["defender"]
    assert defender["fire"] == 3 * state.game.options.garrison.watch + 2 + 5


def test_a_technology_lengthens_a_march_but_not_through_an_enemy():
    state = with_technology(march=3)
    assert "march ann wood" in state.moves()
    refused(state, "march ann pass", "an enemy bars the way")


def test_a_villain_costs_more_with_its_army_and_goes_once_a_turn():
    state = campaign("activate ann vex wood")
    assert seat_of(state, 0)["gold"] == 20 - 1 - 2
    assert leader_of(state, "vex")["at"] == "wood"
    refused(state, "activate ann vex road", "once in a turn")
    assert "activate cat vex road" in play(state, "end").moves()


def test_a_villain_is_never_sent_against_its_paymaster_or_a_last_city():
    state = campaign("activate ann vex pass", "end")
    refused(state, "activate cat vex east", "against yourself")
    refused(next_round(state), "activate ann vex east", "last city")
