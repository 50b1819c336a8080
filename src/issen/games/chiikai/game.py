import math
from collections.abc import Sequence
from typing import Any

from issen.core.components.parts import Components
from issen.core.game import Contender, Game
from issen.core.state import State
from issen.games.chiikai.advice.adviser import ChiiKaiAdvice
from issen.games.chiikai.analysis.analyst import ChiiKaiAnalysis
from issen.games.chiikai.analysis.showcase import showcase_sides
from issen.games.chiikai.analysis.warnings import warnings_of
from issen.games.chiikai.collection import Collection
from issen.games.chiikai.options import ChiiKaiOptions, bundled_figurines
from issen.games.chiikai.rules.moves import Vocabulary
from issen.games.chiikai.rules.side import Side
from issen.games.chiikai.rules.state import Fight
from issen.games.chiikai.rules.teams import HEAVY, PLAIN, SPECIAL, STUN, Team
from issen.games.chiikai.screen.components import components
from issen.games.chiikai.screen.table import ChiiKaiScreen

_MOST_TO_SOLVE = 4_000_000


class ChiiKai(Game[ChiiKaiOptions]):
    id = "chiikai"
    title = "Chii-Kai"
    blurb = (
        "Little monsters of wood and paint duel with a d20 and a d10. Collect them, and bet them."
    )
    credit = "Designed by Kabukicraft"
    minutes = 3
    options_model = ChiiKaiOptions
    screen_type = ChiiKaiScreen
    advice_type = ChiiKaiAdvice
    analysis_type = ChiiKaiAnalysis
    collectibles = Collection()
    seat_names = ("Blue", "Red")
    turn_name = "round"
    simulation_cost = 2.0

    def __init__(self, options: ChiiKaiOptions) -> None:
        super().__init__(options)
        resolved = self.resolved()
        self.words = Vocabulary(resolved)
        self.notation = self.words.notation
        self.teams = [Team(seat, resolved, self.words) for seat in range(2)]
        self.most_moves = _most_moves(self.teams)
        self.solvable = _duel_positions(self.teams) <= _MOST_TO_SOLVE

    def components(self) -> Components:
        return components(self.options)

    def initial(self) -> State:
        return Fight(self, Side(self.teams[0]), Side(self.teams[1]))

    def warnings(self) -> list[tuple[str, str]]:
        return list(warnings_of(self.options))

    def contenders(self) -> list[Contender]:
        bundled = bundled_figurines()
        fielded = {id for side in self.options.sides for id in side.team}
        return [
            Contender(
                id, each.name, f"{each.rarity} figurines", each != bundled.get(id), id in fielded
            )
            for id, each in self.options.figurines.items()
        ]

    def showcase(self) -> Game[Any]:
        return self.from_resolved(self.resolved() | {"sides": showcase_sides(self.options)})

    def duel(self, ids: Sequence[str]) -> Game[Any]:
        return self.from_resolved(self.resolved() | {"sides": [{"team": [id]} for id in ids]})


def _most_moves(teams: list[Team]) -> int:
    """Far more than any fight takes: forty moves for each point of health there is to lose."""
    health = 0
    for team in teams:
        health += sum(figurine.full_health for figurine in team.figurines)
        health += (len(team.figurines) + team.spares) * team.rules.potion_heals
        health += sum(card.amount for card in team.cards)
    return 40 * health + 200


def _duel_positions(teams: list[Team]) -> float:
    """Roughly how many the solver would meet: the product of all that can vary on each side."""
    positions = 7.0  # fitted to the bundled duels, to within a factor of two
    for team in teams:
        if len(team.figurines) > 1:
            return math.inf
        figurine = team.figurines[0]
        kinds = [move.kind for move in figurine.moves]
        lasting = sum(move.rounds for move in figurine.moves if move.effect >= 0)
        stuns = sum(move.rounds for move in figurine.moves if move.kind == STUN)
        positions *= int(figurine.full_health * (team.rules.point_rounds + 1) * (1 + lasting))
        positions *= 2 ** kinds.count(SPECIAL) * (1 + kinds.count(HEAVY))
        positions *= (kinds.count(PLAIN) + stuns) / 3
        positions *= math.prod(card.rounds + 1 for card in team.cards)
    return positions


GAME = ChiiKai
