"""The combat board as data: the sums, odds, buttons and narration of any game's battle."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from issen.core.fast.moves import Moves
from issen.core.screen.scene import Action, Cue, Panel
from issen.core.state import Event
from issen.games.sword_battle import odds
from issen.games.sword_battle.army import listed
from issen.games.sword_battle.battle import (
    CALLING,
    CHOOSING,
    CUNNING,
    DECIDED,
    HITTING,
    LOSE,
    LOSING,
    MANOEUVRE,
    PRESS,
    REPLYING,
    STANCE,
    STAND,
    STEP_NAMES,
    SWERVING,
    Battle,
    move_text,
)
from issen.games.sword_battle.options import BUNDLED_UNITS, Unit
from issen.games.sword_battle.stances import (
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

TERRAIN_NAMES = {"clear": "Clear ground", "light": "Light vegetation", "heavy": "Heavy vegetation"}
SIDES = (ATTACKER, DEFENDER)
_PORTRAITS = {"thea", "kael", "ione", "brannoc", "sabeth", "orrin", "yrsa", "dacian"}
_PORTRAITS |= {"hovad", "zarkhul", "maelis", "gorvane"}
_TIPS = {
    CHOOSING: "A stance picks the values that are compared. The stronger side gets the difference "
    "as extra dice, and the side with more hits wins.",
    REPLYING: "A manoeuvre that succeeds may change the stance, for better or for worse.",
    LOSING: "Keep the units that a second round would need.",
    CALLING: "Hits add up over both rounds, and the defender wins a tie.",
}


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that is not one."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-12 else f"{max(chance, 0):.0%}"


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def unit_name(unit_id: str, units: Mapping[str, Unit]) -> str:
    return units[unit_id].name or unit_id.replace("_", " ").title()


def unit_art(unit_id: str, unit: Unit) -> str:
    """A bundled picture. A designer's own unit borrows one that suits its best value."""
    if unit_id not in BUNDLED_UNITS:
        unit_id = ("lancer", "rifleman", "pikeman")[unit.row().index(max(unit.row()))]
    return f"unit-{unit_id}.svg"


def portrait(name: str) -> str:
    known = _PORTRAITS.intersection(name.lower().split())
    return f"leader-{min(known, default='captain')}.svg"


@dataclass(frozen=True)
class CombatBoard:
    battle: Battle
    units: Mapping[str, Unit]
    terrain: str
    names: tuple[str, str]
    seats: tuple[int | None, int | None]
    """The seat that each side belongs to, if any."""
    place: str = ""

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
            "status": "fought" if fought else "unfought" if battle.step == DECIDED else "ahead",
        }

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

    def actions(self) -> list[Action]:
        """The choices of the side that decides now, each with its chance to win."""
        legal = Moves()
        self.battle.generate(legal)
        return [self._action(code) for code in legal.listed()]

    def _action(self, code: int) -> Action:
        battle = self.battle
        move = move_text(battle.combat, code)
        label, detail = move.split()[-1].capitalize(), ""
        if code >= LOSE:
            label = "Lose " + unit_name(move.split()[1], self.units)
        elif code < STAND:
            first, second = (self._dice(code - STANCE, number) for number in (1, 2))
            detail = f"Dice {first}, then {second}. "
        elif code == MANOEUVRE:
            own, rival = battle.cunning_dice(DEFENDER), battle.cunning_dice(ATTACKER)
            detail = f"Cunning dice {own} v {rival} succeed {percent(odds.outwits(battle))}. "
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

    def die(self, face: int) -> Cue:
        """The cue for the die that this battle waits on."""
        battle = self.battle
        purpose = {CUNNING: "for cunning", SWERVING: "to manoeuvre", HITTING: "to hit"}
        handful = f"{self.names[battle.side]} rolls {purpose.get(battle.step, 'for casualties')}"
        cue: Cue = {"kind": "die", "sides": 6, "face": face, "handful": handful}
        if battle.step != SWERVING:
            cue["good"] = face >= battle.needs()
        if (seat := self.seats[battle.side]) is not None:
            cue["seat"] = seat
        return cue

    def tell(self, event: Event) -> str:
        """A line for the log, or nothing if the event is not a battle's."""
        attacker, defender = names = self.names
        match event:
            case ("stance", stance, *_):
                return f"{attacker} takes the {STANCE_NAMES[stance]} stance."
            case ("stand" | "manoeuvre" as verb, *_):
                return f"{defender} {verb}s."
            case ("cunning", rival, own, *_):
                outcome = "succeeds" if own > rival else "fails"
                return f"The manoeuvre {outcome}, {own} to {rival}."
            case ("swerve", old, new, *_):
                return f"The stance {'stays' if old == new else 'becomes'} {STANCE_NAMES[new]}."
            case ("round", number, stance, dice, against):
                values = " v ".join(VALUE_NAMES[value_used(stance, number, s)] for s in SIDES)
                return f"Round {number}, {values}: {plural(dice, 'die', 'dice')} v {against}."
            case ("hits", side, hits, *_):
                return f"{names[side]} scores {plural(hits, 'hit')}."
            case ("casualties", side, count, *_) if count:
                return f"{names[1 - side]} suffers {plural(count, 'casualty', 'casualties')}."
            case ("lose", side, kind, *_):
                unit = unit_name(self.battle.combat.unit_ids[kind], self.units)
                return f"{names[side]} loses one {unit}."
            case ("press", side, *_):
                return f"{names[side]} presses on."
            case ("stop", side, *_):
                return f"{names[side]} calls no second round."
            case ("decided", side, dealt, taken, routed):
                if routed:
                    return f"{names[side]} wins: the other army is wiped out."
                if dealt == taken:
                    return f"{defender} holds, at {plural(dealt, 'hit')} each."
                fewer, more = sorted((dealt, taken))
                return f"{names[side]} wins by {plural(more, 'hit')} to {fewer}."
        return ""
