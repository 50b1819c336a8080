# mypyc: compiled
"""A battle's fields, for saving, loading and observing it."""

from mypy_extensions import i64

from issen.core.fast.bounds import greater
from issen.core.fast.grid import NOWHERE
from issen.core.fields.fields import Fields
from issen.core.fields.position import require
from issen.games.skirmish.rules.battle import (
    BOTH_WON,
    CLOSING,
    FOR_EVER,
    POINTS_TALLY,
    SCORE_TALLY,
    Battle,
)
from issen.games.skirmish.rules.forms import NONE
from issen.games.skirmish.rules.tasks import (
    ADVANCE,
    ANSWER,
    EFFECT,
    EFFECT_ON_CELL,
    INITIATIVE,
    REMOVE,
    SPLASH,
    TRIGGER,
    depth_of,
    job_of,
    power_of,
    target_of,
    task,
    unit_of,
)
from issen.games.skirmish.rules.terms import EMPTY_CELL
from issen.games.skirmish.rules.units import (
    FINISHED,
    HALTED,
    LONGEST_WAIT,
    MOST_ORDERS,
    MOST_STEPS,
    ONE_ATTACK,
    ONE_USE,
    TURNED,
    USED,
    after_moves,
    after_steps,
    attacks_of,
    facing_of,
    health_of,
    kind_of,
    moves_of,
    new_unit,
    side_of,
    steps_of,
    uses_of,
    wait_of,
    with_wait,
)


def list_turn(battle: Battle, fields: Fields) -> None:
    scenario, tallies = battle.scenario, battle.tallies
    battle.stage = fields.choice("stage", battle.stage, 0, CLOSING)
    battle.side = fields.choice("side in turn", battle.side, 0, 1)
    battle.round = fields.number("round", battle.round, 1, scenario.rounds)
    battle.leader = fields.number("leader", battle.leader, 0, 1)
    battle.done = fields.members("sides that are done", battle.done, 2)
    # A game that has no limit on quiet turns does not count them.
    quiet = battle.quiet_turns if scenario.quiet_turns > 0 else 0
    battle.quiet_turns = fields.number("quiet turns", quiet, -1, scenario.quiet_turns)
    battle.ending = fields.number("ending", battle.ending, BOTH_WON, len(scenario.goals))
    battle.orders = fields.number("orders", battle.orders, 0, scenario.most_orders)
    battle.ordered = fields.flag("order given", battle.ordered)
    battle.actions = fields.number("actions", battle.actions, 0, scenario.most_orders)
    battle.units_used = fields.number("units used", battle.units_used, 0, scenario.most_orders)
    battle.fighting = fields.flag("fighting", battle.fighting)
    for side in range(2):
        points, score = POINTS_TALLY + side, SCORE_TALLY + side
        tallies[points] = fields.number("points", tallies[points], 0, scenario.point_cap)
        tallies[score] = fields.number("score", tallies[score], 0, scenario.most_points)
    for goal in scenario.goals:
        if goal.turns > 0:
            tallies[goal.tally] = fields.number("turns held", tallies[goal.tally], 0, goal.turns)


def list_units(battle: Battle, fields: Fields) -> None:
    for cell in range(battle.scenario.geometry.cells):
        if fields.begin("unit", battle.units[cell] != 0):
            unit = _list_unit(battle, fields, battle.units[cell])
            _list_notes(battle, fields, cell)
            if fields.loading:
                battle.put(cell, unit)
            fields.end()


def _list_unit(battle: Battle, fields: Fields, old: i64) -> i64:
    scenario = battle.scenario
    side = fields.choice("unit's side", side_of(old), 0, 1)
    kind = fields.choice("unit's kind", kind_of(old), 0, len(scenario.kinds) - 1)
    health = fields.number("unit's health", health_of(old), 0, scenario.kinds[kind].health)
    facing = fields.number("unit's facing", facing_of(old), 0, len(scenario.geometry.shifts) - 1)
    unit = new_unit(kind, side, health, facing)
    if not scenario.keeps_record:
        return unit
    unit = with_wait(unit, fields.number("unit's wait", wait_of(old), 0, LONGEST_WAIT))
    unit = after_steps(unit, fields.number("unit's steps", steps_of(old), 0, MOST_STEPS))
    unit = after_moves(unit, fields.number("unit's moves", moves_of(old), 0, MOST_ORDERS))
    unit += ONE_ATTACK * fields.number("unit's attacks", attacks_of(old), 0, MOST_ORDERS)
    unit += ONE_USE * fields.number("unit's uses", uses_of(old), 0, MOST_ORDERS)
    for flag in (USED, FINISHED, HALTED, TURNED):
        unit |= flag if fields.flag("unit's turn", old & flag != 0) else 0
    return unit


def _list_notes(battle: Battle, fields: Fields, cell: i64) -> None:
    scenario = battle.scenario
    for status in range(len(scenario.marks)):
        _list_note(battle, fields, "status", cell, status, FOR_EVER)
    for note in scenario.giver_notes:
        _list_note(battle, fields, "status's giver", cell, note, scenario.geometry.cells)
    for power in scenario.powers:
        _list_note(battle, fields, "wait", cell, power.wait_note, power.wait + 1)
        _list_note(battle, fields, "uses", cell, power.uses_note, power.uses)


def _list_note(battle: Battle, fields: Fields, name: str, cell: i64, note: i64, most: i64) -> None:
    if note != NONE:
        battle.set_note(cell, note, fields.number(name, battle.note(cell, note), 0, most))


def list_agenda(battle: Battle, fields: Fields) -> None:
    """Its length varies, so an observation leaves it out."""
    scenario, tasks, faces = battle.scenario, battle.tasks, battle.tray.faces
    battle.effects = fields.number("effects", battle.effects, 0, scenario.most_effects)
    for index in range(fields.number("tasks", len(tasks), 0, 10 * scenario.most_effects)):
        if fields.loading:
            tasks.append(0)
        tasks[index] = list_task(battle, fields, tasks[index])
    for index in range(fields.number("dice", len(faces), 0, 100 * scenario.most_dice)):
        if fields.loading:
            faces.append(0)
        faces[index] = fields.number("die", faces[index], 1, 100)


def list_task(battle: Battle, fields: Fields, old: i64) -> i64:
    scenario, last = battle.scenario, battle.scenario.geometry.cells - 1
    return task(
        fields.choice("task", job_of(old), 0, ADVANCE),
        fields.number("task's rule", power_of(old), 0, greater(0, len(scenario.powers) - 1)),
        fields.number("task's unit", unit_of(old), NOWHERE, last),
        fields.number("task's target", target_of(old), NOWHERE, last),
        fields.number("task's depth", depth_of(old), 0, scenario.longest_chain),
    )


def require_sound(battle: Battle) -> None:
    """That everything refers to something, so that the rules can go on."""
    scenario, units = battle.scenario, battle.units
    for cell in range(len(units)):
        if units[cell] != 0:
            require(health_of(units[cell]) > 0 or battle.is_awaited(cell), "a unit has no health")
            for note in scenario.giver_notes:
                giver = battle.note(cell, note) - 1
                require(giver == NOWHERE or units[giver] != 0, "a status comes from nobody")
    for each in battle.tasks:
        job, cell, target = job_of(each), unit_of(each), target_of(each)
        require(cell == NOWHERE or units[cell] != 0, "a task has no unit")
        if job >= EFFECT_ON_CELL:
            require(target != NOWHERE, "a task has no cell")
        else:
            require(target == NOWHERE or units[target] != 0, "a task has no target")
        if job != ANSWER and job != REMOVE and job != INITIATIVE and job != ADVANCE:
            require(power_of(each) < len(scenario.powers), "a task has no rule")
            power = scenario.powers[power_of(each)]
            fitting = job == TRIGGER or (power.aim == EMPTY_CELL) == (job != EFFECT)
            require(
                power.is_attack if job <= SPLASH else fitting and not power.is_attack,
                "a task has the wrong rule",
            )
