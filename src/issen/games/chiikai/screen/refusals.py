"""Why a move is not allowed, in a player's words."""

from issen.core.errors import nearest, quoted
from issen.games.chiikai.rules.side import Side
from issen.games.chiikai.rules.teams import HEAL, NONE, POWER, SPECIAL


def why_not(side: Side, move: str, sending: bool) -> str:
    """Empty if the side may play it, given that it is to move."""
    verb, _, id = move.partition(" ")
    if sending != (verb == "send"):
        if sending:
            return f"{side.figurine.name} is out: send in another figurine first"
        return "a figurine is sent in only after a knock-out: swap it in instead"
    if verb == "card":
        return _why_not_card(side, id)
    reason = ""
    if verb == "potion":
        reason = _why_not_potion(side)
    elif verb in ("swap", "send"):
        reason = _why_not_figurine(side, id)
    elif verb in ("attack", "power"):
        reason = _why_not_move(side, verb, id)
    elif verb != "double":
        return "the dice are not yours to choose"
    if reason or verb in ("attack", "send") or side.point > 0:
        return reason
    return "it needs an action point"


def _why_not_potion(side: Side) -> str:
    if not side.has_potion():
        return f"{side.figurine.name} has no potion left"
    return "" if side.wounds() > 0 else f"{side.figurine.name} is at full health"


def _why_not_figurine(side: Side, id: str) -> str:
    ids = [figurine.id for figurine in side.team.figurines]
    if id not in ids:
        return f"{quoted(id)} is not in your team: {nearest(id, ids)}"
    index = ids.index(id)
    name = side.team.figurines[index].name
    if side.health_of(index) == 0:
        return f"{name} is out"
    return f"{name} is on the field already" if index == side.field else ""


def _why_not_move(side: Side, verb: str, id: str) -> str:
    ids = [move.id for move in side.figurine.moves]
    if id not in ids:
        return f"{side.figurine.name} has no move {quoted(id)}: {nearest(id, ids)}"
    move = side.figurine.moves[ids.index(id)]
    if (move.kind == POWER) != (verb == "power"):
        return f"that move is played as '{'power' if move.kind == POWER else 'attack'} {id}'"
    if verb == "attack" and side.winding != NONE:
        return "" if id == ids[side.winding] else "the attack that is wound up must land first"
    if side.is_ready(move):
        return ""
    if move.kind == SPECIAL:
        return "a special is used only once a fight"
    wait = side.wait(move)
    return "it rests until next round" if wait == 1 else f"it rests for {wait} rounds yet"


def _why_not_card(side: Side, id: str) -> str:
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
