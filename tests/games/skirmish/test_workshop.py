"""What the kit gives the workshop: its sentences, its starting points, and a fight's odds."""

import json
from collections import Counter
from fractions import Fraction

import pytest

import issen
from issen.core.editing.sentences import FIRST
from issen.games.skirmish.options.model import SkirmishOptions
from tests.games.skirmish.kits import DESIGNS, TEMPLATES, kit

SCHEMA = SkirmishOptions.model_json_schema()
WORDED = {name: model for name, model in SCHEMA["$defs"].items() if "x-clauses" in model}
PAINTED = {
    "Board": {"grid", "rows"},
    "Zone": {"cells", "first", "second"},
    "Setup": {"mirror"},
    "FirstSide": {"units"},
    "SecondSide": {"units"},
}
DUEL = """
A . .
. f .
. . b
"""


def chances(odds, who=0):
    return {chance.what: chance.fraction for chance in odds.spreads[who].chances}


def test_every_option_has_one_place_on_the_page():
    on_pages = [field for page in SCHEMA["x-pages"] for field in page["fields"]]
    assert sorted(on_pages) == sorted(SCHEMA["properties"])
    assert set(SCHEMA["$defs"]) - set(WORDED) == {"Unit", "Terrain"}
    for name, model in WORDED.items():
        said = Counter(field for clause in model["x-clauses"] for field in clause["fields"])
        wanted = set(model["properties"]) - PAINTED.get(name, set())
        assert said | Counter(["name"]) == Counter(wanted | {"name"}), name


def test_every_choice_in_a_sentence_has_words():
    for name, model in WORDED.items():
        for key in {key for clause in model["x-clauses"] for key in clause["fields"]}:
            field = model["properties"][key]
            kinds = [field, field.get("items", {}), *field.get("anyOf", [])]
            choices = {choice for kind in kinds for choice in kind.get("enum", [])}
            has_a_blank = any(f"{{{key}}}" in clause["text"] for clause in model["x-clauses"])
            if has_a_blank:
                assert choices <= set(field.get("x-labels", {})), (name, key)
            else:
                assert field["type"] == "boolean" or len(choices) == 2, (name, key)


def test_adding_a_clause_sets_something_or_it_would_not_be_shown():
    for name, model in WORDED.items():
        for clause in model["x-clauses"]:
            starts = [(key, clause["start"][key]) for key in clause.get("start", {})]
            own = [
                v != model["properties"][k]["default"] for k, v in starts if k in clause["fields"]
            ]
            assert any(own) or not clause.get("offer"), (name, clause["text"])


@pytest.mark.parametrize(
    "table", [key for key, field in SCHEMA["properties"].items() if "x-recipes" in field]
)
def test_every_recipe_makes_a_game(table):
    """Each first thing that a rule can name is called `x`, so one word serves for all."""
    rules = """
    units = { x = { attacks = "x" } }
    attacks.x = {}
    statuses.x = {}
    terrain.x.letter = "f"
    ending.winner = "score"
    """
    start = kit("X . .\n. f .\n. . x", rules).resolved()
    for name, values in SCHEMA["properties"][table]["x-recipes"]:
        recipe = json.loads(json.dumps(values).replace(FIRST, "x"))
        recipe |= {"cells": "a1"} if table == "zones" else {}
        assert issen.load("skirmish", **start | {table: start[table] | {"new": recipe}}), name


def test_the_empty_board_can_be_played_as_it_is():
    game = issen.load("skirmish", **SCHEMA["x-blank"]["options"])
    assert (game.warnings(), game.options.terrain, set("".join(game.options.board.rows))) == (
        [],
        {},
        {"."},
    )
    assert "move d1 d3" in game.start().moves()


def test_stats_and_classes_may_be_in_any_script():
    rules = """
    units.a = { classes = "Конница", stats = { "攻撃力" = 2 }, attacks = "hit" }
    units.b = { health = 9, stats = { "रक्षा" = 1 } }
    attacks.hit = { damage = "攻撃力", armour = "रक्षा" }
    modifiers.charge = { unit = "конница", change = "damage", add = "unit 攻撃力" }
    """
    game = kit("A b", rules)
    assert chances(game.odds("attacks.hit", {"target": "b"})) == {"loses 3": "1"}
    assert "攻撃力" in game.rulebook()
    with pytest.raises(issen.BadOptions, match="should be one word"):
        kit("A b", rules.replace("Конница", "<b>"))


def test_the_odds_follow_the_units_the_ground_and_the_distance():
    rules = """
    terrain.forest = {}
    units.archer = { stats = { skill = 1 }, attacks = "bow" }
    units.brute = { health = 2 }
    attacks.bow = { range = 2, attack = ["d6", "skill"], defence = 4, damage = "d2" }
    modifiers.cover = { target = { on = "forest" }, change = "defence", add = 1 }
    modifiers.far = { distance = 2, change = "attack", subtract = 2 }
    """
    game = kit(DUEL, rules)

    def odds(**wishes):
        return game.odds("attacks.bow", {"target": "brute"} | wishes)

    assert chances(odds()) == {"is unhurt": "1/3", "loses 1": "1/3", "falls": "1/3"}
    assert odds().summary == "67% to hit, and 1 damage on average."
    assert chances(odds(ground="forest"))["is unhurt"] == "1/2"
    assert chances(odds(ground="forest", distance="2"))["is unhurt"] == "5/6"
    assert chances(odds(target="archer")) == {"is unhurt": "1/3", "falls": "2/3"}
    assert odds(unit="gone", ground="lava", distance="9") == odds()
    assert game.odds("attacks.gone", {}) is game.odds("units.archer", {}) is None


def test_the_odds_count_the_answer_and_say_when_there_is_no_fight():
    rules = """
    terrain.forest = {}
    units.a = { health = 2, attacks = ["duel", "hunt", "storm"] }
    units.b = { attacks = "duel" }
    attacks.duel = { attack = "d2", defence = 2, strike_back = "after" }
    attacks.hunt = { target = "a" }
    attacks.spare = {}
    attacks.storm = { attack = "40d10", defence = "40d10", compare = "pairs" }
    """
    game, at_b = kit(DUEL, rules), {"target": "b"}
    assert chances(game.odds("attacks.duel", at_b), 1) == {"is unhurt": "3/4", "loses 1": "1/4"}
    assert game.odds("attacks.hunt", at_b).summary == "A cannot attack B there, one on one."
    assert game.odds("attacks.spare", at_b).summary == "Give it to a unit to see its odds."
    assert game.odds("attacks.storm", at_b).summary.startswith("There are too many dice")


@pytest.mark.parametrize("source", [*TEMPLATES, *DESIGNS], ids=lambda each: str(each)[-20:])
def test_the_outcomes_of_every_attack_add_up(source):
    game = issen.load(source)
    found = [game.odds(f"attacks.{key}", {}) for key in game.options.attacks]
    for spread in (spread for odds in found for spread in odds.spreads):
        assert sum(Fraction(chance.fraction) for chance in spread.chances) == 1
    assert all(odds.summary for odds in found)
