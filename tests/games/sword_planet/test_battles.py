import issen
from tests.games.sword_battle.fixtures import leader, play
from tests.games.sword_planet.fixtures import (
    campaign,
    fight,
    leader_of,
    next_round,
    seat_of,
    small_world,
)


def with_villain(**changes):
    return {"vex": small_world()["villains"]["vex"] | changes}


def test_a_free_city_has_a_garrison_of_its_strength_and_adds_it_too():
    defender = campaign("attack ann port").view(None)["battle"]["defender"]
    assert (defender["army"], defender["fire"]) == ({"militia": 2}, 2 * 3 + 2)


def test_the_winner_takes_the_city():
    state = fight(campaign("attack ann port"), "attacker")
    assert leader_of(state, "ann")["at"] == "port"
    assert (seat_of(state, 0)["score"], seat_of(state, 0)["income"]) == (3, 4)
    assert "recruit ann pikeman" in state.moves()


def test_a_beaten_attacker_stays_and_has_no_more_actions():
    ann = leader_of(fight(campaign("attack ann port"), "defender"), "ann")
    assert (ann["at"], ann["actions"]) == ("west", 0)


def test_the_defenders_terrain_hinders_both_armies():
    battle = campaign("activate bob vex wood", "march ann road", "attack ann wood").view(0)[
        "battle"
    ]
    assert (battle["attacker"]["fire"], battle["defender"]["fire"]) == (6, 4)


def cat_attacks_ann_in_the_wood(**options):
    """Cat takes the lair, and falls on Ann. The villain is far away."""
    state = campaign(villains=with_villain(lair="mid"), **options)
    play(state, "march ann road", "march ann wood", "end", "march cat pass")
    play(next_round(state), "end", "attack cat lair")
    play(next_round(fight(state, "attacker")), "end", "attack cat wood")
    return state


def test_a_defending_seat_decides_for_itself_and_chooses_where_to_fall_back():
    state = fight(campaign("attack bob port"), "attacker")
    play(state, "march ann road", "march ann wood", "end", "activate cat vex wood")
    assert (state.seat, state.moves()) == (0, ["stand", "manoeuvre"])
    fight(state, "attacker")
    assert (state.seat, state.moves()) == (0, ["withdraw road", "withdraw port"])
    play(state, "withdraw port")
    assert (leader_of(state, "ann")["at"], leader_of(state, "vex")["at"]) == ("port", "wood")
    assert state.seat == 1


def test_a_single_way_back_is_taken_automatically():
    state = fight(cat_attacks_ann_in_the_wood(), "attacker")
    assert leader_of(state, "ann")["at"] == "road"
    assert leader_of(state, "ann")["army"] == {"militia": 3}


def test_with_no_way_back_a_hero_reaches_its_nearest_city_without_its_army():
    dead_end = [road for road in small_world()["roads"] if road != ["pass", "lair"]]
    state = campaign(
        "march ann road", "march ann wood", roads=dead_end, villains=with_villain(lair="mid")
    )
    play(next_round(state), "attack ann lair")
    play(fight(state, "attacker"), "end", "activate cat vex road")
    play(next_round(state), "activate bob vex wood", "end", "activate cat vex lair")
    ann = leader_of(fight(state, "attacker"), "ann")
    assert (ann["at"], ann["army"]) == ("west", {})


def test_a_hero_with_no_army_is_chased_home_without_a_battle():
    state = fight(cat_attacks_ann_in_the_wood(), "attacker", slaughter=True)
    assert leader_of(state, "ann")["army"] == {}
    play(next_round(state), "march ann road", "end", "attack cat road")
    assert (leader_of(state, "ann")["at"], leader_of(state, "cat")["at"]) == ("west", "road")


def test_the_larger_of_two_armies_defends_and_both_fall_back():
    state = campaign("recruit bob dragoon", "march bob road", "march bob wood", actions=3)
    play(state, "march ann road", "march ann wood", "end", "activate cat vex wood")
    assert state.view(None)["battle"]["defender"]["army"] == {"dragoon": 1, "militia": 3}
    fight(state, "attacker")
    assert leader_of(state, "ann")["at"] == leader_of(state, "bob")["at"] == "road"


def test_a_city_that_a_villain_takes_is_nobodys():
    state = play(fight(campaign("attack ann port"), "attacker"), "march ann west")
    play(state, "activate bob vex wood", "end", "activate cat vex port")
    assert seat_of(fight(state, "attacker"), 0)["cities"] == ["west"]


def test_a_villain_picks_its_widest_stance():
    for army, stance in (({"rocketeer": 3}, "ranged"), ({"dragoon": 3}, "assault")):
        state = campaign("end", "march cat pass", villains=with_villain(army=army))
        play(next_round(state), "activate ann vex pass")
        assert state.view(None)["battle"]["stance"] == stance


def test_a_villain_manoeuvres_only_if_more_cunning_and_outrolled():
    def step(**changes):
        state = campaign(
            "activate bob vex wood", "march ann road", villains=with_villain(**changes)
        )
        return play(state, "attack ann wood", "stance ranged").view(None)["battle"]["step"]

    assert step(cunning=1) == "cunning check"
    assert step(cunning=0) == step(cunning=1, army={"cannon": 2}) == "hit dice"


def test_a_wiped_out_villain_hides_until_its_regions_card():
    state = campaign("activate bob vex wood", "march ann road", "attack ann wood", goal="villains")
    fight(state, "attacker", slaughter=True)
    assert leader_of(state, "vex")["at"] is None
    assert seat_of(state, 0)["score"] == 2 + 1
    vex = leader_of(next_round(state), "vex")
    assert (vex["at"], vex["army"]) == ("lair", {"militia": 2})


def test_battles_against_a_rival_count_for_whoever_wins_them():
    state = fight(cat_attacks_ann_in_the_wood(goal="victories"), "defender")
    assert [seat_of(state, seat)["victories"] for seat in (0, 1)] == [1, 0]
    assert seat_of(state, 0)["score"] == 2 + 1


def test_a_battle_on_the_map_has_the_odds_of_the_same_battle_alone():
    state = campaign("activate bob vex wood", "march ann road", "attack ann wood")
    armies = {"attacker": leader({"militia": 3}), "defender": leader({"militia": 2})}
    alone = issen.load("sword-battle", terrain="heavy", **armies)
    on_the_map = state.game.screen.scene(state, 0)
    assert on_the_map["actions"] == alone.screen.scene(alone.start(), 0)["actions"]
