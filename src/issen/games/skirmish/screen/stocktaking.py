"""How many of each thing a design can need on a real table."""

from collections import Counter
from itertools import accumulate

from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.values import dice_in

_OPEN_ENDED, _FEWEST = 72, 6
"""Where the rules set no limit, a side has so many counters more, the cheapest most."""


def army(design: Design, seat: int) -> tuple[Counter[str], bool]:
    """A side's counters of each kind, and whether its army could outgrow them."""
    counts = Counter(key for key, _ in design.starting_units(seat))
    for key, zone in design.placeable(seat).items():
        counts[key] += _most_placed(design, seat, key, zone)
    mustered, reinforcements = counts.total(), set(design.raisable(seat))
    reinforcements |= {ability.summon for ability in design.abilities.values() if ability.summon}
    cells, open_ended = len(design.board.letters), False
    cheapness = {key: 1 / (design.units[key].price or 1) for key in sorted(reinforcements)}
    for key in design.units:
        share = 0
        if key in reinforcements:
            share = round(_OPEN_ENDED * cheapness[key] / sum(cheapness.values()))
            share = max(_FEWEST, min(share, _OPEN_ENDED // 3))
        if any(ability.turn_into == key for ability in design.abilities.values()):
            share = max(share, _FEWEST, min(mustered, _OPEN_ENDED // 3))
        most = design.units[key].most
        ceiling = cells if most is None else most
        if key not in reinforcements:
            ceiling = min(ceiling, cells if reinforcements else mustered)
        open_ended |= share > 0 and counts[key] + share < ceiling
        counts[key] = max(counts[key], min(counts[key] + share, ceiling))
    return +counts, open_ended


def _budget(design: Design, seat: int) -> int | None:
    points = design.setup.points
    return None if points is None else max(0, points + design.side(seat).extra_army_points)


def _most_placed(design: Design, seat: int, key: str, zone: str) -> int:
    unit, quotas, budget = design.units[key], design.army(seat), _budget(design, seat)
    groups = [(design.kinds[kind], quota) for kind, quota in quotas.items()]
    totals = [(members, quota.most) for members, quota in groups if key in members]
    totals += [(list(design.units), design.setup.size.most)] if design.setup.size else []
    bounds = [len(design.places[zone][seat]), unit.most]
    for members, most in totals:
        others = (quotas[other].least or 0 for other in members if other != key and other in quotas)
        bounds.append(None if most is None else most - sum(others))
    bounds += [budget // unit.price] if budget is not None and unit.price else []
    return max(0, min(bound for bound in bounds if bound is not None))


def most_on_the_board(design: Design, seat: int) -> int:
    """Of one side's counters. Fewer than it has, if it chooses its army from among them."""
    if design.raisable(seat) or any(each.summon for each in design.abilities.values()):
        return min(army(design, seat)[0].total(), len(design.board.letters))
    zones = design.placeable(seat)
    most = {key: _most_placed(design, seat, key, zone) for key, zone in zones.items()}
    bounds = [len(design.cells_of(list(zones.values()), seat)), _most_by_quota(design, seat, most)]
    if design.setup.size and design.setup.size.most is not None:
        bounds.append(design.setup.size.most)
    if (budget := _budget(design, seat)) is not None:
        prices = sorted(design.units[key].price or 0 for key in Counter(most).elements())
        bounds.append(sum(spent <= budget for spent in accumulate(prices)))
    return len(design.starting_units(seat)) + min(bounds)


def _most_by_quota(design: Design, seat: int, most: dict[str, int]) -> int:
    """Each unit counts under one quota, and the widest are taken first."""
    left, total, quotas = dict(most), 0, design.army(seat)
    for kind in sorted(quotas, key=lambda kind: -len(design.kinds[kind])):
        if (limit := quotas[kind].most) is not None:
            total += min(limit, sum(left.pop(key, 0) for key in design.kinds[kind]))
    return total + sum(left.values())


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
