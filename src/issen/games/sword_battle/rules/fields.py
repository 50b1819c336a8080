# mypyc: compiled
"""A battle's fields, for any game that holds one."""

from typing import Final

from mypy_extensions import i64

from issen.core.fields.fields import Fields
from issen.core.fields.position import require
from issen.games.sword_battle.rules.army import EMPTY, MOST_UNITS, count_of, headcount, joined
from issen.games.sword_battle.rules.battle import (
    CALLING,
    CHOOSING,
    CUNNING,
    DECIDED,
    HITTING,
    LOSING,
    SWERVING,
    WOUNDING,
    Battle,
)
from issen.games.sword_battle.rules.force import Force
from issen.games.sword_battle.rules.stances import ATTACKER, BARRAGE, DEFENDER, RANGED, caller

# More dice than any options give a side in a round.
MOST_DICE: Final[i64] = 900


def army_fields(fields: Fields, army: i64, kinds: i64, most: i64) -> i64:
    listed = EMPTY
    for kind in range(kinds):
        for _ in range(fields.number("count of units", count_of(army, kind), 0, most)):
            require(headcount(listed) < most, "an army is too large")
            listed = joined(listed, kind)
    return listed


def battle_fields(fields: Fields, battle: Battle) -> None:
    step = battle.step = fields.choice("step of the battle", battle.step, CHOOSING, DECIDED)
    battle.side = fields.choice("side", battle.side, ATTACKER, DEFENDER)
    battle.stance = fields.choice("stance", battle.stance, 0, BARRAGE)
    battle.round = fields.number("round", battle.round, 0, 2)
    most: i64 = MOST_DICE if battle.rolling() else 0
    battle.left = fields.number("dice to roll", battle.left, i64(battle.rolling()), most)
    battle.got = fields.number("successes", battle.got, 0, most)
    most = MOST_DICE if step == CUNNING else 0
    battle.to_beat = fields.number("successes to beat", battle.to_beat, 0, most)
    for force in [battle.attacker, battle.defender]:
        force.army = army_fields(fields, force.army, battle.combat.kinds, MOST_UNITS)
        force.hits = fields.number("hits", force.hits, 0, 4 * MOST_DICE if battle.round else 0)
        force.due = fields.number("casualties", force.due, 0, headcount(force.army))


def resume_battle(battle: Battle, opening: Battle) -> None:
    """Gives loaded forces the leaders and the ground that they had when the battle opened."""
    step, side = battle.step, battle.side
    battle.attacker = _resumed(battle.attacker, opening.attacker)
    battle.defender = _resumed(battle.defender, opening.defender)
    if step < LOSING or step in (CUNNING, SWERVING):
        require(battle.round == 0 and battle.stance <= RANGED, "the stance is not settled yet")
    else:
        require(battle.round == 1 or (battle.round == 2 and step != CALLING), "the wrong round")
    for each in range(DEFENDER + 1):
        force = battle.force(each)
        require(force.army != EMPTY or step in (LOSING, DECIDED), "an empty army fights")
        struck = step == LOSING or (step in (HITTING, WOUNDING) and each == side == DEFENDER)
        require(force.due == 0 or struck, "casualties out of turn")
    if step == LOSING:
        in_order = battle.force(side).due > 0 and (side == ATTACKER or battle.attacker.due == 0)
        require(in_order, "the wrong side removes a unit")
    elif step not in (CUNNING, HITTING, WOUNDING):
        require(side == _side_for(battle), "the wrong side acts in the battle")


def _resumed(loaded: Force, mustered: Force) -> Force:
    for kind in range(loaded.combat.kinds):
        grown = count_of(loaded.army, kind) > count_of(mustered.army, kind)
        require(not grown, "a unit that was never in the army")
    force = mustered.copy()
    force.army, force.hits, force.due = loaded.army, loaded.hits, loaded.due
    return force


def _side_for(battle: Battle) -> i64:
    if battle.step == DECIDED:
        return battle.victor()
    if battle.step == CALLING:
        return caller(battle.stance)
    return ATTACKER if battle.step == CHOOSING else DEFENDER
