"""Kantan Sensou's table."""

from issen.core.errors import counted
from issen.core.fast.grid import NOWHERE, listed
from issen.core.screen.scene import (
    Action,
    Layout,
    Mark,
    Narration,
    Panel,
    Piece,
    Scene,
    Score,
    Tray,
    TrayItem,
)
from issen.core.screen.screen import Screen, grid_cells, sentence
from issen.core.state import Event
from issen.games.kantan.rules.board import Board
from issen.games.kantan.rules.field import CASTLES, GRID, HOME_RANKS, SIZE, SPAWN_NAMES, home_rank
from issen.games.kantan.rules.state import Kantan
from issen.games.kantan.rules.units import (
    KINDS,
    YUMI,
    health_of,
    kind_name,
    kind_of,
    steps_of,
    type_of,
)
from issen.games.kantan.screen.narration import SIDES, narrate
from issen.games.kantan.screen.refusals import why_not

_TO_WIN = "To win, destroy every enemy unit and stand on all five of their spawn squares."
_WEAPONS = ("spear", "bow", "horse")
_GLYPHS = ("s", "s+", "b", "b+", "h", "h+")
_SHOP = {kind_name(kind).replace(" ", "-"): kind for kind in range(KINDS)}


class KantanScreen(Screen[Kantan]):
    def layout(self) -> Layout:
        size = int(SIZE)
        cells = grid_cells(size, size)
        for cell in cells:
            square, rank = cell["id"], int(cell["id"][1:]) - 1
            seat = 0 if rank < HOME_RANKS else 1 if rank >= SIZE - HOME_RANKS else None
            cell["kind"] = "neutral" if seat is None else f"home-{seat}"
            if seat is not None and square in CASTLES:
                cell["kind"], cell["art"] = f"castle-{seat}", f"castle-{seat}.svg"
                cell["name"] = f"{square}, {SIDES[seat]}'s castle"
            elif seat is not None and square in SPAWN_NAMES:
                cell["kind"] = f"spawn-{seat}"
                cell["name"] = f"{square}, a spawn square of {SIDES[seat]}"
        return {"kind": "grid", "width": size, "height": size, "cells": cells, "turned_for": [1]}

    def draw(self, state: Kantan, seat: int | None) -> Scene:
        board = state.board
        scene: Scene = {
            "prompt": self.prompt(state, seat),
            "pieces": [
                _piece(board, side, square, side == state.seat)
                for side in (0, 1)
                for square in listed(board.army(side))
            ],
            "marks": [mark for side in (0, 1) for mark in _rank_marks(board, side)],
            "panels": [_panel(board, 0), _panel(board, 1), _turn_panel(state)],
            "actions": [],
        }
        if seat is not None and state.seat is not None:
            scene["trays"] = [_shop(board, seat, seat == state.seat)]
        if seat is not None and seat == state.seat:
            scene["actions"] = [_action(board, move) for move in state.moves(seat)]
            scene["prompt"] = f"Your turn, with {counted(board.points(seat), 'point')} to spend"
            scene["tip"] = _tip(state, seat, scene["actions"])
        return scene

    def narrate(
        self, before: Kantan, seat: int, move: str, events: list[Event], after: Kantan
    ) -> Narration:
        return narrate(before.board, seat, move, events, after.board)

    def why_over(self, state: Kantan, reader: int | None) -> str:
        if state.cut_off():
            return (
                f"neither castle had fallen after {counted(state.board.field.turn_limit, 'turn')}"
            )
        loser = self.whose(1 - state.winner, reader)
        return f"{loser} army was gone, and all five of {loser} spawn squares were taken"

    def score(self, state: Kantan) -> Score:
        return {"what": "Units left", "by_seat": [len(listed(state.board.army(s))) for s in (0, 1)]}

    def why_not(self, state: Kantan, seat: int, code: int) -> str:
        return why_not(state.board, seat, code)

    def attempt(self, state: Kantan, seat: int, clicks: list[str]) -> str | None:
        if not clicks:
            return None
        origin, target = clicks[0], clicks[-1]
        if origin in _SHOP:
            return f"spawn {kind_name(_SHOP[origin])} {target}"
        square = GRID.find(target)
        held = square != NOWHERE and square in listed(state.board.army(1 - seat))
        return f"{'attack' if held else 'move'} {origin} {target}"


def _art(kind: int, seat: int) -> str:
    return f"{kind_name(kind).replace(' ', '-')}-{seat}.svg"


def _piece(board: Board, seat: int, square: int, to_move: bool) -> Piece:
    unit = board.unit(square)
    kind, steps = kind_of(unit), steps_of(unit)
    piece: Piece = {
        "at": GRID.name(square),
        "seat": seat,
        "name": f"{SIDES[seat]} {kind_name(kind)}",
        "kind": kind_name(kind).replace(" ", "-"),
        "art": _art(kind, seat),
        "glyph": _GLYPHS[kind],
        "health": (health_of(unit), board.field.healths[kind]),
        "spent": to_move and steps == 0,
        "details": _profile(board, kind),
    }
    if steps:
        piece["badges"] = [{"text": str(steps), "name": f"{counted(steps, 'step')} left"}]
    return piece


def _profile(board: Board, kind: int) -> str:
    field, unit_type = board.field, type_of(kind)
    arrows = f", shoots at distance {field.arrow_range}" if unit_type == YUMI else ""
    steps = counted(field.steps[unit_type], "step")
    return f"{sentence(_WEAPONS[unit_type])}: health {field.healths[kind]}, {steps}{arrows}"


def _rank_marks(board: Board, seat: int) -> list[Mark]:
    marks: list[Mark] = []
    for index in range(HOME_RANKS):
        rank = home_rank(seat, index)
        if board.is_clear(seat, rank):
            pays = board.field.income
            name = f"rank {rank + 1} pays {SIDES[seat]} {pays}"
            marks.append({"at": f"a{rank + 1}", "kind": "income", "text": f"+{pays}", "name": name})
            continue
        name = f"rank {rank + 1} is blocked, and pays {SIDES[seat]} nothing"
        marks += [{"at": GRID.name(GRID.at(file, rank)), "kind": "blocked"} for file in range(SIZE)]
        marks.append({"at": f"a{rank + 1}", "kind": "no-income", "text": "✕", "name": name})
    return marks


def _panel(board: Board, seat: int) -> Panel:
    rows = [
        ("Points", f"{board.points(seat)} of {board.field.point_cap}"),
        ("Income", f"+{board.income(seat)}"),
        ("Units", str(len(listed(board.army(seat))))),
    ]
    return {"title": SIDES[seat], "seat": seat, "rows": rows}


def _turn_panel(state: Kantan) -> Panel:
    limit = state.board.field.turn_limit
    return {"title": "The war", "rows": [("Turn", f"{min(state.turn // 2 + 1, limit)} of {limit}")]}


def _shop(board: Board, seat: int, to_move: bool) -> Tray:
    items: list[TrayItem] = []
    full = all(board.unit(GRID.find(name)) for name in SPAWN_NAMES[5 * seat : 5 * seat + 5])
    for item_id, kind in _SHOP.items():
        if (price := board.field.prices[kind]) == 0:
            continue
        item: TrayItem = {
            "id": item_id,
            "name": sentence(kind_name(kind)),
            "seat": seat,
            "art": _art(kind, seat),
            "note": counted(price, "point"),
            "details": _profile(board, kind),
        }
        if not to_move:
            item["blocked"] = "Wait for your turn"
        elif not board.can_buy(seat, kind):
            item["blocked"] = f"It costs {price}, and you have {board.points(seat)}"
        elif full:
            item["blocked"] = "All five of your spawn squares are taken"
        items.append(item)
    return {"title": "Raise a unit", "items": items}


def _action(board: Board, move: str) -> Action:
    verb, *words = move.split()
    if verb == "end":
        return {"moves": [move], "clicks": [], "label": "End turn", "kind": "end"}
    if verb == "spawn":
        item = "-".join(words[:2])
        return {
            "moves": [move],
            "clicks": [item, words[2]],
            "label": f"Raise on {words[2]}",
            "kind": "place",
            "preview": f"Costs {board.field.prices[_SHOP[item]]}. It can act from your next turn.",
        }
    origin, target = GRID.find(words[0]), GRID.find(words[1])
    if verb == "attack":
        return _attack(board, move, origin, target)
    steps = board.path_length(origin, target)
    left = steps_of(board.unit(origin)) - steps
    return {
        "moves": [move],
        "clicks": words,
        "label": f"Go to {words[1]}",
        "kind": "move",
        "preview": f"Takes {counted(steps, 'step')}, and leaves {left}.",
    }


def _attack(board: Board, move: str, origin: int, target: int) -> Action:
    melee = board.field.distance(origin, target) == 1
    outcomes: list[str] = []
    marks: list[Mark] = []
    for whose, square in [("Their", target), ("Your", origin)][: 1 + melee]:
        left = health_of(board.unit(square)) - 1
        fate = f"is left with health {left}" if left else "falls"
        outcomes.append(f"{whose} {kind_name(kind_of(board.unit(square)))} {fate}.")
        marks.append({"at": GRID.name(square), "kind": "damage", "text": "−1" if left else "✕"})
    return {
        "moves": [move],
        "clicks": [GRID.name(origin), GRID.name(target)],
        "label": f"{'Strike' if melee else 'Shoot'} {GRID.name(target)}",
        "kind": "attack",
        "preview": " ".join(outcomes),
        "marks": marks,
    }


def _tip(state: Kantan, seat: int, actions: list[Action]) -> str:
    board, kinds = state.board, {action.get("kind") for action in actions}
    if state.turn < 2 and "place" in kinds:
        return f"{_TO_WIN} First pick a unit to raise, then a marked square beside your castle."
    if "attack" in kinds:
        return "A blow costs both units 1 health. An arrow costs only its target."
    if board.income(seat) < HOME_RANKS * board.field.income:
        return "An enemy is blocking one of your ranks. Put a unit on that rank to earn from it."
    if "move" in kinds and state.turn < 6:
        return "Pick a unit to see where it can go. Every unit may act in each turn."
    if "place" in kinds and state.turn < 6:
        return "Pick a unit to raise, then one of the marked squares beside your castle."
    if state.turn < 6:
        return "New units wait a turn before they act. End your turn when you are done."
    if state.turn < 12:
        return "A unit on an empty enemy rank takes away that rank's income."
    return _TO_WIN
