"""Where each area is drawn. Areas without coordinates are placed by the borders between them."""

import math
from itertools import combinations
from statistics import median

from issen.core.fast.rng import Rng
from issen.games.kouetsu.options import KouetsuOptions

Places = dict[str, complex]
"""East is the real part, and south the imaginary."""
Hops = dict[str, dict[str, float]]

ROOM = complex(280, 155)
"""Two areas' counters clear each other when they are this far apart, across or down."""
_LARGEST = 5000
_SWEEPS = 60


def places(options: KouetsuOptions) -> Places:
    """Every area's place, scaled to leave room for counters, with the north-west corner at 0."""
    given: Places = {}
    for key, area in options.areas.items():
        # Two areas on one spot could not be told apart, so the later is placed afresh.
        if area.x is not None and area.y is not None:
            spot = complex(round(area.x, 6), round(area.y, 6))
            if spot not in given.values():
                given[key] = spot
    found = given if len(given) == len(options.areas) else _arrange(options, given)
    gaps = [one - other for one, other in combinations(found.values(), 2)]
    tightest = min(max(abs(gap.real) / ROOM.real, abs(gap.imag) / ROOM.imag) for gap in gaps)
    scale = min(1 / max(tightest, 1e-12), _LARGEST / max(map(abs, gaps)))
    corner = complex(min(p.real for p in found.values()), min(p.imag for p in found.values()))
    return {key: (found[key] - corner) * scale for key in options.areas}


def _arrange(options: KouetsuOptions, given: Places) -> Places:
    """The clearest of a few attempts. Large maps get fewer, since each costs more."""
    hops = _hops(options)
    fixed: Places = {}
    if len(given) > 1:
        hop = median(abs(given[a] - given[b]) / hops[a][b] for a, b in combinations(given, 2))
        fixed = {key: spot / hop for key, spot in given.items()}
    attempts = max(1, min(12, 2400 // len(hops) ** 2))
    borders = [(one, other) for one, other, _ in options.borders]
    tried = (_relax(hops, fixed, Rng(attempt)) for attempt in range(attempts))
    best = min(tried, key=lambda found: _clutter(found, borders))
    if fixed:
        return best
    homes = {area.seat_of: best[key] for key, area in options.areas.items()}
    axis = homes["takeda"] - homes["uesugi"]
    south_east = complex(0.5, 0.87)
    turned = {key: spot * south_east / (axis or 1) for key, spot in best.items()}
    # Rows of counters are wider than they are tall.
    return {key: complex(1.5 * spot.real, spot.imag) for key, spot in turned.items()}


def _hops(options: KouetsuOptions) -> Hops:
    """How many borders apart areas are. Those that nothing joins count as just beyond the rest."""
    keys = list(options.areas)
    hops = {a: {b: 0.0 if a == b else math.inf for b in keys} for a in keys}
    for one, other, _ in options.borders:
        hops[one][other] = hops[other][one] = 1.0
    for via in keys:
        for row in hops.values():
            for key in keys:
                row[key] = min(row[key], row[via] + hops[via][key])
    beyond = 1 + max(hop for row in hops.values() for hop in row.values() if hop < math.inf)
    return {a: {b: min(hop, beyond) for b, hop in row.items()} for a, row in hops.items()}


def _relax(hops: Hops, fixed: Places, rng: Rng) -> Places:
    """Stress majorisation: each area moves to where the others would like it, nearest first."""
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
                    # Areas that crowd each other push harder than distant ones pull.
                    weight = 4.0 if abs(away) < 0.7 else hop**-2
                    wanted = 1.0 if abs(away) < 0.7 else hop
                    total += weight * (found[other] + wanted * away / abs(away))
                    weights += weight
            found[key] = total / weights
    return found


def _clutter(found: Places, borders: list[tuple[str, str]]) -> float:
    """Counts borders that cross each other or run through a third area, and tight spots."""
    lines = [(found[one], found[other]) for one, other in borders]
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
