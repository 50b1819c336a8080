"""Moves and their consequences as lines for the log, and cues for the animation."""

from issen.core.fast.grid import listed
from issen.core.fast.sets import members
from issen.core.screen.scene import Cue, Narration
from issen.core.state import Event
from issen.games.navy.rules import combat
from issen.games.navy.rules.board import FACINGS, GRID, distance, within
from issen.games.navy.rules.field import NOBODY, Field, flag_of, seat_of
from issen.games.navy.rules.kinds import KIND_IDS
from issen.games.navy.screen.words import DIRECTIONS, SIDES, joined, mention, name_of, square_name


def narrate(before: Field, seat: int, move: str, events: list[Event], after: Field) -> Narration:
    lines, cues = _order(before, seat, move.split(), after)
    healed = []
    for kind, square, amount, left, _ in events:
        at = GRID.name(square)
        # A piece that has just moved is the only one that `before` has elsewhere.
        field = after if before.on[square] == NOBODY else before
        who = mention(field, field.on[square], "The")
        if kind == "heal":
            healed.append({"at": at, "amount": amount})
        elif kind == "hit":
            lines.append(f"{who} takes {amount}" + (" and falls." if left <= 0 else "."))
            cues.append(
                {"kind": "hit", "at": at, "text": f"−{amount}", "extra": {"fatal": left <= 0}}
            )
        elif kind == "block":
            lines.append(f"{who} blocks.")
            cues.append({"kind": "block", "at": at, "text": "Blocked"})
        elif kind == "illness":
            lines.append(f"{who} loses {amount} to illness.")
            cues.append({"kind": "illness", "at": at, "text": f"−{amount}"})
        else:
            lines.append(f"{who} {_ENDINGS[kind]}.")
    if healed:
        lines.append(f"It heals {joined(['{at} by {amount}'.format(**gain) for gain in healed])}.")
        cues.append({"kind": "heal", "extra": {"gains": healed}})
    return {"lines": lines, "cues": cues}


_ENDINGS = {
    "release": "lets its prisoners go",
    "expose": "loses the white flag's protection",
    "lower": "protects nobody now",
}


def _order(before: Field, seat: int, words: list[str], after: Field) -> tuple[list[str], list[Cue]]:
    verb = words[0]
    if verb in ("block", "hit"):
        return [], []
    if verb == "pass":
        return [f"The {SIDES[seat]} {'pass' if seat else 'passes'}."], []
    if verb == "place":
        name = name_of(seat, KIND_IDS.index(words[1]))
        return [f"The {name} deploys on {words[2]}."], []
    if verb == "first":
        flags = [name_of(side, before.kind[flag_of(side)]) for side in (0, 1)]
        toss = "The Navy moves first." if words[1] == "navy" else "The Pirates move first."
        sighting = f"The fog lifts. The Navy flies the {flags[0]}, and the Pirates the {flags[1]}."
        return [sighting, toss], [{"kind": "toss", "text": toss}]
    piece, origin = before.on[GRID.find(words[1])], words[1]
    who = mention(before, piece, "The")
    if verb == "move":
        return [f"{who} moves to {words[2]}."], [{"kind": "move", "at": origin, "to": words[2]}]
    if verb == "face":
        facing = FACINGS.index(words[2])
        if facing != before.facing[piece]:
            return [f"{who} turns {DIRECTIONS[facing]}."], []
        return [f"{who} stands fast."] if before.active == NOBODY else [], []
    deed, cue = _act(before, piece, GRID.find(words[-1]), after)
    return [f"{who} {deed}."], [cue]


def _act(before: Field, piece: int, aim: int, after: Field) -> tuple[str, Cue]:
    seat, kind, origin = seat_of(piece), KIND_IDS[before.kind[piece]], before.square[piece]
    at, to = GRID.name(origin), GRID.name(aim)
    if kind == "admiral":
        return "rallies the crew" if seat else "rallies the ranks", _wave("aid", at, [at])
    if kind == "cover":
        covered = [square_name(after, other) for other in members(after.covered & ~before.covered)]
        return f"gives cover to {joined(covered) or 'nobody'}", _wave("aid", at, covered)
    if kind == "white":
        return f"shields {mention(before, before.on[aim])}", _wave("aid", at, [to])
    if kind == "guard":
        prisoners = joined([mention(after, other) for other in members(after.prisoners[piece])])
        area = _names(before.setup.lock_range, origin)
        return f"{'enchants' if seat else 'locks up'} {prisoners or 'nobody'}", _wave(
            "lock", at, area
        )
    if kind == "infantry":
        return "swings a broadsword all around", _wave("sweep", at, _names(1, origin))
    if kind == "grenadier":
        cue: Cue = {"kind": "lob", "at": at, "to": to, "seat": seat}
        cue["extra"] = {"squares": _names(1, aim)}
        return f"{'casts a spell' if seat else 'throws a grenade'} at {to}", cue
    target = mention(before, before.on[aim])
    if kind == "veteran":
        return f"swings a cutlass at {target}", {"kind": "strike", "at": at, "to": to}
    assert kind == "rifleman"
    if distance(origin, aim) == 1:
        return f"thrusts a bayonet at {target}", {"kind": "strike", "at": at, "to": to}
    (struck,) = listed(combat.struck_squares(before, piece, aim))
    stopped = f", but {mention(before, before.on[struck])} is in the way" if struck != aim else ""
    return f"fires at {target}{stopped}", {"kind": "shoot", "at": at, "to": GRID.name(struck)}


def _names(radius: int, centre: int) -> list[str]:
    return [GRID.name(square) for square in listed(within(radius, centre))]


def _wave(style: str, at: str, squares: list[str]) -> Cue:
    return {"kind": "wave", "at": at, "extra": {"style": style, "squares": squares}}
