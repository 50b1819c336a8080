from issen.core.game import Game
from issen.core.options import Options
from issen.core.state import State
from issen.games.breakthrough.board import MOVE_CODES
from issen.games.breakthrough.rules import Breakthrough
from issen.games.breakthrough.screen import BreakthroughScreen


class BreakthroughGame(Game[Options]):
    id = "breakthrough"
    title = "Breakthrough"
    blurb = "Get one piece to the far side. You can learn it in a minute."
    credit = "Designed by Dan Troyka"
    minutes = 10
    screen_type = BreakthroughScreen
    seat_names = ("White", "Black")
    move_codes = MOVE_CODES
    # Each side's pieces have 88 steps between them short of the far rank, and then one wins.
    most_moves = 177
    horizon = 4

    def initial(self) -> State:
        return Breakthrough(self)


GAME = BreakthroughGame
