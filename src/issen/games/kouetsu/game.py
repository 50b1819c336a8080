from issen.core.game import Game
from issen.core.state import State
from issen.games.kouetsu.options import KouetsuOptions
from issen.games.kouetsu.phases.sequence import set_up
from issen.games.kouetsu.rules import Kouetsu
from issen.games.kouetsu.screen import KouetsuScreen
from issen.games.kouetsu.setup import Setup
from issen.games.kouetsu.words import SIDE_NAMES


class KouetsuGame(Game[KouetsuOptions]):
    id = "kouetsu"
    title = "Kouetsu-gunki"
    blurb = "Shingen and Kenshin march, bribe and fight for Shinano. A reconstruction."
    credit = "Reconstructed from a review of Makoto Nakajima's game in Game Journal no. 8"
    minutes = 45
    options_model = KouetsuOptions
    screen_type = KouetsuScreen
    seat_names = SIDE_NAMES
    # An impulse for each side. The evaluation itself foresees the battles and the control rolls.
    horizon = 2
    simulation_cost = 18

    def __init__(self, options: KouetsuOptions) -> None:
        super().__init__(options)
        self.setup = Setup(self.resolved())
        self.move_codes = len(self.setup.orders)
        self.most_moves = options.turns * _most_moves_in_a_turn(options)

    def initial(self) -> State:
        return Kouetsu(self, set_up(self.setup))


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
