# mypyc: compiled
"""A side written down: in a position, in a view and in an observation."""

from typing import Any

from mypy_extensions import i64

from issen.core.position import Reader
from issen.games.chiikai.setup import (
    EFFECTS,
    HEAL,
    HEAVY,
    MOST_ROUNDS,
    NONE,
    PLAIN,
    POWER,
    SPECIAL,
    Move,
)
from issen.games.chiikai.side import Side


def save(side: Side, out: list[int]) -> None:
    out.extend([side.field, side.potions, side.spares, side.played, side.point, side.stunned])
    out.extend([side.winding, side.power, side.power_left, side.card, side.card_left])
    for index in range(side.size()):
        out.append(side.health_of(index))
        for move in side.team.figurines[index].moves:
            out.append(_use_of(side, move))


def _use_of(side: Side, move: Move) -> i64:
    """For a special, whether it is spent. For any other move, its wait."""
    if move.kind == SPECIAL:
        return 0 if side.is_ready(move) else 1
    return side.wait(move)


def load(side: Side, reader: Reader) -> None:
    """Into a side that has not fought yet."""
    team = side.team
    cards: i64 = len(team.cards)
    side.take_field(reader.number("figurine on the field", 0, side.size() - 1))
    moves = side.figurine.moves
    side.potions = reader.number("potions", 0, (1 << side.size()) - 1)
    side.spares = reader.number("spare potions", 0, team.spares)
    side.played = reader.number("played cards", 0, (1 << cards) - 1)
    side.point = reader.number("action point", 0, team.rules.point_rounds + 1)
    side.stunned = reader.number("stun", 0, MOST_ROUNDS)
    side.winding = reader.number("wind-up", NONE, len(moves) - 1)
    reader.require(side.winding == NONE or moves[side.winding].kind == HEAVY, "a false wind-up")
    side.power = reader.number("power", NONE, len(moves) - 1)
    if side.power == NONE:
        reader.number("power's time", 0, 0)
    else:
        reader.require(moves[side.power].kind == POWER, "an attack is in effect as a power")
        side.power_left = reader.number("power's time", 1, moves[side.power].rounds)
    side.card = reader.number("card", NONE, cards - 1)
    if side.card == NONE:
        reader.number("card's time", 0, 0)
    else:
        reader.require(not side.holds(side.card), "a card is in effect, yet was not played")
        side.card_left = reader.number("card's time", 1, team.cards[side.card].rounds)
    for index in range(side.size()):
        side.set_health(index, reader.number("health", 0, team.figurines[index].full_health))
        _load_moves(side, index, reader)


def _load_moves(side: Side, index: i64, reader: Reader) -> None:
    resting_attacks: i64 = 0
    for move in side.team.figurines[index].moves:
        if move.kind == SPECIAL:
            side.spent |= move.bit if reader.flag("special") else 0
        else:
            wait = reader.number("rest", 0, move.rest + 1)
            side.set_wait(move, wait)
            resting_attacks += wait if move.kind == PLAIN else 0
    reader.require(resting_attacks <= 1, "too many attacks are resting")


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
        "spent": [move.id for move in moves if side.spent & move.bit != 0],
    }


def observe(side: Side, out: list[float]) -> None:
    team = side.team
    out.append(_part(side.point, team.rules.point_rounds + 1))
    out.append(_part(side.stunned, MOST_ROUNDS))
    out.append(_part(side.spares, team.spares))
    for slot in range(i64(len(team.cards))):
        out.append(float(side.holds(slot)))
        out.append(_part(side.card_left if slot == side.card else 0, team.cards[slot].rounds))
    for index in range(side.size()):
        figurine, fielded = team.figurines[index], index == side.field
        out.extend([float(fielded), float(side.has_own_potion(index))])
        out.append(_part(side.health_of(index), figurine.full_health))
        for slot in range(i64(len(figurine.moves))):
            move = figurine.moves[slot]
            out.append(_part(_use_of(side, move), move.rest + 1))
            if move.kind == POWER:
                in_effect = fielded and slot == side.power
                out.append(_part(side.power_left if in_effect else 0, move.rounds))
            elif move.kind == HEAVY:
                out.append(float(fielded and slot == side.winding))


def _part(amount: i64, whole: i64) -> float:
    return float(amount) / float(whole) if whole > 0 else 0.0
