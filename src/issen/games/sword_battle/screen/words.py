"""Names, pictures and figures as both games show them."""

from collections.abc import Mapping

from issen.games.sword_battle.options import BUNDLED_UNITS, Unit

TAG_NAMES = {
    "stance:assault": "the assault",
    "stance:engagement": "the engagement",
    "stance:ranged": "ranged combat",
    "tactic:manoeuvre": "manoeuvring",
    "tactic:press": "pressing on",
}
TERRAIN_NAMES = {"clear": "Clear ground", "light": "Light vegetation", "heavy": "Heavy vegetation"}
_PORTRAITS = {"thea", "kael", "ione", "brannoc", "sabeth", "orrin", "yrsa", "dacian"}
_PORTRAITS |= {"hovad", "zarkhul", "maelis", "gorvane"}


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that is not one."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{max(chance, 0):.0%}"


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def unit_name(unit_id: str, units: Mapping[str, Unit]) -> str:
    return units[unit_id].name or unit_id.replace("_", " ").title()


def army_in_words(army: Mapping[str, int], units: Mapping[str, Unit]) -> str:
    return ", ".join(f"{count} × {unit_name(key, units)}" for key, count in army.items() if count)


def unit_art(unit_id: str, unit: Unit) -> str:
    """A bundled picture. A designer's own unit borrows one that suits its best value."""
    if unit_id not in BUNDLED_UNITS:
        unit_id = ("lancer", "rifleman", "pikeman")[unit.row().index(max(unit.row()))]
    return f"unit-{unit_id}.svg"


def portrait(name: str) -> str:
    known = _PORTRAITS.intersection(name.lower().split())
    return f"leader-{min(known, default='captain')}.svg"
