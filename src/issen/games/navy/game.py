from issen.core.game import Game
from issen.core.state import State
from issen.games.navy.field import Field
from issen.games.navy.kinds import Setup
from issen.games.navy.options import NavyOptions
from issen.games.navy.orders import MOVE_CODES
from issen.games.navy.rules import Navy
from issen.games.navy.screen import NavyScreen

# A move, an act, four rolls to block it, and a facing.
_LONGEST_TURN = 7


class NavyGame(Game[NavyOptions]):
    id = "navy"
    title = "Navy vs Pirates"
    blurb = "Deploy your toy soldiers in secret. Then facing and timing decide the fight."
    credit = "Designed by JacquesDessalines"
    minutes = 25
    options_model = NavyOptions
    screen_type = NavyScreen
    seat_names = ("Navy", "Pirates")
    move_codes = MOVE_CODES
    horizon = 2
    simulation_cost = 12.0

    def __init__(self, options: NavyOptions) -> None:
        super().__init__(options)
        self.setup = Setup(self.resolved())
        placements = 2 * (options.fighters + 1)
        self.most_moves = placements + 1 + _LONGEST_TURN * options.turn_limit

    def initial(self) -> State:
        return Navy(self, Field(self.setup))


GAME = NavyGame
