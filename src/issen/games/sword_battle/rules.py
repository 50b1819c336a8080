# mypyc: compiled
"""One battle as a whole game: seat 0 attacks, and seat 1 defends."""

import math
from typing import Any, Final, final

from mypy_extensions import i64, u64

from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.position import Reader
from issen.core.sheet import Sheet
from issen.core.state import CHANCE, OVER, State
from issen.games.sword_battle import notation, odds
from issen.games.sword_battle.army import size
from issen.games.sword_battle.battle import (
    DECIDED,
    HITTING,
    LOSING,
    SWERVING,
    WOUNDING,
    Battle,
    move_text,
)
from issen.games.sword_battle.stances import ATTACKER, DEFENDER

_SURE: Final = 1e-6
# A move's prior halves for each point of winning chance that it gives away.
_HALVINGS: Final = 100.0


@final
class SingleBattle(State):
    def __init__(self, game: Any, battle: Battle) -> None:
        super().__init__(game)
        self.battle = battle

    def generate(self, seat: i64, out: Moves) -> None:
        self.battle.generate(out)

    def apply(self, seat: i64, code: i64) -> None:
        self.battle.apply(code, self)
        self._follow_battle()

    def _follow_battle(self) -> None:
        if self.battle.step == DECIDED:
            self.finish(self.battle.side)
            return
        actor = self.battle.actor()
        if actor != CHANCE and actor != self.mover:
            self.turn += 1
        self.mover = actor

    def text(self, code: i64) -> str:
        return move_text(self.battle.combat, code)

    def clone(self) -> "SingleBattle":
        return SingleBattle(self.game, self.battle.copy())

    def save(self, out: list[int]) -> None:
        notation.save_battle(self.battle, out)

    def load(self, reader: Reader) -> None:
        battle = self.battle
        notation.load_battle(battle, reader)
        if battle.step == DECIDED:
            reader.require(self.mover == OVER and self.winner == battle.side, "the wrong ending")
        else:
            reader.require(self.mover == battle.actor(), "the wrong seat moves")

    def facts(self, seat: i64) -> dict[str, Any]:
        facts: dict[str, Any] = {"seat": self.seat, "turn": self.turn}
        facts["terrain"] = self.game.options.terrain
        facts.update(notation.battle_facts(self.battle))
        return facts

    def reason(self) -> str:
        if self.battle.routed():
            return "an army was wiped out"
        return "the defence held on equal hits" if self.battle.lead() == 0 else "more hits"

    def why_not(self, seat: i64, words: list[str]) -> str:
        return notation.battle_refusal(self.battle, words)

    def default_move(self, seat: i64) -> i64:
        return notation.plain_choice(self.battle)

    def uniform_move(self, rng: Rng, scratch: Moves) -> i64:
        if self.mover == CHANCE:
            return rng.below(6)
        scratch.clear()
        self.battle.generate(scratch)
        return scratch.pick(rng)

    def suggest(self, seat: i64, out: Moves) -> None:
        start = out.count
        self.battle.generate(out)
        if seat == CHANCE:
            return
        best = 0.0
        for index in range(start, out.count):
            out.weights[index] = odds.chance_after(self.battle, out.codes[index])
            best = max(best, out.weights[index])
        for index in range(start, out.count):
            out.weights[index] = 0.01 + 0.5 ** (_HALVINGS * (best - out.weights[index]))

    def appraise(self, seat: i64, sheet: Sheet) -> None:
        if seat == ATTACKER:
            chance = odds.chance(self.battle)
            sheet.credit(math.log((chance + _SURE) / (1.0 - chance + _SURE)))

    def fingerprint(self) -> u64:
        return notation.fold_battle(0, self.battle)

    def key(self) -> object:
        battle = self.battle
        attacker, defender = battle.attacker, battle.defender
        stage = (battle.step, battle.side, battle.round, battle.left, battle.got, battle.to_beat)
        if battle.step == DECIDED:
            return battle.side
        if battle.round < 2:
            armies = (attacker.army, attacker.due, defender.army, defender.due)
            return stage, battle.stance, battle.lead(), armies
        if battle.step == LOSING:
            force = battle.force(battle.side)
            return stage, battle.victor(), force.army, force.due
        # In the last round's rolls, the armies matter only by how soon they are wiped out.
        if battle.side == DEFENDER:
            wiped = defender.due == size(defender.army)
            lead = battle.lead()
            if battle.step == WOUNDING or lead < 0:
                lead = i64(lead > 0)
            elif battle.step == HITTING and lead > battle.left + battle.got:
                lead = battle.left + battle.got + 1
            return stage, lead, size(attacker.army), wiped
        to_come = (battle.casualty_on(battle.stance, ATTACKER), battle.dice(battle.stance, 2, 1))
        return stage, battle.lead(), size(attacker.army), size(defender.army), to_come

    def leap(self) -> list[tuple[float, State]] | None:
        battle = self.battle
        if not battle.rolling() or battle.step == SWERVING:
            return None
        chances = odds.successes(battle.left, battle.needs())
        outcomes: list[tuple[float, State]] = []
        for count in range(battle.left + 1):
            after = self.clone()
            after.mover, after.turn = self.mover, self.turn
            after.battle.count_handful(battle.got + count, after)
            after._follow_battle()
            outcomes.append((chances[count], after))
        return outcomes

    def tags(self, seat: i64, code: i64) -> list[str]:
        return notation.battle_tags(code)

    def observe(self, seat: i64, out: list[float]) -> None:
        notation.observe_battle(self.battle, out)
        out.append(float(seat == DEFENDER))
