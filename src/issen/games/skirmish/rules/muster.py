# mypyc: compiled
"""The set-up: each side places an army, and may never place itself into a dead end."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from issen.core.fast.codes import first_of, move_code, second_of
from issen.core.fast.grid import NOWHERE
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fast.sets import has, only
from issen.games.skirmish.rules.battle import POINTS_TALLY, SCORE_TALLY, Battle, empty_battle
from issen.games.skirmish.rules.moves import END, PLACE
from issen.games.skirmish.rules.scenario import Scenario
from issen.games.skirmish.rules.terms import IN_SECRET, IN_TURNS, UNLIMITED
from issen.games.skirmish.rules.turns import begin_battle
from issen.games.skirmish.rules.units import identity, kind_of


@final
class Muster:
    """What a side has placed so far. A choice is an index into its levy's `places`."""

    def __init__(self, battle: Battle, side: i64) -> None:
        self.levy = levy = battle.scenario.levies[side]
        placed = vec[i64]([0] * len(battle.scenario.kinds))
        army = battle.army(side)
        for n in range(army.size):
            placed[kind_of(battle.units[army.nth(n)])] += 1
        for kind in levy.starting_kinds:
            placed[kind] -= 1
        self.counts = vec[i64]([0] * len(levy.quota_kinds))
        self.budget = levy.budget
        # The free cells for each choice.
        self.room = vec[i64]([0] * len(levy.places))
        for choice in range(len(levy.places)):
            self._count(choice, placed[levy.places[choice].number])
        for choice in range(len(levy.places)):
            cells = levy.placing_cells[choice]
            self.room[choice] = (
                cells.size - cells.overlap(army) - cells.overlap(battle.army(1 - side))
            )

    def _count(self, choice: i64, number: i64) -> None:
        levy, kind = self.levy, self.levy.places[choice]
        if levy.budget != UNLIMITED:
            self.budget -= number * kind.price
        for quota in range(len(self.counts)):
            if has(levy.quota_kinds[quota], kind.number):
                self.counts[quota] += number
        for other in range(len(self.room)):
            if levy.placing_zones[other] == levy.placing_zones[choice]:
                self.room[other] -= number

    def exceeded_by(self, choice: i64) -> i64:
        """The quota that has no room for one more of these, or -1."""
        levy = self.levy
        for quota in range(len(self.counts)):
            full = self.counts[quota] >= levy.quota_most[quota]
            if full and has(levy.quota_kinds[quota], levy.places[choice].number):
                return quota
        return -1

    def unmet(self) -> i64:
        """The first quota that needs more, or -1."""
        for quota in range(len(self.counts)):
            if self.counts[quota] < self.levy.quota_least[quota]:
                return quota
        return -1

    def allows(self, choice: i64) -> bool:
        """Whether one more of these still leaves a way to a legal army.

        The quotas are nested, so filling the innermost first, and as cheaply as can be, finds one.
        """
        if self.room[choice] <= 0 or self.exceeded_by(choice) >= 0:
            return False
        counts, room, budget = self.counts[:], self.room[:], self.budget
        self._count(choice, 1)
        while self.budget >= 0 and self.unmet() >= 0 and self._add_cheapest(self.unmet()):
            pass
        possible = self.budget >= 0 and self.unmet() < 0
        self.counts, self.room, self.budget = counts, room, budget
        return possible

    def _add_cheapest(self, quota: i64) -> bool:
        levy = self.levy
        for choice in range(len(levy.places)):
            wanted = has(levy.quota_kinds[quota], levy.places[choice].number)
            if wanted and self.room[choice] > 0 and self.exceeded_by(choice) < 0:
                self._count(choice, 1)
                return True
        return False

    def has_a_choice(self) -> bool:
        for choice in range(len(self.room)):  # noqa: SIM110 (a generator would allocate)
            if self.allows(choice):
                return True
        return False


def list_placements(battle: Battle, side: i64, out: Moves) -> None:
    muster, before = Muster(battle, side), out.count
    levy = muster.levy
    for choice in range(len(levy.places)):
        cells = levy.placing_cells[choice]
        cell = cells.first() if muster.allows(choice) else NOWHERE
        while cell != NOWHERE:
            if battle.units[cell] == 0:
                out.add(move_code(PLACE, levy.places[choice].number, cell))
            cell = cells.after(cell)
    if out.count == before or muster.unmet() < 0:
        out.add(END)


def place(battle: Battle, side: i64, code: i64) -> None:
    if code == END:
        battle.done |= only(side)
        battle.emit("ready", side, 0, 0, 0)
    else:
        cell = second_of(code)
        battle.enlist(side, battle.scenario.kinds[first_of(code)], cell)
        battle.emit("place", cell, identity(battle.units[cell]), 0, 0)
    _pass_on(battle, 1 - side if battle.scenario.placing == IN_TURNS else side)


def _pass_on(battle: Battle, side: i64) -> None:
    """A secret army is never complete by itself, since that would tell what it cost."""
    secret = battle.scenario.placing == IN_SECRET
    for each in range(2):
        if len(battle.scenario.levies[each].places) == 0 or not (
            secret or has(battle.done, each) or Muster(battle, each).has_a_choice()
        ):
            battle.done |= only(each)
    if has(battle.done, 0) and has(battle.done, 1):
        battle.turn += i64(
            len(battle.scenario.levies[0].places) + len(battle.scenario.levies[1].places) > 0
        )
        begin_battle(battle)
        return
    side = i64(0) if secret else side
    side = 1 - side if has(battle.done, side) else side
    battle.turn += i64(side != battle.side and not secret)
    battle.side = side


def starting_battle(scenario: Scenario) -> Battle:
    battle = fixed_armies(scenario)
    _pass_on(battle, 0)
    return battle


def fixed_armies(scenario: Scenario) -> Battle:
    battle = empty_battle(scenario)
    for side in range(2):
        _field_fixed_units(battle, side)
        battle.tallies[POINTS_TALLY + side] = scenario.levies[side].starting_points
        battle.tallies[SCORE_TALLY + side] = scenario.levies[side].starting_score
    return battle


def _field_fixed_units(battle: Battle, side: i64) -> None:
    scenario = battle.scenario
    levy = scenario.levies[side]
    for index in range(len(levy.starting_cells)):
        battle.enlist(side, scenario.kinds[levy.starting_kinds[index]], levy.starting_cells[index])


def forget_army(battle: Battle, side: i64) -> None:
    """Takes off all that a side has placed."""
    while battle.army(side).size > 0:
        battle.remove(battle.army(side).first())
    _field_fixed_units(battle, side)


def guess_army(battle: Battle, side: i64, rng: Rng) -> None:
    """Any legal army that spends what it can, for a side that has said that it is ready."""
    forget_army(battle, side)
    out = Moves()
    while has(battle.done, side):
        out.clear()
        list_placements(battle, side, out)
        if out.codes[0] == END:
            return
        code = out.codes[rng.below(out.count - i64(out.codes[out.count - 1] == END))]
        battle.enlist(side, battle.scenario.kinds[first_of(code)], second_of(code))
