from issen.core.components.parts import Components
from issen.core.game import Game
from issen.core.state import State
from issen.games.navy.advice.adviser import NavyAdvice
from issen.games.navy.analysis.analyst import NavyAnalysis
from issen.games.navy.options import NavyOptions
from issen.games.navy.rules.field import Field
from issen.games.navy.rules.kinds import Setup
from issen.games.navy.rules.moves import NOTATION
from issen.games.navy.rules.state import Navy
from issen.games.navy.screen.components import components
from issen.games.navy.screen.table import NavyScreen

# A move, an act, four rolls to block it, and a facing.
_LONGEST_TURN = 7


class NavyGame(Game[NavyOptions]):
    id = "navy"
    title = "Navy vs Pirates"
    blurb = "Deploy your toy soldiers in secret. Then facing and timing decide the fight."
    credit = "Designed by JacquesDessalines"
    minutes = 25
    options_model = NavyOptions
    shot_clock = 90
    screen_type = NavyScreen
    advice_type = NavyAdvice
    analysis_type = NavyAnalysis
    seat_names = ("Navy", "Pirates")
    notation = NOTATION

    def __init__(self, options: NavyOptions) -> None:
        super().__init__(options)
        self.setup = Setup(self.resolved())
        self.simulation_cost = 1.4 * options.fighters
        self.most_turns = options.turn_limit + 1
        placements = 2 * (options.fighters + 1)
        self.most_moves = placements + 1 + _LONGEST_TURN * options.turn_limit

    def components(self) -> Components:
        return components(self.options, self.setup, self.screen.layout())

    def initial(self) -> State:
        return Navy(self, Field(self.setup))


GAME = NavyGame
