# mypyc: compiled
"""What never changes during a fight: the house rules, and what each side brought."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.games.chiikai.rules.moves import ATTACK, CARD, SEND, SWAP, USE_POWER, Vocabulary

RARITIES: Final = ("bronze", "iron", "gold", "diamond", "emerald", "amethyst")
NONE: Final[i64] = -1

# Kinds of move. HEAVY is an attack with two emotes, and a blind is a STUN.
PLAIN: Final[i64] = 0
HEAVY: Final[i64] = 1
STUN: Final[i64] = 2
SPECIAL: Final[i64] = 3
POWER: Final[i64] = 4
_KINDS: Final = {"attack": PLAIN, "stun": STUN, "blind": STUN, "special": SPECIAL, "power": POWER}

EFFECTS: Final = ("might", "haste", "ward", "heal")
MIGHT: Final[i64] = 0
HASTE: Final[i64] = 1
WARD: Final[i64] = 2
HEAL: Final[i64] = 3


@final
class HouseRules:
    """The options explain each of these."""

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
class Move:
    def __init__(self, data: dict[str, Any], number: i64, rules: HouseRules, name: i64) -> None:
        self.id: str = data["id"]
        self.word: str = data["kind"]
        self.kind: i64 = HEAVY if data["emotes"] == 2 else _KINDS[self.word]
        self.code = move_code(USE_POWER if self.kind == POWER else ATTACK, name)
        # Its place among all the moves of its team.
        self.number = number
        self.damage: i64 = data["damage"] or 0
        self.effect: i64 = EFFECTS.index(data["effect"]) if data["effect"] else NONE
        self.amount: i64 = data["amount"] or 0
        self.rounds: i64 = data["rounds"]
        self.rest: i64 = rules.stun_rest if self.kind == STUN else rules.move_rest


@final
class Figurine:
    def __init__(
        self, id: str, data: dict[str, Any], health: i64, moves: list[Move], number: i64
    ) -> None:
        self.id = id
        self.name: str = data["name"]
        # Its place in the vocabulary, which a twin on the other side shares.
        self.number = number
        self.rarity: i64 = RARITIES.index(data["rarity"])
        self.full_health = health
        self.moves = vec[Move](moves)
        self.swap_code = move_code(SWAP, number)
        self.send_code = move_code(SEND, number)

    def slot_of(self, code: i64) -> i64:
        slot: i64 = 0
        while self.moves[slot].code != code:
            slot += 1
        return slot


@final
class Card:
    def __init__(self, id: str, data: dict[str, Any], number: i64) -> None:
        self.id = id
        self.name: str = data["name"]
        self.code = move_code(CARD, number)
        self.effect: i64 = EFFECTS.index(data["effect"])
        self.amount: i64 = data["amount"]
        self.rounds: i64 = data["rounds"]


@final
class Team:
    def __init__(self, seat: int, options: dict[str, Any], words: Vocabulary) -> None:
        """`options` are resolved, and have been checked."""
        side, rules = options["sides"][seat], HouseRules(options)
        self.rules = rules
        self.moves: list[Move] = []
        figurines: list[Figurine] = []
        for id in side["team"]:
            data, earlier = options["figurines"][id], len(self.moves)
            for move in data["moves"]:
                name = words.moves.indices[move["id"]]
                self.moves.append(Move(move, len(self.moves), rules, name))
            health = data["health"] + (options["mat_health"] if side["mat"] == id else 0)
            number = words.figurines.indices[id]
            figurines.append(Figurine(id, data, health, self.moves[earlier:], number))
        self.figurines = vec[Figurine](figurines)
        self.cards = vec[Card](
            [Card(id, options["cards"][id], words.cards.indices[id]) for id in side["cards"]]
        )
        self.spares: i64 = options["spare_potions"] if len(figurines) > 1 else 0
        self.most_moves: i64 = max([len(figurine.moves) for figurine in figurines])
        self.longest_stun: i64 = max([int(m.rounds) if m.kind == STUN else 0 for m in self.moves])

    def index_of(self, number: i64) -> i64:
        """Where the figurine with that number stands in the team."""
        index: i64 = 0
        while self.figurines[index].number != number:
            index += 1
        return index

    def slot_of(self, code: i64) -> i64:
        slot: i64 = 0
        while self.cards[slot].code != code:
            slot += 1
        return slot
