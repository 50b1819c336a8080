"""Templates, posted designs, and what a designer is told about a file."""

import json
import os
from pathlib import Path

import pytest

import issen
from issen.core.files.record import Ending
from issen.games.registry import game_of
from issen.games.skirmish.options import limits
from issen.lab.check import repeatable
from issen.lab.check.checker import check
from tests.games.skirmish.kits import DESIGNS, TEMPLATES, ends, kit
from tests.helpers import play_out

FROZEN = Path(__file__).parent / "frozen"


def rules_in(options):
    if not isinstance(options, dict):
        return options
    looks = ("title", "credit", "introduction", "name", "picture")
    return {key: rules_in(value) for key, value in options.items() if key not in looks}


def loaded(tmp_path, text):
    (path := tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    return issen.load(path)


@pytest.mark.parametrize("name", [*TEMPLATES, *DESIGNS], ids=lambda name: Path(name).stem)
def test_it_passes_issen_check_with_no_warning(name, monkeypatch):
    monkeypatch.setattr(repeatable, "first_difference", lambda game: None)
    game = issen.load(name, ending={"turns": 2 if "xviii" in str(name) else 6})
    assert game.warnings() == []
    assert check(game, games=1).faults == []


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template_is_frozen(name):
    """Files that start from a template give only what differs, so its rules must never change."""
    game, path = issen.load(name), FROZEN / f"{name.rpartition(':')[2]}.json"
    if os.environ.get("ISSEN_RECORD_PLAYTHROUGHS"):
        state, moves = play_out(game, "search:4", "greedy", seed=1)
        record = issen.Record.of(game, ["search:4", "greedy"], moves, Ending.of(state.result()))
        path.write_text(json.dumps(json.loads(record.dumps())) + "\n", encoding="utf-8")
    record = issen.Record.read(path)
    assert rules_in(game_of(record).resolved()) == rules_in(game.resolved())
    *_, last = record.replay(game)
    assert Ending.of(last.result()) == record.ending


def test_kantan_gains_a_unit_a_forest_and_a_larger_board_in_a_few_lines(tmp_path):
    text = """game = "skirmish:kantan"
    board.size = [13, 13]
    terrain.forest = { cells = "f6-h8", enter = 2 }
    units.teppo = { like = "yumi-ashigaru", price = 4, move = 1 }
    """
    state = loaded(tmp_path, text).start()
    assert ends(state, "spawn teppo") == "f1 f2 g2 h1 h2"
    assert state.game.options.board.rows[5:8] == [".....fff....."] * 3
    assert state.game.options.board.rows[0] == ".....scs....."


def test_a_file_with_its_own_board_and_units_inherits_nothing(tmp_path):
    text = 'game = "skirmish"\nboard.size = 4\nunits.archer = {}\nsides.first.units.archer = "a1"\nsetup.mirror = "flip"'
    options = loaded(tmp_path, text).options
    assert (options.title, options.terrain, options.attacks, options.victory) == ("", {}, {}, {})
    assert ([*options.units], options.units["archer"].health, options.board.grid) == (
        ["archer"],
        1,
        "squares",
    )
    changed = loaded(tmp_path, 'game = "skirmish"\nunits.archer.health = 9').options
    assert (len(changed.units), changed.units["archer"].attacks) == (4, ["melee", "volley"])


def test_a_file_reads_the_same_however_it_is_typed(tmp_path):
    clean = 'game = "skirmish:warband"\nunits.mage = { move = 3, stats = { skill = "2d3+1" } }\nturn.order = "any"\nzones.home.cells = ["c4-d4"]\nsetup.placing = "in turns"'
    typed = 'game = "Skirmish:Warband"\nUnits.Mage = { Move = "3", stats = { Skill = " 2D3 + 1" } }\nturn.order = "Any "\nzones.home.cells = "C4 - D4"\nsetup.placing = "In Turns"'
    assert loaded(tmp_path, typed) is loaded(tmp_path, clean)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('units.archer.attacks = "arow"', "units.archer.attacks: there is no attack 'arow': did you mean 'arrow'?"),
        ("units.archer.helth = 3", "units.archer: unknown option 'helth': did you mean 'health'?"),
        ('units.elf.like = "archr"', "units.elf.like: there is no unit 'archr' above it: did you mean 'archer'?"),
        ('units.archer.move = "sped"', "units.archer.move.most: no unit has a stat 'sped'"),
        ("units.archer.move = 99", "units.archer.move.0.most: should be 0 to 50 or a stat, not 99"),
        ("units.archer.move = { least = 3 }", "it cannot be at least 3 and at most 1"),
        ('units.archer.move.painted = ["xx"]', "paint one o for the unit"),
        ('units.archer.classes = "mage"', "units.archer.classes: 'mage' is a unit"),
        ("units.archer.stats.health = 1", "'health' already means something as a number"),
        ('attacks.arrow.damage = "d6 + skill"', 'to add some up, list them: ["d6", "skill"]'),
        ('attacks.arrow.damage = "99d6"', "attacks.arrow.damage.0: 99d6: roll 1 to 40 dice"),
        ('attacks.arrow.damage = ["d6", "d8"]', "attacks.arrow.damage: d6 and d8 roll dice of different sizes"),
        ('attacks.arrow.armour = "d6"', "attacks.arrow.armour: 'd6' rolls dice, and this must be a plain number"),
        ('attacks.arrow.save = "d6"', "attacks.arrow: a save has a roll and a score"),
        ('attacks.arrow.compare = "each die"', "attacks.arrow.attack: say which dice it rolls"),
        ("attacks.arrow.steps = 1", "attacks.arrow.steps: steps can only be spent if the turn lets"),
        ('modifiers.cover.target.on = "bush"', "modifiers.cover.target.on: there is no terrain or zone 'bush': did you mean 'brush'?"),
        ("modifiers.luck.add = 1", "modifiers.luck: say which number it changes"),
        ('modifiers.cover.change = "steps"', 'modifiers.cover: "steps" has no target'),
        ('abilities.pray.when = "dying"', "abilities.pray: it does nothing"),
        ('abilities.sicken.who = "chosen"', "abilities.sicken: who: only an action can choose"),
        ('abilities.frost.give = "frozn"', "abilities.frost.give: there is no status 'frozn': did you mean 'frozen'?"),
        ('terrain.water = { enter = "closed" }', "terrain.water.letter: 'w' already stands for wall"),
        ('terrain.wall.enter = "never"', 'terrain.wall.enter: should be 1 to 20, or "closed" or "ends move"'),
        ('terrain.brush.cells = "z9"', "terrain.brush.cells: the board has no cell z9"),
        ('board.rows = ["..", "."]', "board.rows: row 1 has 1 cells, and the top row 2"),
        ('board.rows = [".q", ".."]', "board.rows: the 'q' on b2 is unknown"),
        ("board.size = 27", "board.size: should be columns and rows up to 26"),
        ('zones.far.cells = "a9"', "zones.far.cells: the board has no a9: it runs from a1 to h8"),
        ('sides.first.units.mage = "b3"', "sides.first.units.mage: b3 is 'wall', which 'mage' cannot enter"),
        ('sides.first.units = { mage = "a1", rogue = "a1" }', "a1 already has 'mage'"),
        ("setup.points = 5", "setup.army: the first side can place no legal army"),
        ('setup.zone = "shrine"', "setup.placing: it cannot be secret, since both sides have b5"),
        ('victory.luck.side = "first"', "victory.luck: say what wins"),
        ('victory.rout.wipe_out = true\nsetup._replace = true\neconomy.raise_in = "home"', "it is won before the first move"),
    ],
)  # fmt: skip
def test_a_mistake_gets_one_line_that_names_its_place(tmp_path, line, complaint):
    with pytest.raises(issen.BadOptions) as refusal:
        loaded(tmp_path, 'game = "skirmish:warband"\n' + line)
    assert complaint in str(refusal.value)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("line", "key", "warning"),
    [
        ("units.dragon.price = 99", "units.dragon", "Nobody can afford Dragon"),
        ("units.ghost = {}", "units.ghost", "Ghost is on no side"),
        ('units.king.side = "first"\nsetup.army.king = 1\nvictory.mate.wipe_out = "king"', "victory.mate.wipe_out", "Red can have no unit"),
        ("attacks.kick = {}", "attacks.kick", "No unit has the attack Kick"),
        ("statuses.lucky = {}", "statuses.lucky", "Nothing gives the status Lucky"),
        ("abilities.mend.cost = 1", "abilities.mend.cost", "Nobody can afford to use Mend"),
        ('terrain.shrine.enter = "closed"', "income.shrines", "Blue has no unit that can get to hold Shrine"),
        ('income.shrines.pays = "points"', "victory.shrines.score", "nothing pays any"),
        ('attacks.fireball.damage = "skill"', "units.mage.stats", "Mage has no skill, which Fireball needs"),
    ],
)  # fmt: skip
def test_a_likely_slip_gets_a_warning(tmp_path, line, key, warning):
    warnings = loaded(tmp_path, 'game = "skirmish:warband"\n' + line).warnings()
    assert any(place == key and warning in sentence for place, sentence in warnings), warnings


def test_a_zone_behind_a_wall_cannot_be_reached():
    rules = "units.piece = {}\nterrain.wall = {letter = '#', enter = 'closed'}\nzones.goal.cells = 'd1'\nvictory.race.hold = 'goal'"
    assert kit("P . # . p", rules).warnings() == [
        ("victory.race", "Blue has no unit that can get to hold Goal.")
    ]


def test_a_game_that_could_stall_a_server_is_refused():
    near = {"near": [{"within": {"most": "any", "sight": True}}] * 4}
    with pytest.raises(issen.BadOptions, match="one move could take too long"):
        issen.load(
            "skirmish:kantan",
            board={"size": 26},
            modifiers={f"m{n}": {"unit": near, "forbid": "move on"} for n in range(limits.RULES)},
        )


def test_the_adapters_have_few_actions():
    assert issen.load("skirmish:breakthrough").move_codes == 308 + 196 + 1
    assert issen.load("skirmish:kantan").move_codes < issen.load("kantan").move_codes / 5
