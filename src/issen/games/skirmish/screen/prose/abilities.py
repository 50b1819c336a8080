"""Abilities and statuses in words."""

from collections.abc import Iterable

from issen.core.errors import counted
from issen.games.skirmish.options.abilities import Ability, Status
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.wording.rules import DEEDS
from issen.games.skirmish.screen.prose import terms
from issen.games.skirmish.screen.prose.attacks import bans, shove, terms_of_use
from issen.games.skirmish.screen.prose.conditions import sort_of, traits
from issen.games.skirmish.screen.prose.patterns import reach
from issen.games.skirmish.screen.prose.terms import a, amount, either, full, listed, number

_VERBS = DEEDS | {"arriving": "comes into play"}
_MOMENTS = {deed: f"when the unit {verb}" for deed, verb in _VERBS.items()} | {
    "action": "as an action",
    "free action": "once a turn, without using an action",
    "following": "when another ability calls for it",
    "enemy moving": "when an enemy moves",
    "turn start": "at the start of the unit's turn",
    "turn end": "at the end of the unit's turn",
    "enemy turn start": "at the start of the enemy's turn",
    "enemy turn end": "at the end of the enemy's turn",
}
_OTHERS = {
    "attacking": "the unit that it attacks",
    "hitting": "the unit that it hits",
    "being hit": "the unit that hit it",
    "killing": "the unit that it killed",
    "dying": "its killer",
    "enemy moving": "the enemy that moved",
    "following": "the same target",
}


def ability_aim(design: Design, ability: Ability) -> str:
    who, where = ability.aimed_at(), reach(design, ability.range)
    asked = traits(design, ability.target) if ability.target else ""
    if who == "self":
        return "the unit itself" + f", if its target {asked}" * bool(asked)
    if who == "cell":
        return f"an empty cell {where}" + f", which {asked}" * bool(asked)
    if who == "other":
        limits = [f"is {where}"] * bool(ability.range) + [asked] * bool(asked)
        others = either(_OTHERS[moment] for moment in ability.when)
        return others + f", if that {listed(limits)}" * bool(limits)
    sort = sort_of(design, ability.target, ability.side_aimed_at())
    aim = f"{'every' if who == 'all' else 'one'} {sort}"
    if " that " in sort and not any(mark in where for mark in ",;"):
        return aim.replace(" that ", f" {where} that ", 1)
    return f"{aim}{',' * (' that ' in sort)} {where}"


def ability_effects(design: Design, ability: Ability) -> list[str]:
    """What happens, in order."""
    whom = "the unit" if ability.aimed_at() == "self" else "the target"
    found = []
    if ability.roll:
        found.append(
            f"It works if {number(ability.roll)} comes to {number(ability.needs)} or more."
        )
    gains = [f"{number(ability.points)} {design.economy.name}"] * bool(ability.points)
    gains += [amount(ability.score, "score")] * bool(ability.score)
    found += [f"The side gains {listed(gains)}."] * bool(gains)
    if befalls := _befalls(design, ability):
        found.append(full(f"{whom} {listed(befalls)}"))
    if ability.push:
        found.append(f"It {shove(ability.push, whom)}.")
    if ability.summon:
        found.append(full(f"{a(design.units[ability.summon].name)} appears there"))
    elif ability.go:
        cell = ability.aimed_at() == "cell"
        found.append("The unit goes there." if cell else "The two change places.")
    if ability.fight:
        found.append(f"The unit strikes the target with {design.attacks[ability.fight].name}.")
    if ability.then:
        found.append(f"{design.abilities[ability.then].name} follows.")
    return found


def _befalls(design: Design, ability: Ability) -> list[str]:
    found = []
    if ability.remove:
        found.append(f"is no longer {terms.statuses(design, ability.remove)}")
    if ability.give:
        lasting = f" for {counted(ability.lasts, 'turn')}" if ability.lasts else ""
        found.append(f"is {terms.statuses(design, ability.give, 'and')}{lasting}")
    if ability.turn_into:
        health = "the health that it had" if ability.keeps_health else "full health"
        found.append(f"becomes {a(design.units[ability.turn_into].name)} with {health}")
    found += ["joins this unit's side"] * ability.convert
    found += [f"regains {amount(ability.heal, 'health')}"] * bool(ability.heal)
    if ability.damage:
        kills = "kill" in ability.damage
        found.append("is removed" if kills else f"loses {amount(ability.damage, 'health')}")
    return found


def ability_rules(design: Design, ability: Ability) -> list[str]:
    when = either(_MOMENTS[moment] for moment in ability.when)
    opening = full(f"{when}, it affects {ability_aim(design, ability)}")
    return [opening, *ability_effects(design, ability), *terms_of_use(design, ability)]


def _deeds(deeds: Iterable[str]) -> str:
    return either(_VERBS[deed] for deed in deeds)


def status_rules(design: Design, key: str) -> list[str]:
    status: Status = design.statuses[key]
    found = [f"The unit cannot {bans([*status.forbid])}."] * bool(status.forbid)
    if status.abilities:
        found.append(f"It has {listed(design.abilities[k].name for k in status.abilities)}.")
    if status.giver_takes_damage:
        found.append("The unit that gave this suffers the hits on it.")
    found += [f"This ends when the unit {_deeds(status.ends)}."] * bool(status.ends)
    if status.ends_with_giver:
        found.append(f"This ends when the unit that gave it {_deeds(status.ends_with_giver)}.")
    givers = [each for each in design.abilities.values() if key in each.give]
    if any(each.lasts for each in givers):
        moment = "begins" if status.fades == "turn start" else "ends"
        found.append(f"It counts down as the unit's turn {moment}.")
    return found + [f"It comes from {either(each.name for each in givers)}."] * bool(givers)
