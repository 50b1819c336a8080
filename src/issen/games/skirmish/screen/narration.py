"""The log and the animation of what a move set off."""

from issen.core.errors import counted
from issen.core.screen.scene import Cue, Narration
from issen.core.screen.screen import sentence
from issen.core.state import Event
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.units import identity
from issen.games.skirmish.screen.names import Names
from issen.games.skirmish.screen.prose.terms import COMPASS, a, money

# One order can set off a thousand effects, which nobody would read or watch.
_MOST_SENTENCES = 60
_MOST_CUES = 40


class Teller:
    """It has a method for each kind of event, which takes the event's four numbers."""

    def __init__(self, names: Names, before: Battle) -> None:
        self._names, self._before = names, before
        self._moved: dict[int, int] = {}
        self._roll: str | None = None
        self._lines: list[list[str]] = [[]]
        self._said = 0
        self._cues: list[Cue] = []

    def tell(self, events: list[Event]) -> Narration:
        for kind, *numbers in events:
            getattr(self, "_" + kind.replace(" ", "_"))(*numbers)
        lines = [" ".join(line) for line in self._lines if line]
        if self._said > _MOST_SENTENCES:
            lines.append(f"{self._said - _MOST_SENTENCES:,} more things happen.")
        return {"lines": lines, "cues": self._cues[:_MOST_CUES]}

    def _say(self, text: str, new_line: bool = False) -> None:
        self._said += 1
        if self._said <= _MOST_SENTENCES:
            if new_line:
                self._lines.append([])
            self._lines[-1].append(sentence(text))

    def _cue(self, kind: str, at: int, to: int | None = None) -> None:
        cue: Cue = {"kind": kind, "at": self._names.cells[at]}
        self._cues.append(cue if to is None else cue | {"to": self._names.cells[to]})

    def _float(self, cell: int, text: str, good: bool = False) -> None:
        self._cues.append(
            {"kind": "say", "at": self._names.cells[cell], "text": text, "good": good}
        )

    def _who(self, cell: int) -> int:
        return self._moved.get(cell, identity(self._before.units[cell]))

    def _on(self, cell: int, who: int) -> str:
        return f"{self._names.owned(who)} on {self._names.cells[cell]}"

    def _target(self, cell: int) -> str:
        return self._names.cells[cell] if self._who(cell) < 0 else self._on(cell, self._who(cell))

    def _arrive(self, verb: str, cell: int, who: int) -> None:
        names, self._moved[cell] = self._names, who
        unit = a(names.units[who >> 1].name)
        self._say(f"{unit} is {verb} on {names.cells[cell]} for {names.sides[who & 1]}.")
        self._cue("appear", cell)

    def _place(self, cell: int, who: int, *_: int) -> None:
        self._arrive("placed", cell, who)

    def _spawn(self, cell: int, who: int, *_: int) -> None:
        self._arrive("raised", cell, who)

    def _summon(self, cell: int, who: int, *_: int) -> None:
        self._arrive("summoned", cell, who)

    def _ready(self, side: int, *_: int) -> None:
        self._say(f"{self._names.side_owns(side)} army is ready.")

    def _turn(self, *_: int) -> None:
        self._lines.append([])

    def _end(self, side: int, *_: int) -> None:
        self._say(f"{self._names.side_owns(side)} turn ends.")

    def _idle(self, side: int, *_: int) -> None:
        self._say(f"{self._names.sides[side]} can do nothing.", True)

    def _initiative(self, first: int, second: int, *_: int) -> None:
        sides = self._names.sides
        outcome = "roll again" if first == second else f"first to go is {sides[second > first]}"
        self._say(f"{sides[0]} {first}, {sides[1]} {second}: {outcome}.", True)

    def _go(self, origin: int, who: int, cell: int, text: str) -> None:
        self._moved[origin], self._moved[cell] = self._who(cell), who
        self._say(text)
        self._cue("move", origin, cell)

    def _move(self, origin: int, who: int, cell: int, _: int) -> None:
        cells = self._names.cells
        text = f"{self._names.owned(who)} goes from {cells[origin]} to {cells[cell]}."
        self._go(origin, who, cell, text)

    def _advance(self, origin: int, who: int, cell: int, _: int) -> None:
        self._go(origin, who, cell, f"{self._names.owned(who)} takes {self._names.cells[cell]}.")

    def _push(self, origin: int, who: int, cell: int, _: int) -> None:
        text = f"{self._names.owned(who)} is driven to {self._names.cells[cell]}."
        self._go(origin, who, cell, text)

    def _swap(self, origin: int, who: int, cell: int, _: int) -> None:
        text = f"{self._on(origin, who)} changes places with {self._target(cell)}."
        self._go(origin, who, cell, text)

    def _face(self, cell: int, who: int, direction: int, _: int) -> None:
        way = COMPASS[self._names.design.board.tiling.directions[direction]]
        self._say(f"{self._on(cell, who)} faces {way}.")

    def _attack(self, cell: int, who: int, power: int, target: int) -> None:
        means = f" with {self._names.powers[power].name}" * (len(self._names.design.attacks) > 1)
        self._say(f"{self._on(cell, who)} attacks {self._target(target)}{means}.")

    def _use(self, cell: int, who: int, power: int, target: int) -> None:
        name = self._names.powers[power].name
        whom = f" on {self._target(target)}" if target >= 0 else ""
        self._say(f"{self._on(cell, who)} uses {name}{whom}.")
        self._float(cell, name, True)

    def _trigger(self, cell: int, who: int, power: int, _: int) -> None:
        self._say(f"{self._on(cell, who)} sets off {self._names.powers[power].name}.")

    def _totals(self, attack: int, defence: int, *_: int) -> None:
        self._roll = f"{attack} against {defence}"

    def _dice(self, *_: int) -> None:
        """The dice are in the log already."""
        self._roll = ""

    def _saved(self, _: int, __: int, count: int, ___: int) -> None:
        self._roll = f"{self._roll}, and " * bool(self._roll) + f"{count} saved"

    def _strike(self, cell: int, _: int, target: int, hits: int) -> None:
        near = self._before.scenario.geometry.distance(cell, target) <= 1
        self._cue("strike" if near else "shoot", cell, target)
        if self._roll is not None:
            outcome = {0: "a miss", 1: "a hit"}.get(hits, counted(hits, "hit"))
            self._say(f"{self._roll}: {outcome}." if self._roll else f"{outcome}.")
        if hits == 0:
            self._float(target, "Miss")
        self._roll = None

    def _strike_back(self, cell: int, power: int, target: int, hits: int) -> None:
        self._say(f"{self._target(cell)} strikes back.")
        self._strike(cell, power, target, hits)

    def _chance(self, roll: int, needs: int, worked: int, _: int) -> None:
        self._say(f"It needs {needs} and rolls {roll}, so it {'works' if worked else 'fails'}.")

    def _wound(self, cell: int, who: int, lost: int, left: int) -> None:
        if left:
            self._say(f"{self._on(cell, who)} loses {lost}, and has {left} left.")
        if self._names.units[who >> 1].health > 1:
            self._float(cell, f"−{lost}")

    def _heal(self, cell: int, who: int, gained: int, health: int) -> None:
        self._say(f"{self._on(cell, who)} regains {gained}, and has {health}.")
        self._float(cell, f"+{gained}", True)

    def _fall(self, cell: int, who: int, *_: int) -> None:
        self._moved[cell] = -1
        self._say(f"{self._on(cell, who)} falls.")
        self._cue("remove", cell)

    def _status(self, cell: int, who: int, status: int, lasts: int) -> None:
        name = self._names.statuses[status].name
        lasting = f" for {counted(lasts, 'turn')}" if lasts else ""
        self._say(f"{self._on(cell, who)} is {name}{lasting}.")
        self._float(cell, name)

    def _status_ends(self, cell: int, who: int, status: int, _: int) -> None:
        self._say(f"{self._on(cell, who)} is no longer {self._names.statuses[status].name}.")

    def _change(self, cell: int, who: int, kind: int, _: int) -> None:
        self._moved[cell] = 2 * kind + (who & 1)
        self._say(f"{self._on(cell, who)} becomes {a(self._names.units[kind].name)}.")
        self._cue("appear", cell)

    def _convert(self, cell: int, who: int, *_: int) -> None:
        self._moved[cell] = who ^ 1
        self._say(f"{self._on(cell, who)} changes sides.")
        self._cue("appear", cell)

    def _gain(self, side: int, gained: int, asked: int, income: int, what: str) -> None:
        names = self._names
        source = f"{list(names.design.income.values())[income].name}: " if income >= 0 else ""
        capped = " The rest is lost to the cap." * (gained < asked)
        self._say(f"{source}{'+' * (gained >= 0)}{what} for {names.sides[side]}.{capped}")

    def _points(self, side: int, gained: int, asked: int, income: int) -> None:
        self._gain(side, gained, asked, income, money(self._names.design, gained))

    def _score(self, side: int, gained: int, asked: int, income: int) -> None:
        self._gain(side, gained, asked, income, f"{gained} score")
