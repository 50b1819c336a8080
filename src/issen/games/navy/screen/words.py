"""What the screen calls things. Each side has its own names for the same pieces."""

from issen.core.errors import counted
from issen.games.navy.rules.board import GRID
from issen.games.navy.rules.field import Field, seat_of
from issen.games.navy.rules.kinds import (
    FIGHTER_IDS,
    FLAG_IDS,
    GRENADIER,
    ILLNESS,
    KIND_IDS,
    SIEGE,
    VETERAN,
    Setup,
)

SIDES = ("Navy", "Pirates")
DIRECTIONS = ("north", "east", "south", "west")
FLAGS = ("Lay Siege", "Take Cover", "Illness in the Ranks", "False White")
_FIGHTERS = (
    ("Admiral", "Veteran", "Rifleman", "Grenadier", "Infantry", "Prison Guard"),
    ("Captain", "Pirate", "Sea Dog", "Voodoo Wielder", "Buccaneer", "Sea Siren"),
)

# With one of each in every army, the lab can only ask whether to take another.
TAG_NAMES = {
    **{f"fighter:{key}": _FIGHTERS[0][kind] for kind, key in enumerate(FIGHTER_IDS)},
    **{f"extra:{key}": f"an extra {_FIGHTERS[0][kind]}" for kind, key in enumerate(FIGHTER_IDS)},
    **{f"flag:{key}": f"the {FLAGS[kind]} flag" for kind, key in enumerate(FLAG_IDS)},
}


def joined(phrases: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def name_of(seat: int, kind: int) -> str:
    return f"{FLAGS[kind - SIEGE]} flag" if kind >= SIEGE else _FIGHTERS[seat][kind]


def square_name(field: Field, piece: int) -> str:
    return GRID.name(field.square[piece])


def mention(field: Field, piece: int, whose: str = "the") -> str:
    """Such as `the Sea Dog on h4`."""
    return f"{whose} {name_of(seat_of(piece), field.kind[piece])} on {square_name(field, piece)}"


def ability(setup: Setup, seat: int, kind: int) -> str:
    power = setup.power[kind]
    return {
        "admiral": f"Heals every friendly fighter by {power}",
        "veteran": f"Strikes one neighbour with power {power}",
        "rifleman": f"Shoots up to {counted(setup.rifle_range, 'square')} with power {power}",
        "grenadier": f"Blasts five squares, up to {setup.throw_range} away, with power {power} "
        "that cannot be blocked",
        "infantry": f"Strikes all four neighbours with power {power}",
        "guard": f"Locks every piece within {counted(setup.lock_range, 'square')}",
        "siege": f"Gives each friendly {name_of(seat, GRENADIER)} {setup.siege_power} more power",
        "cover": f"When used, gives {setup.cover_defence} defence to friends on rank 1, rank 8 "
        "or the back file",
        "illness": f"Wears down each enemy {name_of(1 - seat, VETERAN)} with power {power} "
        "after every turn",
        "white": "When used, one friend blocks all but grenades until it moves, acts or turns",
    }[KIND_IDS[kind]]


def profile(setup: Setup, seat: int, kind: int) -> str:
    """Its numbers other than health, and then what it does."""
    numbers = [f"defence {setup.defence[kind]}"]
    if kind < SIEGE:
        numbers += [f"blocking {setup.blocking[kind]}%", counted(setup.steps[kind], "step")]
    if kind not in (SIEGE, ILLNESS):
        numbers.append(f"recovery {setup.recovery[kind]}")
    return f"{', '.join(numbers)}. {ability(setup, seat, kind)}"
