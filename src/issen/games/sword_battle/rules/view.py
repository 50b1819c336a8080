# mypyc: compiled
"""What anyone may see of a battle: all of it."""

from typing import Any

from issen.games.sword_battle.rules.army import counted
from issen.games.sword_battle.rules.battle import CHOOSING, STEP_NAMES, Battle
from issen.games.sword_battle.rules.stances import STANCE_NAMES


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
