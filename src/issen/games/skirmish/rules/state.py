# mypyc: compiled
"""A kit game in progress."""

from typing import Any, final

from mypy_extensions import i64

from issen.core.fast.codes import NO_MOVE, first_of, move_code, verb_of
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fast.sets import has
from issen.core.fields.fields import Fields
from issen.core.fields.position import require
from issen.core.state import CHANCE, EVERYONE, OVER, State
from issen.games.skirmish.rules import view
from issen.games.skirmish.rules.agenda import attempt
from issen.games.skirmish.rules.battle import (
    AT_THE_LIMIT,
    NOT_ENDED,
    ORDERING,
    PLACING,
    TOO_QUIET,
    Battle,
    empty_battle,
)
from issen.games.skirmish.rules.fields import list_agenda, list_turn, list_units, require_sound
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.hops import random_hop
from issen.games.skirmish.rules.legal import list_orders
from issen.games.skirmish.rules.moves import END, FIRST_DIE
from issen.games.skirmish.rules.muster import guess_army, list_placements, place
from issen.games.skirmish.rules.orders import carry_out
from issen.games.skirmish.rules.turns import carry_on, close_turn


@final
class Skirmish(State):
    def __init__(self, game: Any, battle: Battle) -> None:
        super().__init__(game)
        self.battle = battle
        self._finder: Finder | None = None

    def finder(self) -> Finder:
        """Scratch space, which a copy does without until it is played on."""
        finder = self._finder
        if finder is None:
            finder = self._finder = Finder(self.battle.scenario.geometry.cells)
        return finder

    def generate(self, seat: i64, out: Moves) -> None:
        battle = self.battle
        if seat == CHANCE:
            for face in range(battle.tray.sides):
                out.add(move_code(self._die(), face))
        elif battle.stage == PLACING:
            list_placements(battle, seat, out)
        else:
            list_orders(battle, self.finder(), out)

    def _die(self) -> i64:
        dice, verb = self.battle.scenario.dice, FIRST_DIE
        while dice[verb - FIRST_DIE] != self.battle.tray.sides:
            verb += 1
        return verb

    def uniform_move(self, rng: Rng, scratch: Moves) -> i64:
        if self.mover == CHANCE:
            return move_code(self._die(), rng.below(self.battle.tray.sides))
        if self.battle.scenario.hop_slots > 0 and self.battle.stage != PLACING:
            code = random_hop(self.battle, rng, False)
            if code != NO_MOVE:
                return code
        scratch.clear()
        self.generate(self.mover, scratch)
        return scratch.pick(rng)

    def playout(self, rng: Rng, scratch: Moves) -> i64:
        battle, played = self.battle, i64(0)
        while self.mover != OVER:
            code = NO_MOVE
            if battle.scenario.hop_slots > 0 and self.mover != CHANCE and battle.stage == ORDERING:
                code = random_hop(battle, rng, True)
                played += battle.turn - self.turn
                if code == NO_MOVE:
                    self.go_on()
                    if self.mover < 0:
                        continue
                self.mover = battle.side
            self.apply(self.mover, self.uniform_move(rng, scratch) if code == NO_MOVE else code)
            played += 1
        return played

    def apply(self, seat: i64, code: i64) -> None:
        battle = self.battle
        battle.journal = self.journal
        if verb_of(code) >= FIRST_DIE:
            battle.tray.add(first_of(code) + 1)
            if battle.tray.missing > 0:
                return
        elif battle.stage == PLACING:
            place(battle, seat, code)
        elif code == END:
            battle.emit("end", seat, 0, 0, 0)
            close_turn(battle)
        else:
            carry_out(battle, self.finder(), code)
        self.go_on()

    def go_on(self) -> None:
        battle = self.battle
        self.mover = battle.side if battle.stage == PLACING else carry_on(battle, self.finder())
        self.turn, self.winner = battle.turn, battle.winner

    def acts(self, seat: i64) -> bool:
        return not has(self.battle.done, seat) if self.has_secrets() else seat == self.mover

    def default_move(self, seat: i64) -> i64:
        codes = self.codes(int(seat))
        return END if codes[-1] == END else i64(codes[0])

    def clock_factor(self) -> int:
        return 3 if self.battle.stage == PLACING else 1

    def has_secrets(self) -> bool:
        return self.battle.is_secret()

    def witness(self, seat: i64, code: i64) -> i64:
        return seat if self.has_secrets() and code != END else i64(EVERYONE)

    def sample(self, seat: i64, rng: Rng) -> State:
        twin = self.copy()
        assert isinstance(twin, Skirmish)
        for side in range(2 if self.has_secrets() else 0):
            if side != seat:
                guess_army(twin.battle, side, rng)
        return twin

    def clone(self) -> "Skirmish":
        return Skirmish(self.game, self.battle.copy())

    def own_fields(self, fields: Fields) -> None:
        if fields.loading:
            self.battle = empty_battle(self.battle.scenario)
        list_turn(self.battle, fields)
        list_units(self.battle, fields)
        list_agenda(self.battle, fields)

    def resume(self) -> None:
        battle = self.battle
        battle.turn, battle.winner = self.turn, self.winner
        require_sound(battle)
        require((battle.ending != NOT_ENDED) == (self.mover == OVER), "the ending does not fit")
        require(self.mover != OVER or battle.ending in battle.scenario.reasons, "no such ending")
        require((len(battle.tasks) > 0) == (self.mover == CHANCE), "the dice do not fit")
        if self.mover == CHANCE:
            rolling = battle.stage != PLACING and not attempt(battle, self.finder())
            require(rolling, "no die is wanted")
        elif self.mover != OVER:
            require(
                (battle.stage == PLACING or battle.stage == ORDERING),
                "the turn stands between two stages",
            )
            require(
                self.mover == battle.side and not has(battle.done, self.mover),
                "the wrong seat moves",
            )
            require(len(battle.tray.faces) == 0, "dice lie about")

    def facts(self, seat: i64) -> dict[str, Any]:
        return {"seat": self.seat, "turn": self.turn, **view.facts(self.battle, seat)}

    def reason(self) -> str:
        return self.battle.scenario.reasons[self.battle.ending]

    def cut_off(self) -> bool:
        return self.battle.ending == AT_THE_LIMIT or self.battle.ending == TOO_QUIET
