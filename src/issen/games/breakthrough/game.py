from issen.core.components.parts import Components
from issen.core.game import Game
from issen.core.options import Options
from issen.core.state import State
from issen.games.breakthrough.advice.adviser import BreakthroughAdvice
from issen.games.breakthrough.rules.moves import NOTATION
from issen.games.breakthrough.rules.state import Breakthrough
from issen.games.breakthrough.screen.components import components
from issen.games.breakthrough.screen.table import BreakthroughScreen


class BreakthroughGame(Game[Options]):
    id = "breakthrough"
    title = "Breakthrough"
    blurb = "Get one piece to the far side. You can learn it in a minute."
    credit = "Designed by Dan Troyka"
    minutes = 10
    screen_type = BreakthroughScreen
    advice_type = BreakthroughAdvice
    seat_names = ("White", "Black")
    notation = NOTATION
    # Each side's pieces have 88 steps between them short of the far rank, and then one wins.
    most_moves = most_turns = 177

    def components(self) -> Components:
        return components(self.screen.layout())

    def initial(self) -> State:
        return Breakthrough(self)


GAME = BreakthroughGame
