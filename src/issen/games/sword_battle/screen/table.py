"""A single battle's table: the combat board, and nothing else."""

from issen.core.screen.scene import Layout, Narration, Scene, Score
from issen.core.screen.screen import Screen
from issen.core.state import CHANCE, Event
from issen.games.sword_battle.options import BattleOptions, Leader
from issen.games.sword_battle.rules.state import SingleBattle
from issen.games.sword_battle.screen.board import CombatBoard
from issen.games.sword_battle.screen.narration import die, tell
from issen.games.sword_battle.screen.refusals import why_not_in_battle
from issen.games.sword_battle.screen.words import TAG_NAMES, army_in_words, unit_art, unit_name


class BattleScreen(Screen[SingleBattle]):
    def _board(self, state: SingleBattle) -> CombatBoard:
        options: BattleOptions = self.game.options
        names = options.attacker.name, options.defender.name
        return CombatBoard(state.battle, options.units, options.terrain, names, (0, 1))

    def army_in_words(self, leader: Leader) -> str:
        return army_in_words(leader.army, self.game.options.units)

    def tag_names(self) -> dict[str, str]:
        return TAG_NAMES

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
            "actions": board.actions(state.game.notation) if asked else [],
            "tip": board.tip(),
            "extra": {"battle": board.data()},
        }

    def why_over(self, state: SingleBattle, reader: int | None) -> str:
        names, battle, loser = self._board(state).names, state.battle, 1 - state.winner
        who = "you" if state.winner == reader else names[state.winner]
        if battle.routed():
            whose = "your" if loser == reader else f"{names[loser]}'s"
            return f"{whose} army was wiped out, so the hits do not count"
        if battle.lead() == 0:
            return f"the hits were equal, so {who} won as the defender"
        return f"{who} scored more hits"

    def score(self, state: SingleBattle) -> Score:
        return {"what": "Hits", "by_seat": [state.battle.force(side).hits for side in (0, 1)]}

    def why_not(self, state: SingleBattle, seat: int, code: int) -> str:
        return why_not_in_battle(state.battle, code)

    def narrate(
        self, before: SingleBattle, seat: int, move: str, events: list[Event], after: SingleBattle
    ) -> Narration:
        board = self._board(before)
        return {
            "lines": [line for event in events if (line := tell(board, event))],
            "cues": [die(board, before.game.notation.parse(move))] if seat == CHANCE else [],
        }
