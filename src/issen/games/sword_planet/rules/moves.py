# mypyc: compiled
"""The campaign's moves, after the battle's. An order names its hero first."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.codes import move_code, second_of
from issen.core.notation import Form, Names, Notation
from issen.games.sword_battle.rules.moves import battle_forms
from issen.games.sword_planet.rules.scenario import Scenario

END: Final[i64] = 7
CARD: Final[i64] = 8
WITHDRAW: Final[i64] = 9
MARCH: Final[i64] = 10
ATTACK: Final[i64] = 11
RECRUIT: Final[i64] = 12
BUILD: Final[i64] = 13
ACTIVATE: Final[i64] = 14


def activation(scenario: Scenario, hero: i64, villain: i64, target: i64) -> i64:
    return move_code(ACTIVATE, hero, villain - scenario.heroes, target)


def villain_of(scenario: Scenario, code: i64) -> i64:
    return scenario.heroes + second_of(code)


def notation_of(scenario: Scenario) -> Notation:
    leaders = [leader.id for leader in scenario.leaders]
    hero = Names("hero", leaders[: scenario.heroes])
    point = Names("point", [each.id for each in scenario.points])
    technology = Names("technology", [each.id for each in scenario.technologies])
    return Notation(
        *battle_forms(scenario.combat.unit_ids),
        Form(END, "end"),
        Form(CARD, "card", Names("card", [card.id for card in scenario.cards])),
        Form(WITHDRAW, "withdraw", point),
        Form(MARCH, "march", hero, point),
        Form(ATTACK, "attack", hero, point),
        Form(RECRUIT, "recruit", hero, Names("unit", scenario.combat.unit_ids)),
        Form(BUILD, "build", hero, technology),
        Form(ACTIVATE, "activate", hero, Names("villain", leaders[scenario.heroes :]), point),
    )
