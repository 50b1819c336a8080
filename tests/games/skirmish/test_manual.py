"""docs/kit.md: its game works, its recipes load, and it lists every key and choice."""

import re
import tomllib

import pytest

import issen
from issen.games.skirmish.options.model import SkirmishOptions
from issen.lab.check.checker import check
from tests.helpers import ROOT, run_issen

PAGE = (ROOT / "docs/kit.md").read_text(encoding="utf-8")
*WALK, FROM_A_TEMPLATE = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)


def test_the_walk_ends_in_a_working_game(tmp_path):
    (path := tmp_path / "troll-bridge.toml").write_text("".join(WALK), encoding="utf-8")
    assert issen.load(path).warnings() == []
    assert check(issen.load(path, ending={"turns": 8}), games=1).faults == []


def test_issen_check_passes_on_a_warning(tmp_path):
    (path := tmp_path / "mine.toml").write_text(
        FROM_A_TEMPLATE + "units.fort.price = 10\nending.turns = 1"
    )
    done = run_issen("check", path, "--games", "1")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (
        0,
        "Warning: Nobody can afford Fort, or fit it into an army. (units.fort)",
    )


@pytest.mark.parametrize("section", ["Patterns", "Fights", "Modifiers", "Abilities"])
def test_every_recipe_loads(section):
    recipes = (
        PAGE.split(f"\n## {section}\n")[1]
        .split("| for | write |\n| --- | --- |\n")[1]
        .split("\n\n")[0]
    )
    for row in recipes.splitlines():
        keys = re.findall("`(.*?)`", row)
        names = ("spear", "horse", "general", "gun", "queen")
        options = {
            "units": {name: {"stats": {"skill": 1}} for name in names},
            "attacks": {"rifle": {}},
            "statuses": {"poisoned": {}},
        }
        if section == "Patterns":
            options["units"]["spear"] |= tomllib.loads(f"move = {keys[0]}")
        else:
            table = "attacks" if section == "Fights" else section.lower()
            options[table] = options.get(table, {}) | {"recipe": tomllib.loads("\n".join(keys))}
        assert issen.load("skirmish:breakthrough", **options).start().moves()


def test_every_key_and_choice_is_listed():
    schema = SkirmishOptions.model_json_schema()
    keys = {key for model in [schema, *schema["$defs"].values()] for key in model["properties"]}
    choices = {
        word
        for words in re.findall(r"'enum': \[(.*?)\]", str(schema))
        for word in re.findall("'(.*?)'", words)
    }
    written = set(re.findall(r"[\w-]+", " ".join(re.findall("`(.*?)`", PAGE))))
    listed = written | set(re.findall('[`"]([a-z -]+)[`"]', PAGE))
    assert sorted((keys | choices) - listed) == []
