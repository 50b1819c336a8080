import pytest

import issen
from tests.games.sword_planet.fixtures import campaign

GAME = issen.load("sword-planet")


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ('roads.0=["karsk", "tuskwey"]', "roads: unknown point 'tuskwey': did you mean 'tuskway'"),
        ('roads.1=["tuskway", "karsk"]', "between Tuskway and Karsk is given twice"),
        ('roads.0=["karsk", "karsk"]', "from Karsk to itself"),
        ('points.isle={name="Isle", region="sands", x=1, y=1}', "no way leads from Karsk to Isle"),
        ('points.isle={name="Isle", region="sands", x=120}', "points.isle: give both x and y"),
        ("points.karsk.region=hills", "points.karsk.region: unknown region 'hills'"),
        ("cities.karsk.people=orc", "cities.karsk.people: unknown people 'orc'"),
        ('cities.atlantis={value=1, strength=1, people="orik", recruits=1}', "point 'atlantis'"),
        ('units.ogre={people="orick", cost=1}', "units.ogre.people: .*did you mean 'orik'"),
        ("heroes.thea.army={dragon=1}", "heroes.thea.army: unknown unit 'dragon'"),
        ("heroes.thea.army={axeman=12}", "heroes.thea.army: 12 units, but the army limit is"),
        ("villains.hovad.lair=skullgate", "Hovad Senn already starts at Skullgate"),
        ("villains.hovad.soldier=ghost", "villains.hovad.soldier: unknown unit"),
        ("factions.0.home=tuskway", "factions.0.home: unknown city 'tuskway'"),
        ("factions.0.home=provia", "Hovad Senn starts there too"),
        ('factions.1.heroes=["thea", "ione"]', "factions.1.heroes: Thea Norvak serves"),
        ("factions.0.goal.counts=gold", "factions.0.goal.counts"),
        ("cards.thaw.region=moon", "cards.thaw.region: unknown region 'moon'"),
        ("garrison.unit=guard", "garrison.unit: unknown unit"),
        ("setups.three.gold=[1, 1]", "3 seats need 3 amounts, not 2"),
        ("seats=5", "seats: should be at most 4"),
    ],
)
def test_a_mistake_is_named(setting, message):
    with pytest.raises(issen.BadOptions, match=message):
        GAME.adjusted(setting)


@pytest.mark.parametrize("spot", ["", ", x=120, y=130"], ids=["no spot", "the spot of another"])
def test_a_point_without_a_spot_of_its_own_is_drawn_beside_its_neighbour(spot):
    def spots(game):
        return {cell["id"]: complex(cell["x"], cell["y"]) for cell in game.screen.layout()["cells"]}

    isle = f'points.isle={{name="Isle", region="sands"{spot}}}'
    before, after = spots(GAME), spots(GAME.adjusted(isle, 'roads.0=["karsk", "isle"]'))
    gaps = {key: abs(after["isle"] - after[key]) for key in before}
    assert 120 < min(gaps.values()) <= gaps["karsk"] < 400
    assert all(abs(after[k] - after["karsk"] - before[k] + before["karsk"]) < 2 for k in before)


def test_more_seats_than_factions_are_refused():
    with pytest.raises(issen.BadOptions, match="factions: 3 seats need 3, not 2"):
        issen.load("sword-planet", seats=3, factions=GAME.resolved()["factions"][:2])


def test_the_rulebook_quotes_the_bundled_numbers():
    options, rows = GAME.options, [line.split("|")[1:-1] for line in GAME.rulebook().splitlines()]
    table = {row[0].strip(): [cell.strip() for cell in row[1:]] for row in rows if row}
    for unit in options.units.values():
        assert table[unit.name][:3] == [str(value) for value in unit.row()]
        assert unit.people == "townsfolk" or table[unit.name][3] == str(unit.cost)
    for technology in options.technologies.values():
        assert table[technology.name][0] == str(technology.cost)
    for leader in [*options.heroes.values(), *options.villains.values()]:
        assert table[leader.name][:2] == [str(leader.leadership), str(leader.cunning)]
    for seats, (_, setup) in enumerate(options.setups, 2):
        assert table[f"{seats} seats"] == [str(setup.target), ", ".join(map(str, setup.gold))]


def test_a_bundled_table_that_no_longer_fits_is_blamed():
    with pytest.raises(issen.BadOptions, match=r"'highlands': .* so give your own points too"):
        issen.load("sword-planet", regions={"north": "North"})


def test_an_empty_table_offers_no_choices():
    with pytest.raises(issen.BadOptions, match="unknown city 'karsk': there are none"):
        GAME.adjusted("cities={}")


def test_a_game_without_technologies_says_so():
    with pytest.raises(issen.IllegalMove, match="no technology 'kites': there are none"):
        campaign("build ann kites", technologies={})
