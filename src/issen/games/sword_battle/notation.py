# mypyc: compiled
"""A battle as numbers, facts and words, for any game that holds one."""

from typing import Any, Final

from mypy_extensions import i64, u64

from issen.core.errors import nearest, quoted
from issen.core.fast.bits import fold
from issen.core.position import Reader
from issen.games.sword_battle.army import (
    EMPTY,
    MOST_UNITS,
    counted,
    listed,
    load_army,
    save_army,
    size,
)
from issen.games.sword_battle.battle import (
    CALLING,
    CHOOSING,
    CUNNING,
    DECIDED,
    HITTING,
    LOSE,
    LOSING,
    MANOEUVRE,
    PRESS,
    REPLYING,
    STANCE,
    STAND,
    STEP_NAMES,
    STOP,
    SWERVING,
    WOUNDING,
    Battle,
)
from issen.games.sword_battle.stances import (
    ATTACKER,
    BARRAGE,
    DEFENDER,
    RANGED,
    STANCE_NAMES,
    caller,
    value_used,
)

# More dice than any options give a side in a round.
_MOST_DICE: Final[i64] = 900


def save_battle(battle: Battle, out: list[int]) -> None:
    out.extend([battle.step, battle.side, battle.stance, battle.round])
    out.extend([battle.left, battle.got, battle.to_beat])
    for force in [battle.attacker, battle.defender]:
        save_army(force.army, out)
        out.extend([force.hits, force.due])


def load_battle(battle: Battle, reader: Reader) -> None:
    """Reads into a battle whose forces have mustered as they did at its start."""
    step = battle.step = reader.number("step of the battle", CHOOSING, DECIDED)
    side = battle.side = reader.number("side", ATTACKER, DEFENDER)
    unsettled = step in (CHOOSING, REPLYING, CUNNING, SWERVING)
    battle.stance = reader.number("stance", 0, RANGED if unsettled else BARRAGE)
    last: i64 = 0 if unsettled else 1 if step == CALLING else 2
    battle.round = reader.number("round", 0 if unsettled else 1, last)
    most: i64 = _MOST_DICE if battle.rolling() else 0
    battle.left = reader.number("dice to roll", i64(battle.rolling()), most)
    battle.got = reader.number("successes", 0, most)
    battle.to_beat = reader.number("successes to beat", 0, most if step == CUNNING else 0)
    for index in range(DEFENDER + 1):
        force = battle.force(index)
        mustered = listed(force.army)
        force.army = load_army(reader, battle.combat.kinds, MOST_UNITS)
        kinds = listed(force.army)
        grown = any(kinds.count(kind) > mustered.count(kind) for kind in kinds)
        reader.require(not grown, "a unit that was never in the army")
        reader.require(force.army != EMPTY or step in (LOSING, DECIDED), "an empty army fights")
        force.hits = reader.number("hits", 0, 0 if unsettled else 4 * _MOST_DICE)
        struck = step == LOSING or (step in (HITTING, WOUNDING) and index == side == DEFENDER)
        force.due = reader.number("casualties", 0, size(force.army) if struck else 0)
    if step == LOSING:
        in_order = battle.force(side).due > 0 and (side == ATTACKER or battle.attacker.due == 0)
        reader.require(in_order, "the wrong side removes a unit")
    elif step != CUNNING and step != HITTING and step != WOUNDING:
        reader.require(side == _side_for(battle), "the wrong side acts in the battle")


def _side_for(battle: Battle) -> i64:
    if battle.step == DECIDED:
        return battle.victor()
    if battle.step == CALLING:
        return caller(battle.stance)
    return ATTACKER if battle.step == CHOOSING else DEFENDER


def fold_battle(digest: u64, battle: Battle) -> u64:
    """Adds what is still to be fought over to a hash. Only the difference in hits matters."""
    stage = ((battle.step * 2 + battle.side) * 8 + battle.stance) * 4 + battle.round
    digest = fold(digest, (stage * 16 + battle.attacker.due) * 16 + battle.defender.due)
    digest = fold(digest, (battle.left * 1024 + battle.got) * 1024 + battle.to_beat)
    digest = fold(digest, battle.lead() + 8 * _MOST_DICE)
    return fold(fold(digest, battle.attacker.army), battle.defender.army)


def battle_facts(battle: Battle) -> dict[str, Any]:
    sides: list[dict[str, Any]] = []
    for force in [battle.attacker, battle.defender]:
        sides.append(
            {
                "army": counted(force.army, battle.combat.unit_ids),
                "leadership": force.leadership,
                "cunning": force.cunning,
                "charge": force.strength(0),
                "fire": force.strength(1),
                "melee": force.strength(2),
                "hits": force.hits,
                "casualties_due": force.due,
            }
        )
    handful = {"side": battle.side, "dice_left": battle.left, "successes": battle.got}
    return {
        "step": STEP_NAMES[battle.step],
        "stance": None if battle.step == CHOOSING else STANCE_NAMES[battle.stance],
        "round": battle.round,
        "attacker": sides[0],
        "defender": sides[1],
        "roll": handful if battle.rolling() else None,
        "cunning_to_beat": battle.to_beat,
    }


def share(amount: i64, most: i64) -> float:
    """An amount as a number from 0 to 1, for an observation."""
    return 1.0 if amount >= most else float(amount) / float(most)


def observe_army(army: i64, kinds: i64, out: list[float]) -> None:
    units = listed(army)
    out.extend([share(units.count(kind), MOST_UNITS) for kind in range(kinds)])


def observe_battle(battle: Battle, out: list[float]) -> None:
    out.extend([float(battle.step == step) for step in range(DECIDED + 1)])
    out.extend([float(battle.stance == stance) for stance in range(BARRAGE + 1)])
    out.extend([float(battle.side), share(battle.round, 2)])
    out.extend([share(battle.left, 60), share(battle.got, 30), share(battle.to_beat, 12)])
    for force in [battle.attacker, battle.defender]:
        observe_army(force.army, battle.combat.kinds, out)
        out.extend([share(force.strength(value), 100) for value in range(3)])
        out.extend([share(force.hits, 60), share(force.due, MOST_UNITS)])


def battle_tags(code: i64) -> list[str]:
    if STANCE <= code < STAND:
        return [f"stance:{STANCE_NAMES[code - STANCE]}"]
    if code == MANOEUVRE:
        return ["tactic:manoeuvre"]
    return ["tactic:press"] if code == PRESS else []


def plain_choice(battle: Battle) -> i64:
    """What a timeout plays: nothing clever, and nothing that throws the battle away."""
    if battle.step == CHOOSING:
        return STANCE + widest_stance(battle)
    if battle.step == REPLYING:
        return STAND
    if battle.step == CALLING:
        return STOP if battle.victor() == battle.side else PRESS
    return LOSE + battle.force(battle.side).weakest(value_used(battle.stance, 2, battle.side))


def widest_stance(battle: Battle) -> i64:
    """The stance with the best margin in dice over both rounds, the first if several tie."""
    best: i64 = 0
    widest = -4 * _MOST_DICE
    for stance in range(RANGED + 1):
        margin = battle.dice(stance, 1, ATTACKER) - battle.dice(stance, 1, DEFENDER)
        margin += battle.dice(stance, 2, ATTACKER) - battle.dice(stance, 2, DEFENDER)
        if margin > widest:
            best, widest = stance, margin
    return best


def battle_refusal(battle: Battle, words: list[str]) -> str:
    """Why these words are no move for the side that decides now."""
    if battle.step == REPLYING:
        return "the defender must now 'stand' or 'manoeuvre'"
    if battle.step == CALLING:
        return "you must now 'press' for a second round, or 'stop'"
    if battle.step == CHOOSING:
        if len(words) != 2 or words[0] != "stance":
            return "the attacker must first choose a stance, as in 'stance assault'"
        if words[1] in ("raid", "barrage"):
            return f"a {words[1]} comes only from a manoeuvre"
        return f"there is no stance {quoted(words[1])}: {nearest(words[1], STANCE_NAMES[:3])}"
    units = list(counted(battle.force(battle.side).army, battle.combat.unit_ids))
    if len(words) != 2 or words[0] != "lose":
        return f"you must first remove a casualty, as in 'lose {units[0]}'"
    return f"your army has no {quoted(words[1])}: {nearest(words[1], units)}"
