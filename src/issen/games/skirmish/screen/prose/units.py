"""Units and terrain in words."""

from issen.core.errors import counted
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.units import Move, Unit
from issen.games.skirmish.screen.prose import terms
from issen.games.skirmish.screen.prose.conditions import traits
from issen.games.skirmish.screen.prose.patterns import length, movement
from issen.games.skirmish.screen.prose.terms import a, full, listed, spaced

SIDES = (
    "A unit's front is less than 45 degrees from where it faces, its rear is opposite, and the"
    " rest is flank."
)
_FACINGS = {
    "free": "It may turn once a turn, for nothing.",
    "last": "It may turn as the last thing that it does in a turn.",
    "as a move": "It may turn in place of a move.",
    "automatic": "It turns towards wherever it moves or attacks.",
}
_GOINGS = {
    "closed": "cannot enter",
    "ends move": "must stop on entering",
    "no stopping": "may cross but not stop",
}


def moves_of(unit: Unit) -> list[Move]:
    return [move for move in unit.move if length(move.most, unit) != 0]


def gait(design: Design, unit: Unit) -> str:
    """`moves up to 2 steps`."""
    ways = [
        movement(design, move, unit) + (f", if it {traits(design, move.only)}" if move.only else "")
        for move in moves_of(unit)
    ]
    return "; or ".join(ways) or "never moves"


def stats(table: dict[str, int | str]) -> str:
    return ", ".join(f"{spaced(name)} {value}" for name, value in table.items())


def match_ups(design: Design, unit: Unit) -> list[str]:
    return [
        f"Against {a(terms.kind(design, key))} it has {stats(table)}."
        for key, table in unit.against.items()
    ]


def unit_rules(design: Design, unit: Unit) -> list[str]:
    frail = all(each.health == 1 for each in design.units.values())
    numbers = stats(({} if frail else {"health": unit.health}) | unit.stats)
    found = [full(numbers)] * bool(numbers) + match_ups(design, unit)
    if unit.price is not None:
        found.append(f"It costs {terms.money(design, unit.price)}.")
    if unit.side:
        found.append(f"Only {terms.side(design, unit.side)} may have it.")
    if unit.most is not None:
        found.append(f"A side has at most {unit.most} at once.")
    if unit.classes:
        found.append(f"It counts as {listed(map(spaced, unit.classes))}.")
    found.append(f"It {gait(design, unit)}.")
    found += [_FACINGS[unit.facing]] if unit.facing != "none" else []
    if unit.attacks:
        found.append(
            f"It attacks with {terms.either(design.attacks[k].name for k in unit.attacks)}."
        )
    if unit.abilities:
        found.append(f"It has {listed(design.abilities[key].name for key in unit.abilities)}.")
    return found


def _going(way: int | str) -> str:
    return _GOINGS.get(str(way)) or f"pays {counted(int(way), 'step')} to enter"


def terrain_rules(design: Design, key: str) -> list[str]:
    terrain = design.terrain[key]
    found = [f"A unit {_going(terrain.enter)}."] * (terrain.enter != 1)
    found += [
        full(f"{a(terms.kind(design, kind))} {'may enter' if way == 1 else _going(way)}")
        for kind, way in terrain.enter_for.items()
    ]
    return found + ["It blocks sight."] * terrain.blocks_sight
