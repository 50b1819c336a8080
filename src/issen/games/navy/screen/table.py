"""The table of toy soldiers."""

from issen.core.fast.grid import NOWHERE, listed
from issen.core.fast.sets import members
from issen.core.screen.scene import (
    Action,
    Layout,
    Narration,
    Panel,
    Retraction,
    Scene,
    Score,
    Tray,
    TrayItem,
)
from issen.core.screen.screen import Screen, grid_cells
from issen.core.state import DRAW, SPECTATOR, Event
from issen.games.navy.rules.board import FACINGS, FILES, GRID, RANKS, camp, file_of, rank_of
from issen.games.navy.rules.deployment import deployed
from issen.games.navy.rules.field import NOBODY, seat_of
from issen.games.navy.rules.kinds import COVER, KIND_IDS, WHITE, aims
from issen.games.navy.rules.state import Navy
from issen.games.navy.screen import muster, previews
from issen.games.navy.screen.figures import army_panel, figure
from issen.games.navy.screen.narration import narrate
from issen.games.navy.screen.refusals import refuse_order, refuse_piece, refuse_placement
from issen.games.navy.screen.words import SIDES, TAG_NAMES, name_of, square_name

_QUIET_WARNING = 10
_WAYS = ((0, 1), (1, 0), (0, -1), (-1, 0))


class NavyScreen(Screen[Navy]):
    def tag_names(self) -> dict[str, str]:
        return TAG_NAMES

    def layout(self) -> Layout:
        cells = grid_cells(FILES, RANKS)
        for cell in cells:
            ground = "fort" if cell["x"] < 5 else "channel" if cell["x"] == 5 else "beach"
            cell["kind"] = f"{ground}-{int(cell['x'] + cell['y']) % 2}"
        return {"kind": "grid", "width": int(FILES), "height": int(RANKS), "cells": cells}

    def draw(self, state: Navy, seat: int | None) -> Scene:
        field = state.known_to(SPECTATOR if seat is None else seat).field
        scene: Scene = {
            "prompt": self.prompt(state, seat),
            "pieces": [figure(field, piece) for piece in members(field.alive)],
            "actions": [],
        }
        if seat is not None and _as_deployed(state, seat):
            scene["extra"] = {"army": muster.as_deployed(field, seat)}
        if state.deploying():
            _draw_deployment(state, seat, scene)
            return scene
        scene["panels"] = [army_panel(field, side, SIDES[side]) for side in (0, 1)]
        scene["panels"].append(_battle_panel(state))
        if field.active != NOBODY:
            scene["marks"] = [{"at": square_name(field, field.active), "kind": "in-use"}]
        if seat is not None and seat == state.seat:
            _draw_turn(state, seat, scene)
        return scene

    def narrate(
        self, before: Navy, seat: int, move: str, events: list[Event], after: Navy
    ) -> Narration:
        return narrate(before.field, seat, move, events, after.field)

    def why_over(self, state: Navy, reader: int | None) -> str:
        if state.winner == DRAW:
            return state.reason()
        loser = 1 - state.winner
        whose = "your" if loser == reader else f"the {self.whose(loser, None)}"
        if state.field.fighters(loser) == 0:
            return f"{whose} last fighter fell"
        return f"all {whose} remaining fighters were locked"

    def score(self, state: Navy) -> Score | None:
        left = [len(members(state.field.fighters(side))) for side in (0, 1)]
        return None if state.deploying() else {"what": "Fighters left", "by_seat": left}

    def retractions(self, state: Navy, seat: int) -> list[Retraction]:
        return muster.pick_ups(state.field, seat) if state.deploying() else []

    def why_not(self, state: Navy, seat: int, code: int) -> str:
        return (refuse_order if state.turn else refuse_placement)(state.field, seat, code)

    def explain(self, state: Navy, seat: int, clicks: list[str]) -> str:
        """A lone click on an enemy is a look at it. One on the cover flag has missed its button."""
        square = GRID.find(clicks[0]) if len(clicks) == 1 and state.turn > 0 else NOWHERE
        field = state.field
        piece = NOBODY if square == NOWHERE else field.on[square]
        if piece != NOBODY and seat_of(piece) != seat:
            shown = figure(field, piece)
            return f"The enemy's {shown['name']}: health {field.health[piece]}, {shown['details']}"
        if piece != NOBODY and field.kind[piece] == COVER and not refuse_piece(field, piece):
            return "To use this flag, press Take cover"
        return super().explain(state, seat, clicks)

    def attempt(self, state: Navy, seat: int, clicks: list[str]) -> str | None:
        if not clicks:
            return None
        first, last = clicks[0], clicks[-1]
        if state.turn == 0:
            return f"place {first} {last}" if first in KIND_IDS and first != last else None
        field, origin, target = state.field, GRID.find(first), GRID.find(last)
        if origin == NOWHERE or target == NOWHERE:
            return None
        piece, other = field.on[origin], field.on[target]
        if piece == NOBODY or len(clicks) == 1:
            return f"face {first} n"
        if field.kind[piece] == WHITE:
            return f"use {first} {last}"
        hostile = other != NOBODY and seat_of(other) != seat
        return f"{'attack' if hostile or previews.AIM in clicks else 'move'} {first} {last}"


def _as_deployed(state: Navy, seat: int) -> bool:
    """Whether a seat's whole army still stands where it was placed, for the player to save."""
    field = state.field
    untouched = state.turn == 0 or (
        state.turn <= 2 and state.seat == seat and field.active == NOBODY
    )
    return (untouched or (state.turn == 1 and state.seat == 1 - seat)) and deployed(field, seat)


def _draw_deployment(state: Navy, seat: int | None, scene: Scene) -> None:
    field, actors = state.field, state.actors()
    scene["marks"] = [
        {"at": GRID.name(square), "kind": "fog", "name": "under fog"}
        for side in (0, 1)
        if side != seat
        for square in listed(camp(side))
    ]
    scene["panels"] = [
        {
            "title": name,
            "seat": side,
            "rows": [("Army", "deploying" if side in actors else "ready")],
        }
        for side, name in enumerate(SIDES)
    ]
    if seat is None or seat not in actors:
        busy = " and the ".join(SIDES[side] for side in actors)
        scene["prompt"] = f"Waiting for the {busy} to deploy"
        return
    scene["prompt"] = muster.prompt(field, seat)
    scene["trays"] = muster.toy_box(field, seat)
    scene["actions"] = [muster.placement(field, seat, code) for code in state.codes(seat)]
    scene["actions"] += muster.suggestions(state, seat)
    scene["tip"] = (
        "To win, leave no enemy fighter alive and unlocked. The enemy sees none of your army yet. "
        "Take a suggested one, or pick a piece and then a square on your side. "
        "Choose a placed piece to pick it up again."
    )


def _draw_turn(state: Navy, seat: int, scene: Scene) -> None:
    field, piece = state.field, state.field.active
    actions = scene["actions"] = [previews.action(field, code) for code in state.codes(seat)]
    if any(previews.AIM in action["clicks"] for action in actions):
        scene["trays"] = [_aim_tray()]
    if piece == NOBODY:
        scene["prompt"] = "Your turn: pick a ready piece" if len(actions) > 1 else "Nobody is ready"
        scene["tip"] = (
            "One piece a turn may move and act, in either order. Strike from the side or from "
            "behind, where blocks are weak. A piece with a number must wait that many turns."
        )
        return
    choices = [
        *([] if field.moved else ["move"]),
        *([] if field.acted else ["attack" if aims(field.kind[piece]) else "act"]),
    ]
    name = name_of(seat, field.kind[piece])
    scene["prompt"] = f"{name}: " + (f"{choices[0]}, or face" if choices else "choose a facing")
    scene["selected"] = square_name(field, piece)
    scene["tip"] = "Facing ends the turn. A fighter blocks best from the front, so face the danger."
    facings = [action for action in actions if action.get("kind") == "face"]
    as_it_is = facings[field.facing[piece]]
    wait = as_it_is["preview"].removeprefix(previews.ENDS_TURN)
    actions.append({**as_it_is, "clicks": [], "label": "End turn", "kind": "end", "preview": wait})
    if not choices:
        actions += _arrows(field.square[piece], facings)


def _arrows(square: int, facings: list[Action]) -> list[Action]:
    """With nothing else left to do, a click on a neighbouring square faces that way."""
    arrows: list[Action] = []
    for action, way, (east, north) in zip(facings, FACINGS, _WAYS, strict=True):
        neighbour = GRID.at(file_of(square) + east, rank_of(square) + north)
        if neighbour != NOWHERE:
            clicks = [GRID.name(square), GRID.name(neighbour)]
            arrows.append({**action, "clicks": clicks, "kind": f"face-{way}"})
    return arrows


def _aim_tray() -> Tray:
    note = "at a friend, or where no enemy is"
    aim: TrayItem = {"id": previews.AIM, "name": "Aim", "note": note, "art": "aim.svg"}
    return {"title": "Other targets", "items": [aim]}


def _battle_panel(state: Navy) -> Panel:
    setup, quiet = state.field.setup, state.field.quiet
    rows = [("Turn", f"{min(max(state.turn, 1), setup.turn_limit)} of {setup.turn_limit}")]
    if quiet >= min(_QUIET_WARNING, setup.quiet_limit // 2):
        rows.append(("Without a hit", f"{quiet}, a draw at {setup.quiet_limit}"))
    return {"title": "Battle", "rows": rows}
