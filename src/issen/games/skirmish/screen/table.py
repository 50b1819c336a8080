"""The table of any kit game."""

from functools import cached_property

from issen.core.screen.scene import Action, Layout, Narration, Scene, Score
from issen.core.screen.screen import Screen, die_cue, sentence
from issen.core.state import CHANCE, DRAW, SPECTATOR, Event
from issen.games.skirmish.options.workload import heaviest_part
from issen.games.skirmish.rules import terms
from issen.games.skirmish.rules.battle import ORDERING, PLACING, Battle
from issen.games.skirmish.rules.hindrances import FREE, to_be_used
from issen.games.skirmish.rules.muster import Muster
from issen.games.skirmish.rules.state import Skirmish
from issen.games.skirmish.rules.units import USED, side_of
from issen.games.skirmish.rules.view import visible_cells
from issen.games.skirmish.screen import board, standing
from issen.games.skirmish.screen.actions import STOCK, actions
from issen.games.skirmish.screen.art import Art
from issen.games.skirmish.screen.dice import purpose
from issen.games.skirmish.screen.names import Names
from issen.games.skirmish.screen.narration import Teller
from issen.games.skirmish.screen.refusals import quota, why_not


class SkirmishScreen(Screen[Skirmish]):
    @cached_property
    def names(self) -> Names:
        return Names(self.game.options)

    @cached_property
    def art(self) -> Art:
        return Art(self.game.options)

    @cached_property
    def _pieces(self) -> board.Pieces:
        return board.Pieces(self.names, self.art)

    @cached_property
    def _layout(self) -> Layout:
        return board.layout(self.game.options, self.art)

    @cached_property
    def _trial_cost(self) -> int:
        """Of trying one order out, in the units of the previews' budget."""
        return 40 + heaviest_part(self.game.options)[0] // 20_000

    def layout(self) -> Layout:
        return self._layout

    def draw(self, state: Skirmish, seat: int | None) -> Scene:
        battle, names = state.battle, self.names
        mover = seat if seat in state.actors() else None
        offered = [] if mover is None else actions(names, state, mover, self._trial_cost)
        starts = None if mover is None else {click for a in offered for click in a["clicks"][:1]}
        cells = visible_cells(battle, SPECTATOR if seat is None else seat)
        panels = [standing.side_panel(names, battle, side, seat) for side in range(2)]
        scene: Scene = {
            "prompt": self.prompt(state, seat),
            "pieces": [
                self._pieces.piece(battle, cell, self._is_spent(state, cell, starts))
                for cell in cells
            ],
            "panels": [*panels, standing.battle_panel(names, battle)],
            "actions": offered,
        }
        if seat is not None and state.seat is not None:
            tray = standing.tray(names, self.art, self._pieces.profiles, battle, seat, starts)
            scene["trays"] = [tray] if tray else []
        if mover is not None and starts is not None:
            scene["prompt"] = standing.own_prompt(names, battle, mover)
            scene["tip"] = standing.tip(names, battle, mover, offered)
            offered += self._unready(battle, mover, offered)
            busy = [n for n in cells if battle.units[n] & USED and names.cells[n] in starts]
            if len(busy) == 1 and (battle.scenario.one_at_a_time or len(starts) == 1):
                scene["selected"] = names.cells[busy[0]]
        return scene

    def _is_spent(self, state: Skirmish, cell: int, starts: set[str] | None) -> bool:
        battle, unit = state.battle, state.battle.units[cell]
        if battle.stage != ORDERING or state.seat is None or not battle.in_turn(side_of(unit)):
            return False
        idle = starts is not None and self.names.cells[cell] not in starts
        return bool(unit & USED) and (idle or to_be_used(battle, unit) != FREE)

    def _unready(self, battle: Battle, seat: int, offered: list[Action]) -> list[Action]:
        """An army that is not yet legal is told what it lacks."""
        if battle.stage != PLACING or offered[-1].get("kind") == "end":
            return []
        lack = sentence(quota(self.names, battle, seat, Muster(battle, seat).unmet()))
        return [{"moves": ["end"], "clicks": [], "label": "Ready", "kind": "end", "blocked": lack}]

    def prompt(self, state: Skirmish, seat: int | None) -> str:
        if state.battle.stage == PLACING:
            return " and ".join(self.names.sides[seat] for seat in state.actors()) + " to set up"
        return super().prompt(state, seat)

    def narrate(
        self, before: Skirmish, seat: int, move: str, events: list[Event], after: Skirmish
    ) -> Narration:
        told = Teller(self.names, before.battle).tell(events)
        if seat == CHANCE and (die := die_cue(move)):
            told["cues"].insert(0, purpose(self.names, before, die))
        return told

    def why_over(self, state: Skirmish, reader: int | None) -> str:
        battle, reason = state.battle, state.reason()
        if battle.winner == DRAW:
            return reason
        whose = self.whose(battle.winner, reader)
        return f"{reason}: {standing.verdict(self.names, battle, whose)}"

    def score(self, state: Skirmish) -> Score | None:
        battle = state.battle
        if battle.is_secret():
            return None
        if standing.keeps_score(self.game.options):
            return {"what": "Score", "by_seat": [battle.score(0), battle.score(1)]}
        return {"what": "Units left", "by_seat": [battle.army(side).size for side in (0, 1)]}

    def why_not(self, state: Skirmish, seat: int, code: int) -> str:
        return why_not(self.names, state.battle, seat, code)

    def attempt(self, state: Skirmish, seat: int, clicks: list[str]) -> str | None:
        battle, numbers = state.battle, self.names.cell_numbers
        if not clicks or clicks[-1] not in numbers:
            return None
        origin, target = clicks[0], clicks[-1]
        if origin.startswith(STOCK):
            verb = "place" if battle.stage == PLACING else "spawn"
            return f"{verb} {origin.removeprefix(STOCK)} {target}"
        if origin not in numbers:
            return None
        unit, other = battle.units[numbers[origin]], battle.units[numbers[target]]
        if other and side_of(other) == seat:
            return self._idleness(state, numbers[target])
        if not (unit and other):
            return f"move {origin} {target}"
        kind = battle.kind_at(numbers[origin])
        aimed = [power.number for power in kind.actions if power.aim == terms.CHOSEN]
        if aimed and len(kind.attacks) == 0:
            return f"use {origin} {battle.scenario.power_keys[aimed[0]]} {target}"
        return f"attack {origin} {target}"

    def _idleness(self, state: Skirmish, cell: int) -> str:
        """A unit that cannot be picked up is asked to take a step, to hear why not."""
        geometry, cells = state.battle.scenario.geometry, self.names.cells
        others = (other for other in range(len(cells)) if other != cell)
        nearest = min(others, key=lambda n: (geometry.distance(cell, n), state.battle.units[n]))
        return f"move {cells[cell]} {cells[nearest]}"

    def tag_names(self) -> dict[str, str]:
        design = self.game.options
        tables = {"unit": design.units, "ability": design.abilities}
        return {f"{kind}:{key}": each.name for kind in tables for key, each in tables[kind].items()}
