"""Whatever a designer adds that no game will use is pointed out, and nothing that is bundled."""

import pytest

import issen
from issen.core.plain.game import game_from_rules
from tests.games.test_every_game import GAMES, VARIANTS

AREA = 'areas.ueno={name="上野", pool=3, levy=1}'
GENERAL = 'name="Nagano", side="uesugi", kind="warlord", buyuu=2, saihai=4, mibun=1'
HERO = 'heroes.zed={name="Zed", leadership=1, cunning=1, army={axeman=1}}'
FIGURINE = (
    'figurines.pebble={name="Pebble", rarity="iron", moves=['
    '{id="roll", kind="attack", damage=1}, {id="drop", kind="attack", damage=2}]}'
)
CARD = 'cards.tea={name="Tea", effect="heal", amount=3}'
WALLED_IN = 'borders.0=["kai", "ueno", "mountain"]'

# A game, what is added, where and how it is pointed out, and what puts it to use.
CASES = [
    ("kouetsu", [AREA], "areas.ueno", "上野 has no border", 'borders.0=["kai", "ueno", "river"]'),
    ("kouetsu", [AREA, WALLED_IN], "areas.ueno", "No army can reach 上野", "crossing.mountain=1"),
    (
        "kouetsu",
        [f'generals.nagano={{{GENERAL}, home="saku", enters=9}}'],
        "generals.nagano.enters",
        "Nagano never arrives",
        "turns=9",
    ),
    ("sword-planet", [HERO], "heroes.zed", "Zed is in no faction", 'factions.0.heroes.1="zed"'),
    (
        "sword-planet",
        ["heroes.yrsa.cunning=9"],
        "heroes.yrsa",
        "the fourth faction, which sits out a game for 2",
        "seats=4",
    ),
    (
        "sword-planet",
        [
            'units.ogre={name="Ogre", people="鬼", cost=1}',
            'cities.tuskway={value=1, strength=1, people="鬼", recruits=0}',
        ],
        "units.ogre",
        "Nobody can field Ogre",
        "cities.tuskway.recruits=1",
    ),
    (
        "sword-planet",
        ['regions.moon="Moon"'],
        "regions.moon",
        "in Moon",
        "points.karsk.region=moon",
    ),
    (
        "sword-planet",
        ["technologies.radium.fire=0"],
        "technologies.radium",
        "Radium Rounds adds nothing",
        "technologies.radium.walls=1",
    ),
    ("chiikai", [FIGURINE], "figurines.pebble", "Pebble is on neither", 'sides.1.team=["pebble"]'),
    ("chiikai", [CARD], "cards.tea", "Neither side has Tea", 'sides.0.cards=["tea"]'),
    ("sword-battle", ["units.ogre={melee=9}"], "units.ogre", "Ogre is in", "defender.army.ogre=1"),
    ("kantan", ["uma_cost=10"], "uma_cost", "Nobody can spawn any uma:", "point_cap=20"),
    ("kantan", ["uma_cost=5"], "uma_cost", "uma samurai: one costs 10", "point_cap=10"),
    ("kantan", ['types=["yari"]', "uma_cost=2"], "types", "Uma is changed", 'types=["uma"]'),
]


@pytest.mark.parametrize(("name", "settings", "option", "words", "remedy"), CASES)
def test_it_is_pointed_out_until_it_is_put_to_use(name, settings, option, words, remedy):
    game = issen.load(name).adjusted(*settings)
    [(place, sentence)] = game.warnings()
    assert place == option and words in sentence and sentence.endswith(".")
    assert option not in dict(game.adjusted(remedy).warnings())


@pytest.mark.parametrize("name", [n for n in (*GAMES, *VARIANTS) if "skirmish" not in n])
def test_a_bundled_game_has_no_warning(name):
    assert issen.load(name).warnings() == []


def test_an_authors_game_warns_through_its_options():
    class Fleet(issen.Rules):
        class Options(issen.Options):
            sloops: int = 1

            def warnings(self):
                if self.sloops == 0:
                    yield "sloops", "No fleet has a sloop."

    fleet = game_from_rules(Fleet, "fleet")
    assert fleet.configure({}).warnings() == []
    assert fleet.configure({"sloops": 0}).warnings() == [("sloops", "No fleet has a sloop.")]


def test_a_shorter_war_is_no_mistake():
    assert issen.load("kouetsu", turns=2).warnings() == []
