from math import prod
from typing import Any

from issen.core.components.parts import Components
from issen.core.game import Game
from issen.core.notation import Notation
from issen.core.state import State
from issen.games.sword_battle.advice.adviser import BattleAdvice
from issen.games.sword_battle.analysis.analyst import BattleAnalysis
from issen.games.sword_battle.analysis.showcase import showcase_armies
from issen.games.sword_battle.analysis.warnings import warnings_of
from issen.games.sword_battle.options import BattleOptions, Leader
from issen.games.sword_battle.rules.army import army_of
from issen.games.sword_battle.rules.battle import Battle
from issen.games.sword_battle.rules.force import TERRAINS, Force
from issen.games.sword_battle.rules.moves import battle_forms
from issen.games.sword_battle.rules.stances import BARRAGE
from issen.games.sword_battle.rules.state import SingleBattle
from issen.games.sword_battle.screen.components import components
from issen.games.sword_battle.screen.table import BattleScreen

CREDIT = "From the design blog “Amateur Boardgame Design: Sword and Planet”, There Will Be Games"
# Pairs of armies that casualties can leave, times dice. The solver takes about a second at this.
_MOST_TO_SOLVE = 10_000


class SwordBattle(Game[BattleOptions]):
    id = "sword-battle"
    title = "Sword and Planet Battle"
    blurb = "Axes against rockets. Choose a stance, knowing the exact odds, and roll."
    credit = CREDIT
    minutes = 2
    options_model = BattleOptions
    screen_type = BattleScreen
    advice_type = BattleAdvice
    analysis_type = BattleAnalysis
    seat_names = ("Attacker", "Defender")
    turn_name = "round"
    simulation_cost = 8.0

    def __init__(self, options: BattleOptions) -> None:
        super().__init__(options)
        leaders = options.attacker, options.defender
        present = {
            unit_id: unit
            for unit_id, unit in options.units.items()
            if any(leader.army.get(unit_id) for leader in leaders)
        }
        self.combat = options.combat(present)
        self.opening = Battle(self._force(options.attacker), self._force(options.defender))
        self.notation = Notation(*battle_forms(self.combat.unit_ids))
        # A round's dice are at most the base, leadership's, and the stronger army's whole strength.
        strongest = max(
            self.opening.force(side).strength(value) for side in range(2) for value in range(3)
        )
        checks = 2 * options.cunning_dice + 10
        self.most_moves = 4 * (2 * options.base_dice + 9 + strongest) + checks + 27
        remnants = prod(count + 1 for leader in leaders for count in leader.army.values())
        dice = max(
            self.opening.dice(stance, 1, side) for stance in range(BARRAGE + 1) for side in range(2)
        )
        self.solvable = remnants * dice <= _MOST_TO_SOLVE

    def _force(self, leader: Leader) -> Force:
        force = Force(self.combat)
        army = army_of(leader.kinds(self.combat.unit_ids))
        force.muster(army, leader.leadership, leader.cunning, TERRAINS.index(self.options.terrain))
        return force

    def showcase(self) -> Game[Any]:
        options = self.resolved()
        options["attacker"]["army"], options["defender"]["army"] = showcase_armies(self.options)
        return self.from_resolved(options)

    def components(self) -> Components:
        return components(self.options, self.opening)

    def initial(self) -> State:
        return SingleBattle(self, self.opening.copy())

    def warnings(self) -> list[tuple[str, str]]:
        return list(warnings_of(self.options))


GAME = SwordBattle
