"""About how long one simulation of the search takes, from the size of the rules alone."""

from statistics import fmean

from issen.games.skirmish.advice.study import expected_army
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.workload import Meter


def simulation_cost(design: Design) -> float:
    """In microseconds. It is fitted to the templates, and within about three times for each."""
    meter, turn = Meter(design), design.turn
    army = fmean(sum(expected_army(design, side).values()) for side in range(2))
    used = min(turn.most_units(), turn.actions or army, army)
    # Where units compete for the turn, about four are weighed for each that is used.
    weighed = (6 if turn.alternate else max(3, 2 * used)) * (4 if used < army else 1)
    cells = fmean(
        meter.covered(unit.move, "steps")
        + sum(meter.covered(design.attacks[key].range) for key in unit.attacks)
        for unit in design.units.values()
    )
    orders = 1 if turn.order == "move or act" else 2
    return 25 + 0.025 * weighed * orders * cells * (1 + min(len(design.modifiers), 12) / 4)
