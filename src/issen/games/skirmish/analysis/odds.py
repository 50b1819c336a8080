"""The exact odds of a fight. It takes a blow's own steps, with every sum that the dice can show."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import NamedTuple

from issen.games.skirmish.rules import terms
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.blow import Blow
from issen.games.skirmish.rules.fights import counter_blow, guardian_of
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import Power
from issen.games.skirmish.rules.happenings import drive, wound
from issen.games.skirmish.rules.numbers import Figure
from issen.games.skirmish.rules.units import health_of

Contest = dict[tuple[int, int, int], Fraction]
"""The chance of each count of wins and losses, with its margin."""
_SURE = Fraction(1)


class Outcome(NamedTuple):
    hit: bool
    dealt: int
    """The health that the target, or its guardian, loses."""
    taken: int
    """The health that the attacker loses."""


def fight_odds(battle: Battle, power: Power, cell: int, target: int) -> dict[Outcome, Fraction]:
    """One strike with its push and its answer, but without the abilities that it sets off."""
    finder, victim = Finder(battle.scenario.geometry.cells), guardian_of(battle, target)
    healths = health_of(battle.units[victim]), health_of(battle.units[cell])
    odds: dict[Outcome, Fraction] = defaultdict(Fraction)
    blow = Blow(battle, power, cell, cell, target)
    for (hit, dealt, taken), chance in blow_odds(blow).items():
        after, stands = battle.copy(), target
        wound(after, victim, dealt)
        wound(after, cell, taken)
        if hit and (steps := blow.number(terms.PUSH)) and health_of(after.units[target]):
            stands = drive(after, cell, target, steps)
            if battle.scenario.geometry.distance(target, stands) < abs(steps):
                dealt += blow.number(terms.CRUSH)
                wound(after, stands, blow.number(terms.CRUSH))
        answer = None
        if power.strike_back == terms.AT_ONCE:
            answer = counter_blow(battle, finder, target, cell)
        elif power.strike_back and health_of(after.units[stands]) and health_of(after.units[cell]):
            answer = counter_blow(after, finder, stands, cell)
        for back, also in (blow_odds(answer) if answer else {Outcome(False, 0, 0): _SURE}).items():
            lost = min(dealt + back.taken, healths[0]), min(taken + back.dealt, healths[1])
            odds[Outcome(hit, *lost)] += chance * also
    return dict(sorted(odds.items()))


def blow_odds(blow: Blow) -> dict[Outcome, Fraction]:
    """One blow alone, as on a unit in a blast."""
    units, odds = blow.encounter.battle.units, defaultdict[Outcome, Fraction](Fraction)
    healths = [
        health_of(units[guardian_of(blow.encounter.battle, blow.encounter.target)]),
        health_of(units[blow.encounter.cell]),
    ]
    for (wins, losses, margin), chance in _contest(blow).items():
        for hits, unsaved in _after_saves(blow, wins).items():
            blow.hits, blow.losses, blow.encounter.margin = hits, losses, margin
            damage, taken = blow.figure(terms.DAMAGE), min(blow.harm_to_attacker(), healths[1])
            dice = blow.handful(damage, blow.hits)
            harms: dict[int, int] = defaultdict(int)
            for pips, ways in _sums(dice, damage[1]).items():
                harms[min(blow.harm(damage, pips), healths[0])] += ways
            for harm, ways in harms.items():
                odds[Outcome(blow.hits > 0, harm, taken)] += (
                    chance * unsaved * Fraction(ways, sum(harms.values()))
                )
    return dict(odds)


@lru_cache(maxsize=256)
def _sums(dice: int, sides: int) -> dict[int, int]:
    """The ways to roll each sum."""
    if dice == 0:
        return {0: 1}
    ways: dict[int, int] = defaultdict(int)
    for total, count in _sums(dice - 1, sides).items():
        for face in range(1, sides + 1):
            ways[total + face] += count
    return dict(ways)


def _totals(blow: Blow, figure: Figure, dice: int) -> dict[int, int]:
    ways: dict[int, int] = defaultdict(int)
    for pips, count in _sums(dice, figure[1]).items():
        ways[blow.total(figure, pips)] += count
    return ways


def _judged(blow: Blow, attack: int, defence: int) -> tuple[int, int]:
    blow.wins = blow.losses = 0
    blow.compare(attack, defence)
    return blow.wins, blow.losses


def _contest(blow: Blow) -> Contest:
    if not blow.is_contested():
        return {(1, 0, 0): _SURE}
    attack, defence = blow.figure(terms.ATTACK), blow.figure(terms.DEFENCE)
    dice = blow.handful(attack, blow.times(terms.DICE, 1))
    against = blow.handful(defence, blow.times(terms.DEFENCE_DICE, 1))
    ways: dict[tuple[int, int, int], int] = defaultdict(int)
    if blow.power.compare == terms.TOTALS:
        margins: dict[int, int] = defaultdict(int)
        theirs = _totals(blow, defence, against)
        for mine, count in _totals(blow, attack, dice).items():
            for other, also in theirs.items():
                margins[mine - other] += count * also
        ways = {(*_judged(blow, margin, 0), margin): count for margin, count in margins.items()}
    elif blow.power.compare == terms.EACH_DIE or defence[0] == 0:
        dies: dict[tuple[tuple[int, int], ...], int] = defaultdict(int)
        for other, count in _totals(blow, defence, against).items():
            faces = range(1, attack[1] + 1)
            dies[tuple(_judged(blow, blow.total(attack, face), other) for face in faces)] += count
        for faces_judged, count in dies.items():
            for (wins, losses), also in _pool(faces_judged, dice).items():
                ways[wins, losses, wins - losses] += count * also
    else:
        pairs = _pairs(blow, attack, dice, defence, against)
        ways = {(wins, losses, wins - losses): count for (wins, losses), count in pairs.items()}
    total = sum(ways.values())
    return {result: Fraction(count, total) for result, count in ways.items()}


def _pool(faces: tuple[tuple[int, int], ...], dice: int) -> dict[tuple[int, int], int]:
    """The ways to each count of wins and losses, from what each face of one die gives."""
    one = {result: faces.count(result) for result in set(faces)}
    ways = {(0, 0): 1}
    for _ in range(dice):
        before, ways = ways, defaultdict(int)
        for (wins, losses), count in before.items():
            for (win, loss), also in one.items():
                ways[wins + win, losses + loss] += count * also
    return ways


def _pairs(
    blow: Blow, attack: Figure, dice: int, defence: Figure, against: int
) -> dict[tuple[int, int], int]:
    """Deals out both sides' dice from the highest value down. A pair goes to who is dealt first."""
    mine, theirs = _totals(blow, attack, min(dice, 1)), _totals(blow, defence, min(against, 1))
    pairs, (tie_win, tie_loss) = min(dice, against), _judged(blow, 0, 0)
    ways = {(0, 0, 0, 0): 1}
    for value in sorted({*mine, *theirs}, reverse=True):
        before, ways = ways, defaultdict(int)
        for (a, d, wins, losses), count in before.items():
            for new_a in range(a, dice + 1 if value in mine else a + 1):
                some = count * comb(dice - a, new_a - a) * mine.get(value, 0) ** (new_a - a)
                for new_d in range(d, against + 1 if value in theirs else d + 1):
                    also = comb(against - d, new_d - d) * theirs.get(value, 0) ** (new_d - d)
                    tied = max(0, min(new_a, new_d, pairs) - max(a, d))
                    won = max(0, min(new_a, pairs) - max(a, new_d)) + tied * tie_win
                    lost = max(0, min(new_d, pairs) - max(d, new_a)) + tied * tie_loss
                    ways[new_a, new_d, wins + won, losses + lost] += some * also
    return {(w, n): count for (a, d, w, n), count in ways.items() if (a, d) == (dice, against)}


def _after_saves(blow: Blow, wins: int) -> dict[int, Fraction]:
    if wins == 0 or not blow.power.amounts[terms.SAVE].given:
        return {wins: _SURE}
    save, needs = blow.figure(terms.SAVE), blow.number(terms.SAVE_NEEDS)
    totals, saves = _totals(blow, save, blow.handful(save, 1)), blow.times(terms.SAVE_DICE, wins)
    made = Fraction(
        sum(ways for total, ways in totals.items() if total >= needs), sum(totals.values())
    )
    hits: dict[int, Fraction] = defaultdict(Fraction)
    for count in range(saves + 1):
        hits[max(0, wins - count)] += (
            comb(saves, count) * made**count * (1 - made) ** (saves - count)
        )
    return {left: chance for left, chance in hits.items() if chance}


def chance_to_work(blow: Blow) -> Fraction:
    """Of an ability with a `roll`."""
    roll, needs = blow.figure(terms.ROLL), blow.number(terms.NEEDS)
    totals = _totals(blow, roll, blow.handful(roll, 1))
    return Fraction(sum(n for total, n in totals.items() if total >= needs), sum(totals.values()))
