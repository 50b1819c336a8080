"""Small scenarios, and ways to play them with forced dice."""

import random

import pytest

import issen
from issen.core.dice import roll

#          hill
#         /    \        kai–suwa, kai–hill and hill–saku are plains,
#  kai – suwa ~ saku – echigo        suwa~saku is a river, and kai^echigo a mountain.
BORDERS = [
    ["kai", "suwa", "plain"],
    ["suwa", "saku", "river"],
    ["saku", "echigo", "plain"],
    ["kai", "hill", "plain"],
    ["hill", "saku", "plain"],
    ["kai", "echigo", "mountain"],
]
NO_BETRAYAL = {"takeda_points": [0] * 6, "uesugi_points": [0] * 6}
TAKEDA_FIRST = (2, 1)
UESUGI_FIRST = (1, 2)


def general(side, home, kind="vassal", buyuu=1, saihai=3, mibun=1, **more):
    ratings = {"buyuu": buyuu, "saihai": saihai, "mibun": mibun}
    return {"side": side, "home": home, "kind": kind, **ratings, **more}


def takeda(home="kai", **more):
    return general("takeda", home, **more)


def uesugi(home="echigo", **more):
    return general("uesugi", home, **more)


def scenario(areas=(), options=(), **generals):
    """Nothing is raised and nobody is bribed, unless `areas` or `options` say so."""
    land = {key: {} for key in ("kai", "suwa", "hill", "saku", "echigo")}
    land["kai"] = {"seat_of": "takeda", "control": "takeda"}
    land["echigo"] = {"seat_of": "uesugi", "control": "uesugi"}
    lords = {"shingen": takeda(kind="overall", mibun=3), "kenshin": uesugi(kind="overall", mibun=3)}
    return {
        "areas": {
            key: {"name": key.title(), "pool": 9, "levy": 0, **area, **dict(areas).get(key, {})}
            for key, area in land.items()
        },
        "borders": BORDERS,
        "generals": {key: {"name": key.title(), **it} for key, it in (lords | generals).items()},
        "betrayal": NO_BETRAYAL,
        **dict(options),
    }


def begin(initiative=TAKEDA_FIRST, **changes):
    """Turn 1, after the initiative rolls. By default Takeda has 3 impulses, and Uesugi 2."""
    return play(issen.load("kouetsu", **scenario(**changes)).start(), *initiative)


def play(state, *moves):
    """A number is a die."""
    for move in moves:
        state.play(f"d6 {move}" if isinstance(move, int) else move)
    return state


def march(state, origin, target, *column):
    return play(state, f"march {origin} {target}", *(f"take {key}" for key in column), "go")


def finish_marching(state):
    while state.view(None)["phase"] == "march":
        state.play("pass")
    return state


def quiet_turn(state):
    return finish_marching(play(state, *TAKEDA_FIRST))


def about(state, key):
    return state.view(None)["generals"][key]


def where(state, key):
    return about(state, key)["area"] or about(state, key)["status"]


def control(state, area):
    return state.view(None)["areas"][area]["control"]


def scores(state):
    return [side["score"] for side in state.view(None)["sides"].values()]


def step(state):
    return state.view(None)["step"]


def refusal(state, move):
    with pytest.raises(issen.IllegalMove) as error:
        state.play(move)
    return str(error.value)


def random_game(game, seed):
    """Yields each state of a game with the move that is about to be played in it."""
    state, dice = game.start(), random.Random(seed)
    while state.seat is not None:
        move = roll(state, dice) if state.seat == issen.CHANCE else dice.choice(state.moves())
        yield state, move
        state.play(move)
