"""The battle's moves as actions, each with what it would do."""

from issen.core.errors import counted
from issen.core.fast.codes import first_of, second_of, verb_of
from issen.core.fast.grid import listed
from issen.core.fast.sets import has, members
from issen.core.screen.scene import Action, Mark
from issen.core.screen.screen import sentence
from issen.games.navy.rules import combat
from issen.games.navy.rules.board import GRID, within
from issen.games.navy.rules.field import NOBODY, Field, seat_of
from issen.games.navy.rules.kinds import ADMIRAL, COVER, GRENADIER, GUARD, INFANTRY, WHITE, is_flag
from issen.games.navy.rules.moves import ATTACK, FACE, MOVE, NOTATION, PASS, USE, aim_of
from issen.games.navy.screen.words import DIRECTIONS, joined, mention, name_of, square_name

AIM = "aim"
"""The place to click before aiming at a friend or at nothing, so that neither is done by a slip."""

ENDS_TURN = "Ends the turn. "

_Forecast = tuple[str, list[Mark]]
_ACTS = {ADMIRAL: "Heal", INFANTRY: "Sweep", GUARD: "Lock", COVER: "Take cover"}


def action(field: Field, code: int) -> Action:
    verb = verb_of(code)
    made: Action = {"moves": [NOTATION.spell(code)], "clicks": [], "label": "Pass"}
    if verb == PASS:
        return made
    piece = field.on[first_of(code)]
    origin, target = square_name(field, piece), GRID.name(second_of(code))
    if verb == FACE:
        facing = second_of(code)
        made.update({"clicks": [origin], "label": f"Face {DIRECTIONS[facing]}", "kind": "face"})
        turning = facing != field.facing[piece]
        losses = _losses(field, piece, locks=not field.acted) if turning else ""
        made["preview"] = ENDS_TURN + losses + _wait(field, piece, field.moved, field.acted)
    elif verb == MOVE:
        made.update({"clicks": [origin, target], "label": f"Move to {target}", "kind": "move"})
        made["preview"] = _losses(field, piece, locks=True) + _wait(field, piece, True, field.acted)
    else:
        return _act(field, piece, code)
    return made


def _act(field: Field, piece: int, code: int) -> Action:
    verb, aim = verb_of(code), aim_of(code)
    kind, origin, target = field.kind[piece], square_name(field, piece), GRID.name(aim)
    if kind == ADMIRAL:
        words, marks = _healing(field, piece)
    elif kind == GUARD:
        words, marks = _locking(field, piece)
    elif kind == COVER:
        words, marks = _covering(field, seat_of(piece))
    elif kind == WHITE:
        words, marks = _shielding(field, field.on[aim])
    else:
        words, marks = _attack(field, piece, aim)
    if verb == USE:
        # A flag has no other order, so clicking it would spend the turn at once.
        clicks, label = [] if kind == COVER else [origin], _ACTS[kind]
    elif verb == ATTACK:
        clicks = [origin, target] if _at_an_enemy(field, piece, aim) else [origin, AIM, target]
        label = f"{'Blast' if kind == GRENADIER else 'Attack'} {target}"
    else:
        clicks, label = [origin, target], f"Shield {target}"
    losses = _losses(field, piece, locks=False)
    return {
        "moves": [NOTATION.spell(code)],
        "clicks": clicks,
        "label": label,
        "kind": "attack",
        "preview": f"{words} {losses}{_wait(field, piece, field.moved, True)}",
        "marks": marks,
    }


def _at_an_enemy(field: Field, piece: int, aim: int) -> bool:
    seat, aimed = seat_of(piece), field.on[aim]
    if aimed != NOBODY:
        return seat_of(aimed) != seat
    return combat.band_on(field, within(1, aim)) & field.army(1 - seat) != 0


def _attack(field: Field, piece: int, aim: int) -> _Forecast:
    kind, struck = field.kind[piece], listed(combat.struck_squares(field, piece, aim))
    area = listed(within(1, aim)) if kind in (GRENADIER, INFANTRY) else []
    marks: list[Mark] = [
        {"at": GRID.name(square), "kind": "blast"}
        for square in area
        if kind == GRENADIER or square != aim
    ]
    blows = []
    for square in struck:
        target, at = field.on[square], GRID.name(square)
        damage = combat.damage_to(field, piece, target)
        percent = f"{combat.chance_to_block(field, piece, target) / 2:g}%"
        friend = seat_of(target) == seat_of(piece)
        who = mention(field, target, "your own" if friend else "the")
        if not area and square != aim:
            who += ", who is in the way,"
        fatal = ", fatal" if damage >= field.health[target] else ""
        blocks = "no block" if percent == "0%" else f"{percent} to block"
        blows.append(f"{who} for {damage} ({blocks}{fatal})")
        marks.append({"at": at, "kind": "mishap" if friend else "damage", "text": f"−{damage}"})
        if percent != "0%":
            marks.append({"at": at, "kind": "parry", "text": percent})
    return f"Strikes {joined(blows) or 'nobody'}.", marks


def _healing(field: Field, admiral: int) -> _Forecast:
    gains = {
        square_name(field, piece): gain
        for piece in members(field.fighters(seat_of(admiral)))
        if (gain := combat.healing(field, admiral, piece)) > 0
    }
    healed = joined([f"{square} by {gain}" for square, gain in gains.items()])
    marks: list[Mark] = [{"at": at, "kind": "aid", "text": f"+{n}"} for at, n in gains.items()]
    return f"Heals {healed or 'nobody'}.", marks


def _locking(field: Field, guard: int) -> _Forecast:
    origin = field.square[guard]
    area = listed(within(field.setup.lock_range, origin))
    marks: list[Mark] = [{"at": GRID.name(square), "kind": "blast"} for square in area]
    names = []
    for piece in members(combat.lockable(field, guard, origin)):
        friend = seat_of(piece) == seat_of(guard)
        names.append(mention(field, piece, "your own" if friend else "the"))
        at = square_name(field, piece)
        marks.append({"at": at, "kind": "mishap" if friend else "damage", "text": "Lock"})
    return f"Locks {joined(names) or 'nobody'}.", marks


def _shielding(field: Field, piece: int) -> _Forecast:
    locked = has(field.locked, piece)
    words = f"{sentence(mention(field, piece))} blocks all but grenades"
    words += ", but only once it is unlocked." if locked else " until it moves, acts or turns."
    for other in members(field.shielded & field.army(seat_of(piece))):
        if other != piece:
            words += f" {sentence(mention(field, other))} loses that protection."
    return words, [{"at": square_name(field, piece), "kind": "aid", "text": "Shield"}]


def _covering(field: Field, seat: int) -> _Forecast:
    gainers = members(combat.coverable(field, seat) & ~field.covered)
    bonus = f"+{field.setup.cover_defence}"
    names = joined([mention(field, piece) for piece in gainers]) or "nobody"
    marks: list[Mark] = [
        {"at": square_name(field, piece), "kind": "aid", "text": bonus} for piece in gainers
    ]
    return f"Gives {bonus} defence to {names}.", marks


def _losses(field: Field, piece: int, locks: bool) -> str:
    freed = "Ends its locks. " if locks and has(field.jailers, piece) else ""
    return freed + ("Loses the white flag's protection. " if has(field.shielded, piece) else "")


def _wait(field: Field, piece: int, moved: bool, acted: bool) -> str:
    kind = field.kind[piece]
    wait, most = field.wait_after(kind, moved, acted), field.wait_after(kind, True, True)
    then = f"waits {counted(wait, 'turn')}" if wait else "is ready next turn"
    words = f"The {name_of(seat_of(piece), kind)} then {then}"
    ending = (moved, acted) == (field.moved, field.acted)
    if most > wait and not ending and not is_flag(kind):
        return f"{words}, or waits {most} if it also {'acts' if moved else 'moves'}."
    return f"{words}."
