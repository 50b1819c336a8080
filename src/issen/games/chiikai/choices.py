# mypyc: compiled
"""What a side may play, and why it may not play the rest."""

from mypy_extensions import i64

from issen.core.errors import nearest, quoted
from issen.core.fast.moves import Moves
from issen.games.chiikai.setup import DOUBLE, HEAL, HEAVY, NONE, PLAIN, POTION, POWER, SPECIAL, Move
from issen.games.chiikai.side import Side


def add_attacks(side: Side, out: Moves) -> None:
    moves = side.figurine.moves
    for slot in range(i64(len(moves))):
        if side.may_attack_with(slot):
            out.add(moves[slot].code)


def add_preparations(side: Side, out: Moves) -> None:
    team = side.team
    if side.point > 0:
        out.add(DOUBLE)
        if side.has_potion() and side.wounds() > 0:
            out.add(POTION)
        for index in range(side.size()):
            if side.on_bench(index):
                out.add(team.figurines[index].swap_code)
        for move in side.figurine.moves:
            if move.kind == POWER and side.is_ready(move):
                out.add(move.code)
    if side.may_play_cards():
        for slot in range(i64(len(team.cards))):
            if side.holds(slot):
                out.add(team.cards[slot].code)


def add_replacements(side: Side, out: Moves) -> None:
    for index in range(side.size()):
        if side.on_bench(index):
            out.add(side.team.figurines[index].send_code)


def refusal(side: Side, words: list[str], sending: bool) -> str:
    """Why the side that is to move may not play these words. Empty if it may."""
    verb = words[0]
    named = verb in ("attack", "power", "swap", "send", "card") and len(words) == 2
    if not named and words != ["double"] and words != ["potion"]:
        return "a move is 'double', 'potion', or attack, power, card, swap or send with an id"
    if sending != (verb == "send"):
        if sending:
            return f"{side.figurine.name} is out: send in another figurine first"
        return "a figurine is sent in only after a knock-out: swap it in instead"
    if verb == "card":
        return _card_refusal(side, words[1])
    reason = ""
    if verb == "potion":
        reason = _potion_refusal(side)
    elif verb in ("swap", "send"):
        reason = _bench_refusal(side, words[1])
    elif named:
        reason = _move_refusal(side, verb, words[1])
    if reason or verb in ("attack", "send") or side.point > 0:
        return reason
    return "it needs an action point"


def _potion_refusal(side: Side) -> str:
    if not side.has_potion():
        return f"{side.figurine.name} has no potion left"
    return "" if side.wounds() > 0 else f"{side.figurine.name} is at full health"


def _bench_refusal(side: Side, id: str) -> str:
    ids = [figurine.id for figurine in side.team.figurines]
    if id not in ids:
        return f"{quoted(id)} is not in your team: {nearest(id, ids)}"
    index: i64 = ids.index(id)
    name = side.team.figurines[index].name
    if side.health_of(index) == 0:
        return f"{name} is out"
    return f"{name} is on the field already" if index == side.field else ""


def _move_refusal(side: Side, verb: str, id: str) -> str:
    figurine = side.figurine
    ids = [move.id for move in figurine.moves]
    if id not in ids:
        return f"{figurine.name} has no move {quoted(id)}: {nearest(id, ids)}"
    slot: i64 = ids.index(id)
    move = figurine.moves[slot]
    if (move.kind == POWER) != (verb == "power"):
        return f"that move is played as '{'power' if move.kind == POWER else 'attack'} {id}'"
    if verb == "attack" and side.winding != NONE:
        return "" if slot == side.winding else "the attack that is wound up must land first"
    return "" if side.is_ready(move) else _rest_refusal(side, move)


def _rest_refusal(side: Side, move: Move) -> str:
    if move.kind == SPECIAL:
        return "a special is used only once a fight"
    wait = side.wait(move)
    return "it rests until next round" if wait == 1 else f"it rests for {wait} rounds yet"


def _card_refusal(side: Side, id: str) -> str:
    ids = [card.id for card in side.team.cards]
    if id not in ids:
        return f"you have no card {quoted(id)}" + (f": {nearest(id, ids)}" if ids else "")
    if not side.holds(ids.index(id)):
        return "each card is played only once a fight"
    if side.card_left > 0:
        earlier = side.team.cards[side.card]
        if earlier.effect == HEAL:
            return "only one card may be played in a round"
        return f"{earlier.name} is still in effect"
    if side.may_play_cards():
        return ""
    below = side.team.rules.free_card_below
    return "it needs an action point" + (f", or health below {below}" if below > 1 else "")


def tags(side: Side, code: i64, text: str) -> list[str]:
    verb, _, id = text.partition(" ")
    if verb != "attack":
        return [f"preparation:{verb}"] + ([f"card:{id}"] if verb == "card" else [])
    if side.winding != NONE:
        return []
    move = side.figurine.moves[side.figurine.slot_of(code)]
    return ["attack:" + {PLAIN: "plain", HEAVY: "two-emote"}.get(move.kind, move.word)]
