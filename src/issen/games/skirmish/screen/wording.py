"""A design's parts in the rulebook's words, for a list of what a version changes."""

from issen.core.editing.outline import Wording
from issen.core.tiling import cell_name
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.screen.prose import abilities, attacks, play, units
from issen.games.skirmish.screen.prose.board import zone_rule
from issen.games.skirmish.screen.prose.patterns import reach
from issen.games.skirmish.screen.prose.terms import full


def wording_of(design: Design) -> Wording:
    rules = {
        **{f"units.{k}": units.unit_rules(design, each) for k, each in design.units.items()},
        **{f"terrain.{key}": units.terrain_rules(design, key) for key in design.terrain},
        **{f"zones.{key}": [zone_rule(design, key)] for key in design.zones},
        **{f"statuses.{key}": abilities.status_rules(design, key) for key in design.statuses},
    }
    for key, attack in design.attacks.items():
        rules[f"attacks.{key}"] = attacks.attack_rules(design, attack)
        rules[f"attacks.{key}.range"] = [reach(design, attack.range)] if attack.range else []
    for key, ability in design.abilities.items():
        rules[f"abilities.{key}"] = abilities.ability_rules(design, ability)
        rules[f"abilities.{key}.range"] = [reach(design, ability.range)] if ability.range else []
    for key, modifier in design.modifiers.items():
        rules[f"modifiers.{key}"] = [attacks.modifier_rule(design, modifier)]
    for key, income in design.income.items():
        rules[f"income.{key}"] = [play.income_rule(design, income)]
    for key, victory in design.victory.items():
        rules[f"victory.{key}"] = [full(play.goal(design, victory))]
    for key, unit in design.units.items():
        rules[f"units.{key}.move"] = [units.gait(design, unit).removeprefix("moves ")]
    rules["board.rows"] = [f"{len(design.board.rows[0])} × {len(design.board.rows)}"]
    phrases = {key: " ".join(sentences) for key, sentences in rules.items() if sentences}
    return Wording(phrases, {"board.rows": _ground(design)})


def _ground(design: Design) -> dict[str, str]:
    board = design.board
    ground = {
        cell_name(column, row): "no cell"
        for column in range(len(board.rows[0]))
        for row in range(len(board.rows))
    }
    for cell in board.letters:
        terrain = design.terrain_at(cell)
        ground[cell_name(*cell)] = design.terrain[terrain].name if terrain else ""
    return ground
