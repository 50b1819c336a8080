# mypyc: compiled
"""One battle as a whole game: seat 0 attacks, and seat 1 defends."""

from typing import Any, final

from mypy_extensions import i64

from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fields.fields import Fields
from issen.core.fields.position import require
from issen.core.state import CHANCE, OVER, State
from issen.games.sword_battle.rules.battle import DECIDED, Battle
from issen.games.sword_battle.rules.fields import battle_fields, resume_battle
from issen.games.sword_battle.rules.moves import DIE, FACES
from issen.games.sword_battle.rules.policy import plain_choice
from issen.games.sword_battle.rules.view import battle_facts


@final
class SingleBattle(State):
    def __init__(self, game: Any, battle: Battle) -> None:
        super().__init__(game)
        self.battle = battle

    def generate(self, seat: i64, out: Moves) -> None:
        self.battle.generate(out)

    def apply(self, seat: i64, code: i64) -> None:
        self.battle.apply(code, self)
        self.follow_battle()

    def follow_battle(self) -> None:
        if self.battle.step == DECIDED:
            self.finish(self.battle.side)
            return
        actor = self.battle.actor()
        if actor != CHANCE and actor != self.mover:
            self.turn += 1
        self.mover = actor

    def reason(self) -> str:
        if self.battle.routed():
            return "an army was wiped out"
        return "the defence held on equal hits" if self.battle.lead() == 0 else "more hits"

    def default_move(self, seat: i64) -> i64:
        return plain_choice(self.battle)

    def uniform_move(self, rng: Rng, scratch: Moves) -> i64:
        if self.mover == CHANCE:
            return move_code(DIE, rng.below(FACES))
        return super().uniform_move(rng, scratch)

    def clone(self) -> "SingleBattle":
        return SingleBattle(self.game, self.battle.copy())

    def own_fields(self, fields: Fields) -> None:
        battle_fields(fields, self.battle)

    def resume(self) -> None:
        battle = self.battle
        resume_battle(battle, self.game.opening)
        if battle.step == DECIDED:
            require(self.mover == OVER and self.winner == battle.side, "the wrong ending")
        else:
            require(self.mover == battle.actor(), "the wrong seat moves")

    def facts(self, seat: i64) -> dict[str, Any]:
        setting = {"seat": self.seat, "turn": self.turn, "terrain": self.game.options.terrain}
        return setting | battle_facts(self.battle)
