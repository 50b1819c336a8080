"""Where on the board does the game happen?"""

from collections import Counter

from issen.lab.measures.story import STANDING
from issen.lab.report import Heat, Section
from issen.lab.studies.experiment import Experiment

_MOST_MAPS = 8


def study(experiment: Experiment) -> Section:
    heat, names = experiment.main.heat, experiment.game.seat_names
    section = Section(
        "places",
        "Where does the game happen?",
        ["Darker places are used more. A place that stays blank may not be earning its keep."],
    )
    sizes: Counter[str] = Counter()
    for (layer, _), cells in heat.items():
        sizes[layer] += cells.total()
    layers = sorted(sizes, key=lambda layer: (layer != STANDING, -sizes[layer], layer))
    for layer in layers[: max(_MOST_MAPS // len(names), 1)]:
        for seat, name in enumerate(names):
            if cells := heat.get((layer, seat), Counter()):
                title = "where its pieces stand" if layer == STANDING else f"targets of “{layer}”"
                total = cells.total()
                shares = {cell: count / total for cell, count in sorted(cells.items())}
                section.figures.append(Heat(f"{name}: {title}", shares, seat))
    return section
