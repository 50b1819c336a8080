from typing import Any

from issen.core.components.parts import Components
from issen.core.game import Game
from issen.core.state import State
from issen.games.sword_battle.game import CREDIT
from issen.games.sword_planet.advice.adviser import CampaignAdvice
from issen.games.sword_planet.analysis.analyst import CampaignAnalysis
from issen.games.sword_planet.analysis.showcase import showcase_heroes
from issen.games.sword_planet.analysis.warnings import warnings_of
from issen.games.sword_planet.options import CampaignOptions
from issen.games.sword_planet.options.proofreading import distances_from
from issen.games.sword_planet.rules.moves import notation_of
from issen.games.sword_planet.rules.rounds import set_up
from issen.games.sword_planet.rules.scenario import Scenario
from issen.games.sword_planet.rules.state import Campaign
from issen.games.sword_planet.screen.components import components
from issen.games.sword_planet.screen.table import CampaignScreen


class SwordPlanet(Game[CampaignOptions]):
    id = "sword-planet"
    title = "Sword and Planet"
    blurb = (
        "Lead two heroes across a dying world. Raise armies, take cities, and bribe its tyrants."
    )
    credit = CREDIT
    minutes = 45
    options_model = CampaignOptions
    screen_type = CampaignScreen
    advice_type = CampaignAdvice
    analysis_type = CampaignAnalysis
    turn_name = "round"

    def __init__(self, options: CampaignOptions) -> None:
        super().__init__(options)
        distances = {key: distances_from(key, options.roads) for key in options.points}
        self.scenario = Scenario(options, distances)
        self.simulation_cost = 0.25 * (options.seats + 2) * len(options.points)
        self.notation = notation_of(self.scenario)
        self.seat_names = tuple(faction.name for faction in options.factions[: options.seats])
        turn = 2 * options.actions * _longest_action(options) + 1
        self.most_moves = options.rounds * (options.seats * turn + 1)

    def showcase(self) -> Game[Any]:
        options = self.resolved()
        for faction, heroes in zip(options["factions"], showcase_heroes(self.options), strict=True):
            faction["heroes"] = heroes
        return self.from_resolved(options)

    def components(self) -> Components:
        return components(self.options, self.screen.layout())

    def initial(self) -> State:
        campaign = Campaign(self, self.scenario)
        set_up(campaign)
        return campaign

    def warnings(self) -> list[tuple[str, str]]:
        return list(warnings_of(self.options))


def _longest_action(options: CampaignOptions) -> int:
    """A bound on the moves of one attack, in which every die hits and so is rolled twice."""
    learned = options.technologies.values()
    unit = max(max(unit.row()) for unit in options.units.values())
    unit += sum(max(each.charge, each.fire, each.melee) for each in learned)
    city = max(city.strength for city in options.cities.values())
    units = max(options.army_limit, options.garrison.watch, city)
    bonuses = sum(2 * each.dice + each.walls + each.cunning for each in learned)
    dice = 2 * options.base_dice + 9 + units * unit + city + bonuses
    return 4 * dice + 2 * options.cunning_dice + 2 * units + 15


GAME = SwordPlanet
