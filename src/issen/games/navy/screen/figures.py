"""The pieces as the board shows them: facing, health, waits, locks and the flags' effects."""

from issen.core.errors import counted
from issen.core.fast import sets
from issen.core.fast.sets import has, members
from issen.core.screen.scene import Badge, Panel, Piece
from issen.games.navy.rules.board import FACINGS
from issen.games.navy.rules.field import Field, flag_of, seat_of
from issen.games.navy.rules.kinds import GRENADIER, ILLNESS, KIND_IDS, SIEGE, VETERAN, is_flag
from issen.games.navy.screen.words import FLAGS, joined, name_of, profile, square_name

_GLYPHS = ("a", "v", "r", "gr", "i", "gu", "fs", "fc", "fi", "fw")


def art_of(seat: int, kind: int) -> str:
    return f"{KIND_IDS[kind]}-{seat}.svg"


def figure(field: Field, piece: int) -> Piece:
    seat, kind = seat_of(piece), field.kind[piece]
    shown: Piece = {
        "at": square_name(field, piece),
        "seat": seat,
        "name": name_of(seat, kind),
        "kind": KIND_IDS[kind],
        "art": art_of(seat, kind),
        "glyph": _GLYPHS[kind],
        "health": (field.health[piece], field.setup.health[kind]),
        "badges": _badges(field, piece),
        "spent": not has(field.ready(seat), piece),
        "details": profile(field.setup, seat, kind),
    }
    if not is_flag(kind):
        shown["facing"] = FACINGS[field.facing[piece]]
    return shown


def _badges(field: Field, piece: int) -> list[Badge]:
    setup, seat, kind, wait = field.setup, seat_of(piece), field.kind[piece], field.wait[piece]
    held = joined(sorted(square_name(field, other) for other in members(field.prisoners[piece])))
    besieging = kind == GRENADIER and field.flies(seat, SIEGE)
    sick = kind == VETERAN and field.flies(1 - seat, ILLNESS)
    shield = "no help while locked" if has(field.locked, piece) else "blocks all but grenades"
    facts = [
        (wait > 0, "wait", str(wait), f"waits {counted(wait, 'turn')}"),
        (has(field.locked, piece), "locked", "L", "locked"),
        (bool(held), "jailer", "K", f"locks {held}"),
        (has(field.covered, piece), "covered", "C", f"in cover: +{setup.cover_defence} defence"),
        (has(field.shielded, piece), "shielded", "W", f"under the white flag: {shield}"),
        (besieging, "besieging", "S", f"laying siege: +{setup.siege_power} power"),
        (sick, "sick", "I", "ill: loses health after every turn"),
    ]
    return [{"kind": kind, "text": text, "name": name} for so, kind, text, name in facts if so]


def army_panel(field: Field, seat: int, title: str) -> Panel:
    fighters, flag = field.fighters(seat), flag_of(seat)
    flying = FLAGS[field.kind[flag] - SIEGE] if has(field.alive, flag) else "none"
    rows = [
        ("Fighters", str(sets.size(fighters))),
        ("Health", str(sum(field.health[piece] for piece in members(fighters)))),
        ("Flag", flying),
    ]
    return {"title": title, "seat": seat, "rows": rows}
