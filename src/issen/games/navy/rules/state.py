# mypyc: compiled
"""The sequence of play. Turn 0 is the deployment and the toss, and the battle starts at turn 1."""

from typing import Any, Final, cast, final

from mypy_extensions import i64

from issen.core.fast.codes import first_of, move_code, second_of, verb_of
from issen.core.fast.grid import occupied
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fast.sets import has, members
from issen.core.fields.fields import Fields
from issen.core.fields.position import require
from issen.core.state import CHANCE, DRAW, EVERYONE, OVER, State
from issen.games.navy.rules import deployment, effects, view
from issen.games.navy.rules.combat import SURE, due_chance, next_target
from issen.games.navy.rules.deployment import deployed
from issen.games.navy.rules.field import NOBODY, Field, seat_of
from issen.games.navy.rules.fields import check_deployment, check_turn, list_field
from issen.games.navy.rules.kinds import is_flag
from issen.games.navy.rules.moves import BLOCK, FACE, FIRST, HIT, MOVE, PASS, PLACE, USE, aim_of
from issen.games.navy.rules.orders import add_orders

_DEPLOYMENT_CLOCKS: Final = 4


@final
class Navy(State):
    def __init__(self, game: Any, field: Field) -> None:
        super().__init__(game)
        self.field = field

    def deploying(self) -> bool:
        return self.turn == 0 and self.mover >= 0

    def acts(self, seat: i64) -> bool:
        return not deployed(self.field, seat) if self.deploying() else seat == self.mover

    def generate(self, seat: i64, out: Moves) -> None:
        if seat == CHANCE and self.turn == 0:
            for side in range(2):
                if self.field.setup.starter != 1 - side:
                    out.add(move_code(FIRST, side))
        elif seat == CHANCE:
            out.offer(BLOCK, float(self.ways(BLOCK)))
            out.offer(HIT, float(self.ways(HIT)))
        elif self.turn == 0:
            deployment.add_placements(self.field, seat, out)
        else:
            add_orders(self.field, seat, out)

    def ways(self, code: i64) -> int:
        if self.turn == 0:
            return 1
        chance = due_chance(self.field, next_target(self.field))
        return chance if code == BLOCK else SURE - chance

    def uniform_move(self, rng: Rng, scratch: Moves) -> i64:
        if self.mover != CHANCE or self.turn == 0:
            return super().uniform_move(rng, scratch)
        return BLOCK if rng.below(SURE) < due_chance(self.field, next_target(self.field)) else HIT

    def apply(self, seat: i64, code: i64) -> None:
        field, verb = self.field, verb_of(code)
        if verb >= FACE:
            field.active = field.on[first_of(code)]
        if verb == FACE:
            effects.face(self, field, field.active, second_of(code))
            self._end_turn(seat)
        elif verb == MOVE:
            effects.move(self, field, field.active, second_of(code))
        elif verb >= USE:
            effects.act(self, field, field.active, aim_of(code))
            self._resolve()
        elif verb == PLACE:
            deployment.place(field, seat, code)
            self.mover = self._next_to_deploy()
        elif verb >= BLOCK:
            effects.strike(self, field, verb == BLOCK)
            self._resolve()
        elif verb == PASS:
            self._end_turn(seat)
        else:
            self.turn = 1
            self.mover = first_of(code)

    def _next_to_deploy(self) -> i64:
        if not deployed(self.field, 0):
            return 0
        return CHANCE if deployed(self.field, 1) else 1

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
        elif is_flag(field.kind[piece]) or not has(field.alive, piece):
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

    def default_move(self, seat: i64) -> i64:
        field = self.field
        if self.turn == 0:
            return deployment.timeout_placement(field, seat)
        if field.active == NOBODY:
            return PASS
        return move_code(FACE, field.square[field.active], field.facing[field.active])

    def clock_factor(self) -> int:
        return _DEPLOYMENT_CLOCKS if self.turn == 0 else 1

    # Secrets. All that is known of an army under the fog is whether it is complete.

    def has_secrets(self) -> bool:
        return self.deploying()

    def witness(self, seat: i64, code: i64) -> i64:
        return seat if self.deploying() else i64(EVERYONE)

    def known_to(self, seat: i64) -> "Navy":
        """A copy without the pieces that are hidden from that seat."""
        if not self.deploying():
            return cast(Navy, self.copy())
        known = Navy(self.game, Field(self.field.setup))
        known.mover = self.mover
        for piece in members(self.field.army(seat) if seat >= 0 else i64(0)):
            known.field.stand(piece, self.field.kind[piece], self.field.square[piece])
        return known

    def sample(self, seat: i64, rng: Rng) -> State:
        guess = self.known_to(seat)
        for side in range(2):
            while deployed(self.field, side) and not deployed(guess.field, side):
                deployment.place(
                    guess.field, side, deployment.any_placement(guess.field, side, rng)
                )
        return guess

    def facts(self, seat: i64) -> dict[str, Any]:
        return {
            "phase": "over" if self.mover == OVER else "battle" if self.turn else "deployment",
            "actors": self.actors(),
            "turn": self.turn,
            "quiet_turns": max(0, int(self.field.quiet)),
            "pieces": view.describe_pieces(self.known_to(seat).field),
            "in_use": view.describe_turn(self.field),
        }

    # Copies and positions.

    def clone(self) -> "Navy":
        return Navy(self.game, Field(self.field.setup, self.field))

    def own_fields(self, fields: Fields) -> None:
        list_field(self.field, fields)

    def resume(self) -> None:
        field = self.field
        if self.turn == 0:
            check_deployment(field)
            require(self.mover == self._next_to_deploy(), "the wrong seat deploys")
        elif self.mover == OVER:
            ended = field.active == NOBODY and (self._at_a_limit() or not self.cut_off())
            require(ended and self.winner == self._survivor(), "a result without cause")
        else:
            rolling = occupied(field.pending)
            require(rolling == (self.mover == CHANCE), "the wrong seat moves")
            if rolling:
                chance = due_chance(field, next_target(field))
                require(0 < chance < SURE, "a roll with only one outcome")
            require(not self._at_a_limit(), "a game that goes on past a limit")
            check_turn(field, seat_of(field.active) if rolling else self.mover)
