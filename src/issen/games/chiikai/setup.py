# mypyc: compiled
"""What never changes during a fight: the teams, the house rules and the codes of the moves."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

RARITIES: Final = ("bronze", "iron", "gold", "diamond", "emerald", "amethyst")

# Kinds of move. HEAVY is an attack with two emotes, and a blind is a STUN.
PLAIN: Final[i64] = 0
HEAVY: Final[i64] = 1
STUN: Final[i64] = 2
SPECIAL: Final[i64] = 3
POWER: Final[i64] = 4
_KINDS: Final = {"attack": 0, "stun": 2, "blind": 2, "special": 3, "power": 4}

EFFECTS: Final = ("might", "haste", "ward", "heal")
MIGHT: Final[i64] = 0
HASTE: Final[i64] = 1
WARD: Final[i64] = 2
HEAL: Final[i64] = 3

# Codes. The faces of the d20 come first, then those of the d10, and named moves last.
D20: Final[i64] = 0
D10: Final[i64] = 20
DOUBLE: Final[i64] = 30
POTION: Final[i64] = 31

# What a code's first word asks for. The first two words are codes as well.
ATTACK: Final[i64] = 32
USE_POWER: Final[i64] = 33
SWAP: Final[i64] = 34
SEND: Final[i64] = 35
CARD: Final[i64] = 36
_VERBS: Final = {
    "double": 30,
    "potion": 31,
    "attack": 32,
    "power": 33,
    "swap": 34,
    "send": 35,
    "card": 36,
}

# The steps of a round.
FIRST_D20: Final[i64] = 0
SECOND_D20: Final[i64] = 1
FIRST_TIE_DIE: Final[i64] = 2
SECOND_TIE_DIE: Final[i64] = 3
POINT_DIE: Final[i64] = 4
ACTING: Final[i64] = 5
STUN_DIE: Final[i64] = 6
RESIST_DIE: Final[i64] = 7
SENDING: Final[i64] = 8
STEPS: Final = (
    "first d20",
    "second d20",
    "first tie die",
    "second tie die",
    "point die",
    "acting",
    "stun die",
    "resist die",
    "sending",
)

NONE: Final[i64] = -1
MOST_FIGURINES: Final = 6
MOST_CARDS: Final = 5
# A whole team's moves are the bits of one word, and so is its health.
MOST_MOVES: Final = 10
MOST_ROUNDS: Final = 20


def _code(texts: list[str], text: str) -> i64:
    if text not in texts:
        texts.append(text)
    return texts.index(text)


def _bits(numbers: list[i64]) -> i64:
    return max([int(number) for number in numbers]).bit_length()


@final
class Move:
    def __init__(self, data: dict[str, Any], bit: i64, rules: "Rules", texts: list[str]) -> None:
        self.id: str = data["id"]
        self.word: str = data["kind"]
        self.kind: i64 = HEAVY if data["emotes"] == 2 else i64(_KINDS[self.word])
        self.code = _code(texts, ("power " if self.kind == POWER else "attack ") + self.id)
        self.bit = bit
        self.damage: i64 = data["damage"] or 0
        self.effect: i64 = EFFECTS.index(data["effect"]) if data["effect"] else NONE
        self.amount: i64 = data["amount"] or 0
        self.rounds: i64 = data["rounds"]
        self.rest: i64 = rules.stun_rest if self.kind == STUN else rules.move_rest


@final
class Figurine:
    def __init__(
        self, id: str, data: dict[str, Any], health: i64, moves: list[Move], texts: list[str]
    ) -> None:
        self.id = id
        self.name: str = data["name"]
        self.rarity: i64 = RARITIES.index(data["rarity"])
        self.full_health = health
        self.moves = vec[Move](moves)
        self.swap_code = _code(texts, "swap " + id)
        self.send_code = _code(texts, "send " + id)
        plain = sorted([int(move.damage) for move in moves if move.kind == PLAIN])
        # Its usual damage. The best attack is resting about one time in three.
        self.punch: float = (2 * plain[-1] + plain[-2]) / 3

    def slot_of(self, code: i64) -> i64:
        slot: i64 = 0
        while self.moves[slot].code != code:
            slot += 1
        return slot


@final
class Card:
    def __init__(self, id: str, data: dict[str, Any], texts: list[str]) -> None:
        self.id = id
        self.name: str = data["name"]
        self.code = _code(texts, "card " + id)
        self.effect: i64 = EFFECTS.index(data["effect"])
        self.amount: i64 = data["amount"]
        self.rounds: i64 = data["rounds"]


@final
class Rules:
    """The numbers that a house rule may change. The options explain each."""

    def __init__(self, options: dict[str, Any]) -> None:
        matted = any(side["mat"] for side in options["sides"])
        self.point_roll: i64 = options["point_roll"]
        self.point_rounds: i64 = options["mat_point_rounds" if matted else "point_rounds"]
        self.double_factor: i64 = options["double_factor"]
        self.potion_heals: i64 = options["potion_heals"]
        self.free_card_below: i64 = options["free_card_below"]
        self.resist_margin: i64 = options["resist_margin"]
        self.move_rest: i64 = options["move_rest"]
        self.stun_rest: i64 = options["stun_rest"]


@final
class Team:
    def __init__(self, seat: int, options: dict[str, Any], rules: Rules, texts: list[str]) -> None:
        side = options["sides"][seat]
        figurines: list[Figurine] = []
        bit: i64 = 1
        for id in side["team"]:
            data = options["figurines"][id]
            moves: list[Move] = []
            for move in data["moves"]:
                moves.append(Move(move, bit, rules, texts))
                bit <<= 1
            health = data["health"] + (options["mat_health"] if side["mat"] == id else 0)
            figurines.append(Figurine(id, data, health, moves, texts))
        self.rules = rules
        self.figurines = vec[Figurine](figurines)
        self.cards = vec[Card]([Card(id, options["cards"][id], texts) for id in side["cards"]])
        self.spares: i64 = options["spare_potions"] if len(figurines) > 1 else 0
        # How wide its numbers can be, in the solver's key.
        spans = [move.rounds for figurine in figurines for move in figurine.moves]
        self.move_count: i64 = len(spans)
        self.time_bits = _bits(spans + [card.rounds for card in self.cards])
        self.slot_bits = _bits([len(figurine.moves) for figurine in figurines])
        self.health_bits = _bits([figurine.full_health for figurine in figurines])
        self.point_bits = _bits([rules.point_rounds + 1])

    def index_of(self, code: i64) -> i64:
        """The figurine that a swap or a send names."""
        index: i64 = 0
        while self.figurines[index].swap_code != code and self.figurines[index].send_code != code:
            index += 1
        return index

    def slot_of(self, code: i64) -> i64:
        slot: i64 = 0
        while self.cards[slot].code != code:
            slot += 1
        return slot


@final
class Setup:
    def __init__(self, options: dict[str, Any]) -> None:
        """`options` are resolved, and have been checked."""
        texts = [f"d{sides} {face + 1}" for sides in (20, 10) for face in range(sides)]
        texts.extend(["double", "potion"])
        self.rules = Rules(options)
        self.first = Team(0, options, self.rules, texts)
        self.second = Team(1, options, self.rules, texts)
        self.texts = texts
        self.verbs = vec[i64]([_VERBS.get(text.split()[0], -1) for text in texts])
