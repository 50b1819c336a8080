"""Exact odds in words, and what it costs to work them out."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction

from issen.games.skirmish.rules import terms
from issen.games.skirmish.rules.blow import Blow

_MOST_LISTED = 4


def percent(chance: Fraction) -> str:
    """Only what is certain reads 0% or 100%."""
    whole = round(100 * chance)
    if whole in (0, 100) and chance not in (0, 1):
        return "over 99%" if whole else "under 1%"
    return f"{whole}%"


def losses(odds: Iterable[tuple[int, Fraction]]) -> dict[int, Fraction]:
    found: dict[int, Fraction] = defaultdict(Fraction)
    for lost, chance in odds:
        found[lost] += chance
    return {lost: found[lost] for lost in sorted(found) if lost and found[lost]}


def fate(lost: dict[int, Fraction], health: int) -> str:
    """`loses 1 (38%) or 2 (25%), or falls (12%)`."""
    wounds = {amount: chance for amount, chance in lost.items() if amount < health}

    def likely(what: object, chance: Fraction) -> str:
        return f"{what}" if chance == 1 else f"{what} ({percent(chance)})"

    if len(wounds) > _MOST_LISTED:
        parts = [likely(f"loses {min(wounds)} to {max(wounds)}", sum(wounds.values(), Fraction()))]
    else:
        amounts = " or ".join(likely(amount, chance) for amount, chance in wounds.items())
        parts = [f"loses {amounts}"] * bool(wounds)
    parts += [likely("falls", lost[health])] if health in lost else []
    return ", or ".join(parts) or "is unhurt"


def tag(lost: dict[int, Fraction], health: int) -> str:
    """The same in a few characters, for the board."""
    if health in lost:
        return "✕" if lost[health] == 1 else f"✕ {percent(lost[health])}"
    if not lost:
        return "0"
    least = min(lost) if sum(lost.values()) == 1 else 0
    return f"−{least}" if least == max(lost) else f"{least}–{max(lost)}"


def effort(blow: Blow) -> int:
    """About how many outcomes `blow_odds` would weigh, at the most."""
    attack, defence = blow.figure(terms.ATTACK), blow.figure(terms.DEFENCE)
    dice = blow.handful(attack, blow.times(terms.DICE, 1))
    against = blow.handful(defence, blow.times(terms.DEFENCE_DICE, 1))
    mine, theirs = dice * attack[1] + 1, against * defence[1] + 1
    if blow.power.compare == terms.TOTALS:
        hits, results, sums = 1, mine + theirs, mine * theirs
    elif blow.power.compare == terms.EACH_DIE or against == 0:
        hits, results = dice, (dice + 1) ** 2 // 2
        sums = theirs * attack[1] + min(theirs, 2 * attack[1]) * results * dice
    else:
        hits = min(dice, against)
        results = (hits + 1) ** 2 // 2
        sums = max(attack[1], defence[1]) * ((dice + 1) * (against + 1)) ** 2 * results // 8
    saves = blow.times(terms.SAVE_DICE, hits) + 1 if blow.power.amounts[terms.SAVE].given else 1
    damage = blow.figure(terms.DAMAGE)
    return sums // 20 + results * saves * (blow.handful(damage, hits) * damage[1] + 1)
