"""What the side to move is asked, and the clicks that answer."""

from dataclasses import dataclass, field

from issen.core.errors import counted
from issen.core.fast.sets import has, members, size
from issen.core.screen.prose import faces
from issen.core.screen.scene import Action, Mark, Tray, TrayItem
from issen.core.screen.screen import sentence
from issen.games.kouetsu.analysis.odds import battle_odds
from issen.games.kouetsu.rules import betrayal, homecoming, march
from issen.games.kouetsu.rules import war as waits
from issen.games.kouetsu.rules.war import War
from issen.games.kouetsu.screen import previews
from issen.games.kouetsu.screen.refusals import against_take
from issen.games.kouetsu.screen.words import by_seniority, label, names, percent

GENERAL = "general:"
"""Begins the id of a general's place in a tray. No area's key can."""


@dataclass
class Question:
    prompt: str
    tip: str
    actions: list[Action]
    trays: list[Tray] = field(default_factory=list)


class Choices:
    """Turns the legal moves into a question."""

    def __init__(self, war: War, moves: list[str]) -> None:
        self.war, self.setup, self.side = war, war.setup, war.side
        self.moves = [move.split() for move in moves]

    def question(self) -> Question:
        return {
            waits.TARGET: self._approach,
            waits.STAY_OR_FLEE: self._stay_or_flee,
            waits.IMPULSE: self._impulse,
            waits.COLUMN: self._column,
            waits.ONWARD_OR_HALT: self._onward_or_halt,
            waits.FIGHT_OR_RETREAT: self._fight_or_retreat,
            waits.ESCORT: self._escort,
            waits.HAUNT: self._haunt,
        }[self.war.waits_for]()

    def _approach(self) -> Question:
        war, purse = self.war, self.war.purses[self.side]
        items: list[TrayItem] = []
        actions: list[Action] = []
        for general in members(betrayal.targets(war, self.side)):
            terms = betrayal.bribe(war, general)
            assert terms is not None
            chance, place = percent((7 - terms.turns_on) / 6), war.places[general]
            home = self._name(self.setup.generals[general].home)
            items.append(self._item(general, f"{chance}, cost {terms.cost}"))
            action = self._pick("approach", general)
            where = f"In {self._name(place)}" if place >= 0 else f"In the box, from {home}"
            action["preview"] = f"{where}. Turns on {faces(terms.turns_on)} ({chance})."
            shown = place if place >= 0 else self.setup.generals[general].home
            action["marks"] = [self._mark(shown, f"{label(self.setup, general)}: {chance}")]
            actions.append(action)
        return Question(
            f"Betrayal: approach an enemy general. You have {counted(purse, 'point')} to spend.",
            "To win, outscore the enemy by holding areas. A warlord who turns brings troops, and"
            " soon an area. Betrayal points that you do not spend are lost.",
            [*actions, _button("pass", "Approach nobody")],
            [{"title": "Who might turn", "items": items}],
        )

    def _stay_or_flee(self) -> Question:
        war = self.war
        name, place = self.setup.generals[war.general].name, war.places[war.general]
        stay = _button("stay", f"Stay in {self._name(place)}")
        if outlook := previews.arrival(war, self.side, 0, place):
            stay["preview"] = outlook
        flee = _button("flee", f"Flee to {self._name(betrayal.refuge(war))}", main=True)
        return Question(
            f"{name} has joined you inside the enemy's home. Stay, or flee?",
            "A general who stays pins one enemy, but must then fight all who remain.",
            [stay, flee],
        )

    def _impulse(self) -> Question:
        actions: list[Action] = []
        for verb, *keys in self.moves:
            areas = [self.setup.area_numbers[key] for key in keys]
            if verb == "march":
                actions += self._marches(*areas)
            elif verb == "raze":
                raze = _button(f"raze {keys[0]}", f"Raze {self._name(areas[0])}")
                raze["preview"] = "Ends the enemy's control now, so that you can take it this turn."
                raze["marks"] = [self._mark(areas[0], "Raze")]
                actions.append(raze)
        left = counted(march.impulses_left(self.war, self.side), "impulse")
        return Question(
            f"March: choose an area, then where to go. You have {left} left.",
            "To win, outscore the enemy: areas that you control score every turn. Stand alone in"
            " one to try for control.",
            [*actions, _button("pass", "Pass this impulse")],
        )

    def _marches(self, origin: int, target: int) -> list[Action]:
        """The whole march with the strongest column, and the way to pick another."""
        war, setup, side = self.war, self.setup, self.side
        clicks = [setup.areas[origin].key, setup.areas[target].key]
        force, move = war.force(side, origin), "march " + " ".join(clicks)
        limit = march.column_limit(war, side, origin, setup.width(origin, target))
        column = setup.seniors(force, limit)
        takes = [f"take {setup.generals[general].key}" for general in by_seniority(setup, column)]
        limits = previews.crossing(war, side, origin, target)
        whole = self._arrive(column, target, f"March with {names(setup, column)}")
        whole["moves"], whole["clicks"] = [move, *takes, "go"], clicks
        whole["preview"] = f"{limits} {whole['preview']}".strip()
        if march.is_safe_road(war, side, origin, target):
            whole["preview"] += " You hold both areas, so the column may go one further."
        if size(force) == 1:
            return [whole]
        return [
            whole,
            {"moves": [move], "clicks": clicks, "label": "Choose who goes", "kind": whole["kind"]},
        ]

    def _column(self) -> Question:
        war = self.war
        go = _button("go", f"March to {self._name(war.target)}", main=True)
        outlook = previews.arrival(war, self.side, war.column, war.target) if war.column else ""
        if not war.column:
            go["blocked"] = "Choose at least one general"
        limits = previews.crossing(war, self.side, war.area, war.target)
        tray, takes = self._roster(war.force(self.side, war.area), march.may_join(war))
        return Question(
            f"Who marches to {self._name(war.target)}? {limits} {outlook}".strip(),
            "The general with the highest mibun commands, and rolls at most its saihai in dice.",
            [*takes, go],
            [tray],
        )

    def _onward_or_halt(self) -> Question:
        actions = []
        for _, key in self.moves[:-1]:
            area = self.setup.area_numbers[key]
            action = self._arrive(self.war.column, area, f"Onward to {self._name(area)}")
            action["moves"], action["clicks"] = [f"onward {key}"], [key]
            actions.append(action)
        return Question(
            "The road is yours: choose one more area to march to, or halt.",
            "The further step is free, and may lead into battle.",
            [*actions, _button("halt", f"Halt in {self._name(self.war.target)}", main=True)],
        )

    def _fight_or_retreat(self) -> Question:
        war, side = self.war, self.side
        force, enemy = war.force(side, war.area), war.force(1 - side, war.area)
        actions = [_button("fight", "Fight on", main=True)]
        for _, key in self.moves[1:]:
            area = self.setup.area_numbers[key]
            retreat = _button(f"retreat {key}", f"Retreat to {self._name(area)}")
            retreat["preview"] = previews.retreat(war, area)
            retreat["marks"] = [self._mark(area, "Retreat")]
            actions.append(retreat)
        odds = previews.battle(war, force, enemy, previews.rounds_left(war, war.area))
        where = f"{self._name(war.area)}, after round {war.round} of {self.setup.rounds}"
        return Question(
            f"Battle in {where}. {odds}{'' if self.moves[1:] else ' No retreat is open.'}",
            "Troops fall first, then generals. If your overall general is killed, you lose.",
            actions,
        )

    def _escort(self) -> Question:
        war, lord = self.war, self.setup.overall[self.side]
        home, name = self._name(self.setup.homes[self.side]), label(self.setup, lord)
        others = homecoming.may_escort(war)
        tray, takes = self._roster(others | war.column, others)
        return Question(
            f"{name} must return to {home}. Who goes along?",
            "Those who go along can be given fresh troops at home this turn.",
            [*takes, _button("go", f"Return to {home}" if war.column else "Go alone", main=True)],
            [tray],
        )

    def _haunt(self) -> Question:
        actions = [
            _button(" ".join(move), f"Return to {self._name(self.setup.area_numbers[move[2]])}")
            for move in self.moves
        ]
        for action, move in zip(actions, self.moves, strict=True):
            action["marks"] = [self._mark(self.setup.area_numbers[move[2]], "Return")]
        name = self.setup.generals[self.war.general].name
        return Question(
            f"{name} must leave {self._name(self.war.places[self.war.general])}. Where to?",
            "A general winters in its home area, or in one that raised some of its troops.",
            actions,
        )

    def _roster(self, group: int, free: int) -> tuple[Tray, list[Action]]:
        items = []
        for general in by_seniority(self.setup, group):
            going = has(self.war.column, general)
            troops = counted(self.war.troops[general], "troop")
            item = self._item(general, "Going" if going else troops)
            if going:
                item["details"] = "Choose again to leave this general behind"
            elif not has(free, general):
                item["blocked"] = sentence(against_take(self.war, general))
            items.append(item)
        tray: Tray = {"title": f"Generals in {self._name(self.war.area)}", "items": items}
        return tray, [self._pick("take", general) for general in members(free)]

    def _arrive(self, column: int, area: int, words: str) -> Action:
        war = self.war
        enemy = war.force(1 - self.side, area)
        action: Action = {
            "moves": [],
            "clicks": [],
            "label": words,
            "kind": "attack" if enemy else "move",
            "preview": previews.arrival(war, self.side, column, area),
        }
        if enemy:
            odds = battle_odds(war, war.force(self.side, area) | column, enemy, self.setup.rounds)
            action["marks"] = [self._mark(area, f"Win {percent(odds.win)}")]
        return action

    def _item(self, general: int, note: str) -> TrayItem:
        key, side = self.setup.generals[general].key, self.war.side_of(general)
        return {"id": GENERAL + key, "name": label(self.setup, general), "seat": side, "note": note}

    def _pick(self, verb: str, general: int) -> Action:
        key, name = self.setup.generals[general].key, self.setup.generals[general].name
        words = f"{sentence(verb)} {name}"
        return {"moves": [f"{verb} {key}"], "clicks": [GENERAL + key], "label": words}

    def _mark(self, area: int, text: str) -> Mark:
        return {"at": self.setup.areas[area].key, "kind": "outlook", "text": text, "name": text}

    def _name(self, area: int) -> str:
        return self.setup.areas[area].name


def _button(move: str, words: str, main: bool = False) -> Action:
    action: Action = {"moves": [move], "clicks": [], "label": words}
    if main:
        action["kind"] = "end"
    return action
