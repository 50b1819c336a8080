# mypyc: compiled
"""The attacker's exact chance to win a battle from any point, if both sides play only to win it.

A second round depends on nothing but each army's size and its strength in one value, and more
strength never hurts. So the best casualty is the weakest unit in that value, and no search is
needed. A table asks about each stance many times over, so those answers are remembered.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.state import State
from issen.games.sword_battle.rules.army import headcount
from issen.games.sword_battle.rules.battle import (
    CHOOSING,
    CUNNING,
    DECIDED,
    HITTING,
    REPLYING,
    SWERVING,
    WOUNDING,
    Battle,
)
from issen.games.sword_battle.rules.force import Force
from issen.games.sword_battle.rules.stances import (
    ATTACKER,
    DEFENDER,
    RANGED,
    caller,
    intensified,
    shifted,
    value_used,
)

_MOST_REMEMBERED: Final = 2000
_remembered: Final[dict[object, float]] = {}


def _chance_of(lowest_face: i64) -> float:
    return float(7 - lowest_face) / 6.0


def successes(dice: i64, lowest_face: i64) -> vec[float]:
    """The chance of each number of successes, from none to all."""
    chances = vec[float]([0.0] * (dice + 1))
    # Counting the rarer result keeps the first term from underflowing.
    mirrored = lowest_face < 4
    rare = 1.0 - _chance_of(lowest_face) if mirrored else _chance_of(lowest_face)
    term = (1.0 - rare) ** float(dice)
    for count in range(dice + 1):
        chances[dice - count if mirrored else count] = term
        term *= rare / (1.0 - rare) * float(dice - count) / float(count + 1)
    return chances


@final
class _Volley:
    """What a side has still to do in this round: the joint odds of its hits and casualties."""

    def __init__(self, battle: Battle, side: i64) -> None:
        target = battle.force(1 - side)
        dice: i64 = 0
        hits: i64 = 0
        casualty_dice: i64 = 0
        casualties = target.due
        if battle.step == HITTING and battle.side == side:
            dice, hits = battle.left, battle.got
        elif battle.step == WOUNDING and battle.side == side:
            casualty_dice, casualties = battle.left, battle.got
        elif battle.rolling() and side == DEFENDER:
            dice = battle.dice(battle.stance, battle.round, DEFENDER)
        self.most_hits: i64 = hits + dice
        # This many casualties wipe out the enemy, and more count as this many.
        self.all: i64 = headcount(target.army)
        self._table = vec[float]([0.0] * ((self.most_hits + 1) * (self.all + 1)))
        wound = _chance_of(battle.casualty_on(battle.stance, side))
        spread = vec[float]([0.0] * (self.all + 1))
        spread[casualties if casualties < self.all else self.all] = 1.0
        for _ in range(casualty_dice + hits):
            _add_die(spread, wound)
        more = successes(dice, battle.combat.hit_on)
        for extra in range(dice + 1):
            for count in range(self.all + 1):
                self._table[(hits + extra) * (self.all + 1) + count] = more[extra] * spread[count]
            _add_die(spread, wound)

    def chance(self, hits: i64, casualties: i64) -> float:
        return self._table[hits * (self.all + 1) + casualties]

    def spares(self, hits: i64) -> float:
        """The chance of these hits, with part of the enemy left standing."""
        total = 0.0
        for casualties in range(self.all):
            total += self.chance(hits, casualties)
        return total

    def possible(self, casualties: i64) -> bool:
        return self.chance(self.most_hits, casualties) > 0.0


def _add_die(spread: vec[float], chance: float) -> None:
    for count in range(len(spread) - 2, -1, -1):
        moved = spread[count] * chance
        spread[count + 1] += moved
        spread[count] -= moved


@final
class _LastRound:
    """The attacker's chance in a round that ends the battle, for any lead in hits before it."""

    def __init__(self, battle: Battle) -> None:
        attack, defence = _Volley(battle, ATTACKER), _Volley(battle, DEFENDER)
        self._worst: i64 = defence.most_hits
        self._outright = 0.0
        # The chance that hits decide, and that the attacker gains at least `index - _worst`.
        self._gains = vec[float]([0.0] * (attack.most_hits + defence.most_hits + 2))
        spared = vec[float]([attack.spares(dealt) for dealt in range(attack.most_hits + 1)])
        for taken in range(defence.most_hits + 1):
            stands, falls = defence.spares(taken), defence.chance(taken, defence.all)
            for dealt in range(attack.most_hits + 1):
                wipes = attack.chance(dealt, attack.all)
                self._outright += wipes * stands
                level = spared[dealt] * stands + wipes * falls
                self._gains[dealt - taken + self._worst] += level
        for index in range(len(self._gains) - 2, -1, -1):
            self._gains[index] += self._gains[index + 1]

    def chance(self, lead: i64) -> float:
        needed = self._worst + 1 - lead
        if needed >= len(self._gains):
            return self._outright
        return self._outright + self._gains[needed if needed > 0 else i64(0)]


def _opened(battle: Battle, stance: i64, round_number: i64) -> Battle:
    """A copy at the start of a round."""
    opened = battle.copy()
    opened.stance, opened.round = stance, round_number
    opened.step, opened.side = HITTING, ATTACKER
    opened.left, opened.got = opened.dice(stance, round_number, ATTACKER), 0
    opened.attacker.due = opened.defender.due = 0
    return opened


def _second_round(battle: Battle, attacker_losses: i64, defender_losses: i64) -> _LastRound:
    after = battle.copy()
    value = value_used(battle.stance, 2, ATTACKER)
    for _ in range(attacker_losses):
        after.attacker.lose(after.attacker.weakest(value))
    for _ in range(defender_losses):
        after.defender.lose(after.defender.weakest(value))
    return _LastRound(_opened(after, battle.stance, 2))


def _first_round(battle: Battle) -> float:
    attack, defence = _Volley(battle, ATTACKER), _Volley(battle, DEFENDER)
    total = 0.0
    for slain in range(attack.all + 1):
        for lost in range(defence.all + 1):
            if attack.possible(slain) and defence.possible(lost):
                total += _given_casualties(battle, attack, defence, slain, lost)
    return total


def _given_casualties(
    battle: Battle, attack: _Volley, defence: _Volley, slain: i64, lost: i64
) -> float:
    """The chance that a first round has just these casualties, and that the attacker wins."""
    wipes, falls = slain == attack.all, lost == defence.all
    second = None if wipes or falls else _second_round(battle, lost, slain)
    attacker_calls = caller(battle.stance) == ATTACKER
    total = 0.0
    for dealt in range(attack.most_hits + 1):
        for taken in range(defence.most_hits + 1):
            lead = battle.lead() + dealt - taken
            wins = 1.0 if (lead > 0 if wipes == falls else wipes) else 0.0
            if second is not None and attacker_calls != (lead > 0):
                wins = second.chance(lead)  # a side presses only when it would lose by stopping
            total += attack.chance(dealt, slain) * defence.chance(taken, lost) * wins
    return total


def fought_in(battle: Battle, stance: i64) -> float:
    """The attacker's chance in a battle not yet begun, once this stance is settled."""
    key = (battle.combat, stance, _figures(battle.attacker), _figures(battle.defender))
    found = _remembered.get(key)
    if found is None:
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        found = _remembered[key] = _first_round(_opened(battle, stance, 1))
    return found


def _figures(force: Force) -> tuple[int, ...]:
    """All of a force that counts once the stance is settled."""
    added = (force.charge, force.fire, force.melee, force.walls, force.extra_dice)
    return (force.army, force.leadership, force.hits, *added)


def outwits(battle: Battle) -> float:
    """The defender's chance to win the cunning check that it is making, or could make."""
    if battle.step == SWERVING:
        return 1.0
    own_dice, rival_dice = battle.cunning_dice(DEFENDER), battle.cunning_dice(ATTACKER)
    lead: i64 = 0
    if battle.step == CUNNING and battle.side == ATTACKER:
        rival_dice, lead = battle.left, -battle.got
    elif battle.step == CUNNING:
        own_dice, rival_dice, lead = battle.left, 0, battle.got - battle.to_beat
    own = successes(own_dice, battle.combat.hit_on)
    rival = successes(rival_dice, battle.combat.hit_on)
    total = 0.0
    for mine in range(own_dice + 1):
        for theirs in range(rival_dice + 1):
            if lead + mine > theirs:
                total += own[mine] * rival[theirs]
    return total


def manoeuvred(battle: Battle, stance: i64) -> float:
    """The attacker's chance if the defender manoeuvres against this stance."""
    same = fought_in(battle, stance)
    changed = fought_in(battle, intensified(stance)) + fought_in(battle, shifted(stance))
    return same + outwits(battle) * (changed - 2.0 * same) / 3.0


def declared(battle: Battle, stance: i64) -> float:
    """The attacker's chance if it chooses this stance, and the defender replies well."""
    return min(fought_in(battle, stance), manoeuvred(battle, stance))


def chance(battle: Battle) -> float:
    step = battle.step
    if step == DECIDED:
        return 1.0 if battle.side == ATTACKER else 0.0
    if step == CHOOSING:
        return max([declared(battle, stance) for stance in range(RANGED + 1)])
    if step == REPLYING:
        return declared(battle, battle.stance)
    if step in (CUNNING, SWERVING):
        return manoeuvred(battle, battle.stance)
    if battle.round == 1:
        return _first_round(battle)
    return _LastRound(battle).chance(battle.lead())


def chance_after(battle: Battle, code: i64) -> float:
    """The chance that the side to decide has after one of its moves."""
    after = battle.copy()
    after.apply(code, State(None))
    return chance(after) if battle.side == ATTACKER else 1.0 - chance(after)
