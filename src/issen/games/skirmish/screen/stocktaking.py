"""How many of each thing a design can need on a real table."""

from collections import Counter

from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.values import dice_in

_OPEN_ENDED, _FEWEST = 60, 6
"""Where the rules set no limit, a side has so many counters more, shared among the kinds."""


def army(design: Design, seat: int) -> tuple[Counter[str], bool]:
    """A side's counters of each kind, and whether its army could outgrow them."""
    counts = Counter(key for key, _ in design.starting_units(seat))
    for key, zone in design.placeable(seat).items():
        counts[key] += _most_placed(design, seat, key, zone)
    mustered, reinforcements = counts.total(), set(design.raisable(seat))
    reinforcements |= {ability.summon for ability in design.abilities.values() if ability.summon}
    cells, open_ended = len(design.board.letters), False
    for key in design.units:
        share = 0
        if key in reinforcements:
            share = max(_FEWEST, min(_OPEN_ENDED // len(reinforcements), _OPEN_ENDED // 3))
        if any(ability.turn_into == key for ability in design.abilities.values()):
            share = max(share, _FEWEST, min(mustered, _OPEN_ENDED // 3))
        most = design.units[key].most
        ceiling = cells if most is None else most
        if key not in reinforcements:
            ceiling = min(ceiling, cells if reinforcements else mustered)
        open_ended |= share > 0 and counts[key] + share < ceiling
        counts[key] = max(counts[key], min(counts[key] + share, ceiling))
    return +counts, open_ended


def _most_placed(design: Design, seat: int, key: str, zone: str) -> int:
    setup, unit, quotas = design.setup, design.units[key], design.army(seat)
    bounds = [len(design.places[zone][seat]), unit.most]
    bounds += [quota.most for kind, quota in quotas.items() if key in design.kinds[kind]]
    if setup.size and setup.size.most is not None:
        others = sum(
            q.least or 0 for kind, q in quotas.items() if kind in design.units.keys() - {key}
        )
        bounds.append(setup.size.most - others)
    if setup.points is not None and unit.price:
        bounds.append((setup.points + design.side(seat).extra_army_points) // unit.price)
    return max(0, min(bound for bound in bounds if bound is not None))


def most_on_the_board(design: Design, seat: int) -> int:
    """Of one side's counters. Fewer than it has, if it chooses its army from among them."""
    counts, setup = army(design, seat)[0], design.setup
    bounds = [counts.total(), len(design.board.letters)]
    if not (design.raisable(seat) or any(each.summon for each in design.abilities.values())):
        fixed, placeable = len(design.starting_units(seat)), design.placeable(seat)
        bounds.append(fixed + len(design.cells_of(list(placeable.values()), seat)))
        if setup.size and setup.size.most is not None:
            bounds.append(fixed + setup.size.most)
        cheapest = min((design.units[key].price or 0 for key in placeable), default=0)
        if setup.points is not None and cheapest:
            bounds.append(
                fixed + max(0, setup.points + design.side(seat).extra_army_points) // cheapest
            )
    return min(bounds)


def dice(design: Design) -> dict[int, int]:
    """For each size of die, the most that any one roll names."""
    rolls = [design.turn.initiative_roll] * design.turn.initiative.startswith("roll")
    for attack in design.attacks.values():
        rolls += [attack.attack, attack.defence, attack.save, attack.damage]
    for ability in design.abilities.values():
        rolls += [ability.roll, ability.heal, ability.damage]
    rolls += [modifier.to for modifier in design.modifiers.values()]
    named = [dice_in(term) for roll in rolls for term in roll]
    most: dict[int, int] = {}
    for each in [*named, *(value for values in design.stats.values() for value in values)]:
        if each and each.number:
            most[each.sides] = max(most.get(each.sides, 0), each.number)
    return dict(sorted(most.items()))
