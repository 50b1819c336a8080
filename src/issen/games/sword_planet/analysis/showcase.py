"""Factions that have a designer's own heroes."""

from issen.games.sword_planet.options import CampaignOptions

_STANDARD = CampaignOptions()


def showcase_heroes(options: CampaignOptions) -> list[list[str]]:
    """Each faction's. A new hero with no faction takes the place of a bundled one who plays."""
    heroes = [list(faction.heroes) for faction in options.factions]
    serving = {hero for pair in heroes for hero in pair}
    idle = [key for key in options.heroes if key not in serving and key not in _STANDARD.heroes]
    places = [
        (seat, place)
        for place in (1, 0)
        for seat in range(options.seats)
        if options.heroes[heroes[seat][place]] == _STANDARD.heroes.get(heroes[seat][place])
    ]
    for hero, (seat, place) in zip(idle, places, strict=False):
        heroes[seat][place] = hero
    return heroes
