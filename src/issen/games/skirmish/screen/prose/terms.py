"""The small parts of sentences: lists, numbers, and the names of kinds and places."""

from collections.abc import Iterable

from issen.core.screen.screen import sentence
from issen.games.skirmish.options.design import SEATS, Design
from issen.games.skirmish.options.fights import Power
from issen.games.skirmish.options.values import ENEMY, Span, stat_in

COMPASS = {
    "n": "north", "ne": "north-east", "e": "east", "se": "south-east",
    "s": "south", "sw": "south-west", "w": "west", "nw": "north-west",
}  # fmt: skip
_MEASURES = {
    "distance": "the distance",
    "margin": "the margin of the roll",
    "kill": "all its health",
}


def listed(words: Iterable[str], joint: str = "and") -> str:
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def either(words: Iterable[str]) -> str:
    return listed(words, "or")


def full(text: str) -> str:
    return sentence(text) + "."


def a(noun: str) -> str:
    vowel = noun[:1].lower() in "aeiou" and not noun.lower().startswith("uni")
    return f"{'an' if vowel else 'a'} {noun}"


def possessive(name: str) -> str:
    return name + ("'" if name.endswith("s") else "'s")


def spaced(key: str) -> str:
    return key.replace("-", " ").replace("_", " ")


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def number(terms: Iterable[int | str], of_target: bool = False) -> str:
    """A sum. `of_target` says whose a bare stat is."""
    return " + ".join(_term(term, of_target) for term in terms).replace("+ -", "− ")


def _term(term: int | str, of_target: bool) -> str:
    whose, stat = stat_in(term)
    if not stat or stat in _MEASURES:
        return _MEASURES.get(stat, str(term))
    owner = "the target's" if (whose == "target" if whose else of_target) else "its"
    return f"{owner} {spaced(stat)}"


def amount(terms: list[int | str], noun: str) -> str:
    """`2 cells`, or `cells equal to its might`."""
    plural = noun if noun in ("damage", "health", "score") or noun.endswith("s") else noun + "s"
    if any(stat_in(term)[1] for term in terms):
        return f"{plural} equal to {number(terms)}"
    return f"{number(terms)} {noun if terms == [1] else plural}"


def span(given: Span) -> str:
    if given.least is None:
        return "any number" if given.most is None else f"at most {given.most}"
    if given.most is None:
        return f"at least {given.least}"
    return f"{given.least} to {given.most}" if given.least < given.most else f"{given.least}"


def money(design: Design, count: int) -> str:
    """In the designer's word for what is spent."""
    name = design.economy.name
    return f"{count:,} {'point' if count == 1 and name == 'points' else name}"


def kind(design: Design, key: str) -> str:
    """A unit's name, or a class such as `horse unit`."""
    return design.units[key].name if key in design.units else f"{spaced(key)} unit"


def kinds(design: Design, keys: list[str]) -> str:
    return either(kind(design, key) for key in keys)


def place(design: Design, key: str) -> str:
    if key in design.terrain:
        return design.terrain[key].name
    if key.startswith(ENEMY):
        return f"the enemy's {design.zones[key.removeprefix(ENEMY)].name}"
    first, second = design.places[key]
    return f"{'the' if first == second else 'its own'} {design.zones[key].name}"


def places(design: Design, keys: list[str], joint: str = "or") -> str:
    return listed((place(design, key) for key in keys), joint)


def statuses(design: Design, keys: list[str], joint: str = "or") -> str:
    return listed((design.statuses[key].name for key in keys), joint)


def power(design: Design, key: str) -> Power:
    return design.attacks.get(key) or design.abilities[key]


def side(design: Design, seat: str) -> str:
    return design.side(SEATS.index(seat)).name
