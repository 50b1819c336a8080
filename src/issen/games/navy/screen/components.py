"""Navy vs Pirates on a real table."""

from issen.core.components import supply
from issen.core.components.parts import (
    Board,
    Components,
    Counter,
    Form,
    Marker,
    Mat,
    Section,
    Space,
    Track,
)
from issen.core.errors import counted
from issen.core.screen.scene import Cell, Layout
from issen.games.navy.options import NavyOptions
from issen.games.navy.rules.kinds import (
    COVER,
    FIGHTER_KINDS,
    GRENADIER,
    ILLNESS,
    INFANTRY,
    KINDS,
    RIFLEMAN,
    VETERAN,
    WHITE,
    Setup,
    is_flag,
)
from issen.games.navy.screen.figures import art_of
from issen.games.navy.screen.words import FLAGS, SIDES, ability, name_of

_HANDLING = [
    "To deploy, write your army on your roster behind your screen: each piece with the number on"
    " its counter, its square and its health. Then lift the screens, and set the counters out.",
    "A counter shows its steps (→), blocking (B) and recovery (R). The arrow is where it faces."
    " Cross its health out on the roster, and write what is left.",
    "Put a wait marker on a piece that waits, and change it for the next lower as each of your"
    " turns ends. A wait too long for the markers goes on the roster.",
    "Put a Locked marker on each prisoner, and write on the roster which guards hold it.",
    "To block, roll two d10 as a number from 1 to 100, with 00 as 100. It blocks if that is at most"
    " its chance. If the chance ends in a half and you roll the next number, toss a coin.",
]


def components(options: NavyOptions, setup: Setup, layout: Layout) -> Components:
    most = options.fighters - (FIGHTER_KINDS - 1) * options.one_of_each
    tracks = [
        Track("Turn", options.turn_limit, 1, 1, note="Count both sides' turns."),
        Track("Quiet turns", options.quiet_limit, start=0, note="Go back to 0 at any hit."),
    ]
    return Components(
        board=Board(layout, {cell["id"]: _space(cell) for cell in layout["cells"]}),
        counters=[
            copy
            for seat in (0, 1)
            for kind in range(KINDS)
            for copy in supply.numbered(_counter(setup, seat, kind, most))
        ],
        markers=_waits(setup) + [marker for s in (0, 1) for marker in _effects(setup, s)],
        mats=[*(_roster(options, seat) for seat in (0, 1)), Mat("The battle", tracks)],
        screens=True,
        needs=["two d10", "a coin", "two pencils"],
        reference=_reference(options, setup),
        handling=_HANDLING,
    )


def _space(cell: Cell) -> Space:
    file, rank = cell["id"][0], cell["id"][1:]
    edge = rank in "18" or file in "ak"
    return Space("Cover" * edge, seat=None if file == "f" else int(file > "f"), shaded=edge)


def _counter(setup: Setup, seat: int, kind: int, most: int) -> Counter:
    name, art = name_of(seat, kind), art_of(seat, kind)
    if is_flag(kind):
        used = [("R", setup.recovery[kind])] * (kind in (COVER, WHITE))
        return Counter(FLAGS[kind - FIGHTER_KINDS], 1, seat, art, numbers=used)
    numbers = [("→", setup.steps[kind]), ("B", setup.blocking[kind]), ("R", setup.recovery[kind])]
    return Counter(name, most, seat, art, numbers=numbers, faces=True)


def _waits(setup: Setup) -> list[Marker]:
    """A side uses one piece a turn, so few of its pieces can have the same long wait."""
    fighter = max(setup.recovery[kind] for kind in range(FIGHTER_KINDS))
    flag = max(setup.recovery[COVER], setup.recovery[WHITE])
    return [
        Marker("Wait", 2 * (alike + (wait <= flag)), sign=str(wait))
        for wait in range(1, min(max(fighter, flag), supply.LONGEST_COUNTDOWN) + 1)
        for alike in [max(0, min(setup.fighters, fighter - wait + 1))]
    ]


def _effects(setup: Setup, seat: int) -> list[Marker]:
    return [
        Marker("Locked", setup.fighters + 1, seat, sign="✕"),
        Marker("In cover", setup.fighters, seat, sign=f"+{setup.cover_defence}"),
        Marker("White flag", 1, seat, "badge-shielded.svg"),
    ]


def _roster(options: NavyOptions, seat: int) -> Mat:
    rule = "Take at least one fighter of each type." * options.one_of_each
    rows = [*[("Fighter",)] * options.fighters, ("Flag",)]
    note = f"Set up on files {('a to e', 'g to k')[seat]}. {rule}"
    form = Form("Roster", ("", "Piece and number", "Square", "Locked by", "Health"), rows, note)
    return Mat(SIDES[seat], [form], seat)


def _short(kind: int) -> str:
    return (
        FLAGS[kind - FIGHTER_KINDS] if is_flag(kind) else f"{name_of(0, kind)}, {name_of(1, kind)}"
    )


def _damage(setup: Setup) -> list[tuple[object, ...]]:
    blows = [
        (VETERAN, False),
        (RIFLEMAN, False),
        (INFANTRY, False),
        (GRENADIER, False),
        (GRENADIER, True),
    ]
    headings = ("To", "Veteran", "Rifleman", "Infantry", "Grenadier", "With siege", "Front", "Side")
    rows = [
        (
            "Flags" if is_flag(kind) else _short(kind),
            *(
                f"{setup.damage(attacker, siege, kind, False)}"
                + f" ({setup.damage(attacker, siege, kind, True)})" * (not is_flag(kind))
                for attacker, siege in blows
            ),
            *(f"{setup.blocking[kind] * (not is_flag(kind)) / part:g}%" for part in (1, 2)),
        )
        for kind in range(KINDS)
    ]
    flags = rows[FIGHTER_KINDS:]
    named = [(name, *row[1:]) for name, row in zip(FLAGS, flags, strict=True)]
    return [headings, *rows[:FIGHTER_KINDS], *(flags[:1] if len(set(flags)) == 1 else named)]


def _reference(options: NavyOptions, setup: Setup) -> list[Section]:
    turn = [
        "Use one piece that is neither waiting nor locked, or pass. A fighter may move and act, in"
        " either order, and then faces. It passes through friends, but not enemies.",
        "Then your other waits fall by 1, and this piece waits: its recovery if it moved and acted;"
        " half, rounded up, if it only acted; half, rounded down, if it only moved.",
        "Last, each illness flag takes"
        f" {setup.damage(ILLNESS, False, VETERAN, False)} from every enemy veteran"
        f" ({setup.damage(ILLNESS, False, VETERAN, True)} in cover), but never its last point.",
    ]
    # In the Navy's names throughout, and illness names its victim as the other side does.
    pieces = [(_short(k), setup.health[k], ability(setup, k == ILLNESS, k)) for k in range(KINDS)]
    blocking = (
        "Damage in brackets is to a fighter in cover. The last two columns are the chance to block."
        " A diagonal is a side. Nothing blocks from behind, while locked, or against a grenade."
    )
    ending = (
        "Kill or lock every enemy fighter. It is a draw after"
        f" {counted(options.quiet_limit, 'turn')} without a hit, or {options.turn_limit} in all."
    )
    return [
        Section("Your turn", turn),
        Section("Pieces", table=[("Navy, Pirates", "Health", "What it does"), *pieces]),
        Section("Damage", [blocking], _damage(setup)),
        Section("To win", [ending]),
    ]
