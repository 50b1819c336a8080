"""Changes of mind too large for nudges to find.

A bot that hardly ever takes a choice learns nothing from taking it a little more often, so it
would never notice that a variant has made it the best.
"""

from collections import defaultdict
from collections.abc import Iterable

from issen.core.analysis import kind_of
from issen.lab.practice.drills import Weights

STRONGEST_TASTE = 5.0
_LEAP = 4.0


def leaps(weights: Weights, starting: Weights, tastes: Iterable[str]) -> list[dict[str, float]]:
    """Far more of each choice, far less of each, and the rules of thumb as they started."""
    afresh = {name: weight for name, weight in starting.items() if name.startswith("prior.")}
    changes = [afresh]
    for kind in by_kind(weights, tastes):
        for name, taste in kind.items():
            keen = max(*kind.values(), taste + _LEAP)
            # Rivals make room, if its own taste can rise no further.
            excess = max(keen - STRONGEST_TASTE, 0.0)
            rivals = {each: bounded(other - excess) for each, other in kind.items()}
            changes += [rivals | {name: bounded(keen)}, {name: bounded(taste - _LEAP)}]
    return [leap for change in changes if (leap := {**weights, **change}) != weights]


def by_kind(weights: Weights, tastes: Iterable[str]) -> list[dict[str, float]]:
    kinds: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for name in tastes:
        kinds[kind_of(name.removeprefix("taste."))][name] = weights[name]
    return list(kinds.values())


def bounded(taste: float) -> float:
    return max(-STRONGEST_TASTE, min(STRONGEST_TASTE, taste))
