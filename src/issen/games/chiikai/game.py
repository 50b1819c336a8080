import math
from collections.abc import Sequence
from typing import Any

from issen.core.game import Contender, Game
from issen.core.state import State
from issen.games.chiikai.collection import Collection
from issen.games.chiikai.options import ChiiKaiOptions, bundled_figurines
from issen.games.chiikai.rules import opening
from issen.games.chiikai.screen import ChiiKaiScreen
from issen.games.chiikai.setup import HEAVY, PLAIN, SPECIAL, STUN, Setup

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
    collectibles = Collection()
    seat_names = ("Blue", "Red")
    horizon = 1
    exploration = 0.4
    simulation_cost = 1.5

    def __init__(self, options: ChiiKaiOptions) -> None:
        super().__init__(options)
        self.setup = Setup(self.resolved())
        self.move_codes = len(self.setup.texts)
        self.most_moves = _most_moves(self.setup)
        self.solvable = _duel_positions(self.setup) <= _MOST_TO_SOLVE

    def initial(self) -> State:
        return opening(self, self.setup)

    def contenders(self) -> list[Contender]:
        bundled = bundled_figurines()
        return [
            Contender(
                id, figurine.name, f"{figurine.rarity} figurines", figurine != bundled.get(id)
            )
            for id, figurine in self.options.figurines.items()
        ]

    def duel(self, ids: Sequence[str]) -> Game[Any]:
        return self.from_resolved(self.resolved() | {"sides": [{"team": [id]} for id in ids]})


def _most_moves(setup: Setup) -> int:
    """Far more than any fight takes: forty moves for each point of health there is to lose."""
    health = 0
    for team in (setup.first, setup.second):
        health += sum(figurine.full_health for figurine in team.figurines)
        health += (len(team.figurines) + team.spares) * setup.rules.potion_heals
        health += sum(card.amount for card in team.cards)
    return 40 * health + 200


def _duel_positions(setup: Setup) -> float:
    """Roughly how many the solver would meet: the product of all that can vary on each side."""
    positions = 7.0  # fitted to the bundled duels, to within a factor of two
    for team in (setup.first, setup.second):
        if len(team.figurines) > 1:
            return math.inf
        figurine = team.figurines[0]
        kinds = [move.kind for move in figurine.moves]
        lasting = sum(move.rounds for move in figurine.moves if move.effect >= 0)
        stuns = sum(move.rounds for move in figurine.moves if move.kind == STUN)
        positions *= int(figurine.full_health * (setup.rules.point_rounds + 1) * (1 + lasting))
        positions *= 2 ** kinds.count(SPECIAL) * (1 + kinds.count(HEAVY))
        positions *= (kinds.count(PLAIN) + stuns) / 3
        positions *= math.prod(card.rounds + 1 for card in team.cards)
    return positions


GAME = ChiiKai
