"""The deployment's part of the screen: the toy box, and suggested armies."""

from issen.core.errors import counted
from issen.core.fast.rng import Rng
from issen.core.screen.scene import Action, Tray, TrayItem
from issen.games.navy import armies, legal
from issen.games.navy.board import GRID
from issen.games.navy.field import Field, among, flag_of, headcount, members
from issen.games.navy.figures import art_of
from issen.games.navy.kinds import FIGHTER_KINDS, KIND_IDS, KINDS, SIEGE, is_flag
from issen.games.navy.orders import square_of, subject_of, text_of
from issen.games.navy.words import FLAGS, ability, joined, name_of, profile, square_name

_SUGGESTIONS = 12


def prompt(field: Field, seat: int) -> str:
    room = field.setup.fighters - headcount(field.fighters(seat))
    wanted = [counted(room, "fighter")] if room else []
    wanted += [] if among(field.alive, flag_of(seat)) else ["a flag"]
    return f"Deploy {joined(wanted)}"


def toy_box(field: Field, seat: int) -> list[Tray]:
    items = [_item(field, seat, kind) for kind in range(KINDS)]
    return [
        {"title": "Fighters", "items": items[:FIGHTER_KINDS]},
        {"title": "Flags", "items": items[FIGHTER_KINDS:]},
    ]


def _item(field: Field, seat: int, kind: int) -> TrayItem:
    item: TrayItem = {
        "id": KIND_IDS[kind],
        "name": name_of(seat, kind).removesuffix(" flag"),
        "seat": seat,
        "art": art_of(seat, kind),
        "details": f"Health {field.setup.health[kind]}, {profile(field.setup, seat, kind)}",
    }
    needed = legal.lacking(field, seat)
    if among(needed, kind):
        item["note"] = "needed"
    elif placed := headcount(field.of_kind(seat, kind)):
        item["note"] = f"{placed} placed"
    if among(legal.placeable(field, seat), kind):
        return item
    if is_flag(kind):
        item["blocked"] = "An army has only one flag"
    elif needed:
        item["blocked"] = "Keep room for: " + joined([name_of(seat, k) for k in members(needed)])
    else:
        item["blocked"] = "All your fighters are placed"
    return item


def placement(field: Field, seat: int, code: int) -> Action:
    kind, square = subject_of(code), GRID.name(square_of(code))
    return {
        "moves": [text_of(code)],
        "clicks": [KIND_IDS[kind], square],
        "label": f"Place the {name_of(seat, kind)} on {square}",
        "kind": "place",
        "preview": f"{ability(field.setup, seat, kind)}.",
    }


def suggestions(field: Field, seat: int) -> list[Action]:
    """Ways to complete the army, as the bots would. If it has no flag, each flag gets its turn."""
    actions: dict[tuple[str, ...], Action] = {}
    for index in range(_SUGGESTIONS):
        army, rng, moves = Field(field.setup, field), Rng(index), []
        while not legal.deployed(army, seat):
            code = armies.next_placement(army, seat, rng)
            if is_flag(subject_of(code)) and subject_of(code) != SIEGE + index % len(FLAGS):
                continue
            army.enlist(seat, subject_of(code), square_of(code))
            moves.append(text_of(code))
        flag = FLAGS[army.kind[flag_of(seat)] - SIEGE]
        actions[tuple(moves)] = {
            "moves": moves,
            "clicks": [],
            "label": f"An army under the {flag} flag",
            "kind": "army",
            "group": "Suggested armies",
        }
    return list(actions.values())


def as_deployed(field: Field, seat: int) -> list[str]:
    """The moves that would deploy a seat's pieces where they stand."""
    return [
        f"place {KIND_IDS[field.kind[piece]]} {square_name(field, piece)}"
        for piece in members(field.army(seat))
    ]
