# mypyc: compiled
"""Quick guesses at battles: a few look-ups, where the exact odds take milliseconds.

They go by each round's margin in dice, and leave out that a small army may be wiped out.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.games.sword_battle.analysis.odds import successes
from issen.games.sword_battle.rules.army import headcount
from issen.games.sword_battle.rules.battle import Battle
from issen.games.sword_battle.rules.force import Combat, Force
from issen.games.sword_battle.rules.stances import ATTACKER, CHARGE, DEFENDER, FIRE, MELEE, caller
from issen.games.sword_planet.rules.combat import equip
from issen.games.sword_planet.rules.realm import Realm
from issen.games.sword_planet.rules.scenario import NOBODY

# A wider margin in dice, or lead in hits, counts as this.
_WIDEST: Final[i64] = 24
_SPAN: Final[i64] = 49
# The dice that a casualty costs its side in the second round.
_DICE_A_UNIT: Final = 3.0
_UNKNOWN: Final = -1.0


def _slot(margin: i64) -> i64:
    return i64(0) if margin < -_WIDEST else 2 * _WIDEST if margin > _WIDEST else margin + _WIDEST


def _leads(combat: Combat, own_dice: i64, other_dice: i64) -> vec[float]:
    """The chance of each lead in successes, by its slot."""
    own, other = successes(own_dice, combat.hit_on), successes(other_dice, combat.hit_on)
    leads = vec[float]([0.0] * _SPAN)
    for mine in range(own_dice + 1):
        for theirs in range(other_dice + 1):
            leads[_slot(mine - theirs)] += own[mine] * other[theirs]
    return leads


def _at_least(leads: vec[float], lead: i64) -> float:
    total = 0.0
    for slot in range(_slot(lead), _SPAN):
        total += leads[slot]
    return total


@final
class Host:
    """A leader's army or a garrison, with its sums. They are redone only when it has changed."""

    def __init__(self, combat: Combat, seat: i64, leadership: i64, cunning: i64) -> None:
        self.seat = seat
        self._force = Force(combat)
        self._leadership = leadership
        self._cunning = cunning
        self._army: i64 = -1
        self._built: i64 = 0
        self.size: i64 = 0
        # With its seat's technologies.
        self.dice: i64 = 0
        self.cunning: i64 = 0
        self.walls: i64 = 0
        # At `3 * terrain + value`.
        self.strengths = vec[i64]([0] * 9)

    def update(self, realm: Realm, army: i64) -> None:
        built: i64 = i64(0) if self.seat == NOBODY else realm.built[self.seat]
        if army == self._army and built == self._built:
            return
        force = self._force
        self._army, self._built, self.size = army, built, headcount(army)
        for terrain in range(i64(3)):
            force.muster(army, self._leadership, self._cunning, terrain)
            # Technology adds only to walls that are there.
            force.walls = 1
            equip(realm, force, self.seat)
            self.walls, force.walls = force.walls - 1, 0
            for value in range(i64(3)):
                self.strengths[3 * terrain + value] = force.strength(value)
        self.dice, self.cunning = force.leadership + force.extra_dice, force.cunning


@final
class Forecast:
    """Every chance is the attacker's."""

    def __init__(self, combat: Combat) -> None:
        self._swing = _DICE_A_UNIT * float(7 - combat.casualty_on) / 6.0
        self._leads: list[vec[float]] = []
        self._outwits = vec[float]([0.0] * _SPAN)
        for margin in range(-_WIDEST, _WIDEST + 1):
            ahead, behind = max(margin, 0), max(-margin, 0)
            own, other = combat.dice + ahead, combat.dice + behind
            if combat.only_attacker_adds:
                own, other = max(combat.dice + margin, 1), combat.dice
            self._leads.append(_leads(combat, own, other))
            checks = _leads(combat, combat.cunning_dice + ahead, combat.cunning_dice + behind)
            self._outwits[_slot(margin)] = _at_least(checks, 1)
        # By the side that calls and both margins, each worked out when it is first needed.
        self._battles = vec[float]([_UNKNOWN] * (2 * _SPAN * _SPAN))

    def _fought(self, calling: i64, opening: i64, closing: i64) -> float:
        place = (calling * _SPAN + _slot(opening)) * _SPAN + _slot(closing)
        if self._battles[place] == _UNKNOWN:
            self._battles[place] = self._work_out(calling, _slot(opening), _slot(closing) - _WIDEST)
        return self._battles[place]

    def _work_out(self, calling: i64, opening_slot: i64, closing: i64) -> float:
        leads, total = self._leads[opening_slot], 0.0
        for lead in range(-_WIDEST, _WIDEST + 1):
            chance = leads[_slot(lead)]
            if chance > 0.0 and (calling == ATTACKER) != (lead > 0):
                margin = closing + i64(int(self._swing * float(lead)))
                total += chance * _at_least(self._leads[_slot(margin)], 1 - lead)
            elif lead > 0:
                total += chance
        return total

    def attack(self, attacker: Host, defender: Host, terrain: i64, walls: i64) -> float:
        """In the better of an assault and ranged combat, against the best reply."""
        own, other, row = attacker.strengths, defender.strengths, 3 * terrain
        base = attacker.dice - defender.dice - (walls + defender.walls if walls > 0 else i64(0))
        charge, fire, melee = base + own[row + CHARGE], other[row + FIRE], other[row + MELEE]
        firing, closing = base + own[row + FIRE] - fire, base + own[row + MELEE] - melee
        assault = self._fought(ATTACKER, charge - fire, closing)
        ranged = self._fought(ATTACKER, firing, firing)
        # The fixed policy manoeuvres only when it is the more cunning.
        if defender.seat != NOBODY or defender.cunning > attacker.cunning:
            swerves = self._outwits[_slot(defender.cunning - attacker.cunning)] / 3.0
            engagement = self._fought(DEFENDER, firing, closing)
            raid = self._fought(ATTACKER, charge - melee, closing)
            assault += swerves * min(raid + engagement - 2.0 * assault, 0.0)
            ranged += swerves * (engagement - ranged)
        return max(assault, ranged)

    def in_stance(self, battle: Battle, stance: i64) -> float:
        """Before the first round, once the stance is settled."""
        return self._fought(caller(stance), _margin(battle, stance, 1), _margin(battle, stance, 2))

    def swerves(self, battle: Battle) -> float:
        """The chance of each of the two stances that a manoeuvre can lead to."""
        return self._outwits[_slot(battle.defender.cunning - battle.attacker.cunning)] / 3.0

    def pressed(self, battle: Battle) -> float:
        """If a second round is fought."""
        return _at_least(self._leads[_slot(_margin(battle, battle.stance, 2))], 1 - battle.lead())


def _margin(battle: Battle, stance: i64, round_number: i64) -> i64:
    return battle.dice(stance, round_number, ATTACKER) - battle.dice(stance, round_number, DEFENDER)
