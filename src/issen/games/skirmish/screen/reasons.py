"""Where each number of a fight comes from."""

from issen.games.skirmish.options.building.words import NUMBERS
from issen.games.skirmish.options.fights import DEFENDERS_NUMBERS, Modifier
from issen.games.skirmish.options.values import stat_in
from issen.games.skirmish.rules import terms
from issen.games.skirmish.rules.blow import Blow
from issen.games.skirmish.rules.conditions import applies
from issen.games.skirmish.rules.forms import WHOLE, within
from issen.games.skirmish.rules.numbers import Figure
from issen.games.skirmish.rules.units import kind_of
from issen.games.skirmish.screen.names import Names
from issen.games.skirmish.screen.prose.terms import number

_LABELS = {
    "dice": "Dice",
    "attack": "Attack",
    "defence dice": "Defence dice",
    "defence": "Defence",
    "save": "Save",
    "save needs": "Saves on",
    "damage": "Damage",
    "armour": "Armour",
    "resistance": "Percentage resisted",
    "graze": "Damage of a miss",
    "backfire": "Damage if it loses",
    "recoil": "Own damage",
}
_COUNTS = (terms.DICE, terms.DEFENCE_DICE)


def reasons(names: Names, blow: Blow) -> list[str]:
    """Such as `Dice 5 (its might, +2 Outflanked).` A plain damage needs no reason."""
    found, attack = [], names.powers[blow.power.number]
    for key, label in _LABELS.items():
        index, given = NUMBERS[key], getattr(attack, key.replace(" ", "_"))
        theirs = key in DEFENDERS_NUMBERS or key == "save needs"
        causes = [_source(names, blow, given, theirs), *_changes(names, blow, index, theirs)]
        why, figure = ", ".join(filter(None, causes)), blow.figure(index)
        value = str(blow.times(index, 1)) if index in _COUNTS else _figure(blow, figure)
        plain = index > terms.SAVE_DICE and index != terms.SAVE_NEEDS and figure[0] == 0
        if {"kill", "margin"} & set(given) or not (why or (given and not plain)):
            continue
        if value != "0" or any(causes[1:]):
            found.append(f"{label} {value}{f' ({why})' * bool(why)}.")
    return found


def _figure(blow: Blow, figure: Figure) -> str:
    dice, sides, bonus, factor, extra = figure
    if dice == 0:
        total = blow.total(figure, 0)
        return "all" if total >= terms.UNLIMITED else str(total)
    roll = f"{dice if dice > 1 else ''}d{sides}"
    if factor == WHOLE:
        return roll + f"{bonus + extra:+}" * bool(bonus + extra)
    roll = f"({roll}{bonus:+})" if bonus else roll
    return f"{roll}×{factor / int(WHOLE):g}" + f"{extra:+}" * bool(extra)


def _source(names: Names, blow: Blow, given: list[int | str], theirs: bool) -> str:
    stats = {stat_in(term)[1] for term in given} - {""}
    if not stats:
        return ""
    units, cells = blow.encounter.battle.units, (blow.encounter.cell, blow.encounter.target)
    own, other = (kind_of(units[cell]) for cell in (cells[::-1] if theirs else cells))
    key = blow.encounter.battle.scenario.unit_keys[other]
    matched = any(
        key in names.design.kinds[kind] and stats & table.keys()
        for kind, table in names.units[own].against.items()
    )
    return number(given, theirs) + f" against {names.units[other].name}" * matched


def _changes(names: Names, blow: Blow, index: int, theirs: bool) -> list[str]:
    met, found = blow.encounter, []
    for rule in met.battle.scenario.changers[index] if index <= terms.ORDERS else []:
        modifier = names.modifiers[rule.number]
        if (
            modifier.margin is None
            and within(rule.striking_back, 0)
            and applies(met.battle, rule, met.power, met.cell, met.at, met.target)
        ):
            found.append(f"{modifier.name}: {_change(modifier, theirs)}")
    return found


def _change(modifier: Modifier, theirs: bool) -> str:
    parts = [f"set to {number(modifier.to, theirs)}"] * bool(modifier.to)
    parts += [] if modifier.times is None else [f"×{modifier.times:g}"]
    parts += [f"+{number(modifier.add, theirs)}".replace("+-", "−")] * bool(modifier.add)
    parts += [f"less {number(modifier.subtract, theirs)}"] * bool(modifier.subtract)
    return " ".join(parts) + " each" * bool(modifier.for_each)
