"""Armies that have a designer's own units."""

from collections import Counter

from issen.games.sword_battle.options import BUNDLED_UNITS, BattleOptions
from issen.games.sword_battle.rules.army import MOST_UNITS


def showcase_armies(options: BattleOptions) -> list[dict[str, int]]:
    """Both get one of each new unit that neither has, in place of their commonest if full."""
    armies = [Counter(leader.army) for leader in (options.attacker, options.defender)]
    new = [key for key in options.units if key not in BUNDLED_UNITS]
    for key in [key for key in new if not any(army[key] for army in armies)]:
        for army in armies:
            [(commonest, count)] = army.most_common(1)
            if army.total() == MOST_UNITS and count > 1:
                army[commonest] -= 1
            if army.total() < MOST_UNITS:
                army[key] = 1
    return [dict(army) for army in armies]
