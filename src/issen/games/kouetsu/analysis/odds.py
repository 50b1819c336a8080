# mypyc: compiled
"""The exact odds of a battle that is fought to its end, with nobody retreating."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.games.kouetsu.rules.combat import hits_on
from issen.games.kouetsu.rules.war import War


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
    ours, theirs = war.units(force), war.units(enemy)
    dealt, taken = _volleys(war, force, enemy), _volleys(war, enemy, force)
    stride = theirs + 1
    states = vec[float]([0.0] * ((ours + 1) * stride))
    states[ours * stride + theirs] = 1.0
    odds = Odds()
    for _ in range(rounds):
        after = vec[float]([0.0] * len(states))
        for left in range(1, ours + 1):
            for right in range(1, theirs + 1):
                chance = states[left * stride + right]
                if chance == 0.0:
                    continue
                hits = dealt[left if left < len(dealt) else len(dealt) - 1]
                wounds = taken[right if right < len(taken) else len(taken) - 1]
                for wound in range(len(wounds)):
                    row = (left - wound if wound < left else 0) * stride
                    for hit in range(len(hits)):
                        state = row + (right - hit if hit < right else 0)
                        after[state] += chance * wounds[wound] * hits[hit]
        for left in range(1, ours + 1):
            odds.win += after[left * stride]
        for right in range(1, theirs + 1):
            odds.loss += after[right]
        states = after
    return odds


def _volleys(war: War, force: i64, enemy: i64) -> list[vec[float]]:
    """For each number of dice up to the commander's saihai: the chance of each number of hits."""
    chance = min(1.0, float(7 - hits_on(war, force, enemy)) / 6.0)
    volleys = [vec[float]([1.0])]
    for dice in range(war.setup.generals[war.setup.commander(force)].saihai):
        fewer, more = volleys[dice], vec[float]([0.0] * (dice + 2))
        for hits in range(dice + 1):
            more[hits] += fewer[hits] * (1.0 - chance)
            more[hits + 1] += fewer[hits] * chance
        volleys.append(more)
    return volleys
