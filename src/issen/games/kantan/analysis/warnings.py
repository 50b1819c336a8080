"""Units that the options describe, and that nobody can spawn."""

from collections.abc import Iterator

from issen.games.kantan.options import KantanOptions
from issen.games.kantan.rules.units import TYPE_NAMES

_STANDARD = KantanOptions.model_validate({})


def warnings_of(options: KantanOptions) -> Iterator[tuple[str, str]]:
    richest = options.point_cap
    if options.income == 0:
        richest = min(richest, options.start_points + options.red_bonus)
    for name in TYPE_NAMES:
        key, title = f"{name}_cost", name.title()
        cost = getattr(options, key)
        limit = f"and no side can have more than {richest}."
        if name not in options.types:
            described = cost, getattr(options.units, name)
            if described != (getattr(_STANDARD, key), getattr(_STANDARD.units, name)):
                yield (
                    "types",
                    f"{title} is changed, but is not among the types that may be spawned.",
                )
        elif cost > richest:
            yield key, f"Nobody can spawn any {name}: one costs {cost} points, {limit}"
        elif (dearer := cost * options.samurai_factor) > richest:
            yield key, f"Nobody can spawn any {name} samurai: one costs {dearer} points, {limit}"
