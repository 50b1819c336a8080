"""The log and the animation of each order."""

from issen.core.errors import counted
from issen.core.screen.scene import Cue, Narration
from issen.core.state import Event
from issen.games.kantan.rules.board import Board
from issen.games.kantan.rules.field import CASTLES, GRID
from issen.games.kantan.rules.units import kind_name, kind_of

SIDES = ("Blue", "Red")


def narrate(before: Board, seat: int, move: str, events: list[Event], after: Board) -> Narration:
    verb, *words = move.split()
    side = SIDES[seat]
    if verb == "end":
        incomes = [_income(after, *event[1:4]) for event in events]
        cues: list[Cue] = [
            {"kind": "say", "at": CASTLES[earner], "text": f"+{gained}", "good": True}
            for _, earner, gained, *_ in events
            if gained
        ]
        return {"lines": [" ".join([f"{side} ends the turn.", *incomes])], "cues": cues}
    if verb == "spawn":
        article = "an" if words[0] == "uma" else "a"
        line = f"{side} raises {article} {words[0]} {words[1]} on {words[2]}."
        return {"lines": [line], "cues": [{"kind": "appear", "at": words[2], "seat": seat}]}
    if verb == "move":
        line = f"{side}'s {_name(before, words[0])} goes from {words[0]} to {words[1]}."
        return {"lines": [line], "cues": [{"kind": "move", "at": words[0], "to": words[1]}]}
    return _attack(before, side, words[0], words[1], after)


def _name(board: Board, square: str) -> str:
    return kind_name(kind_of(board.unit(GRID.find(square))))


def _attack(before: Board, side: str, origin: str, target: str, after: Board) -> Narration:
    melee = before.field.distance(GRID.find(origin), GRID.find(target)) == 1
    cues: list[Cue] = [
        {"kind": "strike" if melee else "shoot", "at": origin, "to": target, "text": "−1"}
    ]
    if melee:
        cues.append({"kind": "say", "at": origin, "text": "−1"})
    fallen = [square for square in (target, origin) if after.unit(GRID.find(square)) == 0]
    cues += [{"kind": "remove", "at": square} for square in fallen]
    if len(fallen) == 2:
        outcome = "Both fall."
    elif fallen:
        outcome = "The target falls." if fallen == [target] else "It wounds the target, and falls."
    else:
        outcome = "Both are wounded." if melee else "The target is wounded."
    line = (
        f"{side}'s {_name(before, origin)} on {origin} {'strikes' if melee else 'shoots'}"
        f" the {_name(before, target)} on {target}. {outcome}"
    )
    return {"lines": [line], "cues": cues}


def _income(board: Board, seat: int, gained: int, earned: int) -> str:
    line = f"{SIDES[seat]} gains {counted(gained, 'point')}, and has {board.points(seat)}."
    return line + (" The rest is lost to the cap." if gained < earned else "")
