# mypyc: compiled
"""The dice, the preparations and the attacks. A move names only what the two sides brought."""

from typing import Any, Final, final

from mypy_extensions import i64

from issen.core.notation import Form, Names, Notation, die

D20: Final[i64] = 0
D10: Final[i64] = 1
DOUBLE: Final[i64] = 2
POTION: Final[i64] = 3
ATTACK: Final[i64] = 4
USE_POWER: Final[i64] = 5
SWAP: Final[i64] = 6
SEND: Final[i64] = 7
CARD: Final[i64] = 8


@final
class Vocabulary:
    def __init__(self, options: dict[str, Any]) -> None:
        fielded = [id for side in options["sides"] for id in side["team"]]
        moves = [move["id"] for id in fielded for move in options["figurines"][id]["moves"]]
        cards = [id for side in options["sides"] for id in side["cards"]]
        self.figurines = Names("figurine", dict.fromkeys(fielded))
        self.moves = Names("move", dict.fromkeys(moves))
        self.cards = Names("card", dict.fromkeys(cards))
        self.notation = Notation(
            die(D20, 20),
            die(D10, 10),
            Form(DOUBLE, "double"),
            Form(POTION, "potion"),
            Form(ATTACK, "attack", self.moves),
            Form(USE_POWER, "power", self.moves),
            Form(SWAP, "swap", self.figurines),
            Form(SEND, "send", self.figurines),
            Form(CARD, "card", self.cards),
        )
