"""The deployment's part of the screen: the toy box, and suggested armies."""

from issen.core.advice.tastes import LOATHING
from issen.core.errors import counted
from issen.core.fast import sets
from issen.core.fast.codes import first_of, second_of
from issen.core.fast.rng import Rng
from issen.core.fast.sets import has, members
from issen.core.screen.scene import Action, Retraction, Tray, TrayItem
from issen.games.navy.rules.board import GRID
from issen.games.navy.rules.deployment import deployed, lacking, place, placeable
from issen.games.navy.rules.field import Field, flag_of
from issen.games.navy.rules.kinds import FIGHTER_KINDS, FLAG_IDS, KIND_IDS, KINDS, SIEGE, is_flag
from issen.games.navy.rules.moves import NOTATION
from issen.games.navy.rules.state import Navy
from issen.games.navy.screen.figures import art_of
from issen.games.navy.screen.words import FLAGS, ability, joined, name_of, profile, square_name

_SUGGESTIONS = 12


def prompt(field: Field, seat: int) -> str:
    room = field.setup.fighters - sets.size(field.fighters(seat))
    wanted = [counted(room, "fighter")] if room else []
    wanted += [] if has(field.alive, flag_of(seat)) else ["a flag"]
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
    needed = lacking(field, seat)
    if has(needed, kind):
        item["note"] = "needed"
    elif placed := sets.size(field.of_kind(seat, kind)):
        item["note"] = f"{placed} placed"
    if has(placeable(field, seat), kind):
        return item
    if is_flag(kind):
        item["blocked"] = "An army has only one flag"
    elif needed:
        item["blocked"] = "Keep room for: " + joined([name_of(seat, k) for k in members(needed)])
    else:
        item["blocked"] = "All your fighters are placed"
    return item


def placement(field: Field, seat: int, code: int) -> Action:
    kind, square = first_of(code), GRID.name(second_of(code))
    action: Action = {
        "moves": [NOTATION.spell(code)],
        "clicks": [KIND_IDS[kind], square],
        "label": f"Place the {name_of(seat, kind)} on {square}",
        "kind": "place",
        "preview": f"{ability(field.setup, seat, kind)}.",
    }
    if sets.size(field.army(seat)) == field.setup.fighters:
        action["label"] = f"Deploy the army, with the {name_of(seat, kind)} on {square}"
        action["preview"] = "This is your last piece. Once deployed, the army cannot be changed."
        action["confirm"] = True
    return action


def pick_ups(field: Field, seat: int) -> list[Retraction]:
    return [
        {"at": square, "move": move, "label": "Pick it up again", "holds": kind}
        for move in as_deployed(field, seat)
        for _, kind, square in [move.split()]
    ]


def suggestions(state: Navy, seat: int) -> list[Action]:
    """Ways to complete the army, as the bots would. If it has no flag, each flag gets its turn."""
    actions: dict[tuple[str, ...], Action] = {}
    advisers = [state.game.advice({f"taste.flag:{flag}": -2 * LOATHING}) for flag in FLAG_IDS]
    for index in range(_SUGGESTIONS):
        muster, rng, moves = state.known_to(seat), Rng(index), []
        army = muster.field
        while not deployed(army, seat):
            code = advisers[index % len(FLAGS)].deployment_move(muster, seat, rng)
            place(army, seat, code)
            moves.append(NOTATION.spell(code))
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
