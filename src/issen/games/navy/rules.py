# mypyc: compiled
"""The sequence of play. Turn 0 is the deployment and the toss, and the battle starts at turn 1."""

from typing import Any, Final, final

from mypy_extensions import i64

from issen.core.fast.grid import occupied
from issen.core.fast.moves import NO_MOVE, Moves
from issen.core.fast.rng import Rng
from issen.core.position import Reader
from issen.core.sheet import Sheet
from issen.core.state import CHANCE, DRAW, EVERYONE, OVER, State
from issen.games.navy import armies, effects, evaluation, legal, refusals, reports, storage, tactics
from issen.games.navy.combat import SURE, due_chance, next_target
from issen.games.navy.field import NOBODY, Field, among, members, seat_of
from issen.games.navy.kinds import KIND_IDS, is_flag
from issen.games.navy.orders import (
    BLOCK,
    FACE,
    FIRST_NAVY,
    HIT,
    MOVE,
    PASS,
    PLACE,
    USE,
    order,
    square_of,
    subject_of,
    text_of,
    verb_of,
)

_DEPLOYMENT_CLOCKS: Final = 4


@final
class Navy(State):
    def __init__(self, game: Any, field: Field) -> None:
        super().__init__(game)
        self.field = field

    def deploying(self) -> bool:
        return self.turn == 0 and self.mover >= 0

    def acts(self, seat: i64) -> bool:
        return not legal.deployed(self.field, seat) if self.deploying() else seat == self.mover

    def generate(self, seat: i64, out: Moves) -> None:
        if seat == CHANCE and self.turn == 0 and self.field.setup.starter >= 0:
            out.add(FIRST_NAVY + self.field.setup.starter)
        elif seat == CHANCE:
            outcome = FIRST_NAVY if self.turn == 0 else BLOCK
            for code in range(outcome, outcome + 2):
                out.offer(code, float(self.ways(code)))
        elif self.turn == 0:
            legal.add_placements(self.field, seat, out)
        else:
            legal.add_orders(self.field, seat, out)

    def ways(self, code: i64) -> int:
        if self.turn == 0:
            return 1
        chance = due_chance(self.field, next_target(self.field))
        return chance if code == BLOCK else SURE - chance

    def apply(self, seat: i64, code: i64) -> None:
        field, verb, square = self.field, verb_of(code), square_of(code)
        if verb == FACE:
            field.active = field.on[square]
            effects.face(self, field, field.active, subject_of(code))
            self._end_turn(seat)
        elif verb == MOVE:
            field.active = field.on[subject_of(code)]
            effects.move(self, field, field.active, square)
        elif verb == PLACE:
            field.enlist(seat, subject_of(code), square)
            self.mover = self._next_to_deploy()
        elif verb >= USE:
            field.active = field.on[square if verb == USE else subject_of(code)]
            effects.act(self, field, field.active, square)
            self._resolve()
        elif verb >= BLOCK:
            effects.strike(self, field, verb == BLOCK)
            self._resolve()
        elif verb == PASS:
            self._end_turn(seat)
        else:
            self.turn = 1
            self.mover = verb - FIRST_NAVY

    def _next_to_deploy(self) -> i64:
        if not legal.deployed(self.field, 0):
            return 0
        return CHANCE if legal.deployed(self.field, 1) else 1

    def _resolve(self) -> None:
        """Lets an act's blows fall, as far as the next that needs a roll."""
        field = self.field
        while occupied(field.pending):
            chance = due_chance(field, next_target(field))
            if 0 < chance < SURE:
                self.mover = CHANCE
                return
            effects.strike(self, field, chance == SURE)
        piece = field.active
        self.mover = seat_of(piece)
        if field.beaten(0) or field.beaten(1):
            field.active = NOBODY
            field.moved = field.acted = False
            self.finish(self._survivor())
        elif is_flag(field.kind[piece]) or not among(field.alive, piece):
            self._end_turn(seat_of(piece))

    def _survivor(self) -> i64:
        if self.field.beaten(0) == self.field.beaten(1):
            return DRAW
        return 1 if self.field.beaten(0) else 0

    def _end_turn(self, seat: i64) -> None:
        effects.recover(self.field, seat)
        effects.spread_illness(self, self.field)
        self.field.quiet += 1
        self.turn += 1
        if self._at_a_limit():
            self.finish(DRAW)
        else:
            self.mover = 1 - seat

    def _at_a_limit(self) -> bool:
        setup = self.field.setup
        return self.field.quiet >= setup.quiet_limit or self.turn > setup.turn_limit

    def cut_off(self) -> bool:
        return not self.field.beaten(0) and not self.field.beaten(1)

    def reason(self) -> str:
        if self.cut_off():
            quiet = self.field.quiet >= self.field.setup.quiet_limit
            return "nobody was hit for too long" if quiet else "the turn limit was reached"
        if self.winner == DRAW:
            return "neither side had a free fighter left"
        if self.field.fighters(1 - self.winner) == 0:
            return "the last enemy fighter fell"
        return "every enemy fighter left was locked"

    def text(self, code: i64) -> str:
        return text_of(code)

    def why_not(self, seat: i64, words: list[str]) -> str:
        if self.turn == 0:
            return refusals.refuse_placement(self.field, seat, words)
        return refusals.refuse_order(self.field, seat, words)

    def default_move(self, seat: i64) -> i64:
        field = self.field
        if self.turn == 0:
            return armies.timeout_placement(field, seat)
        if field.active == NOBODY:
            return PASS
        return order(FACE, field.facing[field.active], field.square[field.active])

    def clock_factor(self) -> int:
        return _DEPLOYMENT_CLOCKS if self.turn == 0 else 1

    # Secrets. All that is known of an army under the fog is whether it is complete.

    def has_secrets(self) -> bool:
        return self.deploying()

    def witness(self, seat: i64, code: i64) -> i64:
        return seat if self.deploying() else EVERYONE

    def visible(self, seat: i64) -> i64:
        if not self.deploying():
            return self.field.alive
        return self.field.army(seat) if seat >= 0 else 0

    def sample(self, seat: i64, rng: Rng) -> State:
        if not self.deploying():
            return self.copy()
        field = Field(self.field.setup)
        for piece in members(self.visible(seat)):
            field.stand(piece, self.field.kind[piece], self.field.square[piece])
        for other in range(2):
            if other != seat and legal.deployed(self.field, other):
                armies.complete(field, other, rng)
        guess = Navy(self.game, field)
        guess.mover = self.mover
        return guess

    def facts(self, seat: i64) -> dict[str, Any]:
        return {
            "phase": "over" if self.mover == OVER else "battle" if self.turn else "deployment",
            "actors": self.actors(),
            "turn": self.turn,
            "quiet_turns": max(0, int(self.field.quiet)),
            "pieces": reports.describe_pieces(self.field, self.visible(seat)),
            "in_use": reports.describe_turn(self.field),
        }

    def observe(self, seat: i64, out: list[float]) -> None:
        field, setup = self.field, self.field.setup
        reports.observe_pieces(field, self.visible(seat), out)
        out.extend([float(seat), float(self.acts(seat)), float(self.turn == 0)])
        out.extend([float(field.moved), float(field.acted)])
        out.append(float(field.quiet + 1) / float(setup.quiet_limit + 1))
        out.append(float(self.turn) / float(setup.turn_limit + 1))

    # For the bots and the lab.

    def quick_move(self, rng: Rng, scratch: Moves) -> i64:
        field = self.field
        if self.mover == CHANCE:
            if self.turn == 0:
                return self.uniform_move(rng, scratch)
            return BLOCK if rng.below(SURE) < due_chance(field, next_target(field)) else HIT
        if self.turn == 0:
            return legal.any_placement(field, self.mover, rng)
        return legal.any_order(field, self.mover, rng)

    def suggest(self, seat: i64, out: Moves) -> None:
        if self.turn == 0:
            self.generate(seat, out)
        else:
            tactics.suggest(self.field, seat, out)

    def guided_move(self, rng: Rng, scratch: Moves) -> i64:
        if self.turn == 0:
            return armies.next_placement(self.field, self.mover, rng)
        return tactics.guided_order(self.field, self.mover, rng, scratch)

    def book_move(self, seat: i64, rng: Rng) -> i64:
        return armies.next_placement(self.field, seat, rng) if self.turn == 0 else NO_MOVE

    def appraise(self, seat: i64, sheet: Sheet) -> None:
        if not self.deploying():
            evaluation.appraise(self.field, seat, self.mover, sheet)

    def tags(self, seat: i64, code: i64) -> list[str]:
        """A fighter that the rules demand is no choice, so only the others are tagged."""
        kind = subject_of(code)
        if verb_of(code) != PLACE or among(legal.lacking(self.field, seat), kind):
            return []
        fighter = "extra" if self.field.setup.one_of_each else "fighter"
        return [f"{'flag' if is_flag(kind) else fighter}:{KIND_IDS[kind]}"]

    # Copies and positions.

    def clone(self) -> "Navy":
        return Navy(self.game, Field(self.field.setup, self.field))

    def save(self, out: list[int]) -> None:
        storage.save_field(self.field, out)

    def load(self, reader: Reader) -> None:
        field = self.field
        storage.load_field(field, reader)
        reader.require(self.turn <= field.setup.turn_limit + 1, "a turn past the limit")
        if self.turn == 0:
            storage.check_deployment(field, reader)
            reader.require(self.mover == self._next_to_deploy(), "the wrong seat deploys")
        elif self.mover == OVER:
            ended = field.active == NOBODY and (self._at_a_limit() or not self.cut_off())
            reader.require(ended and self.winner == self._survivor(), "a result without cause")
        else:
            rolling = occupied(field.pending)
            reader.require(rolling == (self.mover == CHANCE), "the wrong seat moves")
            if rolling:
                chance = due_chance(field, next_target(field))
                reader.require(0 < chance < SURE, "a roll with only one outcome")
            reader.require(not self._at_a_limit(), "a game that goes on past a limit")
            storage.check_turn(field, seat_of(field.active) if rolling else self.mover, reader)
