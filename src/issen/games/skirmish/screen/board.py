"""The board, and the units on it."""

from issen.core.errors import counted
from issen.core.screen.grids import grid_layout
from issen.core.screen.scene import Badge, Cell, Layout, Piece
from issen.games.skirmish.options.design import Coordinates, Design
from issen.games.skirmish.options.units import Unit
from issen.games.skirmish.rules import hindrances
from issen.games.skirmish.rules.battle import FOR_EVER, ORDERING, Battle
from issen.games.skirmish.rules.units import facing_of, health_of, identity, side_of, wait_of
from issen.games.skirmish.screen.art import Art
from issen.games.skirmish.screen.names import Names
from issen.games.skirmish.screen.prose.attacks import attack_aim, modifier_rule
from issen.games.skirmish.screen.prose.terms import full, listed, possessive
from issen.games.skirmish.screen.prose.units import gait, match_ups, stats, terrain_rules

_LONGEST_DETAILS = 400


def brief(sentences: list[str], longest: int = _LONGEST_DETAILS) -> str:
    """The rulebook has the rest."""
    text = " ".join(sentences)
    return text if len(text) <= longest else text[:longest].rpartition(" ")[0] + "…"


def prizes(design: Design) -> set[Coordinates]:
    """The cells that win or score by being stood on."""
    rules = [(each.hold, each.held) for each in design.victories().values()]
    rules += [(each.zones, each.held) for each in design.income.values()]
    places = [place for names, held in rules if "clear" not in held for place in names]
    return design.cells_of(places, 0) | design.cells_of(places, 1)


def owners(design: Design, cell: Coordinates) -> set[int]:
    """The sides that have a cell in a zone of their own."""
    zones = [design.places[key] for key in design.zones]
    return {seat for zone in zones for seat in (0, 1) if cell in zone[seat]}


def layout(design: Design, art: Art) -> Layout:
    board, wanted = design.board, prizes(design)
    found = grid_layout(board.tiling, board.letters)
    details = {key: _terrain_details(design, key) for key in design.terrain}
    for cell, at in zip(found["cells"], board.letters, strict=True):
        sides, said = owners(design, at), []
        kinds = ["prize"] * (at in wanted) + ["dark"] * (
            not board.tiling.hexes and sum(at) % 2 == 0
        )
        kinds += ["zone-shared" if len(sides) > 1 else f"zone-{min(sides)}"] if sides else []
        if (key := design.terrain_at(at)) is not None:
            cell["terrain"], cell["glyph"] = art.terrain[key], _glyph(design, key)
            said.append(details[key])
        _describe(cell, kinds, said + _zones(design, at))
    found["turned_for"] = {"n": [1], "s": [0]}.get(board.forward, [])
    found["pictures"] = art.inlined
    return found


def _describe(cell: Cell, kinds: list[str], sentences: list[str]) -> None:
    if kinds:
        cell["kind"] = " ".join(kinds)
    if sentences:
        cell["details"] = brief(sentences).removesuffix(".")


def _glyph(design: Design, key: str) -> str:
    return "#" if design.terrain[key].enter == "closed" else design.terrain[key].letter


def _terrain_details(design: Design, key: str) -> str:
    modifiers = [
        modifier_rule(design, rule)
        for rule in design.modifiers.values()
        if any(sort and key in sort.on for sort in (rule.unit, rule.target))
    ]
    return brief([f"{design.terrain[key].name}.", *terrain_rules(design, key), *modifiers])


def _zones(design: Design, cell: Coordinates) -> list[str]:
    names = []
    for key, zone in design.zones.items():
        sides = [design.side(seat).name for seat in (0, 1) if cell in design.places[key][seat]]
        if sides:
            names.append(zone.name if len(sides) > 1 else f"{possessive(sides[0])} {zone.name}")
    return [f"{listed(names)}."] if names else []


def profile(design: Design, unit: Unit) -> str:
    numbers = [full(stats(unit.stats))] * bool(unit.stats)
    attacks = [
        f"{attack.name}: {attack_aim(design, attack, unit)}."
        for attack in (design.attacks[key] for key in unit.attacks)
    ]
    abilities = listed(design.abilities[key].name for key in unit.abilities)
    sentences = [full(gait(design, unit)), *numbers, *match_ups(design, unit), *attacks]
    return brief(sentences + [f"It has {abilities}."] * bool(abilities)).removesuffix(".")


class Pieces:
    def __init__(self, names: Names, art: Art) -> None:
        self._names, self._art = names, art
        self.profiles = [profile(names.design, unit) for unit in names.units]

    def piece(self, battle: Battle, cell: int, spent: bool) -> Piece:
        names, unit, kind = self._names, battle.units[cell], battle.kind_at(cell)
        key = battle.scenario.unit_keys[kind.number]
        piece: Piece = {
            "at": names.cells[cell],
            "seat": side_of(unit),
            "name": names.owned(identity(unit)),
            "kind": "fallen" if health_of(unit) == 0 else "unit",
            "art": self._art.units[key],
            "counter": True,
            "glyph": self._art.initials[key],
            "spent": spent or wait_of(unit) > 0,
            "details": self.profiles[kind.number],
        }
        if kind.health > 1:
            piece["health"] = health_of(unit), kind.health
        if kind.facing:
            piece["facing"] = battle.scenario.geometry.tiling.directions[facing_of(unit)]
        if badges := self._badges(battle, cell, key):
            piece["badges"] = badges
        return piece

    def _badges(self, battle: Battle, cell: int, key: str) -> list[Badge]:
        scenario, unit, found = battle.scenario, battle.units[cell], list[Badge]()
        if key in self._art.lookalikes:
            found.append({"text": self._art.initials[key], "name": "", "kind": "initials"})
        if wait := wait_of(unit):
            name = f"sits out {counted(wait, 'turn')}"
            found.append({"text": str(wait), "name": name, "art": "statuses/waiting.svg"})
        elif scenario.split_steps and battle.stage == ORDERING and side_of(unit) == battle.side:
            steps = hindrances.steps_left(battle, cell)
            if steps > 0 and hindrances.to_move(battle, cell) == hindrances.FREE:
                found.append({"text": str(steps), "name": f"{counted(steps, 'step')} left"})
        for number, status in enumerate(self._names.statuses):
            if turns := battle.note(cell, number):
                name = status.name + f" for {counted(turns, 'turn')}" * (turns != FOR_EVER)
                art = self._art.statuses[scenario.status_keys[number]]
                found.append({"text": "", "name": name, "art": art})
        return found
