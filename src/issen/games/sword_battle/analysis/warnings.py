"""A designer's own units that neither army has."""

from collections.abc import Iterator

from issen.games.sword_battle.options import BUNDLED_UNITS, BattleOptions, Unit


def warnings_of(options: BattleOptions) -> Iterator[tuple[str, str]]:
    """The bundled ones are a stock to choose from, so it is no mistake to leave them out."""
    for key, unit in options.units.items():
        fielded = options.attacker.army.get(key) or options.defender.army.get(key)
        if not fielded and (key not in BUNDLED_UNITS or unit != Unit(**BUNDLED_UNITS[key])):
            name = unit.name or key.replace("_", " ").title()
            yield f"units.{key}", f"{name} is in neither army. Give some to one of the leaders."
