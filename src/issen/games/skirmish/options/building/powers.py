"""Builds the attacks, abilities, statuses and modifiers, and lays out each unit's notes."""

from itertools import count

from librt.vecs import vec
from mypy_extensions import i64, u8

from issen.games.skirmish.options import fights
from issen.games.skirmish.options.abilities import Ability
from issen.games.skirmish.options.building import words
from issen.games.skirmish.options.building.conditions import Glossary, span
from issen.games.skirmish.options.building.words import DEEDS, MOMENTS, NUMBERS, bits
from issen.games.skirmish.options.conditions import Filter
from issen.games.skirmish.options.patterns import Pattern
from issen.games.skirmish.rules import terms
from issen.games.skirmish.rules.forms import NONE, WHOLE, Amount, Mark, Modifier, Power, Reach
from issen.games.skirmish.rules.scenario import Scenario

_DEFENDERS = (*fights.DEFENDERS_NUMBERS, "save needs")
_OF_A_UNIT = bits([terms.RANGE, terms.STEPS, terms.MOVES, terms.ACTS, terms.ORDERS, terms.HEAL])


def add_powers(scenario: Scenario, glossary: Glossary) -> None:
    design = glossary.design
    _add_modifiers(scenario, glossary)
    abilities = [_ability(glossary, key, ability) for key, ability in design.abilities.items()]
    marks = [_mark(glossary, key) for key in design.statuses]
    for moments in [each.when for each in abilities] + [m.ends | m.ends_with_giver for m in marks]:
        scenario.watched |= moments >> terms.MOVING << terms.MOVING
    attacks = [_attack(scenario, glossary, key, attack) for key, attack in design.attacks.items()]
    scenario.powers, scenario.marks = vec[Power](attacks + abilities), vec[Mark](marks)
    scenario.attack_count = len(attacks)

    notes = count(len(marks))
    for mark in marks:
        if mark.ends_with_giver or mark.giver_takes_damage:
            mark.giver_note = next(notes)
    for power in attacks + abilities:
        power.wait_note = next(notes) if power.wait or power.free else NONE
        power.uses_note = next(notes) if power.uses else NONE
    scenario.note_count = next(notes)
    scenario.giver_notes = vec[i64]([m.giver_note for m in marks if m.giver_note != NONE])
    scenario.wait_notes = vec[i64]([p.wait_note for p in scenario.powers if p.wait_note != NONE])


def _add_modifiers(scenario: Scenario, glossary: Glossary) -> None:
    design = glossary.design
    rules = list(design.modifiers.values()) + [
        fights.Modifier.model_construct(unit=Filter(status=[key]), forbid=status.forbid)
        for key, status in design.statuses.items()
    ]
    built = [(rule, _modifier(glossary, number, rule)) for number, rule in enumerate(rules)]
    changers = [[made for rule, made in built if rule.change == number] for number in NUMBERS]
    bans = [[made for rule, made in built if deed in rule.forbid] for deed in DEEDS]
    scenario.changers = vec[vec[Modifier]]([vec[Modifier](each) for each in changers])
    scenario.changed = bits([number for number, each in enumerate(changers) if each])
    scenario.bans = vec[vec[Modifier]]([vec[Modifier](each) for each in bans])
    scenario.banned = bits([deed for deed, each in enumerate(bans) if each])


def _modifier(glossary: Glossary, number: int, rule: fights.Modifier) -> Modifier:
    built, of_target = Modifier(number, glossary.condition(rule)), rule.change in _DEFENDERS
    if rule.using or rule.change in ("damage", "push"):
        using = rule.using or glossary.design.attacks
        built.powers = vec[u8]([int(key in using) for key in glossary.powers])
    built.margin, built.striking_back = span(rule.margin), span(rule.striking_back)
    built.to = glossary.amount(rule.to, of_target)
    built.factor = WHOLE if rule.times is None else round(rule.times * int(WHOLE))
    built.add = glossary.amount(rule.add, of_target)
    built.subtract = glossary.amount(rule.subtract, of_target)
    if rule.for_each is not None:
        built.for_each, built.counts_around_target = glossary.crowd(rule.for_each), of_target
    return built


def _mark(glossary: Glossary, key: str) -> Mark:
    status, mark = glossary.design.statuses[key], Mark()
    mark.fades_at_start = status.fades == "turn start"
    mark.ends = bits([MOMENTS[deed] for deed in status.ends])
    mark.ends_with_giver = bits([MOMENTS[deed] for deed in status.ends_with_giver])
    mark.giver_takes_damage = status.giver_takes_damage
    return mark


def _power(glossary: Glossary, key: str, given: fights.Power, neighbours: bool) -> Power:
    """`neighbours` says whether they are its range, if it gives none."""
    design, power = glossary.design, Power(glossary.powers[key], glossary.condition(given))
    patterns = given.range or [Pattern()] * neighbours
    power.range = vec[Reach]([glossary.compass.reach(each, "range") for each in patterns])
    amounts = [
        glossary.amount(
            getattr(given, name.replace(" ", "_"), []) if name not in ("range", "steps") else [],
            name in _DEFENDERS,
        )
        for name in NUMBERS
    ]
    power.amounts = vec[Amount](amounts)
    power.numbers = bits([number for number, amount in enumerate(amounts) if amount.given])
    power.cost, power.steps, power.ends_move = given.cost, given.steps, given.ends_move
    power.wait, power.uses = given.wait, given.uses or 0
    owners = [name for name, unit in design.units.items() if key in unit.attacks + unit.abilities]
    power.kinds = glossary.kind_set(owners)
    return power


def _attack(scenario: Scenario, glossary: Glossary, key: str, attack: fights.Attack) -> Power:
    power, design = _power(glossary, key, attack, not attack.entering), glossary.design
    power.is_attack, power.entering = True, attack.entering
    power.aim = terms.ANY_CELL if attack.aim == "cell" else terms.CHOSEN
    power.sides = words.SIDES[
        attack.target.side if attack.target and attack.target.side else "enemy"
    ]
    power.area = vec[Reach]([glossary.compass.reach(pattern) for pattern in attack.area])
    power.spares_friends = attack.spares_friends
    power.compare, power.rounding = (
        words.COMPARISONS[attack.compare],
        words.ROUNDINGS[attack.rounding],
    )
    power.tie_hits = attack.ties in ("attacker", "both")
    power.tie_loses = attack.ties in ("defender", "both")
    power.strike_back = words.ANSWERS[attack.strike_back]
    power.advance = attack.advance or attack.entering
    fitting = [rule for rule in design.modifiers.values() if key in (rule.using or [key])]
    changed = bits([NUMBERS[rule.change] for rule in fitting if rule.change]) & ~_OF_A_UNIT
    power.numbers |= changed

    damage, recoil = power.amounts[terms.DAMAGE], power.amounts[terms.RECOIL]
    power.damage, power.recoil = damage.bonus, recoil.bonus
    fixed = not (damage.dice or len(damage.readings) or len(recoil.readings) or changed)
    alone = attack.aim == "unit" and not attack.area and power.sides == terms.ENEMIES
    power.simple = (
        fixed
        and alone
        and power.numbers & ~bits([terms.DAMAGE, terms.RECOIL]) == 0
        and not (power.strike_back or scenario.watched or design.statuses)
    )
    return power


def _ability(glossary: Glossary, key: str, ability: Ability) -> Power:
    who, design = ability.aimed_at(), glossary.design
    power = _power(glossary, key, ability, who not in ("self", "other"))
    power.aim, power.sides = words.AIMS[who], words.SIDES[ability.side_aimed_at()]
    power.when = bits([MOMENTS[moment] for moment in ability.when])
    power.free = "free action" in ability.when
    granting = [name for name, status in design.statuses.items() if key in status.abilities]
    power.granted_by = glossary.status_set(granting)
    power.removes, power.gives = (
        glossary.status_set(ability.remove),
        glossary.status_set(ability.give),
    )
    power.lasts, power.keeps_health = ability.lasts or 0, ability.keeps_health
    power.turn_into = glossary.kinds.get(ability.turn_into or "", NONE)
    power.summon = glossary.kinds.get(ability.summon or "", NONE)
    power.convert, power.go = ability.convert, ability.go
    power.fight = glossary.powers.get(ability.fight or "", NONE)
    power.then = glossary.powers.get(ability.then or "", NONE)
    return power
