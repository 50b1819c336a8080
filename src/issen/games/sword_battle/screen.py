"""A single battle's table: the combat board, and nothing else."""

from issen.core.screen.scene import Layout, Narration, Scene
from issen.core.screen.screen import Screen
from issen.core.state import CHANCE, Event
from issen.games.sword_battle.board import CombatBoard, unit_art, unit_name
from issen.games.sword_battle.options import BattleOptions
from issen.games.sword_battle.rules import SingleBattle


class BattleScreen(Screen[SingleBattle]):
    def _board(self, state: SingleBattle) -> CombatBoard:
        options: BattleOptions = self.game.options
        names = options.attacker.name, options.defender.name
        return CombatBoard(state.battle, options.units, options.terrain, names, (0, 1))

    def layout(self) -> Layout:
        units = self.game.options.units
        catalogue = [
            {"id": key, "name": unit_name(key, units), "art": unit_art(key, unit), "values": row}
            for key, unit in units.items()
            for row in [unit.row()]
        ]
        return {**super().layout(), "extra": {"options": self.game.resolved(), "units": catalogue}}

    def draw(self, state: SingleBattle, seat: int | None) -> Scene:
        board = self._board(state)
        asked = seat is not None and seat == state.seat
        return {
            "prompt": board.prompt(asked),
            "pieces": [],
            "panels": board.panels(),
            "actions": board.actions() if asked else [],
            "tip": board.tip(),
            "extra": {"battle": board.data()},
        }

    def narrate(
        self, before: SingleBattle, seat: int, move: str, events: list[Event], after: SingleBattle
    ) -> Narration:
        board = self._board(before)
        return {
            "lines": [line for event in events if (line := board.tell(event))],
            "cues": [board.die(int(move.split()[1]))] if seat == CHANCE else [],
        }
