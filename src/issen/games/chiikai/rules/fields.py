# mypyc: compiled
"""A side's fields, for positions and observations."""

from mypy_extensions import i64

from issen.core.fast.sets import has, only
from issen.core.fields.fields import Fields
from issen.core.fields.position import require
from issen.games.chiikai.rules.side import Side
from issen.games.chiikai.rules.teams import HEAVY, NONE, PLAIN, POWER, SPECIAL


def list_side(side: Side, longest_stun: i64, fields: Fields) -> None:
    team, cards = side.team, i64(len(side.team.cards))
    side.field = fields.choice("figurine on the field", side.field, 0, side.size() - 1)
    side.figurine = team.figurines[side.field]
    side.potions = fields.members("potions", side.potions, side.size())
    side.spares = fields.number("spare potions", side.spares, 0, team.spares)
    side.played = fields.members("played cards", side.played, cards)
    side.point = fields.number("action point", side.point, 0, team.rules.point_rounds + 1)
    side.stunned = fields.number("stun", side.stunned, 0, longest_stun)
    side.winding = _slot(side, "wind-up", side.winding, HEAVY, fields)
    side.power = _slot(side, "power", side.power, POWER, fields)
    rounds = 0 if side.power == NONE else side.figurine.moves[side.power].rounds
    side.power_left = fields.number("power's time", side.power_left, i64(rounds > 0), rounds)
    side.card = fields.choice("card", side.card, NONE, cards - 1)
    require(side.card == NONE or not side.holds(side.card), "a card in effect was not played")
    rounds = 0 if side.card == NONE else team.cards[side.card].rounds
    side.card_left = fields.number("card's time", side.card_left, i64(rounds > 0), rounds)
    for index in range(side.size()):
        _list_figurine(side, index, fields)


def _slot(side: Side, name: str, slot: i64, kind: i64, fields: Fields) -> i64:
    slot, moves = fields.choice(name, slot, NONE, side.team.most_moves - 1), side.figurine.moves
    require(slot == NONE or (slot < len(moves) and moves[slot].kind == kind), "a false " + name)
    return slot


def _list_figurine(side: Side, index: i64, fields: Fields) -> None:
    figurine = side.team.figurines[index]
    side.set_health(index, fields.number("health", side.health_of(index), 0, figurine.full_health))
    resting_attacks: i64 = 0
    for move in figurine.moves:
        if move.kind != SPECIAL:
            side.set_wait(move, fields.number("rest", side.wait(move), 0, move.rest + 1))
            resting_attacks += side.wait(move) if move.kind == PLAIN else 0
        elif fields.flag("special", has(side.spent, move.number)):
            side.spent |= only(move.number)
    require(resting_attacks <= 1, "too many attacks are resting")
