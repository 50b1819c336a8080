"""A design's rulebook, in Markdown. Every word that the designer chose stays plain text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from issen.core.screen.prose import escaped
from issen.games.skirmish.options.conditions import Rule
from issen.games.skirmish.options.design import Design
from issen.games.skirmish.options.fights import Attack, Modifier, Power
from issen.games.skirmish.options.patterns import Pattern
from issen.games.skirmish.options.units import Unit
from issen.games.skirmish.screen.art import Art, inline
from issen.games.skirmish.screen.diagrams import AFFECTS, MOVES, STRIKES, Diagrams
from issen.games.skirmish.screen.prose import abilities, attacks, play, units
from issen.games.skirmish.screen.prose.board import board_rules, zone_rule
from issen.games.skirmish.screen.prose.terms import full


def rulebook(design: Design, title: str) -> str:
    return "\n\n".join(filter(None, _Writer(design).blocks(title))) + "\n"


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def _entry(name: str, sentences: Sequence[str]) -> str:
    return f"**{escaped(name)}:** {escaped(*sentences)}"


def _section(title: str, blocks: Iterable[str]) -> list[str]:
    found = list(filter(None, blocks))
    return [f"## {title}", *found] if found else []


class _Writer:
    def __init__(self, design: Design) -> None:
        self._design, self._art = design, Art(design)
        self._diagrams = Diagrams(design, self._art)

    def blocks(self, title: str) -> Iterator[str]:
        design = self._design
        yield f"# {escaped(title)}"
        yield escaped(design.credit)
        yield from map(escaped, re.split(r"\n\s*\n", design.introduction))
        yield from _section("How to win", self._victory())
        yield from _section("The board", self._board())
        yield from _section("Setting up", self._setup())
        yield from _section("Your turn", [_bullets(map(escaped, play.turn_rules(design)))])
        yield from _section("Income and recruits", self._economy())
        yield from _section("The units", self._units())
        yield from _section("Attacks", self._attacks())
        yield from _section("Abilities", self._abilities())
        yield from _section("Statuses", self._statuses())
        yield from _section("Special rules", self._modifiers())

    def _picture(self, art: str) -> str:
        return f"![]({self._art.inlined.get(art, art)})"

    def _victory(self) -> Iterator[str]:
        design = self._design
        victories = design.victories().values()
        yield "Any one of these wins." * (len(victories) > 1)
        yield _bullets(
            _entry(
                each.name
                + (f" ({getattr(design.sides, each.side).name} only)" if each.side else ""),
                [full(play.goal(design, each))],
            )
            for each in victories
        )
        scoring = [each for each in design.income.values() if each.pays == "score"]
        yield escaped(*(play.income_rule(design, each) for each in scoring))
        yield escaped(*play.ending_rules(design))

    def _board(self) -> Iterator[str]:
        design = self._design
        yield f"![The board, as the game starts]({inline(self._diagrams.board())})"
        yield escaped(*board_rules(design))
        yield _bullets(
            f"{self._picture(self._art.terrain[key])} "
            + _entry(terrain.name, units.terrain_rules(design, key) or ["It hinders nobody."])
            for key, terrain in design.terrain.items()
        )
        yield "Zones:" * bool(design.zones)
        yield _bullets(_entry(z.name, [zone_rule(design, key)]) for key, z in design.zones.items())

    def _setup(self) -> Iterator[str]:
        design = self._design
        armies = [play.army_rules(design, seat) for seat in range(2)]
        if any(design.starting_units(seat) for seat in range(2)):
            yield "Units start where the picture of the board shows them."
        if any(armies):
            yield escaped(play.placing_rule(design))
        if armies[0] == armies[1]:
            yield escaped(*armies[0])
        else:
            yield _bullets(
                _entry(design.side(s).name, army) for s, army in enumerate(armies) if army
            )

    def _economy(self) -> Iterator[str]:
        design = self._design
        yield escaped(*play.economy_rules(design))
        paying = [each for each in design.income.values() if each.pays == "points"]
        yield _bullets(_entry(each.name, [play.income_rule(design, each)]) for each in paying)

    def _drawing(
        self, caption: str, patterns: Sequence[Pattern], colour: str, unit: Unit | None
    ) -> str:
        """What reaches the whole board needs no picture."""
        if all(
            each.most == "any" and each.way != "slide" and not (each.directions or each.painted)
            for each in patterns
        ):
            return ""
        return f"![{escaped(caption)}]({inline(self._diagrams.pattern(patterns, colour, unit))})"

    def _units(self) -> Iterator[str]:
        yield "In a diagram, the arrow is the unit and points forward. Long reaches are cut short."
        if any(unit.facing != "none" for unit in self._design.units.values()):
            yield units.SIDES
        for key, unit in self._design.units.items():
            yield f"### {self._picture(self._art.units[key])} {escaped(unit.name)}"
            yield escaped(*units.unit_rules(self._design, unit))
            yield self._drawing(f"{unit.name}: its move", units.moves_of(unit), MOVES, unit)

    def _power(self, key: str, power: Power, sentences: list[str], ranged: bool) -> Iterator[str]:
        bearers = (u for u in self._design.units.values() if key in (*u.attacks, *u.abilities))
        unit, attack = next(bearers, None), isinstance(power, Attack)
        reach = power.range or [Pattern()] * ranged
        area = [*power.area, Pattern(least=0, most=0)] if isinstance(power, Attack) else []
        drawings = [
            self._drawing(f"{power.name}: its range", reach, STRIKES if attack else AFFECTS, unit),
            self._drawing(f"{power.name}: its area", area, STRIKES, unit) if len(area) > 1 else "",
            *self._auras(power),
        ]
        yield f"### {escaped(power.name)}"
        yield escaped(*sentences)
        yield " ".join(filter(None, drawings))

    def _auras(self, rule: Rule) -> list[str]:
        """Those that a distance does not describe."""
        crowds = [near for sort in (rule.unit, rule.target) if sort for near in sort.near]
        crowds += [rule.for_each] if isinstance(rule, Modifier) and rule.for_each else []
        shaped = [near.within for near in crowds if near.within.painted or near.within.directions]
        return [self._drawing(f"{rule.name}: where it counts", [p], AFFECTS, None) for p in shaped]

    def _attacks(self) -> Iterator[str]:
        for key, attack in self._design.attacks.items():
            sentences = attacks.attack_rules(self._design, attack)
            yield from self._power(key, attack, sentences, not attack.entering)

    def _abilities(self) -> Iterator[str]:
        for key, ability in self._design.abilities.items():
            sentences = abilities.ability_rules(self._design, ability)
            yield from self._power(
                key, ability, sentences, ability.aimed_at() not in ("self", "other")
            )

    def _statuses(self) -> Iterator[str]:
        yield _bullets(
            f"{self._picture(self._art.statuses[key])} "
            + _entry(status.name, abilities.status_rules(self._design, key))
            for key, status in self._design.statuses.items()
        )

    def _modifiers(self) -> Iterator[str]:
        modifiers = self._design.modifiers.values()
        yield _bullets(_entry(m.name, [attacks.modifier_rule(self._design, m)]) for m in modifiers)
        yield " ".join(drawing for modifier in modifiers for drawing in self._auras(modifier))
        if len({each.change for each in modifiers}) < sum(bool(each.change) for each in modifiers):
            yield "A number is first replaced, then multiplied, and then added to."
