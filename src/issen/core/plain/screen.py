"""The table of a game in ordinary Python: the places that a move names are its clicks."""

from functools import cached_property
from typing import Any

from issen.core.plain.rules import Rules
from issen.core.plain.state import PlainState
from issen.core.screen.scene import Action, Cue, Layout, Narration, Panel, Scene
from issen.core.screen.screen import Screen, fact_row, grid_cells, sentence
from issen.core.state import Event

_MAP_SIZE, _MAP_MARGIN = 800, 90


class PlainScreen(Screen[PlainState]):
    def layout(self) -> Layout:
        rules: type[Rules] = self.game.rules_type  # type: ignore[attr-defined]
        if rules.grid is not None:
            files, ranks = rules.grid
            cells = grid_cells(files, ranks)
            for cell in cells:
                if name := rules.landmarks.get(cell["id"]):
                    cell["name"], cell["kind"] = f"{cell['id']}, {name}", "landmark"
            return {"kind": "grid", "width": files, "height": ranks, "cells": cells}
        return _map_layout(rules) if rules.points else super().layout()

    @cached_property
    def _places(self) -> frozenset[str]:
        return frozenset(cell["id"] for cell in self.layout()["cells"])

    def _clicks(self, move: str) -> list[str]:
        return [word for word in move.split() if word in self._places]

    def draw(self, state: PlainState, seat: int | None) -> Scene:
        scene = super().draw(state, seat)
        scene["pieces"] = [
            {"at": at, "seat": owner, "name": name, "kind": "counter", "glyph": name[:2].title()}
            for at, (owner, name) in state.rules.pieces(seat).items()
        ]
        scene["panels"] = self._panels(state.view(seat), {piece["at"] for piece in scene["pieces"]})
        return scene

    def _panels(self, view: dict[str, Any], occupied: set[str]) -> list[Panel]:
        """A list with an entry a seat goes to the seats. What the board shows is left out."""
        seats: list[Panel] = [
            {"title": name, "seat": seat, "rows": []}
            for seat, name in enumerate(self.game.seat_names)
        ]
        common: Panel = {"title": "The game", "rows": []}
        for name, value in view.items():
            if (
                name == "seat"
                or value == ""
                or (isinstance(value, dict) and set(value) == occupied)
            ):
                continue
            if isinstance(value, list) and len(value) == len(seats):
                for panel, entry in zip(seats, value, strict=True):
                    panel["rows"].append(fact_row(name, entry))
            else:
                common["rows"].append(fact_row(name, value))
        return [panel for panel in (*seats, common) if panel["rows"]]

    def action(self, state: PlainState, move: str) -> Action:
        return {"moves": [move], "clicks": self._clicks(move), "label": sentence(move)}

    def narrate(
        self, before: PlainState, seat: int, move: str, events: list[Event], after: PlainState
    ) -> Narration:
        narration = super().narrate(before, seat, move, events, after)
        clicks = self._clicks(move)
        if len(clicks) == 2:
            left = clicks[0] not in after.rules.pieces(None)
            cue: Cue = {"kind": "move" if left else "strike", "at": clicks[0], "to": clicks[1]}
            narration["cues"].append(cue)
        return narration


def _map_layout(rules: type[Rules]) -> Layout:
    """Scales the author's coordinates, whatever their unit, to the size that maps are drawn at."""
    xs, ys = zip(*rules.points.values(), strict=True)
    scale = _MAP_SIZE / (max(max(xs) - min(xs), max(ys) - min(ys)) or 1)
    return {
        "kind": "map",
        "width": (max(xs) - min(xs)) * scale + 2 * _MAP_MARGIN,
        "height": (max(ys) - min(ys)) * scale + 2 * _MAP_MARGIN,
        "cells": [
            {
                "id": name,
                "name": sentence(name),
                "x": (x - min(xs)) * scale + _MAP_MARGIN,
                "y": (y - min(ys)) * scale + _MAP_MARGIN,
            }
            for name, (x, y) in rules.points.items()
        ],
        "links": [{"a": a, "b": b} for a, b in rules.roads],
    }
