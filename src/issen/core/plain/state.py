# mypyc: compiled
"""Runs an author's `Rules` behind the engine's `State`, so that every tool can use it."""

import json
import random
from fractions import Fraction
from math import lcm
from typing import Any, Final, final

from mypy_extensions import i64

from issen.core.errors import BadPosition, BadRules, quoted
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fields.position import heading, require
from issen.core.plain.notation import PlainNotation
from issen.core.plain.values.copying import Copier
from issen.core.plain.values.keys import Flattener
from issen.core.plain.values.shapes import is_atom
from issen.core.plain.values.showing import Shower
from issen.core.result import Result
from issen.core.state import CHANCE, DRAW, EVERYONE, OVER, SPECTATOR, State

_ROUNDING: Final = 1e-12


@final
class Author:
    """What all states of one `PlainGame` share."""

    def __init__(self, game: Any, hooks: set[str], constants: dict[int, str]) -> None:
        self.id: str = game.id
        self.seats: i64 = game.seats
        self.notation: PlainNotation = game.notation
        self.rules_type: Any = game.rules_type
        self.options: Any = game.options
        self.keeps_secrets: bool = game.keeps_secrets
        # The methods that Issen may call at any time, and so that no attribute may hide.
        self.hooks = hooks
        self.constants = constants

    def new_rules(self) -> Any:
        rules = self.rules_type()
        rules.__dict__["options"] = self.options
        return rules

    def hidden(self, name: str) -> Exception:
        return BadRules(
            f"{self.id}: self.{name} hides Issen's own `{name}`. Give the attribute another name"
        )

    def unkeepable(self, place: str, cause: object) -> Exception:
        return BadRules(f"{self.id}: {place} holds {cause}")


@final
class PlainState(State):
    def __init__(self, game: Any, author: Author, rules: Any, in_turn: list[int]) -> None:
        super().__init__(game)
        self.author = author
        self.rules = rules
        # The seats whose turn it is, or was when chance took over. Copies share the list.
        self.in_turn = in_turn

    def attributes(self) -> dict[str, Any]:
        return {name: value for name, value in self.rules.__dict__.items() if name != "options"}

    def follow_rules(self) -> None:
        """Reads off who moves next. A turn ends when none of its seats may move any more."""
        self._require_hooks()
        result = self.rules.result()
        if result is not None:
            if not isinstance(result, Result):
                raise TypeError(f"`result` gave {quoted(result)}, not None or an issen.Result")
            winner: Any = getattr(result, "winner", None)
            if winner is not None and not self._is_seat(winner):
                raise ValueError(f"the winner {quoted(winner)} is not a seat")
            self.finish(DRAW if winner is None else int(winner))
        elif self.rules.seat == CHANCE:
            self.mover = CHANCE
        else:
            actors = self._actors()
            for actor in actors:
                if self.in_turn and actor not in self.in_turn:
                    self.turn += 1
                    break
            self.mover, self.in_turn = actors[0], actors

    def _actors(self) -> list[int]:
        actors: list[int] = []
        for actor in self.rules.actors():
            if not self._is_seat(actor):
                last = self.author.seats - 1
                raise ValueError(f"{quoted(actor)} is to move, but the seats are 0 to {last}")
            actors.append(int(actor))
        if not actors:
            raise ValueError("the game is not over, yet no seat may move")
        actors.sort()
        return actors

    def _is_seat(self, seat: Any) -> bool:
        return isinstance(seat, int) and 0 <= seat < int(self.author.seats)

    def _require_hooks(self) -> None:
        author = self.author
        attributes: dict[str, Any] = self.rules.__dict__
        for name in attributes:
            if name in author.hooks:
                raise author.hidden(name)
        if attributes.get("options") is not author.options:
            raise author.hidden("options")

    def acts(self, seat: i64) -> bool:
        return int(seat) in self.in_turn

    def generate(self, seat: i64, out: Moves) -> None:
        notation = self.author.notation
        if seat != CHANCE:
            for move in self.rules.moves(seat):
                out.add(notation.code_for(move))
            return
        if "odds" in self.rules.__dict__:
            raise self.author.hidden("odds")
        odds, total = self.rules.odds(), 0.0
        for move, exact in odds.items():
            chance = float(exact)
            if chance < 0.0:
                raise BadRules(f"{self.author.id}: the odds of {quoted(move)} are below 0")
            if chance > 0.0:
                out.offer(notation.code_for(move), chance)
                total += chance
        if not abs(total - 1.0) < _ROUNDING:
            raise BadRules(
                f"{self.author.id}: the odds add up to {sum(odds.values())}, and not to 1."
                " Give exact ones, such as Fraction(1, 6), for every outcome"
            )

    def ways(self, code: i64) -> int:
        # `issen check` asks for exact odds, and it must get as far as asking.
        odds = {
            move: Fraction(chance).limit_denominator(10**12) if type(chance) is float else chance
            for move, chance in self.rules.odds().items()
        }
        return int(odds[self.spell(code)] * lcm(*[chance.denominator for chance in odds.values()]))

    def apply(self, seat: i64, code: i64) -> None:
        self.rules.play(seat, self.author.notation.spell(code))
        self.follow_rules()

    def clone(self) -> "PlainState":
        author = self.author
        rules = author.rules_type()
        copier = Copier(author.constants, self.rules, rules)
        mine: dict[str, Any] = self.rules.__dict__
        theirs = mine.copy()
        for name, value in mine.items():
            if not is_atom(value) and value is not author.options:
                try:
                    theirs[name] = copier.copy(value, 0)
                except BadRules as cause:
                    raise author.unkeepable("self." + name, cause) from None
        rules.__dict__ = theirs
        return PlainState(self.game, author, rules, self.in_turn)

    def flattened(self, strict: bool) -> object:
        author = self.author
        flattener = Flattener(author.constants, self.rules, strict)
        attributes: dict[str, Any] = self.rules.__dict__
        for name in sorted(attributes):
            if name != "options":
                flattener.flat.append(name)
                try:
                    flattener.add(attributes[name], 0)
                except BadRules as cause:
                    raise author.unkeepable("self." + name, cause) from None
        return tuple(flattener.flat)

    def position(self) -> str:
        writer, written = self.game.writer(self.rules), {}
        for name, value in self.attributes().items():
            try:
                written[name] = writer.written(value)
            except BadRules as cause:
                raise self.author.unkeepable("self." + name, cause) from None
        body = json.dumps([self.turn, self.in_turn, written], separators=(",", ":"))
        return f"{heading(self.author.id)} {body}"

    def restore(self, body: str) -> None:
        try:
            turn, in_turn, written = json.loads(body)
            self.turn, self.in_turn = turn, [int(seat) for seat in in_turn]
            self.rules = self.author.new_rules()
            reader = self.game.reader(self.rules)
            for name, value in written.items():
                self.rules.__dict__[name] = reader.value(value)
            self.follow_rules()
            playable = self.mover == OVER or len(self.moves()) > 0
        except Exception as error:  # the author's code, run on a stranger's values
            raise BadPosition(f"the position cannot be resumed: {str(error)[:200]}") from None
        require(playable, "nobody can move")

    def facts(self, seat: i64) -> dict[str, Any]:
        view = self.rules.view(None if seat == SPECTATOR else int(seat))
        shower, facts = Shower(self.rules), dict[str, Any]()
        for name, value in view.items():
            try:
                facts[str(name)] = shower.shown(value)
            except BadRules as cause:
                raise self.author.unkeepable(f"the view's {quoted(name)}", cause) from None
        return facts

    def reason(self) -> str:
        result = self.rules.result()
        return str(result.reason) if result and result.reason else "the game is over"

    def cut_off(self) -> bool:
        result = self.rules.result()
        return result is not None and bool(result.cut_off)

    def default_move(self, seat: i64) -> i64:
        return self.author.notation.code_for(self.rules.default_move(seat))

    def has_secrets(self) -> bool:
        return self.author.keeps_secrets and self.mover != OVER

    def witness(self, seat: i64, code: i64) -> i64:
        witness = self.rules.witness(seat, self.spell(code))
        return EVERYONE if witness is None else i64(int(witness))

    def sample(self, seat: i64, rng: Rng) -> State:
        twin: Any = self.copy()
        if self.has_secrets():
            twin.rules.guess(None if seat == SPECTATOR else int(seat), random.Random(rng.word()))
        return twin  # type: ignore[no-any-return]
