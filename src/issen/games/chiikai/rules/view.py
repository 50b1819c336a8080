# mypyc: compiled
"""What anyone may see of a side: all of it."""

from typing import Any

from mypy_extensions import i64

from issen.core.fast.sets import has
from issen.games.chiikai.rules.side import Side
from issen.games.chiikai.rules.teams import EFFECTS, HEAL, NONE


def facts(side: Side) -> dict[str, Any]:
    team, moves = side.team, side.figurine.moves
    effects: list[dict[str, Any]] = []
    if side.power != NONE:
        power = moves[side.power]
        effects.append(_effect("power", power.id, power.effect, power.amount, side.power_left))
    if side.card != NONE and team.cards[side.card].effect != HEAL:
        card = team.cards[side.card]
        effects.append(_effect("card", card.id, card.effect, card.amount, side.card_left))
    return {
        "field": side.figurine.id,
        "team": [_figurine_facts(side, index) for index in range(side.size())],
        "point": side.point,
        "stunned": side.stunned,
        "winding": None if side.winding == NONE else moves[side.winding].id,
        "effects": effects,
        "spare_potions": side.spares,
        "cards": [team.cards[slot].id for slot in range(len(team.cards)) if side.holds(slot)],
        "cards_wait": side.card_left,
    }


def _effect(source: str, id: str, effect: i64, amount: i64, left: i64) -> dict[str, Any]:
    return {"source": source, "id": id, "effect": EFFECTS[effect], "amount": amount, "rounds": left}


def _figurine_facts(side: Side, index: i64) -> dict[str, Any]:
    figurine = side.team.figurines[index]
    moves = list(figurine.moves)
    return {
        "id": figurine.id,
        "health": side.health_of(index),
        "full_health": figurine.full_health,
        "potion": side.has_own_potion(index),
        "resting": {move.id: side.wait(move) for move in moves if side.wait(move) > 0},
        "spent": [move.id for move in moves if has(side.spent, move.number)],
    }
