"""A small map, on which a rule can be read at a glance.

west ─ road ─ mid ─ pass ─ east
 │      │            │
port ─ wood ─────── lair
"""

import issen
from tests.games.sword_battle.fixtures import leader, play


def _point(x, y, region, terrain="clear"):
    return {"name": "Place", "region": region, "terrain": terrain, "x": x, "y": y}


def _city(value, people="orik"):
    return {"value": value, "strength": 2, "people": people, "recruits": 2}


def faction(home, heroes, counts="technologies"):
    goal = {"counts": counts, "points": 1, "most": 2}
    return {"name": home.title(), "home": home, "heroes": heroes, "goal": goal}


def small_world(goal="technologies"):
    roads = (
        "west road,road mid,mid pass,pass east,west port,road wood,port wood,wood lair,pass lair"
    )
    hero = leader({"militia": 3})
    villain = leader({"militia": 2}) | {"lair": "lair", "soldier": "militia", "price": 1}
    return {
        "regions": {"north": "North", "south": "South"},
        "points": {
            **{key: _point(200 * x, 0, "north") for x, key in enumerate(NORTH)},
            "port": _point(0, 200, "south"),
            "wood": _point(200, 200, "south", "heavy"),
            "lair": _point(600, 200, "south"),
        },
        "cities": {
            "west": _city(2),
            "east": _city(2, "coris"),
            "mid": _city(3, "veshi"),
            "port": _city(1, "ulmar"),
            "lair": _city(3),
        },
        "roads": [road.split() for road in roads.split(",")],
        "heroes": dict.fromkeys(["ann", "bob", "cat", "dan"], hero),
        "villains": {"vex": villain},
        "factions": [faction("west", ["ann", "bob"], goal), faction("east", ["cat", "dan"])],
        "cards": {
            "north": {"name": "North", "region": "north", "soldiers": 1},
            "south": {"name": "South", "region": "south", "soldiers": 2},
        },
        "setups": {"two": {"target": 20, "gold": [20, 20]}},
        "stipend": 1,
    }


NORTH = ["west", "road", "mid", "pass", "east"]


def campaign(*steps, goal="technologies", **options):
    game = issen.load("sword-planet", **small_world(goal) | options)
    return play(game.start(), "card north", *steps)


def next_round(state):
    """Ends turns until seat 0 moves again, drawing the northern card if it can be drawn."""
    while state.seat != issen.CHANCE:
        state.play("end")
    state.play(state.moves()[0])
    return state


def fight(state, winner, slaughter=False):
    """Plays a battle out. Only the winner hits, and with `slaughter` every hit is a casualty."""
    while (battle := state.view(None)["battle"]) is not None:
        if battle["roll"] is None:
            state.play(next((m for m in ("stand", "stop") if m in state.moves()), state.moves()[0]))
            continue
        wins = battle["roll"]["side"] == ("attacker", "defender").index(winner)
        counts = battle["step"] == "hit dice" or (slaughter and battle["step"] == "casualty dice")
        state.play("d6 6" if wins and counts else "d6 1")
    return state


def leader_of(state, key):
    view = state.view(None)
    return (view["heroes"] | view["villains"])[key]


def seat_of(state, seat):
    return state.view(None)["seats"][seat]
