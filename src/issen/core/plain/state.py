"""Runs an author's `Rules` behind the engine's `State`, so that every tool can use it."""

import ast
import pickle
import random
from collections.abc import Mapping
from fractions import Fraction
from math import lcm
from typing import Any, Protocol

from issen.core.errors import BadPosition, quoted
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fields.position import heading
from issen.core.plain.notation import PlainNotation
from issen.core.plain.rules import Rules
from issen.core.result import Result
from issen.core.state import CHANCE, DRAW, EVERYONE, OVER, SPECTATOR, State


class Authored(Protocol):
    """What a state needs of its `PlainGame`."""

    @property
    def id(self) -> str: ...

    @property
    def seats(self) -> int: ...

    @property
    def keeps_secrets(self) -> bool: ...

    @property
    def notation(self) -> PlainNotation: ...

    def start(self) -> State: ...

    def rules_with(self, attributes: dict[str, Any]) -> Rules: ...


def _jsonable(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _jsonable(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        value = sorted(value, key=repr)
    return [_jsonable(item) for item in value] if isinstance(value, list | tuple) else value


def literal(value: Any) -> str:
    """Like `repr`, but the same under any hash seed, and only for what can be read back."""
    if isinstance(value, dict):
        return "{" + "".join(f"{literal(k)}:{literal(v)}," for k, v in value.items()) + "}"
    if isinstance(value, set) and value:
        return "{" + ",".join(sorted(map(literal, value))) + "}"
    if isinstance(value, list | tuple):
        items = "".join(f"{literal(item)}," for item in value)
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    if value is None or type(value) in (bool, int, float, str, set):
        return repr(value)
    raise TypeError(
        f"an attribute holds a {type(value).__name__}, which cannot be saved:"
        " use numbers, text, None, lists, tuples, sets and dicts"
    )


class PlainState(State):
    game: Authored

    def __init__(self, game: Authored, rules: Rules, in_turn: tuple[int, ...] = ()) -> None:
        super().__init__(game)
        self.rules = rules
        self.in_turn = in_turn
        """The seats whose turn it is, or was when chance took over."""

    def attributes(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self.rules).items() if name != "options"}

    def follow_rules(self) -> None:
        """Reads off who moves next. A turn ends when none of its seats may move any more."""
        seats = range(self.game.seats)
        if (result := self.rules.result()) is not None:
            if not isinstance(result, Result):
                raise TypeError(f"`result` gave {quoted(result)}, not None or an issen.Result")
            if result.winner is not None and result.winner not in seats:
                raise ValueError(f"the winner {quoted(result.winner)} is not a seat")
            self.finish(DRAW if result.winner is None else result.winner)
        elif self.rules.seat == CHANCE:
            self.mover = CHANCE
        else:
            actors = tuple(sorted(self.rules.actors()))
            if not actors:
                raise ValueError("the game is not over, yet no seat may move")
            for actor in actors:
                if actor not in seats:
                    raise ValueError(
                        f"{quoted(actor)} is to move, but the seats are 0 to {seats[-1]}"
                    )
            if self.in_turn and not set(actors) <= set(self.in_turn):
                self.turn += 1
            self.mover, self.in_turn = actors[0], actors

    def acts(self, seat: int) -> bool:
        return seat in self.in_turn

    def generate(self, seat: int, out: Moves) -> None:
        if seat == CHANCE:
            for move, chance in self.rules.odds().items():
                out.offer(self.game.notation.code_for(move), float(chance))
        else:
            for move in self.rules.moves(seat):
                out.add(self.game.notation.code_for(move))

    def ways(self, code: int) -> int:
        # `issen check` asks for exact odds, and it must get as far as asking.
        odds = {
            move: Fraction(chance).limit_denominator() if isinstance(chance, float) else chance
            for move, chance in self.rules.odds().items()
        }
        return int(odds[self.spell(code)] * lcm(*(chance.denominator for chance in odds.values())))

    def apply(self, seat: int, code: int) -> None:
        self.rules.play(seat, self.spell(code))
        self.follow_rules()

    def clone(self) -> "PlainState":
        attributes = pickle.loads(pickle.dumps(self.attributes()))
        return PlainState(self.game, self.game.rules_with(attributes), self.in_turn)

    def position(self) -> str:
        return f"{heading(self.game.id)} {literal((self.turn, self.in_turn, self.attributes()))}"

    def restore(self, body: str) -> None:
        try:
            self.turn, self.in_turn, attributes = ast.literal_eval(body)
            self.rules = self.game.rules_with(attributes)
            self.follow_rules()
            playable = self.mover == OVER or bool(self.moves())
        except Exception as error:  # the author's code, run on a stranger's values
            raise BadPosition(f"the position cannot be resumed: {str(error)[:200]}") from None
        if not playable:
            raise BadPosition("the position is impossible: nobody can move")

    def facts(self, seat: int) -> dict[str, Any]:
        view: dict[str, Any] = _jsonable(self.rules.view(None if seat == SPECTATOR else seat))
        return view

    def reason(self) -> str:
        result = self.rules.result()
        return result.reason if result and result.reason else "the game is over"

    def cut_off(self) -> bool:
        result = self.rules.result()
        return result is not None and result.cut_off

    def default_move(self, seat: int) -> int:
        return self.game.notation.code_for(self.rules.default_move(seat))

    def has_secrets(self) -> bool:
        return self.game.keeps_secrets and self.mover != OVER

    def witness(self, seat: int, code: int) -> int:
        witness = self.rules.witness(seat, self.spell(code))
        return EVERYONE if witness is None else witness

    def sample(self, seat: int, rng: Rng) -> State:
        twin = self.copy()
        assert isinstance(twin, PlainState)
        if self.has_secrets():
            twin.rules.guess(None if seat == SPECTATOR else seat, random.Random(rng.word()))
        return twin
