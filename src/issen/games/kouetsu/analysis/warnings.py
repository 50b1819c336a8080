"""Areas and generals that take no part in the war."""

from collections.abc import Iterator

from issen.core.errors import counted
from issen.games.kouetsu.options import KouetsuOptions

_STANDARD = KouetsuOptions()


def warnings_of(options: KouetsuOptions) -> Iterator[tuple[str, str]]:
    bordered = {end for one, other, _ in options.borders for end in (one, other)}
    reached = _reached(options)
    for key, area in options.areas.items():
        if key not in bordered:
            yield f"areas.{key}", f"{area.name} has no border, so no army can march in or out."
        elif key not in reached:
            yield f"areas.{key}", f"No army can reach {area.name}: nobody may cross into it."
    for key, general in options.generals.items():
        # A shorter war leaves bundled generals in the box, as its designer would expect.
        if general.enters > options.turns and general != _STANDARD.generals.get(key):
            yield (
                f"generals.{key}.enters",
                f"{general.name} never arrives: the war lasts {counted(options.turns, 'turn')},"
                f" and this general enters in turn {general.enters}.",
            )


def _reached(options: KouetsuOptions) -> set[str]:
    """Where a general enters, and wherever one can march from there."""
    passable = [{a, b} for a, b, terrain in options.borders if getattr(options.crossing, terrain)]
    reached = {each.home for each in options.generals.values() if each.enters <= options.turns}
    reached |= {key for key, area in options.areas.items() if area.seat_of}
    while onward := {end for ends in passable if ends & reached for end in ends} - reached:
        reached |= onward
    return reached
