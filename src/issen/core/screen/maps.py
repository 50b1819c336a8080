"""Finds spots for the places of a map that were given none, by the links between them."""

import math
from collections.abc import Mapping
from itertools import combinations
from statistics import median
from typing import Protocol

from issen.core.fast.rng import Rng

Places = dict[str, complex]
"""East is the real part, and south the imaginary."""
Links = list[tuple[str, str]]
Hops = dict[str, dict[str, float]]

_SWEEPS = 60


class Place(Protocol):
    @property
    def x(self) -> float | None: ...

    @property
    def y(self) -> float | None: ...


def given_spots(places: Mapping[str, Place]) -> Places:
    """Two places on one spot could not be told apart, so the later counts as having none."""
    given: Places = {}
    for key, place in places.items():
        if place.x is not None and place.y is not None:
            spot = complex(round(place.x, 6), round(place.y, 6))
            if spot not in given.values():
                given[key] = spot
    return given


def arranged(keys: list[str], links: Links, given: Places, hop: float = 1) -> Places:
    """The clearest of a few attempts. Large maps get fewer, since each costs more.

    Two or more given spots stay where they are. With fewer, neighbours are about `hop` apart.
    """
    if len(given) == len(keys):
        return given
    hops = _hops(keys, links)
    fixed: Places = {}
    if len(given) > 1:
        hop = median(abs(given[a] - given[b]) / hops[a][b] for a, b in combinations(given, 2))
        fixed = {key: spot / hop for key, spot in given.items()}
    attempts = max(1, min(12, 2400 // len(hops) ** 2))
    tried = (_relax(hops, fixed, Rng(attempt)) for attempt in range(attempts))
    best = min(tried, key=lambda found: _clutter(found, links))
    return {key: spot * hop for key, spot in best.items()}


def _hops(keys: list[str], links: Links) -> Hops:
    """How many links apart places are. Those that nothing joins count as just beyond the rest."""
    hops = {a: {b: 0.0 if a == b else math.inf for b in keys} for a in keys}
    for one, other in links:
        hops[one][other] = hops[other][one] = 1.0
    for via in keys:
        for row in hops.values():
            for key in keys:
                row[key] = min(row[key], row[via] + hops[via][key])
    beyond = 1 + max(hop for row in hops.values() for hop in row.values() if hop < math.inf)
    return {a: {b: min(hop, beyond) for b, hop in row.items()} for a, row in hops.items()}


def _relax(hops: Hops, fixed: Places, rng: Rng) -> Places:
    """Stress majorisation: each place moves to where the others would like it, nearest first."""
    middle = sum(fixed.values()) / len(fixed) if fixed else 0j
    found = {key: middle + 3 * complex(rng.fraction() - 0.5, rng.fraction() - 0.5) for key in hops}
    found |= fixed
    loose = [key for key in hops if key not in fixed]
    for _ in range(_SWEEPS):
        for key in loose:
            total, weights = 0j, 0.0
            for other, hop in hops[key].items():
                if other != key:
                    away = found[key] - found[other] or 1e-3j
                    # Places that crowd each other push harder than distant ones pull.
                    weight = 4.0 if abs(away) < 0.7 else hop**-2
                    wanted = 1.0 if abs(away) < 0.7 else hop
                    total += weight * (found[other] + wanted * away / abs(away))
                    weights += weight
            found[key] = total / weights
    return found


def _clutter(found: Places, links: Links) -> float:
    """Counts links that cross each other or run through a third place, and tight spots."""
    lines = [(found[one], found[other]) for one, other in links]
    crossings = sum(
        _parts(*one, *other) and _parts(*other, *one) for one, other in combinations(lines, 2)
    )
    grazes = sum(
        spot not in (a, b) and abs(spot - a) + abs(spot - b) < 1.12 * abs(a - b)
        for a, b in lines
        for spot in found.values()
    )
    return crossings + 3 * grazes - min(abs(a - b) for a, b in combinations(found.values(), 2))


def _parts(a: complex, b: complex, c: complex, d: complex) -> bool:
    """Whether `c` and `d` lie on opposite sides of the line through `a` and `b`."""
    along = (b - a).conjugate()
    return ((c - a) * along).imag * ((d - a) * along).imag < -1e-9
