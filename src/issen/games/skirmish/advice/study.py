"""Reads a game's rules for what matters in it. Its figures are only where the weights start."""

from collections import deque
from collections.abc import Iterator
from statistics import fmean

from librt.vecs import vec
from mypy_extensions import i64, u8

from issen.core.fast.sets import MOST_MEMBERS, has
from issen.games.skirmish.advice.lore import FAR, Lore, Stake, Talent
from issen.games.skirmish.advice.talents import talents_of
from issen.games.skirmish.options.building.words import bits
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.fights import Modifier
from issen.games.skirmish.options.references import dice_of
from issen.games.skirmish.rules import terms
from issen.games.skirmish.rules.scenario import Goal, Holding, Scenario

_RAISED_ARMY = 8
_CLEAR = (terms.CLEAR, terms.CLEAR_OR_CONTESTED)
_BANS = {"move": 0.15, "attack": 0.25, "use": 0.05, "strike back": 0.05}
_AGAINST_THE_UNIT = (
    "backfire",
    "recoil",
    "defence",
    "defence dice",
    "save",
    "save dice",
    "armour",
    "resistance",
)


def lore_of(design: Design, scenario: Scenario) -> Lore:
    lore = Lore()
    statuses = [_status_worth(design, key) for key in design.statuses]
    talents = talents_of(scenario, statuses)
    lore.talents, lore.status_worth = vec[Talent](talents), vec[float](statuses)
    lore.longest_reach = max(talent.reach for talent in talents)
    lore.acts_after_moving = scenario.actions_a_turn > 1 and scenario.order not in (
        terms.MOVE_OR_ACT,
        terms.ACT_THEN_MOVE,
    )
    armies = [expected_army(design, side) for side in range(2)]
    lore.army_size = max(1.0, fmean(sum(army.values()) for army in armies))
    _add_wealth(lore, design, scenario)
    _add_vital_units(
        lore, scenario, [[army.get(key, 0.0) for key in design.units] for army in armies]
    )
    _add_places(lore, design, scenario)
    _add_roles(lore, scenario)
    for talent in talents:
        moving = [talent.stride - power.steps for power in talent.weapons if not power.entering]
        talent.threat = talent.reach + max([0, *moving]) * lore.acts_after_moving
    return lore


def expected_army(design: Design, side: int) -> dict[str, float]:
    """About how many of each unit a side will have."""
    army = dict.fromkeys(design.units, 0.0)
    for key, _ in design.starting_units(side):
        army[key] += 1
    placeable, quotas = design.placeable(side), design.army(side)
    for_sale = [key for key in placeable if design.units[key].price]
    for key in placeable:
        shares = [
            (q.least or q.most or 0) / len(design.kinds[name])
            for name, q in quotas.items()
            if key in design.kinds[name]
        ]
        bought = (
            (design.setup.points or 0) / len(for_sale) / (design.units[key].price or 1)
            if key in for_sale
            else 0
        )
        army[key] += min(bought, _RAISED_ARMY) or max(shares, default=1)
    for key in (raisable := design.raisable(side)):
        army[key] += _RAISED_ARMY / len(raisable)
    return army


def _add_wealth(lore: Lore, design: Design, scenario: Scenario) -> None:
    priced = [kind for kind in scenario.kinds if kind.price > 0]
    costs = [int(power.cost) for power in scenario.powers if power.cost > 0]
    needed = [int(goal.points) for goal in scenario.goals if goal.points > 0]
    if priced:
        lore.point_worth = fmean(
            lore.talents[kind.number].worth / int(kind.price) for kind in priced
        )
    elif costs:
        lore.point_worth = 0.3 / fmean(costs)
    if needed:
        lore.point_worth = max(lore.point_worth, lore.army_size / min(needed))
    if scores := [
        int(goal.score) for goal in scenario.goals if goal.score > 0 and goal.wipe_out is None
    ]:
        lore.score_worth = max(lore.army_size, 4.0) / min(scores)
    elif "score" in design.ending.winner:
        lore.score_worth = min(1.0, lore.army_size / design.ending.turns)


def _add_vital_units(lore: Lore, scenario: Scenario, armies: list[list[float]]) -> None:
    """Where the loss of a few units loses the game, they share half an army's worth."""
    for goal in scenario.goals:
        if goal.wipe_out is not None:
            side, kinds = (
                1 - goal.side,
                [k.number for k in scenario.kinds if has(goal.wipe_out.kinds, k.number)],
            )
            count = sum(armies[side][kind] for kind in kinds)
            for kind in kinds if 0 < count < 0.5 * sum(armies[side]) else []:
                lore.talents[kind].vital[side] = 0.5 * lore.army_size / max(count, 1.0)


def _holders(scenario: Scenario, holding: Holding, side: int) -> int:
    cells = [cell for place in holding.places for cell in place.cells(side).listed()]
    able = bits([kind.number for kind in scenario.kinds if any(map(kind.may_stand, cells))])
    return able if holding.by is None else able & int(holding.by.kinds)


def _is_a_race(goal: Goal) -> bool:
    asks_more = goal.wipe_out is not None or goal.turns or goal.score or goal.points
    return goal.places_needed == 1 and goal.holding.how == terms.BY_ANY_CELL and not asks_more


def _stakes(lore: Lore, design: Design, scenario: Scenario) -> Iterator[Stake]:
    for goal in scenario.goals:
        each_unit = goal.holding.how == terms.BY_EVERY_CELL
        outright = _is_a_race(goal)
        name = "victory." + list(design.victories())[goal.number]
        yield from _stakes_of(
            scenario, name, goal.side, goal.holding, each_unit, lore.army_size if outright else 0.6
        )
    for payment, (key, income) in zip(scenario.payments, design.income.items(), strict=True):
        amount = sum(
            max(dice.bonus for dice in dice_of(design, term) or [dice_of(design, 1)[0]])
            for term in income.amount
        )
        worth = 1.3 * amount * (lore.score_worth if payment.pays_score else lore.point_worth)
        each_unit = payment.per == terms.PER_UNIT or payment.holding.how == terms.BY_EVERY_CELL
        for side in range(2 if payment.per != terms.PER_KILL else 0):
            yield from _stakes_of(
                scenario, "income." + key, side, payment.holding, each_unit, worth
            )


def _stakes_of(
    scenario: Scenario, name: str, side: int, holding: Holding, each_unit: bool, worth: float
) -> Iterator[Stake]:
    for place in holding.places:
        stake = Stake(name, side, holding, place.cells(side))
        stake.kinds, stake.each_unit, stake.worth = (
            _holders(scenario, holding, side),
            each_unit,
            worth,
        )
        stake.draws = holding.how not in _CLEAR and worth > 0
        yield stake


def _add_places(lore: Lore, design: Design, scenario: Scenario) -> None:
    geometry, cells = scenario.geometry, range(scenario.geometry.cells)
    stakes = list(_stakes(lore, design, scenario))[:MOST_MEMBERS]
    lore.stakes = vec[Stake](stakes)
    lore.stakes_at = vec[i64](
        [bits([n for n, stake in enumerate(stakes) if stake.cells.holds(cell)]) for cell in cells]
    )
    ways = [
        _steps_to(
            scenario, [c for place in goal.holding.places for c in place.cells(goal.side).listed()]
        )
        for goal in scenario.goals
    ]
    lore.steps_to_goal = vec[vec[u8]]([vec[u8](steps) for steps in ways])
    lore.longest_ways = vec[i64](
        [max((n for n in steps if n < FAR), default=0) + 1 for steps in ways]
    )
    lore.goal_kinds = vec[i64](
        [_holders(scenario, goal.holding, goal.side) for goal in scenario.goals]
    )
    lore.races = bits([n for n, goal in enumerate(scenario.goals) if _is_a_race(goal)])
    prizes = [
        [
            c
            for stake in stakes
            if stake.draws and stake.side == side and stake.name.startswith("income")
            for c in stake.cells.listed()
        ]
        for side in range(2)
    ]
    lore.steps_to_prizes = vec[vec[u8]]([vec[u8](_steps_to(scenario, each)) for each in prizes])
    across = list(geometry.x if design.board.forward in "ns" else geometry.y)
    left, right = min(across), max(across)
    lore.centrality = vec[float]([min(each - left, right - each) for each in across])


def _steps_to(scenario: Scenario, goals: list[int]) -> list[int]:
    """By cell, over the ground that any unit can cross. Empty if there is nowhere to go."""
    geometry, steps, queue = scenario.geometry, dict.fromkeys(goals, 0), deque(goals)
    while queue:
        here = queue.popleft()
        for cell in (geometry.shifted(here, shift) for shift in geometry.neighbours):
            if (
                cell >= 0
                and cell not in steps
                and any(kind.ground[cell] for kind in scenario.kinds)
            ):
                steps[cell] = steps[here] + 1
                queue.append(cell)
    return [min(steps.get(cell, FAR), FAR) for cell in range(geometry.cells if goals else 0)]


def _add_roles(lore: Lore, scenario: Scenario) -> None:
    """A vital unit that has somewhere to go does not also hunt."""
    roles: dict[object, int] = {}
    for kind, talent in zip(scenario.kinds, lore.talents, strict=True):
        aims = tuple(stake.draws and has(stake.kinds, kind.number) for stake in lore.stakes)
        if any(aims) and max(talent.vital) > 0:
            talent.hunts = False
        talent.role = roles.setdefault(
            (talent.hunts, aims, tuple(map(bool, kind.ground))), len(roles)
        )
    lore.roles = len(roles)


def _status_worth(design: Design, key: str) -> float:
    """As a share of its bearer's worth. Below 0, it is a curse."""
    status = design.statuses[key]
    worth = 0.2 * status.giver_takes_damage - sum(_BANS.get(deed, 0.0) for deed in status.forbid)
    for ability in (design.abilities[name] for name in status.abilities):
        harms = ability.aimed_at() == "self" and ability.damage
        worth += -0.3 if harms else 0.0 if key in ability.remove else 0.15
    for rule in design.modifiers.values():
        for sort, sign in ((rule.unit, 1), (rule.target, -1)):
            if sort is not None and key in sort.status:
                worth += sign * _help_to_the_unit(rule)
    hidden = [
        attack
        for attack in design.attacks.values()
        if attack.target and key in attack.target.not_status
    ]
    return max(-0.7, min(worth + 0.15 * bool(hidden), 0.7))


def _help_to_the_unit(rule: Modifier) -> float:
    if rule.change is None:
        return -sum(_BANS.get(deed, 0.0) for deed in rule.forbid)
    lower = (
        bool(rule.subtract) or (rule.times is not None and rule.times < 1) or rule.to in ([0], [1])
    )
    lower = lower or any(isinstance(term, int) and term < 0 for term in rule.add)
    return 0.12 if lower == (rule.change in _AGAINST_THE_UNIT) else -0.12
