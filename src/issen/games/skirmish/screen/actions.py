"""Each legal move as the clicks that make it."""

from collections import Counter

from issen.core.fast.codes import first_of, second_of, third_of, verb_of
from issen.core.screen.scene import Action
from issen.games.skirmish.rules import moves
from issen.games.skirmish.rules.battle import PLACING
from issen.games.skirmish.rules.forms import Power
from issen.games.skirmish.rules.orders import attack_in
from issen.games.skirmish.rules.state import Skirmish
from issen.games.skirmish.screen.names import Names
from issen.games.skirmish.screen.previews import Previews
from issen.games.skirmish.screen.prose.terms import COMPASS, money

STOCK = "unit:"
"""Before a unit's key, it is that unit's place in a tray."""
_FIGHTS = (moves.ATTACK, moves.NAMED_ATTACK)
_USES = (moves.USE, moves.USE_ON)


def actions(names: Names, state: Skirmish, seat: int, trial_cost: int) -> list[Action]:
    battle, previews = state.battle, Previews(names, state.battle, trial_cost)
    found = {code: _action(names, state, code) for code in state.codes(seat)}
    # The budget goes first to what is hardest to foresee.
    for verbs in (_FIGHTS, _USES, (moves.MOVE,)):
        for code in (code for code in found if verb_of(code) in verbs):
            if previews.is_spent():
                break
            power = _power(state, code)
            if power is not None and power.is_attack:
                found[code]["label"] = _aimed(names, power, second_of(code))
            text, marks = previews.of(code, power)
            if text:
                found[code]["preview"] = text
            if marks:
                found[code]["marks"] = marks
    choices = Counter(action["clicks"][0] for action in found.values() if action["clicks"])
    for action in found.values():
        # Or merely picking the unit up would give the order.
        if len(action["clicks"]) == 1 and choices[cell := action["clicks"][0]] == 1:
            unit = names.units[battle.kind_at(names.cell_numbers[cell]).number]
            action["clicks"], action["group"] = [], f"{unit.name} on {cell}"
    return list(found.values())


def _power(state: Skirmish, code: int) -> Power | None:
    scenario = state.battle.scenario
    if verb_of(code) in _FIGHTS:
        return attack_in(state.battle, state.finder(), code)
    used = verb_of(code) in _USES
    return scenario.powers[scenario.attack_count + second_of(code)] if used else None


def _aimed(names: Names, power: Power, target: int) -> str:
    return f"{names.powers[power.number].name} on {names.cells[target]}"


def _action(names: Names, state: Skirmish, code: int) -> Action:
    scenario, cells = state.battle.scenario, names.cells
    verb, first, second = verb_of(code), first_of(code), second_of(code)

    def made(kind: str, label: str, *clicks: str) -> Action:
        return {"moves": [state.spell(code)], "clicks": list(clicks), "label": label, "kind": kind}

    if verb == moves.MOVE:
        return made("move", f"Go to {cells[second]}", cells[first], cells[second])
    if verb == moves.ATTACK:
        return made("attack", f"Attack {cells[second]}", cells[first], cells[second])
    if verb == moves.NAMED_ATTACK:
        label = _aimed(names, scenario.powers[third_of(code)], second)
        return made("attack", label, cells[first], cells[second])
    if verb in _USES:
        power, target = scenario.powers[scenario.attack_count + second], third_of(code)
        if verb == moves.USE:
            return made("use", names.powers[power.number].name, cells[first])
        return made("use", _aimed(names, power, target), cells[first], cells[target])
    if verb == moves.FACE:
        tiling = names.design.board.tiling
        way = tiling.directions[second]
        return made(f"face bearing-{tiling.bearing(way)}", f"Face {COMPASS[way]}", cells[first])
    if verb == moves.END:
        return made("end", "Ready" if state.battle.stage == PLACING else "End turn")
    unit, placing = names.units[first], verb == moves.PLACE
    label = f"{'Place' if placing else 'Raise'} on {cells[second]}"
    action = made("place", label, STOCK + scenario.unit_keys[first], cells[second])
    if unit.price and not (placing and names.design.setup.points is None):
        action["preview"] = f"Costs {money(names.design, unit.price)}."
    return action
