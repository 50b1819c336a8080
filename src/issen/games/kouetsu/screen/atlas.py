"""Where each area is drawn. Areas without coordinates are placed by the borders between them."""

from itertools import combinations

from issen.core.screen.maps import Places, arranged, given_spots
from issen.games.kouetsu.options import KouetsuOptions

ROOM = complex(280, 155)
"""Two areas' counters clear each other when they are this far apart, across or down."""
_LARGEST = 5000


def places(options: KouetsuOptions) -> Places:
    """Every area's place, scaled to leave room for counters, with the north-west corner at 0."""
    given = given_spots(options.areas)
    found = arranged(list(options.areas), [(a, b) for a, b, _ in options.borders], given)
    if len(given) < 2:
        found = _with_takeda_in_the_south(options, found)
    gaps = [one - other for one, other in combinations(found.values(), 2)]
    tightest = min(max(abs(gap.real) / ROOM.real, abs(gap.imag) / ROOM.imag) for gap in gaps)
    scale = min(1 / max(tightest, 1e-12), _LARGEST / max(map(abs, gaps)))
    corner = complex(min(p.real for p in found.values()), min(p.imag for p in found.values()))
    return {key: (found[key] - corner) * scale for key in options.areas}


def _with_takeda_in_the_south(options: KouetsuOptions, found: Places) -> Places:
    homes = {area.seat_of: found[key] for key, area in options.areas.items()}
    axis = homes["takeda"] - homes["uesugi"]
    south_east = complex(0.5, 0.87)
    turned = {key: spot * south_east / (axis or 1) for key, spot in found.items()}
    # Rows of counters are wider than they are tall.
    return {key: complex(1.5 * spot.real, spot.imag) for key, spot in turned.items()}
