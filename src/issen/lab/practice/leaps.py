"""Changes of mind too large for nudges to find.

A bot that hardly ever takes a choice learns nothing from taking it a little more often, so it
would never notice that a variant has made it the best.
"""

from collections import defaultdict
from collections.abc import Iterable

from issen.core.analysis import kind_of
from issen.lab.practice.drills import Weights, nudged, steps_between

_STRONGEST_TASTE = 5.0
_LEAP = 4.0


def leaps(weights: Weights, starting: Weights, tastes: Iterable[str]) -> list[dict[str, float]]:
    """Far more of each choice, far less of each, and the rules of thumb as they started."""
    afresh = {name: weight for name, weight in starting.items() if name.startswith("prior.")}
    changes = [afresh]
    for kind in by_kind(weights, tastes):
        for name, taste in kind.items():
            keen = max(*kind.values(), taste + _LEAP)
            # Rivals make room, if its own taste can rise no further.
            excess = max(keen - _STRONGEST_TASTE, 0.0)
            rivals = {each: _bounded(other - excess) for each, other in kind.items()}
            changes += [rivals | {name: _bounded(keen)}, {name: _bounded(taste - _LEAP)}]
    return [leap for change in changes if (leap := {**weights, **change}) != weights]


def onward(before: Weights, after: Weights, names: Iterable[str]) -> list[dict[str, float]]:
    """Half as far again the way that a climb went, and twice as far."""
    steps = steps_between(before, after, names)
    return [
        within_bounds(nudged(after, {name: share * step for name, step in steps.items()}))
        for share in (0.5, 1.0)
    ]


def within_bounds(weights: Weights) -> dict[str, float]:
    return {
        name: _bounded(weight) if name.startswith("taste.") else weight
        for name, weight in weights.items()
    }


def by_kind(weights: Weights, tastes: Iterable[str]) -> list[dict[str, float]]:
    kinds: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for name in tastes:
        kinds[kind_of(name.removeprefix("taste."))][name] = weights[name]
    return list(kinds.values())


def _bounded(taste: float) -> float:
    return max(-_STRONGEST_TASTE, min(_STRONGEST_TASTE, taste))
