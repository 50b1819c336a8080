"""Answers the questions that Sword and Planet's designer asked about its combat.

    python scripts/sword_study.py

Every chance is exact. Only the armies, and the dice behind the counts of effort, are sampled.

The baseline is combat in the style of Axis & Allies. In each round every unit rolls a die, and
hits if it shows no more than the mean of its three values. Each hit removes the enemy's weakest
unit. Rounds go on until an army is gone, and the defender wins if both are.
"""

import argparse
import random
from collections import Counter
from functools import cache
from statistics import fmean, stdev

from issen.ai.solver import Solver
from issen.core.dice import roll
from issen.core.state import CHANCE, State
from issen.games.registry import load
from issen.games.sword_battle.analysis import odds
from issen.games.sword_battle.rules.army import army_of
from issen.games.sword_battle.rules.battle import Battle
from issen.games.sword_battle.rules.force import Force
from issen.games.sword_battle.rules.stances import VALUE_NAMES

CAMPAIGN = load("sword-planet").options
COMBAT = CAMPAIGN.combat(CAMPAIGN.units)
UNITS = list(CAMPAIGN.units.values())
FOR_SALE = [kind for kind, key in enumerate(CAMPAIGN.units) if key != CAMPAIGN.garrison.unit]
PRICE = 24

Army = tuple[int, ...]
"""The kind of each unit."""
Faces = tuple[int, ...]
"""In the baseline, the highest face on which each unit hits, best unit first."""


def attacker_wins(attacker: Army, defender: Army) -> float:
    """On clear ground, between equal leaders."""
    forces = Force(COMBAT), Force(COMBAT)
    for force, army in zip(forces, (attacker, defender), strict=True):
        force.muster(army_of(list(army)), 0, 0, 0)
    return odds.chance(Battle(*forces))


def faces(army: Army) -> Faces:
    return tuple(sorted((round(fmean(UNITS[kind].row())) for kind in army), reverse=True))


@cache
def baseline_hits(army: Faces) -> list[float]:
    """The chance of each number of hits in one round."""
    if not army:
        return [1.0]
    hit, others = army[0] / 6, baseline_hits(army[1:])
    return [a * (1 - hit) + b * hit for a, b in zip([*others, 0], [0, *others], strict=True)]


@cache
def baseline(attacker: Faces, defender: Faces) -> tuple[float, float, float]:
    """The attacker's chance, then the dice and the rounds to expect."""
    if not attacker or not defender:
        return float(bool(attacker)), 0.0, 0.0
    wins, dice, rounds = 0.0, float(len(attacker) + len(defender)), 1.0
    for dealt, one in enumerate(baseline_hits(attacker)):
        for taken, other in enumerate(baseline_hits(defender)):
            if dealt or taken:
                after = baseline(attacker[: -taken or None], defender[: -dealt or None])
                wins += one * other * after[0]
                dice += one * other * after[1]
                rounds += one * other * after[2]
    progress = 1 - baseline_hits(attacker)[0] * baseline_hits(defender)[0]
    return wins / progress, dice / progress, rounds / progress


def baseline_wins(attacker: Army, defender: Army) -> float:
    return baseline(faces(attacker), faces(defender))[0]


def army_at_price(dice: random.Random) -> Army:
    """Of one to four types, so that specialised armies are as common as mixed ones."""
    while True:
        kinds = dice.sample(FOR_SALE, dice.randint(1, 4))
        army: list[int] = []
        while sum(UNITS[kind].cost for kind in army) < PRICE:
            army.append(dice.choice(kinds))
        if sum(UNITS[kind].cost for kind in army) == PRICE:
            return tuple(army)


def estimate(shares: list[float]) -> str:
    return f"{fmean(shares):.1%} ± {1.96 * stdev(shares) / len(shares) ** 0.5:.1%}"


def effort(dice: random.Random, battles: int) -> None:
    game = load("sword-battle")
    solver, counts = Solver(game), Counter[str]()
    for _ in range(battles):
        state = game.start()
        while (seat := state.seat) is not None:
            if seat == CHANCE:
                state.play(roll(state, dice))
            else:
                values = solver.move_values(state)
                state.play(max(values, key=lambda move: values[move][seat]))
            counts["dice" if seat == CHANCE else "decisions"] += 1
        counts["rounds"] += state.view(None)["round"]
    counts["sums of an army"] = 2 * counts["rounds"]
    print("Effort in the post's battle, under best play")
    print("  " + ", ".join(f"{count / battles:.1f} {name}" for name, count in counts.items()))
    leaders = game.options.attacker, game.options.defender
    armies = [faces(tuple(leader.kinds(list(CAMPAIGN.units)))) for leader in leaders]
    _, rolled, rounds = baseline(*armies)
    print(f"  baseline: {rolled:.1f} dice, {rounds:.1f} rounds, no sums")


def luck(dice: random.Random, battles: int) -> None:
    pairs = [(army_at_price(dice), army_at_price(dice)) for _ in range(battles)]
    mirrors = [army for army, _ in pairs if len(army) < 12]
    print(f"Luck, with armies that cost {PRICE}")
    for name, wins in (("Sword and Planet", attacker_wins), ("baseline", baseline_wins)):
        chances = [wins(*pair) for pair in pairs]
        larger = [(wins((*a, a[0]), a) + 1 - wins(a, (*a, a[0]))) / 2 for a in mirrors]
        print(f"  {name}")
        print(f"    the favourite loses: {estimate([min(p, 1 - p) for p in chances])}")
        print(
            f"    battles 90% settled beforehand: {fmean(abs(p - 0.5) > 0.4 for p in chances):.0%}"
        )
        print(f"    the attacker wins: {estimate(chances)}")
        print(f"    an army beats its twin by having one unit more: {estimate(larger)}")


def leaning(army: Army) -> str | None:
    """Balanced, or the value that is over 44% of its whole strength, or None in between."""
    strengths = [sum(UNITS[kind].row()[value] for kind in army) for value in range(3)]
    if max(strengths) > 0.44 * sum(strengths):
        return VALUE_NAMES[strengths.index(max(strengths))]
    return "balanced" if min(strengths) >= sum(strengths) / 4 else None


def balance(dice: random.Random, battles: int) -> None:
    armies: dict[str | None, list[Army]] = {}
    for _ in range(10 * battles):
        army = army_at_price(dice)
        armies.setdefault(leaning(army), []).append(army)
    print(f"A balanced army against a one-sided one, both costing {PRICE}")
    for value in VALUE_NAMES:
        pairs = list(zip(armies["balanced"], armies[value][:battles], strict=False))
        attacking = estimate([attacker_wins(own, other) for own, other in pairs])
        defending = estimate([1 - attacker_wins(other, own) for own, other in pairs])
        print(f"  against {value}: wins {attacking} attacking, {defending} defending")


def choices(title: str, state: State) -> None:
    values, seat = Solver(state.game).move_values(state), state.actors()[0]
    print(title)
    print("  " + ", ".join(f"{move} {shares[seat]:.2%}" for move, shares in values.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--battles", type=int, default=500, help="samples for each figure")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for study in (effort, luck, balance):
        study(random.Random(arguments.seed), arguments.battles)
    assaulted = load("sword-battle").start()
    assaulted.play("stance assault")
    choices("Hovad Senn's chance against the assault", assaulted)
    choices("Hovad Senn's chance when he attacks", load("sword-battle:hovad-attacks").start())


if __name__ == "__main__":
    main()
