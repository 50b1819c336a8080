"""A bound on the work of one move, so that no game that loads can stall a server."""

from collections.abc import Sequence

from issen.games.skirmish.options import limits
from issen.games.skirmish.options.conditions import Filter, Near, Rule
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.patterns import Pattern
from issen.games.skirmish.options.values import Dice


def longest(design: Design, pattern: Pattern) -> int:
    """The most steps that a pattern has for any unit, before modifiers."""
    if isinstance(pattern.most, int):
        return pattern.most
    values = design.stats.get(pattern.most, [Dice(0, 0, limits.STEPS)])
    return max(0, min(limits.STEPS, max(value.bonus for value in values)))


def heaviest_part(design: Design) -> tuple[int, str]:
    """About how many cells the worst move looks at, and the part that accounts for most."""
    meter = Meter(design)
    parts = {f"units.{key}": meter.units * meter.orders(key) for key in design.units}
    for key, ability in design.abilities.items():
        asked = meter.cells(ability.range, "range") + meter.covered(ability.range) * meter.asks(
            ability
        )
        many = limits.EFFECTS if "action" not in ability.when or ability.then else meter.units
        parts[f"abilities.{key}"] = many * (asked + meter.modifiers)
    for key, attack in design.attacks.items():
        struck = meter.covered(attack.area) + 1
        parts[f"attacks.{key}"] = (limits.EFFECTS if attack.area else struck) * meter.modifiers
    for key, victory in design.victory.items():
        filters = meter.filter(victory.wipe_out) + meter.filter(victory.keep)
        filters += len(victory.hold) * meter.filter(victory.by)
        parts[f"victory.{key}"] = len(design.victory) * meter.units * filters
    for key, income in design.income.items():
        filters = (len(income.zones) + 1) * meter.filter(income.by)
        parts[f"income.{key}"] = len(design.income) * meter.units * filters
    part = max(parts, key=parts.__getitem__)
    return parts[part], part


class Meter:
    def __init__(self, design: Design) -> None:
        self._design = design
        self._board = len(design.board.letters)
        self._stretched = {modifier.change for modifier in design.modifiers.values()}
        self.units = max(map(self._army, range(2)))
        self.modifiers = sum(
            self.asks(modifier) + self._near(modifier.for_each)
            for modifier in design.modifiers.values()
        )
        self._bans = sum(self.asks(each) for each in design.modifiers.values() if each.forbid)

    def _army(self, seat: int) -> int:
        design = self._design
        if any(ability.summon or ability.convert for ability in design.abilities.values()):
            return min(self._board, limits.UNITS)
        most = [design.units[key].most for key in design.raisable(seat)]
        raised = sum(limits.UNITS if count is None else count for count in most)
        placed = len(design.cells_of([*design.placeable(seat).values()], seat))
        return min(self._board, limits.UNITS, len(design.starting_units(seat)) + raised + placed)

    def covered(self, patterns: Sequence[Pattern], number: str = "range") -> int:
        return min(self._board, sum(self._covered(each, number) for each in patterns) or 8)

    def _covered(self, pattern: Pattern, number: str) -> int:
        most = limits.STEPS if number in self._stretched else longest(self._design, pattern)
        in_lines = pattern.way == "slide" or (pattern.way == "jump" and pattern.directions)
        if in_lines or most <= 1:
            return most * self._steps(pattern) * (1 + len(pattern.then))
        return self._board if pattern.painted else (2 * most + 1) ** 2

    def _steps(self, pattern: Pattern) -> int:
        return 8 + "".join(pattern.painted).count("x")

    def cells(self, patterns: Sequence[Pattern], number: str) -> int:
        """How many are looked at to find those that are covered."""
        total = 8
        for pattern in patterns:
            each = self._steps(pattern) if pattern.way != "jump" and not pattern.directions else 4
            sight = 4 * min(26, longest(self._design, pattern)) if pattern.sight else 0
            total += min(self._covered(pattern, number), 4 * self._board) * (each + sight)
        return total

    def _near(self, near: Near | None) -> int:
        return 0 if near is None else self.cells([near.within], "") // 4

    def filter(self, asked: Filter | None) -> int:
        return 1 if asked is None else 1 + sum(map(self._near, asked.near))

    def asks(self, rule: Rule) -> int:
        return self.filter(rule.unit) + self.filter(rule.target)

    def orders(self, key: str) -> int:
        """Listing all that one unit of a kind may do."""
        design, unit = self._design, self._design.units[key]
        granted = [name for status in design.statuses.values() for name in status.abilities]
        powers = [design.attacks[name] for name in unit.attacks]
        abilities = [design.abilities[name] for name in {*unit.abilities, *granted}]
        moves = self.cells(unit.move, "steps") + 2 * self.covered(unit.move, "steps") * self._bans
        moves += sum(self.filter(move.only) for move in unit.move)
        work = moves * (1 + sum(attack.entering for attack in powers)) + self.modifiers
        for power in [*powers, *abilities]:
            # Each target is a move to be listed, which costs as much as many looks.
            asked = self.asks(power) + self._bans + 50
            work += self.cells(power.range, "range") + self.covered(power.range) * asked
        return work + 50 * self.covered(unit.move, "steps")
