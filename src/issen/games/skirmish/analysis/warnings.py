"""What is legal in a design, and yet probably not what its designer meant."""

from collections.abc import Iterator

from issen.games.skirmish.options.design import SEATS, Design
from issen.games.skirmish.options.references import mentions
from issen.games.skirmish.options.values import MEASURES, stat_in
from issen.games.skirmish.rules import terms
from issen.games.skirmish.rules.battle import empty_battle
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.muster import Muster, fixed_armies
from issen.games.skirmish.rules.scenario import Scenario

Caution = tuple[str, str]
"""The option that it is about, and a sentence."""


def warnings_of(design: Design, scenario: Scenario) -> list[Caution]:
    fielded = [_fielded(design, scenario, seat) for seat in range(2)]
    return [
        *_about_units(design, fielded[0] | fielded[1]),
        *_about_rules(design),
        *_about_stats(design),
        *_about_victory(design, scenario, fielded),
    ]


def _has_income(design: Design, pays: str) -> bool:
    earned = any(getattr(ability, pays) for ability in design.abilities.values())
    return earned or any(income.pays == pays for income in design.income.values())


def _richest(design: Design, scenario: Scenario, seat: int) -> int:
    earns = _has_income(design, "points")
    return int(scenario.point_cap if earns else scenario.levies[seat].starting_points)


def _fielded(design: Design, scenario: Scenario, seat: int) -> set[str]:
    """The units that a side could ever have."""
    muster, keys = Muster(fixed_armies(scenario), seat), list(design.units)
    found = {key for key, _ in design.starting_units(seat)}
    found |= {keys[kind.number] for n, kind in enumerate(muster.levy.places) if muster.allows(n)}
    purse = _richest(design, scenario, seat)
    found |= {keys[kind.number] for kind in muster.levy.raises if kind.price <= purse}
    for ability in design.abilities.values():
        found |= {ability.summon or "", ability.turn_into or ""} - {""}
    return found


def _about_units(design: Design, fielded: set[str]) -> Iterator[Caution]:
    offered = {
        key for seat in range(2) for key in [*design.raisable(seat), *design.placeable(seat)]
    }
    for key, unit in design.units.items():
        if key in offered - fielded:
            yield f"units.{key}", f"Nobody can afford {unit.name}, or fit it into an army."
        elif key not in fielded:
            yield (
                f"units.{key}",
                f"{unit.name} is on no side, and nobody can get it.",
            )
    attacks = any(design.units[key].attacks for key in fielded)
    if design.attacks and not attacks and not any(each.fight for each in design.abilities.values()):
        yield "units", "No unit in play has an attack."


def _about_rules(design: Design) -> Iterator[Caution]:
    named = {
        (to, item)
        for _, to, value in mentions(design)
        for item in (value if isinstance(value, list) else [value])
    }
    for key, attack in design.attacks.items():
        if ("attacks", key) not in named:
            yield f"attacks.{key}", f"No unit has the attack {attack.name}."
    for key, ability in design.abilities.items():
        if ("abilities", key) not in named:
            yield f"abilities.{key}", f"No unit has the ability {ability.name}."
    for table, powers in (("attacks", design.attacks), ("abilities", design.abilities)):
        for key, power in powers.items():
            most = max(design.economy.start + design.side(seat).extra_points for seat in range(2))
            most = (design.economy.cap or power.cost) if _has_income(design, "points") else most
            if power.cost > most:
                yield f"{table}.{key}.cost", f"Nobody can afford to use {power.name}."
    given = {status for ability in design.abilities.values() for status in ability.give}
    for key, status in design.statuses.items():
        if key not in given:
            yield f"statuses.{key}", f"Nothing gives the status {status.name}."
    for key, terrain in design.terrain.items():
        if not design.places[key][0]:
            yield f"terrain.{key}", f"{terrain.name} is nowhere on the board."
    for key, zone in design.zones.items():
        if not {("places", key), ("places", f"enemy {key}")} & named:
            yield f"zones.{key}", f"No rule uses the zone {zone.name}."


def _about_stats(design: Design) -> Iterator[Caution]:
    """A stat that is lacking counts as 0, which suits a defence but seldom an attack."""
    for key, unit in design.units.items():
        for attack in (design.attacks[name] for name in unit.attacks):
            for number in (attack.damage, attack.dice, [pattern.most for pattern in attack.range]):
                whose, stat = stat_in(number[0]) if len(number) == 1 else ("", "")
                if stat not in ("", "any", *MEASURES, *unit.stats) and whose != "target":
                    lack = f"{unit.name} has no {stat}, which {attack.name} needs."
                    yield f"units.{key}.stats", lack


def _about_victory(
    design: Design, scenario: Scenario, fielded: list[set[str]]
) -> Iterator[Caution]:
    wanted = [
        (f"victory.{key}", each.side, each.hold, each.by) for key, each in design.victory.items()
    ]
    wanted += [
        (f"income.{key}", None, each.zones, each.by)
        for key, each in design.income.items()
        if not each.held.startswith("clear") and each.per != "kill"
    ]
    reach: dict[tuple[int, str], set[tuple[int, int]]] = {}
    for place, only, zones, by in wanted:
        for seat in (seat for seat in range(2) if only in (None, SEATS[seat])):
            holders = fielded[seat] & set(
                design.units_of(by.kind) if by and by.kind else design.units
            )
            for key in sorted(holders) if zones else []:
                if (seat, key) not in reach:
                    reach[seat, key] = _reachable(design, scenario, seat, key)
            for zone in zones:
                if not any(reach[seat, key] & design.places[zone][seat] for key in holders):
                    side, goal = design.side(seat).name, _name_of(design, zone)
                    yield place, f"{side} has no unit that can get to hold {goal}."
    harmless = not design.attacks and not any(
        a.damage or a.convert for a in design.abilities.values()
    )
    for key, victory in design.victories().items():
        if victory.score and not _has_income(design, "score"):
            yield f"victory.{key}.score", f"{victory.name} needs a score, but nothing pays any."
        if (victory.points or 0) > max(_richest(design, scenario, seat) for seat in range(2)):
            yield f"victory.{key}.points", f"{victory.name} needs more than a side can ever have."
        doomed = design.units_of(victory.wipe_out.kind) if victory.wipe_out else []
        for seat in (seat for seat in range(2) if doomed and victory.side != SEATS[seat]):
            if fielded[seat].isdisjoint(doomed):
                lack = f"{design.side(seat).name} can have no unit that {victory.name} is about."
                yield f"victory.{key}.wipe_out", lack
        if victory.wipe_out and harmless and not victory.wipe_out.not_status:
            yield "attacks", f"{victory.name} needs units to fall, but nothing can harm one."


def _name_of(design: Design, place: str) -> str:
    key = place.removeprefix("enemy ")
    name = (design.zones.get(key) or design.terrain[key]).name
    return name if key == place else f"the enemy's {name}"


def _reachable(design: Design, scenario: Scenario, seat: int, key: str) -> set[tuple[int, int]]:
    """Where a unit could get to alone. One that may turn, be carried or enter is not judged."""
    cells, kind = list(design.board.letters), scenario.kinds[list(design.units).index(key)]
    carried = any(
        each.go or each.push or each.summon or each.turn_into for each in design.abilities.values()
    )
    carried = carried or any(each.push or each.advance for each in design.attacks.values())
    if carried or kind.facing != terms.NO_FACING:
        return {cell for cell in cells if design.may_stand(key, cell)}
    starts = {cell for unit, cell in design.starting_units(seat) if unit == key}
    starts |= design.cells_of(design.economy.raise_in if key in design.raisable(seat) else [], seat)
    starts |= design.cells_of(
        [zone for unit, zone in design.placeable(seat).items() if unit == key], seat
    )
    battle, finder = empty_battle(scenario), Finder(len(cells))
    edge = [number for number, cell in enumerate(cells) if cell in starts]
    seen = set(edge)
    while edge and len(seen) < len(cells):
        battle.enlist(seat, kind, here := edge.pop())
        finder.moves(battle, here)
        found = set(map(int, finder.cells[: finder.count]))
        for power in (power for power in kind.attacks if power.entering):
            finder.ranges(battle, power.range, power.number, here, here, False)
            found |= {int(cell) for cell in finder.cells[: finder.count] if kind.may_stand(cell)}
        battle.remove(here)
        edge += found - seen
        seen |= found
    return {cells[number] for number in seen}
