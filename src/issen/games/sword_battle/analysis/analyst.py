# mypyc: compiled
"""What the solver, the search, the lab and the adapters ask of a battle."""

from typing import Any, cast, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.core.analysis import UNTAGGED, Analysis
from issen.core.fast.bits import fold
from issen.core.fast.codes import first_of, verb_of
from issen.core.state import State
from issen.games.sword_battle.analysis import odds
from issen.games.sword_battle.rules.army import headcount
from issen.games.sword_battle.rules.battle import (
    DECIDED,
    HITTING,
    LOSING,
    SWERVING,
    WOUNDING,
    Battle,
)
from issen.games.sword_battle.rules.fields import MOST_DICE
from issen.games.sword_battle.rules.moves import MANOEUVRE, PRESS, STANCE
from issen.games.sword_battle.rules.stances import ATTACKER, DEFENDER, RANGED, STANCE_NAMES
from issen.games.sword_battle.rules.state import SingleBattle


@final
class BattleTags:
    def __init__(self, analysis: Analysis) -> None:
        names = list(STANCE_NAMES)[: RANGED + 1]
        self._stances = vec[i64]([analysis.tagged(f"stance:{name}") for name in names])
        self._manoeuvre = analysis.tagged("tactic:manoeuvre")
        self._press = analysis.tagged("tactic:press")

    def choice(self, code: i64) -> i64:
        if verb_of(code) == STANCE:
            return self._stances[first_of(code)]
        return self._manoeuvre if code == MANOEUVRE else self._press if code == PRESS else UNTAGGED


def fold_battle(digest: u64, battle: Battle) -> u64:
    """Adds what is still to be fought over to a hash. Only the difference in hits matters."""
    stage = ((battle.step * 2 + battle.side) * 8 + battle.stance) * 4 + battle.round
    digest = fold(digest, (stage * 16 + battle.attacker.due) * 16 + battle.defender.due)
    digest = fold(digest, (battle.left * 1024 + battle.got) * 1024 + battle.to_beat)
    digest = fold(digest, battle.lead() + 8 * MOST_DICE)
    return fold(fold(digest, battle.attacker.army), battle.defender.army)


def share(amount: i64, most: i64) -> float:
    return 1.0 if amount >= most else float(amount) / float(most)


def observe_battle(battle: Battle, out: list[float]) -> None:
    """The sums, and the dice on the scale of usual battles, which their fields' ranges dwarf."""
    out.extend([share(battle.left, 60), share(battle.got, 30), share(battle.to_beat, 12)])
    for force in [battle.attacker, battle.defender]:
        out.extend([share(force.strength(value), 100) for value in range(3)])
        out.append(share(force.hits, 60))


@final
class BattleAnalysis(Analysis):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self._tags = BattleTags(self)

    def key(self, state: State) -> object:
        battle = cast(SingleBattle, state).battle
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
            wiped = defender.due == headcount(defender.army)
            lead = battle.lead()
            if battle.step == WOUNDING or lead < 0:
                lead = i64(lead > 0)
            elif battle.step == HITTING and lead > battle.left + battle.got:
                lead = battle.left + battle.got + 1
            return stage, lead, headcount(attacker.army), wiped
        to_come = (battle.casualty_on(battle.stance, ATTACKER), battle.dice(battle.stance, 2, 1))
        return stage, battle.lead(), headcount(attacker.army), headcount(defender.army), to_come

    def leap(self, state: State) -> list[tuple[float, State]] | None:
        battle = cast(SingleBattle, state).battle
        if not battle.rolling() or battle.step == SWERVING:
            return None
        chances = odds.successes(battle.left, battle.needs())
        outcomes: list[tuple[float, State]] = []
        for count in range(battle.left + 1):
            after = cast(SingleBattle, state.copy())
            after.battle.count_handful(battle.got + count, after)
            after.follow_battle()
            outcomes.append((chances[count], after))
        return outcomes

    def fingerprint(self, state: State) -> u64:
        return fold_battle(0, cast(SingleBattle, state).battle)

    def choice(self, state: State, seat: i64, code: i64) -> i64:
        return self._tags.choice(code)

    def length(self, state: State) -> i64:
        return cast(SingleBattle, state).battle.round

    def observe(self, state: State, seat: i64, out: list[float]) -> None:
        super().observe(state, seat, out)
        observe_battle(cast(SingleBattle, state).battle, out)
