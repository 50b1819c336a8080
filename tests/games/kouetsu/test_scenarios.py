"""Scenarios that people write, and the positions of their games."""

import random
from itertools import combinations

import pytest

import issen
from issen.games.kouetsu.screen.atlas import ROOM
from tests.games.kouetsu.wars import BORDERS, random_game, scenario, takeda, uesugi


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (scenario(a=takeda("sua")), "generals.a.home: unknown area 'sua': did you mean 'suwa'?"),
        (scenario(kenshin=uesugi()), "Uesugi has no overall general"),
        (scenario(a=takeda(kind="overall")), "more than one overall general: Shingen and A"),
        (scenario(areas={"kai": {"seat_of": None}}), "Takeda has no home"),
        (scenario(areas={"hill": {"seat_of": "uesugi"}}), "more than one home: Hill and Echigo"),
        (scenario(areas={"hill": {"x": 3}}), "areas.hill: give both x and y"),
        (scenario(a=takeda(mibun=4)), "generals.a.mibun"),
        (scenario(**{f"g{n}": takeda() for n in range(62)}), "at most 63"),
        ({"areas": scenario()["areas"]}, "give your own borders too"),
    ]
    + [
        (scenario(options={"borders": [*BORDERS, border]}), message)
        for border, message in [
            (["suwa", "kai", "river"], "between Suwa and Kai is given twice"),
            (["suwa", "suwa", "river"], "joins Suwa to itself"),
            (["suwa", "edo", "river"], "unknown area 'edo'"),
            (["suwa", "hill", "rivr"], "did you mean 'river'?"),
        ]
    ],
)
def test_a_mistake_is_named(options, message):
    with pytest.raises(issen.BadOptions) as error:
        issen.load("kouetsu", **options)
    assert message in str(error.value)


def test_the_bundled_war_is_whole_and_named_in_both_scripts():
    options = issen.load("kouetsu").resolved()
    assert [len(options[table]) for table in ("areas", "borders", "generals")] == [14, 29, 40]
    assert all(it["kanji"] for table in ("areas", "generals") for it in options[table].values())
    assert issen.load("kouetsu", **options).resolved() == options


def test_the_largest_army_plays_to_the_end():
    generals = {f"g{n}": (takeda, uesugi)[n % 2]("suwa", kind="warlord") for n in range(61)}
    game = issen.load("kouetsu", **scenario(options={"betrayal": {}, "turns": 2}, **generals))
    assert 20 < sum(1 for _ in random_game(game, 0)) <= game.most_moves


def spots(**options):
    cells = issen.load("kouetsu", **options).screen.layout()["cells"]
    return {cell["id"]: complex(cell["x"], cell["y"]) for cell in cells}


def shinano_without(*unplaced):
    areas = issen.load("kouetsu").resolved()["areas"]
    return {
        "areas": areas | {key: areas[key] | {"x": None, "y": None} for key in unplaced or areas}
    }


@pytest.mark.parametrize(
    "options",
    [
        {},
        shinano_without(),
        shinano_without("suwa", "kiso"),
        scenario(),
        scenario(options={"borders": []}),
        scenario(areas={key: {"x": 1, "y": 1} for key in ("kai", "suwa", "echigo")}),
    ],
)
def test_any_map_leaves_room_for_counters_and_fits_a_screen(options):
    for one, other in combinations(spots(**options).values(), 2):
        gap = one - other
        assert abs(gap.real) > ROOM.real - 2 or abs(gap.imag) > ROOM.imag - 2
        assert abs(gap) < 2500


def test_a_map_without_coordinates_puts_neighbours_near_and_takeda_in_the_south():
    found = spots(**shinano_without())
    assert found["kai"].imag > found["kawanakajima"].imag > found["echigo"].imag
    assert abs(found["kai"] - found["suwa"]) < abs(found["kai"] - found["sarashina"])


def test_no_troop_is_ever_made_or_lost():
    game = issen.load("kouetsu:ten-minutes")
    for seed in range(3):
        for state, _ in random_game(game, seed):
            view = state.view(None)
            afield = [area for general in view["generals"].values() for area in general["troops"]]
            for key, area in game.options.areas.items():
                assert view["areas"][key]["pool"] + afield.count(key) == area.pool


def test_a_tampered_position_is_refused_or_plays_to_an_end():
    game, dice = issen.load("kouetsu:ten-minutes"), random.Random(0)
    positions = [state.position() for seed in range(4) for state, _ in random_game(game, seed)]
    refused = 0
    for trial in range(1500):
        words = dice.choice(positions).split()
        # The first numbers say which step is awaited, and about whom.
        words[dice.randrange(1, dice.choice([21, len(words)]))] = str(dice.randint(-3, 9))
        try:
            state = game.start(" ".join(words))
        except issen.IssenError:
            refused += 1
            continue
        game.screen.scene(state, state.seat if state.seat in (0, 1) else None)
        bot = issen.bot("search:2" if trial % 10 == 0 else "random", seed=trial)
        for _ in range(game.most_moves):
            if state.seat is None:
                break
            state.play(bot.choose(state))
        assert state.result() is not None
    assert 300 < refused < 1400


@pytest.mark.parametrize("border", [["kai", "suwa"], "kai", ["kai", "suwa", "plain", "river"]])
def test_a_border_of_the_wrong_shape_is_shown_the_right_one(border):
    with pytest.raises(issen.BadOptions, match=r'borders.0: a border reads like \["kai"'):
        issen.load("kouetsu", borders=[border])
