"""Why an order is not allowed, in a player's words."""

from issen.core.errors import counted
from issen.core.fast.codes import first_of, second_of, third_of, verb_of
from issen.games.skirmish.analysis.obstacles import Cause, Obstacle, obstacle
from issen.games.skirmish.options.abilities import Ability
from issen.games.skirmish.options.building.scenario import quotas_of
from issen.games.skirmish.options.fights import Attack
from issen.games.skirmish.rules import moves
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.forms import NONE
from issen.games.skirmish.rules.muster import Muster
from issen.games.skirmish.rules.units import wait_of
from issen.games.skirmish.screen.names import Names
from issen.games.skirmish.screen.prose import terms
from issen.games.skirmish.screen.prose.abilities import ability_aim
from issen.games.skirmish.screen.prose.attacks import attack_aim, bans, modifier_rule
from issen.games.skirmish.screen.prose.conditions import conditions, traits
from issen.games.skirmish.screen.prose.units import gait

_PLAIN = {
    Cause.IS_FINISHED: "{unit} is finished for this turn",
    Cause.NO_UNITS_LEFT: "you have used as many units as a turn allows",
    Cause.NO_ACTIONS_LEFT: "you have no actions left in this turn",
    Cause.NO_ORDERS_LEFT: "{unit} has done all that it may in this turn",
    Cause.IS_HALTED: "{unit} has had to stop, and can move no more in this turn",
    Cause.NO_MOVES_LEFT: "{unit} has already moved",
    Cause.NO_STEPS_LEFT: "{unit} has too few steps left",
    Cause.HAS_ACTED: "{unit} has acted, and cannot move afterwards",
    Cause.FIGHTING_HAS_BEGUN: "the fighting has begun, so nobody can move in this turn",
    Cause.HAS_MOVED: "{unit} has moved, and cannot act afterwards",
    Cause.NO_ACTS_LEFT: "{unit} has already acted",
    Cause.LACKS_IT: "{unit} does not have {power}",
    Cause.NO_ROOM: "you already have as many of those as you may",
    Cause.CANNOT_TURN: "{unit} cannot be ordered to turn",
    Cause.HAS_TURNED: "{unit} has already turned",
    Cause.NO_PASSING: "you may not pass: give an order first",
    Cause.STILL_PLACING: "the armies are still being placed: choose a unit beside the board",
    Cause.PLACING_IS_OVER: "the armies have been placed",
    Cause.NO_DIE_IS_WANTED: "no die is being rolled",
    Cause.NOT_YOURS: "you have no unit on {cell}",
    Cause.MUST_GO_ON: "you must go on while you can",
    Cause.TOO_MANY_ORDERS: "this turn has had as many orders as a turn can",
    Cause.OCCUPIED: "there is a unit on {target} already",
    Cause.CLOSED: "{unit} cannot stand on {terrain}",
    Cause.NO_TARGET: "there is nobody on {target}",
    Cause.NAME_THE_ATTACK: "more than one attack reaches {target}: name the one that you mean",
    Cause.ONLY_ONE_ATTACK: "only {power} reaches {target}, so leave out its name",
    Cause.NEEDS_A_TARGET: "{power} needs a target",
    Cause.TAKES_NO_TARGET: "{power} takes no target",
    Cause.FACES_THAT_WAY: "{unit} already faces that way",
    Cause.NO_SUCH_FACING: "a unit cannot face that way",
    Cause.NOT_ON_OFFER: "your side cannot have {unit} that way",
    Cause.DEAD_END: "with that, you could no longer complete a legal army",
}


def why_not(names: Names, battle: Battle, seat: int, code: int) -> str:
    found, verb = obstacle(battle, seat, code), verb_of(code)
    if found.cause not in _PLAIN:
        return _explained(names, battle, seat, code, found)
    if verb >= moves.END:
        return _PLAIN[found.cause]
    target = _target(code)
    terrain = names.design.terrain.get(names.terrain[target] or "")
    return _PLAIN[found.cause].format(
        unit=f"the {names.units[_kind(battle, code)].name}",
        cell="" if verb in (moves.SPAWN, moves.PLACE) else names.cells[first_of(code)],
        target=names.cells[target],
        terrain=terrain.name if terrain else "",
        power="an attack" if found.power == NONE else names.powers[found.power].name,
    )


def _kind(battle: Battle, code: int) -> int:
    if verb_of(code) in (moves.SPAWN, moves.PLACE):
        return first_of(code)
    return battle.kind_at(first_of(code)).number if battle.units[first_of(code)] else 0


def _target(code: int) -> int:
    if verb_of(code) in (moves.USE, moves.FACE):
        return first_of(code)
    return third_of(code) if verb_of(code) == moves.USE_ON else second_of(code)


def _explained(names: Names, battle: Battle, seat: int, code: int, found: Obstacle) -> str:
    design, cause = names.design, found.cause
    if cause is Cause.FORBIDDEN:
        return _forbidden(names, found.rule)
    if cause in (Cause.QUOTA_IS_FULL, Cause.QUOTA_IS_UNMET):
        return quota(names, battle, seat, found.rule)
    unit = names.units[_kind(battle, code)]
    if cause is Cause.WAITING:
        turns = counted(wait_of(battle.units[first_of(code)]), "turn")
        return f"the {unit.name} must sit out {turns}, counting this one"
    if found.power != NONE:
        return _about_a_power(names, battle, seat, code, found)
    placing = verb_of(code) == moves.PLACE
    if cause is Cause.TOO_DEAR:
        purse = Muster(battle, seat).budget if placing else battle.points(seat)
        return f"the {unit.name} costs {unit.price}, and you have {purse}"
    if cause is Cause.OUTSIDE_THE_ZONE:
        key = battle.scenario.unit_keys[first_of(code)]
        zones = [design.placeable(seat)[key]] if placing else design.economy.raise_in
        return f"the {unit.name} must go on {terms.places(design, zones)}"
    target = names.cells[_target(code)]
    return f"the {unit.name} cannot reach {target}: it {gait(design, unit)}, if the way is open"


def _forbidden(names: Names, rule: int) -> str:
    if rule >= len(names.modifiers):
        status = names.statuses[rule - len(names.modifiers)]
        return f"it is {status.name}, and cannot {bans([*status.forbid])}"
    modifier = names.modifiers[rule]
    return f"{modifier.name}. {modifier_rule(names.design, modifier)}".removesuffix(".")


def quota(names: Names, battle: Battle, seat: int, index: int) -> str:
    key, least, most = quotas_of(names.design, seat)[index]
    what = f"of the kind {terms.kind(names.design, key)}" if key else ""
    short = least - Muster(battle, seat).counts[index]
    if short > 0:
        return "add " + (f"{short} more {what}" if key else counted(short, "more unit"))
    return f"your army may have at most {most} {what or 'in all'}"


def _about_a_power(names: Names, battle: Battle, seat: int, code: int, found: Obstacle) -> str:
    design, rule, cell = names.design, names.powers[found.power], first_of(code)
    power = battle.scenario.powers[found.power]
    if found.cause is Cause.TOO_DEAR:
        return f"{rule.name} costs {rule.cost}, and you have {battle.points(seat)}"
    if found.cause is Cause.NOT_READY:
        wait = 0 if power.wait_note == NONE else battle.note(cell, power.wait_note)
        ready = f"is ready again in {counted(wait, 'turn')}" if wait else "has no uses left"
        return f"{rule.name} {ready}"
    if found.cause is Cause.UNFIT and rule.unit:
        return f"{rule.name} is only for a unit that {traits(design, rule.unit)}"
    if found.cause is Cause.UNFIT_TARGET and (asked := conditions(design, rule)):
        return f"{rule.name} works only if {terms.listed(asked)}"
    if isinstance(rule, Attack):
        aim = attack_aim(design, rule, names.units[_kind(battle, code)])
    else:
        assert isinstance(rule, Ability)
        aim = ability_aim(design, rule)
    return f"{rule.name} cannot be aimed at {names.cells[_target(code)]}: it is for {aim}"
