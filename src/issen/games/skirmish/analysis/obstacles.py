"""Why an order is not allowed, as data for the screen to put into words."""

from dataclasses import dataclass
from enum import Enum, auto

from issen.core.fast.codes import first_of, second_of, third_of, verb_of
from issen.core.fast.grid import NOWHERE
from issen.games.skirmish.rules import hindrances, moves, terms
from issen.games.skirmish.rules.battle import PLACING, Battle
from issen.games.skirmish.rules.conditions import ban_on, is_among
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import NONE, Power
from issen.games.skirmish.rules.muster import Muster
from issen.games.skirmish.rules.targets import find_range, suits
from issen.games.skirmish.rules.units import facing_of, side_of


class Cause(Enum):
    # In the order of `rules.hindrances`: what keeps a unit from the order, wherever it is aimed.
    WAITING = auto()
    IS_FINISHED = auto()
    NO_UNITS_LEFT = auto()
    NO_ACTIONS_LEFT = auto()
    NO_ORDERS_LEFT = auto()
    IS_HALTED = auto()
    NO_MOVES_LEFT = auto()
    NO_STEPS_LEFT = auto()
    HAS_ACTED = auto()
    FIGHTING_HAS_BEGUN = auto()
    HAS_MOVED = auto()
    NO_ACTS_LEFT = auto()
    LACKS_IT = auto()
    NOT_READY = auto()
    """The power must wait, or has no use left."""
    TOO_DEAR = auto()
    UNFIT = auto()
    """The unit is not as the power's `unit` asks."""
    NO_ROOM = auto()
    """The side has the most of that unit that it may."""
    CANNOT_TURN = auto()
    HAS_TURNED = auto()
    NO_PASSING = auto()
    FORBIDDEN = auto()

    STILL_PLACING = auto()
    PLACING_IS_OVER = auto()
    NO_DIE_IS_WANTED = auto()
    NOT_YOURS = auto()
    """The cell holds no unit of the side."""
    MUST_GO_ON = auto()
    TOO_MANY_ORDERS = auto()
    OCCUPIED = auto()
    CLOSED = auto()
    """The unit cannot stand on that terrain."""
    OUT_OF_REACH = auto()
    NO_TARGET = auto()
    WRONG_SIDE = auto()
    UNFIT_TARGET = auto()
    NAME_THE_ATTACK = auto()
    ONLY_ONE_ATTACK = auto()
    """The order names an attack where no other reaches."""
    NEEDS_A_TARGET = auto()
    TAKES_NO_TARGET = auto()
    FACES_THAT_WAY = auto()
    NO_SUCH_FACING = auto()
    NOT_ON_OFFER = auto()
    OUTSIDE_THE_ZONE = auto()
    QUOTA_IS_FULL = auto()
    QUOTA_IS_UNMET = auto()
    DEAD_END = auto()
    """The army could no longer be completed."""


@dataclass(frozen=True)
class Obstacle:
    cause: Cause
    power: int = NONE
    """The attack or ability that it concerns."""
    rule: int = NONE
    """For `FORBIDDEN`, the modifier, or after those the status. For a quota, its place in
    `quotas_of`."""


def obstacle(battle: Battle, seat: int, code: int) -> Obstacle:
    """For a well-formed order that is not legal, of a seat that may move."""
    verb, cell = verb_of(code), first_of(code)
    if verb >= moves.FIRST_DIE:
        return Obstacle(Cause.NO_DIE_IS_WANTED)
    if battle.stage == PLACING:
        return _to_placing(battle, seat, code)
    if verb == moves.PLACE:
        return Obstacle(Cause.PLACING_IS_OVER)
    if verb == moves.END:
        return _hindered(hindrances.to_end(battle)) or Obstacle(Cause.MUST_GO_ON)
    if battle.orders >= battle.scenario.most_orders:
        return Obstacle(Cause.TOO_MANY_ORDERS)
    if verb == moves.SPAWN:
        return _to_raising(battle, first_of(code), second_of(code))
    if battle.units[cell] == 0 or side_of(battle.units[cell]) != seat:
        return Obstacle(Cause.NOT_YOURS)
    if found := _hindered(hindrances.to_be_used(battle, battle.units[cell])):
        return found
    if verb == moves.MOVE:
        return _hindered(hindrances.to_move(battle, cell)) or _to_going(
            battle, cell, second_of(code)
        )
    if verb == moves.FACE:
        same = second_of(code) == facing_of(battle.units[cell])
        cause = Cause.FACES_THAT_WAY if same else Cause.NO_SUCH_FACING
        return _hindered(hindrances.to_face(battle, cell)) or Obstacle(cause)
    return (
        _to_using(battle, code)
        if verb in (moves.USE, moves.USE_ON)
        else _to_attacking(battle, code)
    )


def _hindered(hindrance: int, power: int = NONE) -> Obstacle | None:
    if hindrance >= hindrances.FORBIDDEN:
        return Obstacle(Cause.FORBIDDEN, power, hindrance - hindrances.FORBIDDEN)
    return None if hindrance == hindrances.FREE else Obstacle(Cause(hindrance), power)


def _to_placing(battle: Battle, seat: int, code: int) -> Obstacle:
    muster, cell = Muster(battle, seat), second_of(code)
    if code == moves.END:
        return Obstacle(Cause.QUOTA_IS_UNMET, rule=muster.unmet())
    if verb_of(code) != moves.PLACE:
        return Obstacle(Cause.STILL_PLACING)
    kinds, kind = list(muster.levy.places), battle.scenario.kinds[first_of(code)]
    if kind not in kinds:
        return Obstacle(Cause.NOT_ON_OFFER)
    choice = kinds.index(kind)
    if not muster.levy.placing_cells[choice].holds(cell):
        return Obstacle(Cause.OUTSIDE_THE_ZONE if kind.may_stand(cell) else Cause.CLOSED)
    if battle.units[cell] != 0:
        return Obstacle(Cause.OCCUPIED)
    if (quota := muster.exceeded_by(choice)) >= 0:
        return Obstacle(Cause.QUOTA_IS_FULL, rule=quota)
    return Obstacle(Cause.TOO_DEAR if kind.price > muster.budget else Cause.DEAD_END)


def _to_raising(battle: Battle, number: int, cell: int) -> Obstacle:
    levy, kind = battle.scenario.levies[battle.side], battle.scenario.kinds[number]
    if kind not in list(levy.raises):
        return Obstacle(Cause.NOT_ON_OFFER)
    if not levy.raising_cells.holds(cell):
        return Obstacle(Cause.OUTSIDE_THE_ZONE)
    cause = Cause.OCCUPIED if battle.units[cell] != 0 else Cause.CLOSED
    return _hindered(hindrances.to_raise(battle, kind)) or Obstacle(cause)


def _to_going(battle: Battle, cell: int, target: int) -> Obstacle:
    if battle.units[target] != 0:
        return Obstacle(Cause.OCCUPIED)
    if not battle.kind_at(cell).may_stand(target):
        return Obstacle(Cause.CLOSED)
    rule = ban_on(battle, terms.TO_ENTER, NONE, cell, target, NOWHERE)
    return Obstacle(Cause.OUT_OF_REACH if rule == NONE else Cause.FORBIDDEN, rule=rule)


def _to_using(battle: Battle, code: int) -> Obstacle:
    scenario, cell = battle.scenario, first_of(code)
    power = scenario.powers[scenario.attack_count + second_of(code)]
    if power not in list(battle.kind_at(cell).actions):
        return Obstacle(Cause.LACKS_IT, power.number)
    if found := _hindered(hindrances.to_act(battle, power, cell), power.number):
        return found
    if verb_of(code) == moves.USE:
        return Obstacle(Cause.NEEDS_A_TARGET, power.number)
    aimed = power.aim in (terms.CHOSEN, terms.EMPTY_CELL)
    found = _to_aiming(battle, power, cell, third_of(code)) if aimed else None
    return found or Obstacle(Cause.TAKES_NO_TARGET, power.number)


def _to_attacking(battle: Battle, code: int) -> Obstacle:
    """Of several attacks, it is the one that comes nearest to being allowed."""
    cell, named = first_of(code), verb_of(code) == moves.NAMED_ATTACK
    attacks = [
        each for each in battle.kind_at(cell).attacks if not named or each.number == third_of(code)
    ]
    if not attacks:
        return Obstacle(Cause.LACKS_IT, third_of(code) if named else NONE)
    found = []
    for power in attacks:
        aiming = _to_aiming(battle, power, cell, second_of(code))
        hindered = _hindered(hindrances.to_act(battle, power, cell), power.number)
        if not (first := hindered or aiming):
            return Obstacle(Cause.ONLY_ONE_ATTACK if named else Cause.NAME_THE_ATTACK, power.number)
        found.append(
            (aiming is not None, aiming is not None and aiming.cause is Cause.OUT_OF_REACH, first)
        )
    return min(found, key=lambda each: each[:2])[2]


def _to_aiming(battle: Battle, power: Power, cell: int, target: int) -> Obstacle | None:
    finder, unit = Finder(battle.scenario.geometry.cells), battle.units[target]
    find_range(battle, finder, power, cell, cell)
    deed = terms.TO_ATTACK if power.is_attack else terms.TO_USE
    if power.aim == terms.CHOSEN and unit == 0:
        cause = Cause.NO_TARGET
    elif power.aim == terms.CHOSEN and not is_among(power.sides, unit, side_of(battle.units[cell])):
        cause = Cause.WRONG_SIDE
    elif power.aim == terms.EMPTY_CELL and unit != 0:
        cause = Cause.OCCUPIED
    elif power.entering and not battle.kind_at(cell).may_stand(target):
        cause = Cause.CLOSED
    elif not finder.holds(target):
        cause = Cause.OUT_OF_REACH
    elif not suits(battle, power, cell, cell, target):
        cause = Cause.UNFIT_TARGET
    elif (rule := ban_on(battle, deed, power.number, cell, cell, target)) != NONE:
        return Obstacle(Cause.FORBIDDEN, power.number, rule)
    else:
        return None
    return Obstacle(cause, power.number)
