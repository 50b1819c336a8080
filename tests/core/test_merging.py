"""A variant keeps whatever it leaves out."""

import json
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import issen
from issen.core.differences import as_changes
from issen.core.files.variant import Variant
from issen.core.merging import merged
from issen.games.registry import game_of


def leaves(value, path=()):
    if not isinstance(value, dict):
        yield path, value
        return
    for key, item in value.items():
        yield from leaves(item, (*path, key))


def nested(path, value):
    return {path[0]: nested(path[1:], value)} if path else value


def from_text(tmp_path, text):
    path = tmp_path / "mine.toml"
    path.write_text(text, encoding="utf-8")
    return issen.load(path)


@pytest.mark.parametrize(
    ("game", "path", "value"),
    [
        ("sword-battle", "vegetation.heavy.charge", 3),
        ("sword-battle", "units.axeman.fire", 2),
        ("sword-battle", "attacker.leadership", 5),
        ("sword-planet", "technologies.starsteel.melee", 0),
        ("sword-planet", "heroes.thea.cunning", 7),
        ("sword-planet", "setups.two.target", 30),
        ("kouetsu", "generals.baba.buyuu", 1),
        ("kouetsu", "betrayal.warlord_on_map.cost", 4),
        ("chiikai", "figurines.goro-goro.health", 20),
        ("chiikai", "cards.green-tea.amount", 1),
        ("navy", "pieces.veteran.health", 200),
        ("kantan", "units.yumi.fast_steps", 3),
    ],
)
def test_one_field_changes_and_nothing_else(tmp_path, game, path, value):
    usual, keys = issen.load(game), tuple(path.split("."))
    expected = list((dict(leaves(usual.resolved())) | {keys: value}).items())
    ways = [
        from_text(tmp_path, f'game = "{game}"\n{path} = {value}'),
        from_text(tmp_path, f'game = "{game}"\n{path.upper()} = "{value}"'),
        issen.load(game, **nested(keys, value)),
        usual.adjusted(f"{path}={value}"),
        usual.adjusted(f"{'.'.join(keys[:-1])}={{{keys[-1]}={value}}}"),
    ]
    for changed in ways:
        assert list(leaves(changed.resolved())) == expected
    assert as_changes(ways[0].options) == nested(keys, value)


def test_an_army_replaces_unless_told_otherwise():
    def army(game):
        return game.options.attacker.army

    usual = issen.load("sword-battle")
    assert army(issen.load("sword-battle", attacker={"army": {"tusker": 3}})) == {"tusker": 3}
    assert army(usual.adjusted("attacker.army={tusker=3}")) == {"tusker": 3}
    assert army(usual.adjusted("attacker.army.axeman=3")) == {"axeman": 3, "dragoon": 4}
    more = issen.load("sword-battle", attacker={"army": {"_replace": False, "tusker": 1}})
    assert army(more) == {"axeman": 2, "dragoon": 4, "tusker": 1}


def test_a_scenarios_table_of_complete_entries_replaces_unless_told_otherwise():
    def technologies(table):
        return issen.load("sword-planet", technologies=table).options.technologies

    steel = {"starsteel": {"name": "Steel", "cost": 1}}
    assert [(key, each.melee) for key, each in technologies(steel).items()] == [("starsteel", 0)]
    assert technologies({}) == {}
    kept = technologies(steel | {"_replace": False})
    assert (len(kept), kept["starsteel"].melee, kept["starsteel"].cost) == (7, 1, 1)


def test_a_refusal_says_that_a_table_was_taken_whole():
    with pytest.raises(issen.BadOptions, match=r"your regions table replaces .* _replace = false"):
        issen.load("sword-planet", regions={"sands": "The Dunes"})


def test_entries_are_removed_and_tables_replaced(tmp_path):
    game = from_text(
        tmp_path,
        'game = "chiikai"\nfigurines._remove = ["Kon-Kon"]\n[cards]\n_replace = true\n'
        'green-tea = { name = "Tea", effect = "haste", amount = 1 }',
    )
    assert set(issen.load("chiikai").options.figurines) - set(game.options.figurines) == {"kon-kon"}
    assert [(key, card.rounds) for key, card in game.options.cards.items()] == [("green-tea", 1)]
    assert "kon-kon" not in game.adjusted("point_roll=8").options.figurines
    assert "kon-kon" not in game.duel(["goro-goro", "pata-pata"]).options.figurines
    assert game_of(issen.Record.loads(issen.Record.of(game, ["a", "b"], [], None).dumps())) is game
    lost = issen.load("kouetsu").adjusted("areas.kai._remove=[control]").options.areas["kai"]
    assert (lost.control, lost.seat_of) == (None, "takeda")


def test_an_item_of_a_list_is_changed_by_its_number(tmp_path):
    game = from_text(tmp_path, 'game = "sword-planet"\n[factions.1]\nname = "Lamps"')
    assert [(each.name, each.home) for each in game.options.factions[:2]] == [
        ("Free Blades", "karsk"),
        ("Lamps", "ulmaris"),
    ]


def test_a_whole_entry_of_another_kind_keeps_nothing_that_would_spoil_it():
    tea = {"name": "Tea", "effect": "heal", "amount": 3}
    assert issen.load("chiikai", cards={"green-tea": tea}).options.cards["green-tea"].rounds == 1


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"cards": {"_remove": ["green-te"]}}, "cards: there is no 'green-te' .* 'green-tea'"),
        ({"cards": {"remove": ["green-tea"]}}, "cards: write _remove"),
        ({"cards": {"_replace": "perhaps"}}, "cards: _replace should be true or false"),
        ({"cards": {"green-tea": {"_remove": "name"}}}, "name cannot be removed"),
        ({"cards": {"tea": {"amount": 1}}}, "cards.tea.name: this is required"),
        ({"figurines": {"_remove": ["goro-goro"]}}, "sides.0.team: there is no figurine"),
        ({"sides": [{}] * 300_000}, "more than 20,000 tables and lists"),
        ({"sides": {"2": {}}}, "sides: '2' should be a number from 0 to 1"),
        ({"cards": {f"c{n}": {"x": 1} for n in range(8000)}}, "at most 200 entries, not 8,015"),
    ],
)
def test_a_bad_change_is_named(changes, words):
    with pytest.raises(issen.BadOptions, match=words):
        issen.load("chiikai", **changes)


def test_a_file_may_start_from_a_preset(tmp_path):
    game = from_text(tmp_path, 'game = "Kouetsu:Ten-Minutes"\nareas.kai.pool = 9')
    assert game is issen.load("kouetsu:ten-minutes").adjusted("areas.kai.pool=9")
    assert (len(game.options.areas), game.options.turns) == (8, 3)
    with pytest.raises(issen.BadOptions, match=r"mine\.toml: .* did you mean 'long-war'"):
        from_text(tmp_path, 'game = "kouetsu:long-wor"')


class Piece(issen.Options):
    cost: int
    reach: int | None = 1
    note: str | None = None


class Own(issen.Options):
    prices: dict[str, int] = {"Pike": 1, "bow": 2}  # noqa: RUF012
    pieces: dict[Literal["a", "b", "c"], Piece] = {  # noqa: RUF012
        "a": Piece(cost=1, note="x"),
        "b": Piece(cost=2, reach=None),
    }
    king: Piece | None = Piece(cost=9, reach=3)
    guards: list[Piece] = [Piece(cost=4)]  # noqa: RUF012


class WithExample(Own):
    @classmethod
    def base(cls, changes):
        return {} if "pieces" in changes else {"king": {"cost": 5}, "prices": {"bow": 7}}


def test_a_model_chooses_its_base():
    assert merged(WithExample, [{"guards": []}]).king.cost == 5
    assert merged(WithExample, [{}, {"Pieces": {}}]).king.cost == 9


PIECES = st.fixed_dictionaries(
    {
        "cost": st.integers(1, 2),
        "reach": st.sampled_from([None, 1, 3]),
        "note": st.sampled_from([None, "x"]),
    }
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.sampled_from([Own, WithExample]),
    st.fixed_dictionaries(
        {},
        optional={
            "prices": st.dictionaries(st.sampled_from(["Pike", "pike", "bow"]), st.integers(1, 2)),
            "pieces": st.dictionaries(st.sampled_from("abc"), PIECES),
            "king": st.none() | PIECES,
            "guards": st.lists(PIECES, max_size=2),
        },
    ),
    st.booleans(),
)
def test_any_options_are_written_as_a_file_that_gives_them_back(model, values, in_full):
    options = model.model_validate(values)
    read = Variant.loads(Variant("own", as_changes(options, in_full)).dumps())
    assert merged(model, [read.options]).model_dump_json() == options.model_dump_json()


@pytest.mark.parametrize("in_full", [False, True])
@pytest.mark.parametrize(
    ("name", "setting"),
    [
        ("chiikai", "figurines._remove=[kon-kon]"),
        ("chiikai", "cards.green-tea._remove=pack"),
        ("sword-battle", "units._remove=cannon"),
        ("sword-battle", "attacker.army._remove=axeman"),
        ("sword-planet", "regions.sands=Dunes"),
        ("sword-planet", "technologies._remove=barges"),
        ("sword-planet", 'technologies.lenses={name="Lenses",cost=1}'),
        ("kouetsu:ten-minutes", "areas.kai._remove=control"),
    ],
)
def test_bundled_games_are_written_and_read_back(name, setting, in_full):
    game = issen.load(name).adjusted(setting)
    changes = as_changes(game.options, in_full)
    assert "_replace" not in changes
    assert game.configure(Variant.loads(Variant(game.id, changes).dumps()).options) is game
    assert game.configure(json.loads(json.dumps(changes))) is game


def test_one_field_of_a_list_s_only_table_changes_and_the_others_stay(tmp_path):
    path = tmp_path / "far.toml"
    path.write_text('game = "skirmish:warband"\n[attacks.fireball.range]\nmost = 8\n')
    typed = issen.load("skirmish:warband").adjusted("attacks.fireball.range.most=8")
    for game in (issen.load(path), typed):
        [reach] = game.options.attacks["fireball"].range
        assert (reach.least, reach.most, reach.sight) == (2, 8, True)


def test_a_table_that_stands_for_a_list_may_have_more_fields_than_the_list_may_have_items():
    [stride] = issen.load("skirmish:warband").resolved()["units"]["rogue"]["move"]
    game = issen.load("skirmish:warband", units={"scout": {"move": stride}})
    assert game.options.units["scout"].move == game.options.units["rogue"].move
