"""The pieces as the board shows them: facing, health, waits, locks and the flags' effects."""

from issen.core.errors import counted
from issen.core.screen.scene import Badge, Panel, Piece
from issen.games.navy.board import FACINGS
from issen.games.navy.field import Field, among, flag_of, headcount, members, seat_of
from issen.games.navy.kinds import GRENADIER, ILLNESS, KIND_IDS, SIEGE, VETERAN, is_flag
from issen.games.navy.words import FLAGS, joined, name_of, profile, square_name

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
        "spent": not among(field.ready(seat), piece),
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
    facts = [
        (wait > 0, "wait", str(wait), f"waits {counted(wait, 'turn')}"),
        (among(field.locked, piece), "locked", "L", "locked"),
        (bool(held), "jailer", "K", f"locks {held}"),
        (among(field.covered, piece), "covered", "C", f"in cover: +{setup.cover_defence} defence"),
        (among(field.shielded, piece), "shielded", "W", "under the white flag: blocks everything"),
        (besieging, "besieging", "S", f"laying siege: +{setup.siege_power} power"),
        (sick, "sick", "I", "ill: loses health after every turn"),
    ]
    return [{"kind": kind, "text": text, "name": name} for so, kind, text, name in facts if so]


def army_panel(field: Field, seat: int, title: str) -> Panel:
    fighters, flag = field.fighters(seat), flag_of(seat)
    flying = FLAGS[field.kind[flag] - SIEGE] if among(field.alive, flag) else "none"
    rows = [
        ("Fighters", str(headcount(fighters))),
        ("Health", str(sum(field.health[piece] for piece in members(fighters)))),
        ("Flag", flying),
    ]
    return {"title": title, "seat": seat, "rows": rows}
