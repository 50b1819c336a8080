"""The exact odds of one attack between any two units, for its designer. They meet alone."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from issen.core.editing.odds import Chance, Menu, Odds, Outcomes
from issen.core.errors import counted
from issen.games.skirmish.analysis.odds import fight_odds
from issen.games.skirmish.options.design import SEATS, Design
from issen.games.skirmish.rules.battle import Battle, empty_battle
from issen.games.skirmish.rules.blow import Blow
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import Power
from issen.games.skirmish.rules.scenario import Scenario
from issen.games.skirmish.rules.targets import find_range, may_aim
from issen.games.skirmish.screen import chances
from issen.games.skirmish.screen.names import Names
from issen.games.skirmish.screen.previews import BUDGET, fight_effort
from issen.games.skirmish.screen.prose.terms import full
from issen.games.skirmish.screen.reasons import reasons

_PLAIN = ""
_MOST_OUTCOMES = 8
_MOST_STANDS = 12
"""How many cells the attacker tries, for each ground that its target may have."""


class _Meeting:
    """Two units, and the cells on which one can attack the other."""

    def __init__(self, names: Names, scenario: Scenario, power: Power, *pair: str) -> None:
        design = names.design
        self._names, self._scenario, self._power = names, scenario, power
        self._kinds = [scenario.kinds[list(design.units).index(key)] for key in pair]
        self._seat = _seat_of(design, pair[0])
        self._rows = [design.board.row_for(self._seat, cell) for cell in design.board.letters]
        self.finder = Finder(scenario.geometry.cells)

    def battle(self, cell: int, target: int) -> Battle:
        battle = empty_battle(self._scenario)
        battle.side = self._seat
        battle.enlist(self._seat, self._kinds[0], cell)
        battle.enlist(1 - self._seat, self._kinds[1], target)
        return battle

    def grounds(self) -> dict[str, list[int]]:
        """The cells of each terrain on which the target can stand, from the middle outwards."""
        found: dict[str, list[int]] = {_PLAIN: []}
        middle = len(self._names.cells) // 2
        distance = self._scenario.geometry.distance
        for cell in sorted(range(len(self._names.cells)), key=lambda each: distance(middle, each)):
            if self._kinds[1].may_stand(cell):
                found.setdefault(self._names.terrain[cell] or _PLAIN, []).append(cell)
        return {ground: cells for ground, cells in found.items() if cells}

    def stands(self, targets: list[int]) -> dict[int, tuple[int, int]]:
        """An attacker's cell and a target's, for each distance at which it can attack."""
        found: dict[int, tuple[int, int]] = {}
        for target in targets[:_MOST_STANDS]:
            for cell in self._in_reach(target):
                found.setdefault(self._scenario.geometry.distance(cell, target), (cell, target))
        return dict(sorted(found.items()))

    def _in_reach(self, target: int) -> Iterator[int]:
        """Plain ground comes first, and then the target's front."""
        terrain, geometry = self._names.terrain, self._scenario.geometry
        done: set[int] = set()
        cells = [n for n in range(len(terrain)) if n != target and self._kinds[0].may_stand(n)]
        for cell in sorted(cells, key=lambda n: (terrain[n] is not None, self._rows[n])):
            if geometry.distance(cell, target) in done:
                continue
            battle = self.battle(cell, target)
            find_range(battle, self.finder, self._power, cell, cell)
            if self.finder.holds(target) and may_aim(battle, self._power, cell, cell, target):
                done.add(geometry.distance(cell, target))
                yield cell


def _seat_of(design: Design, unit: str) -> int:
    """The first side, unless only the second has this unit."""
    first, second = (unit in dict(design.starting_units(seat)) for seat in range(2))
    return int(design.units[unit].side == SEATS[1] or (second and not first))


def matchup(design: Design, scenario: Scenario, attack: str, wishes: Mapping[str, str]) -> Odds:
    units = {key: unit.name for key, unit in design.units.items()}
    armed = {key: name for key, name in units.items() if attack in design.units[key].attacks}
    if not armed:
        return Odds([], "Give it to a unit to see its odds.")
    menus = [Menu.of("unit", "Attacker", armed, wishes), Menu.of("target", "Target", units, wishes)]
    pair = [menu.chosen for menu in menus]
    names, power = Names(design), scenario.powers[list(design.attacks).index(attack)]
    meeting = _Meeting(names, scenario, power, *pair)
    stands = {}
    if grounds := meeting.grounds():
        called = {key: design.terrain[key].name if key else "Plain ground" for key in grounds}
        menus.append(Menu.of("ground", "Standing on", called, wishes))
        stands = meeting.stands(grounds[menus[-1].chosen])
    if not stands:
        return Odds(menus, f"{units[pair[0]]} cannot attack {units[pair[1]]} there, one on one.")
    apart = {str(distance): counted(distance, "cell") for distance in stands}
    menus.append(Menu.of("distance", "Distance", apart, wishes))
    cell, target = stands[int(menus[-1].chosen)]
    battle = meeting.battle(cell, target)
    blow = Blow(battle, power, cell, cell, target)
    if fight_effort(battle, meeting.finder, blow) > BUDGET:
        return Odds(menus, "There are too many dice to work out the odds.")

    odds = fight_odds(battle, power, cell, target)
    hit = sum((chance for outcome, chance in odds.items() if outcome.hit), Fraction())
    mean = sum(outcome.dealt * chance for outcome, chance in odds.items())
    dealt = chances.losses((outcome.dealt, chance) for outcome, chance in odds.items())
    taken = chances.losses((outcome.taken, chance) for outcome, chance in odds.items())
    attacker, victim = (design.units[key] for key in pair)
    spreads = [_spread("The target", dealt, victim.health)]
    if taken:
        spreads.append(_spread("The attacker", taken, attacker.health))
    where = f"From {names.cells[cell]} to {names.cells[target]}, both unhurt and alone."
    return Odds(
        menus,
        full(f"{chances.percent(hit)} to hit, and {round(float(mean), 2):g} damage on average"),
        spreads,
        [*reasons(names, blow), where, *["Abilities are not counted."] * bool(design.abilities)],
    )


def _spread(who: str, lost: dict[int, Fraction], health: int) -> Outcomes:
    """Many wounds are told in bands."""
    wounds = [amount for amount in lost if amount < health]
    width = -(-len(wounds) // _MOST_OUTCOMES) or 1
    outcomes = {"is unhurt": 1 - sum(lost.values(), Fraction())}
    for start in range(0, len(wounds), width):
        band = wounds[start : start + width]
        amounts = f"{band[0]} to {band[-1]}" if len(band) > 1 else band[0]
        outcomes[f"loses {amounts}"] = sum((lost[amount] for amount in band), Fraction())
    outcomes["falls"] = lost.get(health, Fraction())
    return Outcomes(
        f"{who}, with {health} health",
        [Chance(what, float(p), chances.percent(p), str(p)) for what, p in outcomes.items() if p],
    )
