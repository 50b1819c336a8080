"""The combat board as data: the sums, odds and buttons of any game's battle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from issen.core.fast.codes import first_of, verb_of
from issen.core.fast.moves import Moves
from issen.core.notation import Notation
from issen.core.screen.scene import Action, Panel
from issen.games.sword_battle.analysis import odds
from issen.games.sword_battle.options import Unit
from issen.games.sword_battle.rules.army import listed
from issen.games.sword_battle.rules.battle import (
    CALLING,
    CHOOSING,
    DECIDED,
    LOSING,
    REPLYING,
    STEP_NAMES,
    Battle,
)
from issen.games.sword_battle.rules.moves import LOSE, MANOEUVRE, PRESS, STANCE
from issen.games.sword_battle.rules.stances import (
    ATTACKER,
    DEFENDER,
    RANGED,
    STANCE_NAMES,
    VALUE_NAMES,
    caller,
    intensified,
    shifted,
    value_used,
)
from issen.games.sword_battle.screen.words import (
    TERRAIN_NAMES,
    percent,
    plural,
    portrait,
    unit_art,
    unit_name,
)

SIDES = (ATTACKER, DEFENDER)
_TIPS = {
    CHOOSING: "To win, score more hits. A stance picks the values that are compared, and the "
    "stronger side gets the difference as extra dice.",
    REPLYING: "To win, score at least as many hits as the attacker. A manoeuvre that succeeds may "
    "change the stance, for better or for worse.",
    LOSING: "Keep the units that a second round would need.",
    CALLING: "Hits add up over both rounds, and the defender wins a tie.",
}


class Aid(NamedTuple):
    """Something from outside the battle that changes a side's numbers."""

    name: str
    effect: str
    dice: int


@dataclass(frozen=True)
class CombatBoard:
    battle: Battle
    units: Mapping[str, Unit]
    terrain: str
    names: tuple[str, str]
    seats: tuple[int | None, int | None]
    """The seat that each side belongs to, if any."""
    place: str = ""
    technologies: tuple[Sequence[Aid], Sequence[Aid]] = ((), ())

    def data(self) -> dict[str, Any]:
        """All that `web/board.js` draws."""
        battle = self.battle
        chance = odds.chance(battle)
        if battle.step == CHOOSING:
            stances = list(range(RANGED + 1))
        elif battle.round == 0:
            stances = [intensified(battle.stance), battle.stance, shifted(battle.stance)]
        else:
            stances = [battle.stance]
        return {
            "place": self.place,
            "terrain": self.terrain,
            "ground": self._ground(),
            "step": STEP_NAMES[battle.step],
            "round": battle.round,
            "side": battle.side,
            "chance": chance,
            "chances": [percent(chance), percent(1 - chance)],
            "sides": [self._side(side) for side in SIDES],
            "stances": [self._stance(stance) for stance in stances],
        }

    def _ground(self) -> str:
        terrain = list(TERRAIN_NAMES).index(self.terrain)
        losses = [
            f"−{loss} {name}"
            for value, name in enumerate(VALUE_NAMES)
            if (loss := self.battle.combat.hindrance(terrain, value))
        ]
        return TERRAIN_NAMES[self.terrain] + (f": {', '.join(losses)} a unit" if losses else "")

    def _side(self, side: int) -> dict[str, Any]:
        force = self.battle.force(side)
        kinds = listed(force.army)
        return {
            "name": self.names[side],
            "seat": self.seats[side],
            "art": portrait(self.names[side]),
            "leadership": force.leadership,
            "cunning": force.cunning,
            "walls": force.walls,
            "aids": [f"{aid.name}: {aid.effect}" for aid in self.technologies[side]],
            "hits": force.hits,
            "due": force.due,
            "strength": [force.strength(value) for value in range(3)],
            "units": [
                {
                    "id": unit_id,
                    "name": unit_name(unit_id, self.units),
                    "art": unit_art(unit_id, self.units[unit_id]),
                    "count": kinds.count(kind),
                    "values": [force.worth(kind, value) for value in range(3)],
                    "printed": self.units[unit_id].row(),
                }
                for kind in dict.fromkeys(kinds)
                for unit_id in [self.battle.combat.unit_ids[kind]]
            ],
        }

    def _stance(self, stance: int) -> dict[str, Any]:
        battle = self.battle
        card: dict[str, Any] = {
            "id": STANCE_NAMES[stance],
            "caller": caller(stance),
            "current": battle.step != CHOOSING and stance == battle.stance,
            "rounds": [self._round(stance, number) for number in (1, 2)],
        }
        if battle.step == CHOOSING:
            card["note"] = f"Attacker wins {percent(odds.declared(battle, stance))}"
        elif battle.round == 0:
            card["note"] = f"Attacker wins {percent(odds.fought_in(battle, stance))}"
            faces = {battle.stance: "Stand, or 3–4", shifted(battle.stance): "Manoeuvre, on 5–6"}
            card["way"] = faces.get(stance, "Manoeuvre, on 1–2")
        return card

    def _round(self, stance: int, number: int) -> dict[str, Any]:
        battle = self.battle
        values = [value_used(stance, number, side) for side in SIDES]
        # Losses have changed the sums of a round that is over.
        fought = number < battle.round or (number == battle.round and not battle.rolling())
        return {
            "values": values,
            "strengths": [battle.force(side).strength(values[side]) for side in SIDES],
            "dice": [battle.dice(stance, number, side) for side in SIDES],
            "reasons": [self._dice_reasons(values, side) for side in SIDES],
            "status": "fought" if fought else "unfought" if battle.step == DECIDED else "ahead",
        }

    def _dice_reasons(self, values: list[int], side: int) -> list[tuple[int, str]]:
        """The parts of a side's dice in a round, which add up to them."""
        battle = self.battle
        own, other = battle.force(side), battle.force(1 - side)
        leads = [
            (own.leadership - other.leadership, "leadership"),
            (own.strength(values[side]) - other.strength(values[1 - side]), "strength"),
        ]
        if not battle.combat.only_attacker_adds:
            leads = [(lead, name) for lead, name in leads if lead > 0]
        elif side == DEFENDER:
            leads = []
        aids = [(aid.dice, aid.name) for aid in self.technologies[side]]
        parts = [(battle.combat.dice, "basic"), *leads, *aids]
        shortfall = 1 - sum(dice for dice, _ in parts)
        return [part for part in [*parts, (max(shortfall, 0), "to keep one")] if part[0]]

    def panels(self) -> list[Panel]:
        """The two armies, for a screen that does not draw the board."""
        panels = []
        for side in SIDES:
            facts = self._side(side)
            army = ", ".join(f"{unit['count']} × {unit['name']}" for unit in facts["units"])
            rows = [
                ("Army", army or "none"),
                ("Charge / fire / melee", " / ".join(map(str, facts["strength"]))),
                ("Hits", str(facts["hits"])),
            ]
            panel: Panel = {"title": self.names[side], "rows": rows}
            if facts["seat"] is not None:
                panel["seat"] = facts["seat"]
            panels.append(panel)
        return panels

    def actions(self, notation: Notation) -> list[Action]:
        """The choices of the side that decides now, each with its chance to win."""
        legal = Moves()
        self.battle.generate(legal)
        return [self._action(code, notation.spell(code)) for code in legal.listed()]

    def _action(self, code: int, move: str) -> Action:
        battle = self.battle
        label, detail = move.split()[-1].capitalize(), ""
        if verb_of(code) == LOSE:
            label = "Lose " + unit_name(move.split()[1], self.units)
        elif verb_of(code) == STANCE:
            first, second = (self._dice(first_of(code), number) for number in (1, 2))
            detail = f"Dice {first}, then {second}. "
        elif code == MANOEUVRE:
            own, rival = battle.cunning_dice(DEFENDER), battle.cunning_dice(ATTACKER)
            basic, works = battle.combat.cunning_dice, percent(odds.outwits(battle))
            detail = (
                f"Dice {own} v {rival} ({basic} each, plus a lead in cunning) succeed {works}. "
            )
        elif code == PRESS:
            label, detail = "Press on", f"Dice {self._dice(battle.stance, 2)}. "
        preview = f"{detail}You win {percent(odds.chance_after(battle, code))}."
        return {"moves": [move], "clicks": [], "label": label, "kind": "battle", "preview": preview}

    def _dice(self, stance: int, number: int) -> str:
        return " v ".join(str(self.battle.dice(stance, number, side)) for side in SIDES)

    def prompt(self, asked: bool) -> str:
        battle, name = self.battle, self.names[self.battle.side]
        if battle.rolling():
            return f"{name} rolls"
        if battle.step == DECIDED:
            return f"{name} wins the battle"
        if battle.step == CHOOSING:
            return "Choose a stance" if asked else f"{name} chooses a stance"
        if battle.step == REPLYING:
            return "Stand, or try to manoeuvre?" if asked else f"{name} may manoeuvre"
        if battle.step == LOSING:
            units = plural(battle.force(battle.side).due, "unit")
            return f"Choose {units} to lose" if asked else f"{name} must lose {units}"
        return "Press on to a second round, or stop?" if asked else f"{name} may press on"

    def tip(self) -> str:
        return _TIPS.get(self.battle.step, "")
