from librt.vecs import vec
from mypy_extensions import i16

from issen.core.components.parts import Components
from issen.core.game import Game
from issen.core.state import State
from issen.games.kantan.advice.adviser import KantanAdvice
from issen.games.kantan.analysis.analyst import KantanAnalysis
from issen.games.kantan.analysis.warnings import warnings_of
from issen.games.kantan.options import KantanOptions
from issen.games.kantan.rules.board import Board
from issen.games.kantan.rules.field import SQUARES, Field
from issen.games.kantan.rules.moves import NOTATION
from issen.games.kantan.rules.state import Kantan
from issen.games.kantan.rules.units import TYPE_NAMES
from issen.games.kantan.screen.components import components
from issen.games.kantan.screen.table import KantanScreen


class KantanGame(Game[KantanOptions]):
    id = "kantan"
    title = "Kantan Sensou"
    blurb = "Raise an army, starve the enemy of income, and take the castle. No dice, no secrets."
    credit = "Designed by Snowyfox"
    minutes = 30
    options_model = KantanOptions
    screen_type = KantanScreen
    advice_type = KantanAdvice
    analysis_type = KantanAnalysis
    seat_names = ("Blue", "Red")
    notation = NOTATION
    simulation_cost = 48.0

    def __init__(self, options: KantanOptions) -> None:
        super().__init__(options)
        self.field = _field(options)
        self.most_turns = 2 * options.turn_limit
        # Every order but `end` uses a step or a spawn square, and one side fills at most the board.
        self.most_moves = self.most_turns * (SQUARES * max(self.field.steps) + 1)

    def components(self) -> Components:
        return components(self.options, self.field, self.screen.layout())

    def initial(self) -> State:
        options, board = self.options, Board(self.field, vec[i16]([0] * SQUARES))
        board.add_points(0, min(options.start_points, options.point_cap))
        board.add_points(1, min(options.start_points + options.red_bonus, options.point_cap))
        return Kantan(self, board)

    def warnings(self) -> list[tuple[str, str]]:
        return list(warnings_of(self.options))


def _field(options: KantanOptions) -> Field:
    prices, healths, steps = [], [], []
    for name in TYPE_NAMES:
        price = getattr(options, f"{name}_cost") if name in options.types else 0
        stats = getattr(options.units, name)
        prices += [price, price * options.samurai_factor]
        healths += [stats.ashigaru_health, stats.samurai_health]
        steps.append(getattr(stats, f"{options.speed}_steps"))
    return Field(
        prices=prices,
        healths=healths,
        steps=steps,
        diagonal=options.diagonal,
        repeat_fire=options.repeat_fire,
        arrow_range=options.arrow_range,
        income=options.income,
        point_cap=options.point_cap,
        turn_limit=options.turn_limit,
    )


GAME = KantanGame
