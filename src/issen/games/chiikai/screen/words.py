"""Moves, cards and effects in a player's words."""

from issen.core.errors import counted
from issen.games.chiikai.options import Card, Figurine, Move

TAG_NAMES = {
    "attack:plain": "the plain attack",
    "attack:two-emote": "the two-emote attack",
    "attack:stun": "stunning",
    "attack:blind": "blinding",
    "attack:special": "the special attack",
    "preparation:card": "playing a card",
    "preparation:double": "doubling",
    "preparation:potion": "the potion",
    "preparation:power": "using a power",
    "preparation:swap": "swapping figurines",
}
_EFFECTS = {"might": "damage", "haste": "to the d20", "ward": "against stuns"}
_STOCK_EMOTES = {
    "attack": "{name} strikes at {foe}.",
    "stun": "{name} tries to knock {foe} senseless.",
    "blind": "{name} tries to dazzle {foe}.",
    "special": "{name} gives it everything.",
    "power": "{name} gathers its strength.",
    "wind-up": "{name} draws back for a great blow.",
    "stunned": "{name} reels, and sees stars.",
    "resisted": "{name} shakes it off.",
}


def mat_id(figurine: str) -> str:
    return f"mat-{figurine}"


def bonus(effect: str, amount: int) -> str:
    return f"+{amount} {_EFFECTS[effect]}"


def card_summary(card: Card) -> str:
    if card.effect == "heal":
        return f"Heals {card.amount}"
    return f"{bonus(card.effect, card.amount)} for {counted(card.rounds, 'round')}"


def move_summary(move: Move) -> str:
    if move.effect and move.amount:
        return f"{bonus(move.effect, move.amount)} for {counted(move.rounds, 'round')}"
    damage = f"{move.damage} damage"
    if move.kind == "attack":
        return damage if move.emotes == 1 else f"{damage}, after a wind-up"
    if move.kind == "special":
        return f"{damage}, once a fight"
    return f"{damage}, may {move.kind} for {counted(move.rounds, 'round')}"


def figurine_summary(figurine: Figurine) -> list[str]:
    moves = [f"{move.title}: {move_summary(move)}" for move in figurine.moves]
    return [f"{figurine.health} health", *moves]


def emote(line: str, occasion: str, name: str, foe: str) -> str:
    """A designer's line, or a stock one. It is a stranger's text, so `format` is not used."""
    parts = (line or _STOCK_EMOTES[occasion]).split("{name}")
    return name.join(part.replace("{foe}", foe) for part in parts)
