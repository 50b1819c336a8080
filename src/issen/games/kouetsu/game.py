from issen.core.components.parts import Components
from issen.core.game import Game
from issen.core.state import State
from issen.games.kouetsu.advice.adviser import KouetsuAdvice
from issen.games.kouetsu.analysis.analyst import KouetsuAnalysis
from issen.games.kouetsu.analysis.warnings import warnings_of
from issen.games.kouetsu.options import KouetsuOptions
from issen.games.kouetsu.rules.moves import notation
from issen.games.kouetsu.rules.sequence import set_up
from issen.games.kouetsu.rules.setup import Setup
from issen.games.kouetsu.rules.state import Kouetsu
from issen.games.kouetsu.screen.components import components
from issen.games.kouetsu.screen.table import KouetsuScreen
from issen.games.kouetsu.screen.words import SIDE_NAMES


class KouetsuGame(Game[KouetsuOptions]):
    id = "kouetsu"
    title = "Kouetsu-gunki"
    blurb = "Shingen and Kenshin march, bribe and fight for Shinano. A reconstruction."
    credit = "Reconstructed from a review of Makoto Nakajima's game in Game Journal no. 8"
    minutes = 45
    options_model = KouetsuOptions
    screen_type = KouetsuScreen
    advice_type = KouetsuAdvice
    analysis_type = KouetsuAnalysis
    seat_names = SIDE_NAMES

    def __init__(self, options: KouetsuOptions) -> None:
        super().__init__(options)
        self.setup = Setup(self.resolved())
        self.simulation_cost = 1.1 * len(options.areas) + 0.2 * len(options.generals)
        self.notation = notation(self.setup)
        self.most_moves = self.most_turns = options.turns * _most_moves_in_a_turn(options)

    def components(self) -> Components:
        return components(self.options, self.setup, self.screen.layout())

    def initial(self) -> State:
        return Kouetsu(self, set_up(self.setup))

    def warnings(self) -> list[tuple[str, str]]:
        return list(warnings_of(self.options))


def _most_moves_in_a_turn(options: KouetsuOptions) -> int:
    generals, areas = len(options.generals), len(options.areas)
    column: int = max(options.crossing.model_dump().values())
    impulses = 2 * (6 + options.initiative_bonus)
    # In a round, each general commands at most once, and a parting shot may follow.
    dice = 2 * sum(general.saihai for general in options.generals.values())
    combat = options.rounds * (dice + 2 * areas)
    # A general may be approached (3 moves), removed (1), escorted (1) and sent home (1).
    return 6 + 6 * generals + impulses * (column + 3) + combat + areas


GAME = KouetsuGame
