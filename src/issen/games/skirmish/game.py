from collections.abc import Mapping
from functools import cached_property
from textwrap import shorten

from issen.core.components.parts import Components
from issen.core.editing.odds import Odds
from issen.core.editing.outline import Wording
from issen.core.errors import BadOptions
from issen.core.game import Game, Price
from issen.core.state import State
from issen.games.skirmish.advice.adviser import SkirmishAdvice
from issen.games.skirmish.advice.cost import simulation_cost
from issen.games.skirmish.advice.lore import Lore
from issen.games.skirmish.advice.study import lore_of
from issen.games.skirmish.analysis.analyst import SkirmishAnalysis
from issen.games.skirmish.analysis.warnings import warnings_of
from issen.games.skirmish.options import limits
from issen.games.skirmish.options.building.notation import notation_of
from issen.games.skirmish.options.building.scenario import scenario_of
from issen.games.skirmish.options.design import SEATS
from issen.games.skirmish.options.model import SkirmishOptions
from issen.games.skirmish.rules.battle import BOTH_WON, NOT_ENDED
from issen.games.skirmish.rules.muster import Muster, fixed_armies, starting_battle
from issen.games.skirmish.rules.state import Skirmish
from issen.games.skirmish.rules.victory import decide
from issen.games.skirmish.screen.components import components
from issen.games.skirmish.screen.matchup import matchup
from issen.games.skirmish.screen.rulebook import rulebook
from issen.games.skirmish.screen.table import SkirmishScreen
from issen.games.skirmish.screen.wording import wording_of

_LONGEST_BLURB = 220


class SkirmishGame(Game[SkirmishOptions]):
    id = "skirmish"
    title = "The battle kit"
    blurb = "Hold the beacon hills on a field of hexes, or make a battle game of your own."
    credit = "Designed for Issen"
    minutes = 15
    options_model = SkirmishOptions
    screen_type = SkirmishScreen
    advice_type = SkirmishAdvice
    analysis_type = SkirmishAnalysis
    variants_are_alike = False

    def __init__(self, options: SkirmishOptions) -> None:
        super().__init__(options)
        self.title, self.credit = options.title or "A battle game", options.credit
        self.blurb = shorten(options.introduction, _LONGEST_BLURB, placeholder="…")
        self.seat_names = options.sides.first.name, options.sides.second.name
        self.scenario = scenario_of(options)
        self.notation = notation_of(options, self.scenario)
        hands = limits.ORDERS + 2 if options.turn.alternate else 2
        self.most_turns = 2 * limits.UNITS + 4 + hands * options.ending.turns
        self.most_moves = 100_000 + 2 * options.ending.turns * limits.ORDERS
        self._refuse_the_unplayable()
        self._start = Skirmish(self, starting_battle(self.scenario))
        self._start.go_on()

    def components(self) -> Components:
        return components(self.options)

    def initial(self) -> State:
        return self._start.copy()

    @cached_property
    def lore(self) -> Lore:
        """What all its bots' advice starts from."""
        return lore_of(self.options, self.scenario)

    @cached_property
    def simulation_cost(self) -> float:  # type: ignore[override]
        return simulation_cost(self)

    def prices(self) -> list[Price]:
        return [
            Price(f"unit:{key}", f"units.{key}.price", unit.price, 1, limits.POINTS)
            for key, unit in self.options.units.items()
            if unit.price
        ]

    def rulebook(self) -> str:
        return rulebook(self.options, self.title)

    def wording(self) -> Wording:
        return wording_of(self.options)

    def warnings(self) -> list[tuple[str, str]]:
        return warnings_of(self.options, self.scenario)

    def odds(self, rule: str, wishes: Mapping[str, str]) -> Odds | None:
        table, _, key = rule.partition(".")
        if table != "attacks" or key not in self.options.attacks:
            return None
        return matchup(self.options, self.scenario, key, wishes)

    def _refuse_the_unplayable(self) -> None:
        """The two faults of a design that only the rules can find."""
        battle = fixed_armies(self.scenario)
        for seat, side in enumerate(SEATS):
            muster = Muster(battle, seat)
            if muster.unmet() >= 0 and not muster.has_a_choice():
                raise BadOptions(
                    f"setup.army: the {side} side can place no legal army: give it more points or"
                    " a larger zone, or ask for fewer units"
                )
        if not any(len(levy.places) for levy in self.scenario.levies):
            decide(battle, -1)
        if (ending := battle.ending) != NOT_ENDED:
            key = "" if ending == BOTH_WON else "." + list(self.options.victories())[ending]
            raise BadOptions(
                f"victory{key}: it is won before the first move: give each side the units that it"
                " asks about, or let it ask for more, such as a score or a zone"
            )


GAME = SkirmishGame
