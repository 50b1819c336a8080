"""Heroes, units, regions and technologies that take no part in the campaign."""

from collections.abc import Iterator

from issen.games.sword_planet.options import CampaignOptions
from issen.games.sword_planet.rules.scenario import MERCENARY

_STANDARD = CampaignOptions()
_PLACES = ("first", "second", "third", "fourth")


def warnings_of(options: CampaignOptions) -> Iterator[tuple[str, str]]:
    yield from _about_heroes(options)
    yield from _about_units(options)
    settled = {point.region for point in options.points.values()}
    for key, name in options.regions.items():
        if key not in settled:
            yield f"regions.{key}", f"No point of the map lies in {name}."
    for key, card in options.cards.items():
        if card.region not in settled:
            region = options.regions[card.region]
            yield f"cards.{key}", f"{card.name} does nothing, since {region} is not on the map."
    for key, technology in options.technologies.items():
        if not any(technology.model_dump(exclude={"name", "cost"}).values()):
            yield f"technologies.{key}", f"{technology.name} adds nothing, so nobody will build it."


def _about_heroes(options: CampaignOptions) -> Iterator[tuple[str, str]]:
    serves = {hero: n for n, faction in enumerate(options.factions) for hero in faction.heroes}
    for key, hero in options.heroes.items():
        if key not in serves:
            yield (
                f"heroes.{key}",
                f"{hero.name} is in no faction. Make it one of a faction's heroes.",
            )
        # The bundled third and fourth factions wait for more players, as a designer would expect.
        elif (seat := serves[key]) >= options.seats and hero != _STANDARD.heroes.get(key):
            yield (
                f"heroes.{key}",
                f"{hero.name} serves {options.factions[seat].name}, the {_PLACES[seat]} faction,"
                f" which sits out a game for {options.seats}.",
            )


def _about_units(options: CampaignOptions) -> Iterator[tuple[str, str]]:
    playing = [hero for faction in options.factions[: options.seats] for hero in faction.heroes]
    leaders = [*(options.heroes[hero] for hero in playing), *options.villains.values()]
    fielded = {unit for leader in leaders for unit, count in leader.army.items() if count}
    fielded |= {options.garrison.unit, *(villain.soldier for villain in options.villains.values())}
    raised = {MERCENARY, *(city.people for city in options.cities.values() if city.recruits)}
    for key, unit in options.units.items():
        if key not in fielded and unit.people not in raised:
            name = unit.name or key.replace("_", " ").title()
            yield f"units.{key}", f"Nobody can field {name}: no army has it, and no city raises it."
