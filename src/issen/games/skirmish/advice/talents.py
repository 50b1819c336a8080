"""What each kind of unit is good for, found by trying its powers on every other."""

import math
from dataclasses import dataclass
from statistics import fmean

from librt.vecs import vec

from issen.core.fast.geometry import offset_of
from issen.core.fast.sets import has
from issen.games.skirmish.advice.forecast import Forecast
from issen.games.skirmish.advice.gains import mean_of
from issen.games.skirmish.advice.lore import FAR, Talent
from issen.games.skirmish.rules import terms
from issen.games.skirmish.rules.battle import Battle, empty_battle
from issen.games.skirmish.rules.blow import Blow
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import NONE, Power, Reach
from issen.games.skirmish.rules.scenario import Kind, Scenario


@dataclass
class Trial:
    """One power of one kind, from the middle of an empty board."""

    power: Power
    cells: int
    reach: int
    harm: list[float]
    cost: list[float]


def talents_of(scenario: Scenario, statuses: list[float]) -> list[Talent]:
    kinds, forecast = list(scenario.kinds), Forecast()
    trials = [[_try(scenario, forecast, kind, p) for p in _own_powers(kind)] for kind in kinds]
    talents = [_talent(kinds, own) for own in trials]

    others = list(zip(kinds, talents, strict=True))
    offences = [_offence(kind, own, others) for kind, own in zip(kinds, trials, strict=True)]
    usual = fmean([offence for offence in offences if offence] or [1.0])
    armed = [talent for talent in talents if any(talent.harm)]
    for kind, talent, offence in zip(kinds, talents, offences, strict=True):
        number = kind.number
        talent.stride = _farthest(scenario, kind, kind.moves, terms.STEPS)
        frailty = fmean([each.harm[number] for each in armed] or [1.0]) / int(kind.health)
        support = sum(_support(power, statuses) for power in _own_powers(kind))
        punch = offence + usual * (min(support, 1.5) + 0.05)
        talent.worth = (
            math.sqrt(punch / max(frailty, 0.05)) * (1 + _mobility(scenario, kind)) ** 0.2
        )
    average = fmean(talent.worth for talent in talents)
    for talent in talents:
        talent.worth /= average
    for one in others:
        one[1].edge = vec[float]([_edge(one, other) for other in others])
    return talents


def _edge(one: tuple[Kind, Talent], other: tuple[Kind, Talent]) -> float:
    """What one kind gains by meeting another. The one that threatens from farther strikes first."""
    lead = one[1].stride + one[1].reach - other[1].stride - other[1].reach
    first = 0.5 if lead == 0 else 0.8 if lead > 0 else 0.2
    return 2 * (first * _exchange(one, other) - (1 - first) * _exchange(other, one))


def _exchange(attacker: tuple[Kind, Talent], target: tuple[Kind, Talent]) -> float:
    (kind, talent), (other, theirs) = attacker, target
    dealt = talent.harm[other.number] / int(other.health) * theirs.worth
    return dealt - talent.cost[other.number] / int(kind.health) * talent.worth


def _own_powers(kind: Kind) -> list[Power]:
    powers = [*kind.attacks, *kind.actions, *kind.reactions]
    return [power for power in powers if has(power.kinds, kind.number)]


def _alone(scenario: Scenario, kind: Kind) -> tuple[Battle, int]:
    """It stands as near to the middle as it can."""
    geometry, battle = scenario.geometry, empty_battle(scenario)
    x, y = fmean(geometry.x), fmean(geometry.y)
    cell = min(
        range(geometry.cells),
        key=lambda at: (kind.ground[at] != 1, math.hypot(geometry.x[at] - x, geometry.y[at] - y)),
    )
    battle.enlist(0, kind, cell)
    return battle, cell


def _mobility(scenario: Scenario, kind: Kind) -> int:
    """How many cells it can go to. One that can turn is given those of each facing."""
    finder = Finder(scenario.geometry.cells)
    finder.moves(*_alone(scenario, kind))
    return int(finder.count) * (2 if any(reach.by_facing for reach in kind.moves) else 1)


def _try(scenario: Scenario, forecast: Forecast, kind: Kind, power: Power) -> Trial:
    (battle, cell), finder = _alone(scenario, kind), Finder(scenario.geometry.cells)
    if len(power.range) > 0:
        finder.ranges(battle, power.range, power.number, cell, cell, False)
    elif power.is_attack:
        finder.moves(battle, cell)
    cells = [at for at in finder.cells[: finder.count] if at != cell]
    trial = Trial(power, len(cells), _reach(scenario, kind, power), [], [])
    sort = power.condition.target
    for other in scenario.kinds:
        harm = cost = 0.0
        if (
            cells
            and power.sides & terms.ENEMIES
            and (sort is None or has(sort.kinds, other.number))
        ):
            target = cells[len(cells) // 2]
            battle.enlist(1, other, target)
            fight = (
                power if power.is_attack or power.fight == NONE else scenario.powers[power.fight]
            )
            if fight.is_attack:
                forecast.weigh(battle, fight, cell, cell, target)
                harm, cost = forecast.dealt, forecast.taken
            if not power.is_attack:
                harm += mean_of(Blow(battle, power, cell, cell, target), terms.DAMAGE)
            battle.remove(target)
        trial.harm.append(min(harm, int(other.health)))
        trial.cost.append(cost)
    return trial


def _reach(scenario: Scenario, kind: Kind, power: Power) -> int:
    """At least as far as it can ever be aimed."""
    if len(power.range) == 0:
        return _farthest(scenario, kind, kind.moves, terms.STEPS)
    return min(
        FAR,
        _farthest(scenario, kind, power.range, terms.RANGE)
        + _farthest(scenario, kind, power.area, terms.NUMBERS),
    )


def _farthest(scenario: Scenario, kind: Kind, reaches: vec[Reach], number: int) -> int:
    """`number` is the one by which modifiers could lengthen them."""
    if has(scenario.changed, number):
        return FAR
    longest = 0
    for reach in reaches:
        most = reach.most[kind.number + 1]
        shifts = {s for s, n in zip(reach.shifts, reach.lengths, strict=True) if n == 1}
        step = max((scenario.geometry.length(*offset_of(shift)) for shift in shifts), default=0)
        longest = max(longest, step * most + 2 * bool(reach.bend_count))
    return min(FAR, longest)


def _is_ordered(power: Power) -> bool:
    return power.is_attack or has(power.when, terms.ACTION) or power.free


def _talent(kinds: list[Kind], trials: list[Trial]) -> Talent:
    talent = Talent()
    weapons = [each for each in trials if _is_ordered(each.power) and any(each.harm)]
    best = [
        max(weapons, key=lambda each: each.harm[other] - each.cost[other], default=None)
        for other in range(len(kinds))
    ]
    talent.harm = vec[float]([each.harm[n] if each else 0.0 for n, each in enumerate(best)])
    talent.cost = vec[float]([each.cost[n] if each else 0.0 for n, each in enumerate(best)])
    talent.harms = vec[float]([harm for each in weapons for harm in each.harm])
    talent.costs = vec[float]([cost for each in weapons for cost in each.cost])
    ranges = [reach.by_distance for each in weapons for reach in each.power.range]
    talent.shoots_far = all(ranges) and any(
        each.reach > 2 for each in weapons if len(each.power.range)
    )
    talent.weapons = vec[Power]([each.power for each in weapons])
    talent.reach = max(
        (each.reach for each in trials if each.power.is_attack or each in weapons), default=0
    )
    moving = [each.power for each in trials if has(each.power.when, terms.MOVING)]
    talent.traps = vec[Power]([power for power in moving if power.aim == terms.ALL])
    talent.hunts = any(each.power.sides & terms.ENEMIES and each.cells for each in trials)
    return talent


def _offence(kind: Kind, trials: list[Trial], others: list[tuple[Kind, Talent]]) -> float:
    """The share of an enemy that it takes in a turn, less what that costs it."""
    shares = []
    for other, talent in others:
        best = 0.0
        for trial in trials:
            share = trial.harm[other.number] / int(other.health)
            share = max(0.3 * share, share - trial.cost[other.number] / int(kind.health))
            best = max(best, share * _handiness(trial) * (1.3 if trial.reach > talent.reach else 1))
        shares.append(best)
    return fmean(shares)


def _handiness(trial: Trial) -> float:
    """More for a power that covers many cells or strikes many, and less for one that must wait."""
    power = trial.power
    many = 1.5 if len(power.area) or power.aim == terms.ALL else 1.0
    seldom = math.sqrt(1 + power.wait + 2 * bool(power.uses)) * (1 if _is_ordered(power) else 2.5)
    return math.sqrt(min(trial.cells, 40) / 4) * many / seldom


def _support(power: Power, statuses: list[float]) -> float:
    """What a power does beside harm, as a share of the usual attack."""
    given = sum(abs(worth) for status, worth in enumerate(statuses) if has(power.gives, status))
    helps = power.amounts[terms.HEAL].given or power.summon != NONE or power.convert
    earns = power.amounts[terms.POINTS].given or power.amounts[terms.SCORE].given
    return (given + 0.6 * helps + 0.6 * earns) * (0.4 if power.aim == terms.SELF else 1.0)
