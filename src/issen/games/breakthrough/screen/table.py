"""Breakthrough's table."""

from issen.core.fast.codes import first_of, second_of
from issen.core.screen.scene import Action, Cue, Layout, Narration, Scene, Score
from issen.core.screen.screen import Screen, grid_cells
from issen.core.state import Event
from issen.games.breakthrough.rules.board import square_name
from issen.games.breakthrough.rules.state import Breakthrough


def _board(state: Breakthrough) -> dict[str, int]:
    board: dict[str, int] = state.view(None)["board"]
    return board


class BreakthroughScreen(Screen[Breakthrough]):
    def layout(self) -> Layout:
        cells = grid_cells(8, 8)
        for cell in cells:
            cell["kind"] = "dark" if (cell["x"] + cell["y"]) % 2 else "light"
        return {"kind": "grid", "width": 8, "height": 8, "cells": cells, "turned_for": [1]}

    def draw(self, state: Breakthrough, seat: int | None) -> Scene:
        board, names = _board(state), self.game.seat_names
        owners = list(board.values())
        return {
            "prompt": self.prompt(state, seat),
            "pieces": [
                {
                    "at": square,
                    "seat": owner,
                    "name": f"{names[owner]} piece",
                    "kind": "stone",
                    "art": f"stone-{owner}.svg",
                    "glyph": names[owner][0],
                }
                for square, owner in board.items()
            ],
            "panels": [
                {"title": name, "seat": owner, "rows": [("Pieces", str(owners.count(owner)))]}
                for owner, name in enumerate(names)
            ],
            "actions": [] if seat is None else [_action(board, move) for move in state.moves(seat)],
            "tip": "To win, reach the far rank. Pieces step forward, and capture only diagonally.",
        }

    def narrate(
        self, before: Breakthrough, seat: int, move: str, events: list[Event], after: Breakthrough
    ) -> Narration:
        _, origin, target = move.split()
        cues: list[Cue] = [{"kind": "move", "at": origin, "to": target}]
        verb = "captures on" if target in _board(before) else "goes to"
        return {
            "lines": [f"{self.game.seat_names[seat]}'s {origin} {verb} {target}."],
            "cues": cues,
        }

    def why_over(self, state: Breakthrough, reader: int | None) -> str:
        if 1 - state.winner not in _board(state).values():
            return f"{self.whose(1 - state.winner, reader)} last piece was taken"
        return f"one of {self.whose(state.winner, reader)} pieces reached the far rank"

    def score(self, state: Breakthrough) -> Score:
        owners = list(_board(state).values())
        return {"what": "Pieces left", "by_seat": [owners.count(0), owners.count(1)]}

    def why_not(self, state: Breakthrough, seat: int, code: int) -> str:
        origin, target = first_of(code), second_of(code)
        if state.owner(origin) != seat:
            return f"you have no piece on {square_name(origin)}"
        if state.owner(target) == seat:
            return f"your own piece stands on {square_name(target)}"
        if target - origin == (-8 if seat else 8):
            return "a piece captures only diagonally"
        return "a piece goes one rank forward, straight or diagonally"

    def attempt(self, state: Breakthrough, seat: int, clicks: list[str]) -> str:
        return " ".join(["move", *clicks[:1], *clicks[-1:]])


def _action(board: dict[str, int], move: str) -> Action:
    _, origin, target = move.split()
    captures = target in board
    return {
        "moves": [move],
        "clicks": [origin, target],
        "label": f"Capture on {target}" if captures else f"Go to {target}",
        "kind": "attack" if captures else "move",
    }
