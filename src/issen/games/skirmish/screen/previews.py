"""What an order would do. A scene has a budget for this, and orders beyond it get only a label."""

from fractions import Fraction

from issen.core.errors import counted
from issen.core.fast.codes import first_of, second_of, third_of, verb_of
from issen.core.screen.scene import Mark
from issen.core.state import DRAW, Event
from issen.games.skirmish.analysis.odds import blow_odds, chance_to_work, fight_odds
from issen.games.skirmish.options.abilities import Ability
from issen.games.skirmish.rules import moves, terms
from issen.games.skirmish.rules.agenda import work_through
from issen.games.skirmish.rules.battle import NOT_ENDED, Battle
from issen.games.skirmish.rules.blow import Blow
from issen.games.skirmish.rules.fights import counter_blow, guardian_of
from issen.games.skirmish.rules.finder import Finder
from issen.games.skirmish.rules.forms import Power
from issen.games.skirmish.rules.hindrances import FREE, steps_left, to_act
from issen.games.skirmish.rules.orders import carry_out
from issen.games.skirmish.rules.targets import find_targets, victims
from issen.games.skirmish.rules.units import health_of, identity, kind_of, side_of
from issen.games.skirmish.rules.victory import decide
from issen.games.skirmish.screen import chances
from issen.games.skirmish.screen.board import brief
from issen.games.skirmish.screen.names import Names
from issen.games.skirmish.screen.narration import Teller
from issen.games.skirmish.screen.prose.abilities import ability_effects
from issen.games.skirmish.screen.prose.terms import either, full
from issen.games.skirmish.screen.reasons import reasons

Preview = tuple[str, list[Mark]]

BUDGET = 60_000
"""In outcomes weighed. Posted games use a small part of it."""
_LONGEST = 500
_MOST_MARKS = 30
_ORDERS = ("move", "attack", "use", "face")
_SILENT = ("totals", "dice", "trigger")


def fight_effort(battle: Battle, finder: Finder, blow: Blow) -> int:
    """About how many outcomes `fight_odds` would weigh, with the target's answer."""
    met, effort = blow.encounter, chances.effort(blow)
    if blow.power.strike_back:
        answer = counter_blow(battle, finder, met.target, met.cell)
        outcomes = min(effort, 2 * health_of(battle.units[met.target]) + 2)
        effort += outcomes * (chances.effort(answer) if answer else 1)
    return effort


class Previews:
    """For one scene. `trial_cost` is what playing one order on a copy takes from the budget."""

    def __init__(self, names: Names, battle: Battle, trial_cost: int) -> None:
        self._names, self._battle, self._trial_cost = names, battle, trial_cost
        self._finder = Finder(battle.scenario.geometry.cells)
        self._left = BUDGET

    def _afford(self, cost: int) -> bool:
        if cost > self._left:
            return False
        self._left -= cost
        return True

    def is_spent(self) -> bool:
        return self._left < self._trial_cost

    def of(self, code: int, power: Power | None) -> Preview:
        if not self._afford(self._trial_cost):
            return "", []
        after, events = self._battle.copy(), list[Event]()
        after.journal = events
        carry_out(after, self._finder, code)
        certain = work_through(after, self._finder)
        said, marks = self._certainties(after, events, certain)
        cell, target = first_of(code), second_of(code)
        if verb_of(code) == moves.MOVE:
            said = self._arrival(after, cell, target) + said
        elif power is not None and power.is_attack:
            if not certain:
                said, marks = self._odds(power, cell, target)
            if self._battle.units[target]:
                said += reasons(self._names, Blow(self._battle, power, cell, cell, target))
        elif power is not None and not certain:
            ability = self._names.powers[power.number]
            assert isinstance(ability, Ability)
            said = self._likelihood(power, code) + ability_effects(self._names.design, ability)
        if power is not None and not said:
            said = ["It would affect nobody."]
        return brief(said, _LONGEST), marks[:_MOST_MARKS]

    def _certainties(
        self, after: Battle, events: list[Event], whole: bool
    ) -> tuple[list[str], list[Mark]]:
        """What happens before any die."""
        own = next((n for n, event in enumerate(events) if event[0] in _ORDERS), -1)
        told = [e for n, e in enumerate(events) if n != own and e[0] not in _SILENT]
        said = Teller(self._names, self._battle).tell(told)["lines"]
        tags = {}
        for kind, cell, _, amount, _ in told:
            if kind in ("wound", "heal", "fall"):
                tags[cell] = {"wound": f"−{amount}", "heal": f"+{amount}", "fall": "✕"}[kind]
        if whole:
            decide(after, -1)
            if after.ending != NOT_ENDED:
                won = "wins" if after.winner == self._battle.side else "loses"
                said.append(f"This {'draws' if after.winner == DRAW else won} the game.")
        else:
            said.append("Dice are then rolled.")
        return said, [self._mark(cell, text) for cell, text in tags.items()]

    def _mark(self, cell: int, text: str) -> Mark:
        kind = "healing" if text.startswith("+") else "damage"
        return {"at": self._names.cells[cell], "kind": kind, "text": text}

    def _arrival(self, after: Battle, origin: int, cell: int) -> list[str]:
        """The steps that are left, and whom it could attack from there."""
        unit, scenario, found = after.units[cell], after.scenario, []
        if kind_of(unit) != kind_of(self._battle.units[origin]) or after.tasks:
            return []
        if scenario.split_steps:
            found.append(f"Leaves {counted(max(0, steps_left(after, cell)), 'step')}.")
        targets: set[int] = set()
        for power in [] if scenario.one_order else after.kind_at(cell).attacks:
            if power.aim == terms.CHOSEN and to_act(after, power, cell) == FREE:
                find_targets(after, self._finder, power, cell, cell)
                targets |= {self._finder.cells[n] for n in range(self._finder.count)}
        enemies = sorted(each for each in targets if side_of(after.units[each]) != side_of(unit))
        if enemies:
            found.append(f"It could then attack {either(self._names.cells[n] for n in enemies)}.")
        return found

    def _odds(self, power: Power, cell: int, target: int) -> tuple[list[str], list[Mark]]:
        battle, said, marks = self._battle, list[str](), list[Mark]()

        def note(victim: int, lost: dict[int, Fraction]) -> None:
            unit = battle.units[victim]
            fate = chances.fate(lost, health_of(unit))
            said.append(full(f"{self._names.owned(identity(unit))} {fate}"))
            marks.append(self._mark(victim, chances.tag(lost, health_of(unit))))

        for victim in victims(battle, self._finder, power, cell, target):
            blow = Blow(battle, power, cell, cell, victim)
            if not self._afford(self._effort(blow, victim == target)):
                return [*said, "There are too many dice to work out the odds."], marks
            odds = fight_odds(battle, power, cell, victim) if victim == target else blow_odds(blow)
            if victim == target and blow.is_contested():
                hit = sum((chance for outcome, chance in odds.items() if outcome.hit), Fraction())
                said.append(full(f"{chances.percent(hit)} to hit"))
            note(guardian_of(battle, victim), chances.losses((o.dealt, p) for o, p in odds.items()))
            taken = chances.losses((outcome.taken, chance) for outcome, chance in odds.items())
            if victim == target and taken:
                note(cell, taken)
        return said, marks

    def _effort(self, blow: Blow, answered: bool) -> int:
        effort = (
            fight_effort(self._battle, self._finder, blow) if answered else chances.effort(blow)
        )
        return (effort + 10) * (1 + len(self._names.modifiers) // 20)

    def _likelihood(self, power: Power, code: int) -> list[str]:
        """Of an ability that rolls to see whether it works on its one target."""
        if not power.amounts[terms.ROLL].given or power.aim == terms.ALL:
            return []
        cell = first_of(code)
        target = third_of(code) if verb_of(code) == moves.USE_ON else cell
        blow = Blow(self._battle, power, cell, cell, target)
        return [full(f"{chances.percent(chance_to_work(blow))} to work")]
