"""Attacks and modifiers in words."""

from issen.core.errors import counted
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.fights import DEFENDERS_NUMBERS, Attack, Modifier, Power
from issen.games.skirmish.options.units import Unit
from issen.games.skirmish.options.values import dice_in, stat_in
from issen.games.skirmish.screen.prose import terms
from issen.games.skirmish.screen.prose.conditions import circumstances, conditions, sort_of
from issen.games.skirmish.screen.prose.patterns import reach
from issen.games.skirmish.screen.prose.terms import a, amount, either, full, listed, number

_TIES = {
    "attacker": "A tie is a hit.",
    "defender": "A tie goes to the defender.",
    "both": "A tie counts for both sides.",
    "nobody": "A tie counts for neither side.",
}
_ANSWERS = {
    "after": "If the target lives, it strikes back with its first attack that reaches.",
    "at once": "The target strikes back at the same moment, with its first attack that reaches.",
}
_NUMBERS = {
    "attack": "the attack roll",
    "defence": "the defence",
    "dice": "the number of attack dice",
    "defence dice": "the number of defence dice",
    "save": "the saving roll",
    "save dice": "the number of saves",
    "damage": "the damage",
    "armour": "the target's armour",
    "resistance": "the percentage of damage resisted",
    "graze": "the damage of a miss",
    "backfire": "the damage to an attacker that loses",
    "recoil": "the damage that the attacker takes",
    "push": "the push",
    "heal": "the healing",
    "range": "the range",
    "steps": "the length of its move",
    "moves": "the number of its moves in a turn",
    "acts": "the number of its acts in a turn",
    "orders": "the number of its moves and acts in a turn",
}
_BANS = {
    "move on": "move any further",
    "enter": "enter a cell where this would be so",
    "use": "use an ability",
    "face": "turn",
    "end": "let the turn end while anything else can be done",
}


def attack_aim(design: Design, attack: Attack, unit: Unit | None = None) -> str:
    """`an enemy unit next to it`."""
    target = "any cell" if attack.aim == "cell" else a(sort_of(design, attack.target, "enemy"))
    if attack.entering and not attack.range:
        return f"{target} that it could move onto"
    return f"{target}{',' * (' that ' in target)} {reach(design, attack.range, unit)}"


def attack_rules(design: Design, attack: Attack) -> list[str]:
    found = [full(f"it strikes {attack_aim(design, attack)}")]
    if attack.entering:
        found.append("It is made by moving onto the target, and counts as a move too.")
    if attack.area:
        whom = "enemy" if attack.spares_friends else "unit, friend or foe,"
        area = reach(design, attack.area)
        found.append(f"Counting from the target, it also strikes every {whom} {area}.")
    found += _contest(design, attack) + _harm(design, attack)
    if attack.strike_back != "never":
        found.append(_ANSWERS[attack.strike_back])
    if attack.advance or attack.entering:
        found.append("If the target's cell is left empty, the attacker takes it.")
    return found + terms_of_use(design, attack)


def _rolls(design: Design, roll: list[int | str]) -> bool:
    """Whether any dice are in it."""
    stats = [dice for term in roll for dice in design.stats.get(stat_in(term)[1], [])]
    return any(dice and dice.number for dice in [*stats, *map(dice_in, roll)])


def _handful(roll: list[int | str], count: list[int | str], of_target: bool) -> str:
    dice = number(roll or [0], of_target).replace(
        "the target's", "its" if of_target else "the target's"
    )
    if not count:
        return dice
    return f"{dice}, as many times as {number(count, of_target)}"


def _contest(design: Design, attack: Attack) -> list[str]:
    if not (attack.attack or attack.defence):
        return []
    verb = "rolls" if _rolls(design, attack.attack) else "counts"
    found = [f"The attacker {verb} {_handful(attack.attack, attack.dice, False)}."]
    subject = "The total" if attack.compare == "totals" else "Each die"
    if not _rolls(design, attack.defence):
        score = number(attack.defence or [0], True)
        hits = "reaches" if attack.ties in ("attacker", "both") else "beats"
        found.append(f"{subject} hits if it {hits} {score}.")
        return found + [_TIES[attack.ties]] * bool(attack.backfire)
    found.append(f"The defender rolls {_handful(attack.defence, attack.defence_dice, True)}.")
    if attack.compare == "pairs":
        found.append("The dice are paired, highest with highest, and each pair won is a hit.")
    else:
        found.append(f"{subject} hits if it beats the defender's total.")
    return [*found, _TIES[attack.ties]]


def _harm(design: Design, attack: Attack) -> list[str]:
    found = []
    if attack.save:
        saves = _handful(attack.save, attack.save_dice, True)
        each = "" if attack.save_dice else " for each hit"
        needs = number(attack.save_needs, True)
        found.append(f"The defender rolls {saves}{each}, and {needs} or more cancels a hit.")
    hit = "Each hit" if attack.compare != "totals" else "A hit" if attack.attack else "It"
    frail = all(unit.health == 1 for unit in design.units.values())
    if "kill" in attack.damage or (frail and attack.damage == [1] and not attack.armour):
        found.append(f"{hit} removes the target.")
    elif attack.damage and attack.damage != [0]:
        less = f", less {number(attack.armour, True)}" if attack.armour else ""
        found.append(f"{hit} deals {amount(attack.damage, 'damage')}{less}.")
    if attack.resistance:
        found.append(f"Then {number(attack.resistance, True)} is taken off, as a percentage.")
    if attack.resistance or attack.rounding != "down":
        way = "to the nearest" if attack.rounding == "nearest" else attack.rounding
        found.append(f"Fractions are rounded {way}.")
    if attack.graze:
        found.append(f"If nothing hits, it still deals {amount(attack.graze, 'damage')}.")
    if attack.backfire:
        found.append(f"For each roll lost, the attacker takes {amount(attack.backfire, 'damage')}.")
    if attack.recoil:
        found.append(f"Win or lose, the attacker takes {amount(attack.recoil, 'damage')}.")
    if attack.push:
        found.append(f"A hit {shove(attack.push, 'the target')}.")
    if attack.crush:
        found.append(f"A target that cannot go so far takes {amount(attack.crush, 'damage')} more.")
    return found


def shove(push: list[int | str], whom: str) -> str:
    if len(push) == 1 and isinstance(push[0], int) and push[0] < 0:
        return f"pulls {whom} {counted(-push[0], 'cell')} nearer"
    return f"drives {whom} back by {amount(push, 'cell')}"


def terms_of_use(design: Design, power: Power) -> list[str]:
    asked = circumstances(design, power)
    found = [f"It works only if {listed(asked)}."] * bool(asked)
    costs = [terms.money(design, power.cost)] * bool(power.cost)
    costs += [counted(power.steps, "step")] * bool(power.steps)
    found += [f"It costs {listed(costs)}."] * bool(costs)
    found += ["The unit cannot move afterwards."] * power.ends_move
    if power.wait:
        found.append(f"The unit must then go {counted(power.wait, 'turn')} without it.")
    if power.uses:
        found.append(f"Each unit may use it {terms.times(power.uses)} in a game.")
    return found


def bans(forbidden: list[str]) -> str:
    return either(_BANS.get(deed, deed) for deed in forbidden)


def modifier_rule(design: Design, modifier: Modifier) -> str:
    asked = conditions(design, modifier)
    if modifier.margin:
        asked.append(f"the attacker's roll less the defender's is {terms.span(modifier.margin)}")
    if modifier.striking_back is not None:
        asked.append(f"the unit is {'' if modifier.striking_back else 'not '}striking back")
    effects = [_change(design, modifier)] if modifier.change else []
    effects += [f"the unit cannot {bans([*modifier.forbid])}"] * bool(modifier.forbid)
    using = either(terms.power(design, key).name for key in modifier.using)
    opening = f"with {using}, " * bool(using) + f"if {listed(asked)}, " * bool(asked)
    return full(opening + listed(effects))


def _change(design: Design, modifier: Modifier) -> str:
    theirs = modifier.change in DEFENDERS_NUMBERS
    changes = [f"becomes {number(modifier.to, theirs)}"] * bool(modifier.to)
    if modifier.times is not None:
        changes.append(f"is multiplied by {modifier.times:g}")
    changes += [f"rises by {number(modifier.add, theirs)}"] * bool(modifier.add)
    changes += [f"falls by {number(modifier.subtract, theirs)}"] * bool(modifier.subtract)
    each = ""
    if near := modifier.for_each:
        centre = ", counted from the target" * theirs
        each = f" for each {sort_of(design, near)} {reach(design, [near.within])}{centre}"
    return f"{_NUMBERS[str(modifier.change)]} {listed(changes)}{each}"
