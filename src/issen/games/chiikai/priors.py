# mypyc: compiled
"""Which moves look good. Each is given a rough worth, in points of damage."""

from typing import Final

from mypy_extensions import i64

from issen.core.fast.moves import NO_MOVE, Moves
from issen.games.chiikai.dice import chance_to_stun
from issen.games.chiikai.setup import (
    DOUBLE,
    HASTE,
    HEAL,
    HEAVY,
    MIGHT,
    NONE,
    PLAIN,
    POTION,
    POWER,
    SPECIAL,
    STUN,
    Move,
)
from issen.games.chiikai.side import Side

# A point of haste wins the d20 about one round in 22 more often, and each such round swings two.
_HASTE_SWING: Final = 0.09
_WARD_WORTH: Final = 0.02


def effect_worth(side: Side, effect: i64, amount: i64, later_rounds: i64) -> float:
    """What a lasting effect is worth in the rounds after this one."""
    span = float(amount * later_rounds)
    if effect == MIGHT:
        return span / 2.0
    if effect == HASTE:
        return span * _HASTE_SWING * side.figurine.punch
    return 0.0 if effect == HEAL else span * _WARD_WORTH


def stun_worth(side: Side, foe: Side, rounds: i64) -> float:
    """Each new round of stun takes half an attack from the target, and gives half of one."""
    gained = rounds - (foe.stunned - 1 if foe.stunned > 0 else 0)
    worth = float(gained) * (side.figurine.punch + foe.figurine.punch) / 2.0 if gained > 0 else 0.0
    if foe.winding != NONE:
        worth += float(foe.figurine.moves[foe.winding].damage) / 2.0
    return worth * chance_to_stun(foe)


def _attack_worth(side: Side, foe: Side, move: Move, doubled: bool) -> float:
    damage, health = side.damage(move, doubled), foe.health()
    if move.kind == HEAVY and side.winding == NONE:
        damage = side.damage(move, False)
        return 0.1 if doubled else 0.45 * float(damage if damage < health else health)
    if damage >= health:
        return float(health) + side.figurine.punch * (0.5 if move.kind == SPECIAL else 1.0)
    if move.kind == STUN:
        return float(damage) + stun_worth(side, foe, move.rounds)
    if move.kind == SPECIAL and not doubled and side.health() > 6:
        # It can wait for a double, while its owner is in no danger.
        return (float(damage) + side.figurine.punch) / 2.0
    return float(damage)


def _weight(side: Side, worth: float) -> float:
    ratio = (worth if worth > 0.1 else 0.1) / side.figurine.punch
    return ratio * ratio * ratio + 0.02


def offer_actions(side: Side, foe: Side, doubled: bool, out: Moves) -> None:
    moves = side.figurine.moves
    best, hardest = 0.0, i64(0)
    for slot in range(i64(len(moves))):
        if side.may_attack_with(slot):
            move = moves[slot]
            worth = _attack_worth(side, foe, move, doubled)
            if move.kind != HEAVY or side.winding != NONE:
                damage = side.damage(move, doubled)
                if damage >= foe.health() and foe.is_alone():
                    out.clear()
                    out.add(move.code)
                    return
                hardest = damage if damage > hardest else hardest
            out.offer(move.code, _weight(side, worth))
            best = worth if worth > best else best
    # A preparation leaves the attack still to be made, so it is worth that much more.
    if side.point > 0:
        _offer_point(side, foe, best, hardest, out)
    if side.may_play_cards():
        _offer_cards(side, best, out)


def _offer_point(side: Side, foe: Side, attack: float, hardest: i64, out: Moves) -> None:
    rules = side.team.rules
    if hardest < foe.health():
        doubled = hardest * rules.double_factor
        gain = float(doubled - hardest) if doubled < foe.health() else float(foe.health())
        out.offer(DOUBLE, _weight(side, attack + gain))
    if side.has_potion() and side.wounds() > 0:
        out.offer(POTION, _weight(side, attack + float(side.healing(rules.potion_heals))))
    for move in side.figurine.moves:
        if move.kind == POWER and side.is_ready(move):
            gain = effect_worth(side, move.effect, move.amount, move.rounds - 1)
            gain += float(move.amount) if move.effect == MIGHT else 0.0
            out.offer(move.code, _weight(side, attack + gain))
    for index in range(side.size()):
        if side.on_bench(index):
            out.offer(side.team.figurines[index].swap_code, _weight(side, attack / 2.0))


def _offer_cards(side: Side, attack: float, out: Moves) -> None:
    for slot in range(i64(len(side.team.cards))):
        card = side.team.cards[slot]
        if side.holds(slot) and (card.effect != HEAL or side.wounds() > 0):
            gain = effect_worth(side, card.effect, card.amount, card.rounds - 1)
            if card.effect == HEAL:
                gain = float(side.healing(card.amount))
            elif card.effect == MIGHT:
                gain += float(card.amount)
            if side.cards_are_free():
                gain += attack
            out.offer(card.code, _weight(side, attack + gain))


def offer_replacements(side: Side, out: Moves) -> None:
    for index in range(side.size()):
        if side.on_bench(index):
            out.offer(side.team.figurines[index].send_code, float(side.health_of(index)))


def safest_attack(side: Side) -> i64:
    """The wound-up attack, or else the hardest plain one, which gives nothing away."""
    moves = side.figurine.moves
    if side.winding != NONE:
        return moves[side.winding].code
    code, hardest = NO_MOVE, i64(0)
    for move in moves:
        if move.kind == PLAIN and side.is_ready(move) and move.damage > hardest:
            code, hardest = move.code, move.damage
    return code
