# mypyc: compiled
"""The exact odds of a battle that is fought to its end, with nobody retreating."""

from functools import lru_cache
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from issen.games.kouetsu.rules.combat import hits_on
from issen.games.kouetsu.rules.war import War

_NEGLIGIBLE: Final = 1e-14
"""Most states of a large battle are rarer than this. Together they come to under a millionth."""


@final
class Odds:
    def __init__(self) -> None:
        # That only this side is left, and that only the enemy is.
        self.win = 0.0
        self.loss = 0.0


def battle_odds(war: War, force: i64, enemy: i64, rounds: i64) -> Odds:
    """Losses fall in a fixed order, so a battle's state is how many units each side has left.

    Generals go last and the commander last of all, so buyuu and saihai never change on the way.
    """
    return _odds(_side(war, force, enemy), _side(war, enemy, force), rounds)


def _side(war: War, force: i64, enemy: i64) -> tuple[int, int, int]:
    """Its units, its most dice, and the lowest face that hits."""
    saihai = war.setup.generals[war.setup.commander(force)].saihai
    return war.units(force), saihai, hits_on(war, force, enemy)


@lru_cache(maxsize=4096)
def _odds(ours: tuple[int, int, int], theirs: tuple[int, int, int], rounds: int) -> Odds:
    units, dice, face = ours
    enemies, enemy_dice, enemy_face = theirs
    odds = Odds()
    if units > rounds * enemy_dice and enemies > rounds * dice:
        return odds
    dealt, taken = _volleys(dice, face), _volleys(enemy_dice, enemy_face)
    states = _States(units, enemies)
    states.add(units, enemies, 1.0)
    for _ in range(rounds):
        states = _after_a_round(states, dealt, taken)
        for left in range(1, states.ours + 1):
            odds.win += states.chance(left, 0)
        for right in range(1, states.theirs + 1):
            odds.loss += states.chance(0, right)
    return odds


@final
class _States:
    """The chance of each number of units left on our side and on theirs."""

    def __init__(self, ours: i64, theirs: i64) -> None:
        self.ours, self.theirs = ours, theirs
        self._chances = vec[float]([0.0] * ((ours + 1) * (theirs + 1)))

    def chance(self, left: i64, right: i64) -> float:
        return self._chances[left * (self.theirs + 1) + right]

    def add(self, left: i64, right: i64, chance: float) -> None:
        row = (left if left > 0 else i64(0)) * (self.theirs + 1)
        self._chances[row + (right if right > 0 else i64(0))] += chance


def _after_a_round(states: _States, dealt: list[vec[float]], taken: list[vec[float]]) -> _States:
    """An enemy with all its dice wounds alike however many are left, so those wounds come last."""
    after, unwounded = _States(states.ours, states.theirs), _States(0, states.theirs)
    full: i64 = len(taken) - 1
    for left in range(1, states.ours + 1):
        hits = dealt[left if left < len(dealt) else i64(len(dealt) - 1)]
        for right in range(1, states.theirs + 1):
            chance = states.chance(left, right)
            if chance < _NEGLIGIBLE:
                continue
            for hit in range(len(hits)):
                if right >= full:
                    unwounded.add(0, right - hit, chance * hits[hit])
                else:
                    _wound(after, left, right - hit, chance * hits[hit], taken[right])
        for right in range(states.theirs + 1):
            chance = unwounded.chance(0, right)
            if chance > 0.0:
                _wound(after, left, right, chance, taken[full])
                unwounded.add(0, right, -chance)
    return after


def _wound(after: _States, left: i64, right: i64, chance: float, wounds: vec[float]) -> None:
    for wound in range(len(wounds)):
        after.add(left - wound, right, chance * wounds[wound])


def _volleys(most_dice: i64, face: i64) -> list[vec[float]]:
    """For each number of dice up to the most: the chance of each number of hits."""
    chance = min(1.0, float(7 - face) / 6.0)
    volleys = [vec[float]([1.0])]
    for dice in range(most_dice):
        fewer, more = volleys[dice], vec[float]([0.0] * (dice + 2))
        for hits in range(dice + 1):
            more[hits] += fewer[hits] * (1.0 - chance)
            more[hits + 1] += fewer[hits] * chance
        volleys.append(more)
    return volleys
