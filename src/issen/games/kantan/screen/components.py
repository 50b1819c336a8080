"""Kantan Sensou on a real table."""

from issen.core.components import supply
from issen.core.components.parts import (
    Board,
    Components,
    Counter,
    Mat,
    Section,
    Space,
    Track,
)
from issen.core.errors import counted
from issen.core.screen.scene import Cell, Layout
from issen.core.screen.screen import sentence
from issen.games.kantan.options import KantanOptions
from issen.games.kantan.rules.field import Field
from issen.games.kantan.rules.units import KINDS, kind_name, type_of
from issen.games.kantan.screen.narration import SIDES

_TURNS_OF_INCOME, _FEWEST, _MOST = 18, 6, 30
"""A side has the ashigaru that so much income would buy, and half the samurai, within bounds."""


def components(options: KantanOptions, field: Field, layout: Layout) -> Components:
    kinds = [kind for kind in range(KINDS) if field.prices[kind]]
    purse = _TURNS_OF_INCOME * 4 * options.income * 3 // len(options.types)
    wanted = {kind: purse // field.prices[kind] // (1 + kind % 2) for kind in kinds}
    counts = {kind: max(_FEWEST, min(_MOST, count)) for kind, count in wanted.items()}
    starts = (options.start_points, options.start_points + options.red_bonus)
    mats = [
        Mat(side, [Track("Points", options.point_cap, start=min(start, options.point_cap))], seat)
        for seat, (side, start) in enumerate(zip(SIDES, starts, strict=True))
    ]
    turn = Track("Turn", options.turn_limit, 1, 1, note="Move on when Red has ended its turn.")
    return Components(
        board=Board(layout, {cell["id"]: _space(cell) for cell in layout["cells"]}),
        counters=[_counter(field, kind, seat, counts[kind]) for seat in (0, 1) for kind in kinds],
        markers=supply.wound_markers((2 * counts[kind], field.healths[kind]) for kind in kinds),
        mats=[*mats, Mat("The war", [turn])],
        reference=_reference(options, field, kinds),
        handling=[
            "A counter shows its price (P), its health (♥) and its steps (→). Put wound markers on"
            " it, and take it off when they equal its health.",
            "Turn a unit sideways when you raise it, or when it is finished. Straighten them all"
            " when you end your turn.",
            "Each side's land bears its sign: a dot for Blue, and a diamond for Red.",
            supply.NO_LIMIT,
        ],
    )


def _counter(field: Field, kind: int, seat: int, count: int) -> Counter:
    name, steps = kind_name(kind), field.steps[type_of(kind)]
    numbers = [("P", field.prices[kind]), ("♥", field.healths[kind]), ("→", steps)]
    art = f"{name.replace(' ', '-')}-{seat}.svg"
    return Counter(sentence(name), count, seat, art, numbers=numbers)


def _space(cell: Cell) -> Space:
    kind, _, seat = cell["kind"].partition("-")
    marked = kind in ("castle", "spawn")
    return Space(sentence(kind) * marked, seat=int(seat) if seat else None, shaded=marked)


def _reference(options: KantanOptions, field: Field, kinds: list[int]) -> list[Section]:
    ways = "to any of the eight squares around" if options.diagonal else "up, down, left or right"
    shots = "It may attack once for each step." if options.repeat_fire else "It may then walk on."
    income = (
        f"From your second turn, each of your four ranks pays {counted(options.income, 'point')},"
        f" unless an enemy stands on it and none of your units does. Hold {options.point_cap} at"
        " most."
    )
    orders = [
        "Raise: pay, and put a unit on one of your empty spawn squares. It waits a turn.",
        f"Move: each step goes {ways}, through empty squares, and never onto a castle.",
        "Strike a neighbouring enemy, for 1 step: both lose 1 health. A yari or an uma is then"
        " finished. A unit attacks once a turn.",
        f"Shoot, with a yumi, for 1 step: an enemy exactly {options.arrow_range} away loses 1"
        f" health. {shots}",
    ]
    units = [
        (sentence(kind_name(k)), field.prices[k], field.healths[k], field.steps[type_of(k)])
        for k in kinds
    ]
    ending = [
        "Leave the enemy without a unit, and stand on all five of its spawn squares.",
        f"It is a draw when Red ends turn {options.turn_limit}.",
    ]
    return [
        Section("Set-up", ["The board is empty. Put each marker on its start. Blue goes first."]),
        Section("1. Income", [income]),
        Section("2. Orders, in any order", orders),
        Section("Units", table=[("Unit", "Price", "Health", "Steps"), *units]),
        Section("To win", ending),
    ]
