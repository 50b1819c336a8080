# mypyc: compiled
"""The exact chances of the contested rolls, for the solver's leaps, the bots and the screen."""

from mypy_extensions import i64

from issen.games.chiikai.rules.side import Side
from issen.games.chiikai.rules.teams import HASTE, WARD, HouseRules


def _chance_to_lead(faces: i64, least: i64) -> float:
    """That one die, less another, comes to at least `least`."""
    # The pairs of faces on one side of a diagonal form a triangle.
    rows = faces - least if least > 0 else faces + least - 1
    triangle = float(rows * (rows + 1)) / float(2 * faces * faces) if rows > 0 else 0.0
    return triangle if least > 0 else 1.0 - triangle


def chance_to_attack(side: Side, foe: Side) -> float:
    """In a round that is about to begin."""
    if side.stunned > 0 or foe.stunned > 0:
        return 0.0 if side.stunned > 0 else 1.0
    behind = foe.bonus(HASTE) - side.bonus(HASTE)
    higher, not_lower = _chance_to_lead(20, behind + 1), _chance_to_lead(20, behind)
    if side.figurine.rarity == foe.figurine.rarity:
        return (higher + not_lower) / 2.0
    return not_lower if side.figurine.rarity > foe.figurine.rarity else higher


def chance_of_point(rules: HouseRules) -> float:
    return float(11 - rules.point_roll) / 10.0


def chance_to_stun(target: Side) -> float:
    return 1.0 - _chance_to_lead(10, target.team.rules.resist_margin - target.bonus(WARD))
