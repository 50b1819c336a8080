"""Kouetsu-gunki's table: the map, the counters, the box and the tracks."""

from collections import Counter, defaultdict
from functools import cached_property
from typing import Any

from issen.core.errors import counted
from issen.core.fast.sets import has, members
from issen.core.screen.scene import (
    Cell,
    Layout,
    Mark,
    Narration,
    Panel,
    Piece,
    Retraction,
    Scene,
    Score,
)
from issen.core.screen.screen import Screen, sentence
from issen.core.state import DRAW, Event
from issen.games.kouetsu.analysis.odds import battle_odds
from issen.games.kouetsu.options import KouetsuOptions
from issen.games.kouetsu.rules import march, sequence
from issen.games.kouetsu.rules import war as waits
from issen.games.kouetsu.rules.setup import NONE, TAKEDA, UESUGI
from issen.games.kouetsu.rules.state import Kouetsu
from issen.games.kouetsu.rules.war import War
from issen.games.kouetsu.screen import atlas, previews, refusals
from issen.games.kouetsu.screen.choices import GENERAL, Choices
from issen.games.kouetsu.screen.narration import Chronicle
from issen.games.kouetsu.screen.words import SIDE_NAMES, by_seniority, label, listed, percent

_MARGIN = complex(150, 105)
_YEARS_A_TURN = 3
_KILLED, _HOME_TAKEN, _TARGET = range(3)
"""Endings, counted from `OVERALL_KILLED`."""
_KINDS = {
    "overall": "Overall general",
    "vassal": "Vassal",
    "wavering": "Wavering vassal",
    "warlord": "Warlord",
}

_TAG_NAMES = {
    "betrayal:warlord-in-box": "approaching a warlord in the box",
    "betrayal:warlord-on-map": "approaching a warlord on the map",
    "betrayal:wavering-vassal": "approaching a wavering vassal",
    "order:escort": "escorting",
    "order:flee": "fleeing",
    "order:onward": "marching onward",
    "order:raze": "razing",
    "order:retreat": "retreating",
}


class KouetsuScreen(Screen[Kouetsu]):
    @property
    def _options(self) -> KouetsuOptions:
        options: KouetsuOptions = self.game.options
        return options

    @cached_property
    def _places(self) -> dict[str, complex]:
        return {key: spot + _MARGIN for key, spot in atlas.places(self._options).items()}

    @cached_property
    def _years(self) -> list[str]:
        starts = (self._options.first_year + _YEARS_A_TURN * n for n in range(self._options.turns))
        return [f"{year}–{year + _YEARS_A_TURN - 1}" for year in starts]

    def tag_names(self) -> dict[str, str]:
        return _TAG_NAMES

    def layout(self) -> Layout:
        options = self._options
        cells: list[Cell] = [
            {
                "id": key,
                "name": area.name,
                "x": round(self._places[key].real),
                "y": round(self._places[key].imag),
                "kind": "home" if area.seat_of else "area",
            }
            for key, area in options.areas.items()
        ]
        return {
            "kind": "map",
            "width": max(cell["x"] for cell in cells) + _MARGIN.real,
            "height": max(cell["y"] for cell in cells) + _MARGIN.imag,
            "cells": cells,
            "links": [{"a": a, "b": b, "kind": terrain} for a, b, terrain in options.borders],
            "extra": {
                "kanji": {key: area.kanji for key, area in options.areas.items()},
                "crossing": options.crossing.model_dump(),
                "phases": [sentence(name) for name in sequence.PHASE_NAMES[1:]],
            },
        }

    def draw(self, state: Kouetsu, seat: int | None) -> Scene:
        war = state.war
        homeward = {} if state.seat is None else previews.homeward(war)
        everyone = by_seniority(war.setup, war.serving[TAKEDA])
        everyone += by_seniority(war.setup, war.serving[UESUGI])
        counters = {general: self._counter(war, general, homeward) for general in everyone}
        scene: Scene = {
            "prompt": self.prompt(state, seat),
            "pieces": [piece for general, piece in counters.items() if war.places[general] >= 0],
            "actions": [],
            "marks": _marks(war),
            "panels": [_standing(war, TAKEDA), _standing(war, UESUGI), *_outlook(war, homeward)],
            "extra": {
                "turn": war.turn,
                "turns": war.setup.turns,
                "years": self._years[war.turn - 1],
                "phase": war.phase,
                "first": None if war.phase == sequence.INITIATIVE else SIDE_NAMES[war.first],
                "scores": list(war.scores),
                "goal": _goal(war),
                "off_map": [piece for number, piece in counters.items() if war.places[number] < 0],
            },
        }
        if seat is not None and seat == state.seat:
            question = Choices(war, state.moves()).question()
            scene["prompt"], scene["tip"] = question.prompt, question.tip
            scene["actions"], scene["trays"] = question.actions, question.trays
        return scene

    def prompt(self, state: Kouetsu, seat: int | None) -> str:
        words = super().prompt(state, seat)
        if state.seat is None:
            return words
        return f"{sentence(sequence.PHASE_NAMES[state.war.phase])}: {words}"

    def narrate(
        self, before: Kouetsu, seat: int, move: str, events: list[Event], after: Kouetsu
    ) -> Narration:
        return Chronicle(before.war, after.war, self._years).tell(move, events)

    def why_over(self, state: Kouetsu, reader: int | None) -> str:
        war, drawn = state.war, state.winner == DRAW
        cause = war.waits_for - waits.OVERALL_KILLED
        if cause == _KILLED and not drawn:
            return f"{self.whose(1 - state.winner, reader)} overall general was killed"
        if cause == _HOME_TAKEN:
            if drawn:
                return "each side took the other's home"
            return f"{self.whose(1 - state.winner, reader)} home province was taken"
        if drawn:
            return state.reason()
        who = "you" if state.winner == reader else SIDE_NAMES[state.winner]
        points = f"{max(war.scores)} points to {min(war.scores)}"
        if cause == _TARGET:
            what = "lead" if war.setup.by_lead else "total"
            return f"{who} reached the winning {what} of {war.setup.target}, with {points}"
        return f"{who} led after the last turn, by {points}"

    def score(self, state: Kouetsu) -> Score:
        return {"what": "Victory points", "by_seat": list(state.war.scores)}

    def retractions(self, state: Kouetsu, seat: int) -> list[Retraction]:
        war = state.war
        picked = war.column if war.waits_for in (waits.COLUMN, waits.ESCORT) else 0
        return [
            {"at": GENERAL + each.key, "move": f"take {each.key}", "label": f"Leave {each.name}"}
            for each in (war.setup.generals[general] for general in members(picked))
        ]

    def why_not(self, state: Kouetsu, seat: int, code: int) -> str:
        return refusals.why_not(state.war, code)

    def attempt(self, state: Kouetsu, seat: int, clicks: list[str]) -> str | None:
        if not clicks:
            return None
        awaited, last = state.war.waits_for, clicks[-1]
        if last.startswith(GENERAL):
            verb = "approach" if awaited == waits.TARGET else "take"
            return f"{verb} {last.removeprefix(GENERAL)}"
        if awaited == waits.IMPULSE:
            return f"march {clicks[0]} {last}"
        return f"onward {last}" if awaited == waits.ONWARD_OR_HALT else None

    def diagram(self, state: Kouetsu, seat: int | None) -> str:
        war, setup = state.war, state.war.setup
        phase = sequence.PHASE_NAMES[war.phase]
        lines = [f"Turn {war.turn} of {setup.turns}, {phase}. Generals: buyuu/saihai/mibun+troops."]
        places = [(area.key, number) for number, area in enumerate(setup.areas)]
        for key, place in [*places, ("box", waits.IN_BOX), ("escaped", waits.ESCAPED)]:
            holder = [
                n[0] for s, n in enumerate(SIDE_NAMES) if place >= 0 and war.controls(s, place)
            ]
            forces = [
                f"{name}: {', '.join(force)}"
                for side, name in enumerate(SIDE_NAMES)
                if (force := _in_figures(war, side, place))
            ]
            lines.append(f"{key:14} {''.join(holder):1}  {' | '.join(forces)}".rstrip())
        for panel in self.draw(state, None)["panels"]:
            lines.append(f"{panel['title']}: " + "; ".join(" ".join(row) for row in panel["rows"]))
        return "\n".join(lines)

    def _counter(self, war: War, number: int, homeward: dict[int, list[int]]) -> Piece:
        general, place = war.setup.generals[number], war.places[number]
        areas, troops = war.setup.areas, war.troops[number]
        raised = Counter(areas[war.origin(number, troop)].name for troop in range(troops))
        kanji, short = self._options.generals[general.key].kanji, label(war.setup, number)
        details = (
            f"{_KINDS[general.kind]} of {areas[general.home].name}. Buyuu {general.buyuu}, "
            f"saihai {general.saihai}, mibun {general.mibun}"
        )
        # The counter has room for one word: the one that its label spells.
        in_kanji = dict(zip(general.name.split(), kanji.split(), strict=False))
        if place >= 0:
            whence = f" from {listed(list(raised))}" if troops else ""
            details += f". {counted(troops, 'troop')}{whence}"
        extra: dict[str, Any] = {
            "key": general.key,
            "kanji": in_kanji.get(short, kanji),
            "buyuu": general.buyuu,
            "saihai": general.saihai,
            "mibun": general.mibun,
            "troops": troops,
            "going": has(war.column, number) or number == war.general,
            "homeward": number in homeward,
        }
        if place < 0:
            extra["absence"] = _absence(war, number)
        return {
            "at": areas[place].key if place >= 0 else "",
            "seat": war.side_of(number),
            "name": f"{general.name} {kanji.replace(' ', '')}".strip(),
            "kind": general.kind,
            "glyph": short,
            "details": details,
            "extra": extra,
        }


def _absence(war: War, general: int) -> dict[str, Any]:
    """Why a general is off the map, and the turn in which it can next be used, if any."""
    place = war.places[general]
    if place == waits.IN_BOX:
        return {"why": "box", "turn": war.setup.generals[general].enters}
    if place == waits.KILLED:
        return {"why": "killed", "turn": None}
    return {"why": "escaped", "turn": (war.due[general] or war.turn) + 1}


def _in_figures(war: War, side: int, place: int) -> list[str]:
    return [
        f"{general.key} {general.buyuu}/{general.saihai}/{general.mibun}+{war.troops[number]}"
        for number, general in enumerate(war.setup.generals)
        if war.places[number] == place and war.side_of(number) == side
    ]


def _goal(war: War) -> str:
    return f"{'A lead' if war.setup.by_lead else 'A total'} of {war.setup.target} wins"


def _marks(war: War) -> list[Mark]:
    marks: list[Mark] = []
    for number, area in enumerate(war.setup.areas):
        kind, held = "worth", "Nobody's"
        for side, name in enumerate(SIDE_NAMES):
            if war.controls(side, number):
                kind, held = f"worth seat-{side}", f"{name} controls it"
        facts = (
            f"{held}. {counted(area.points, 'point')} a turn. "
            f"Levy {area.levy}, pool {war.pools[number]}"
        )
        marks.append({"at": area.key, "kind": kind, "text": str(area.points), "name": facts})
        if war.contested(number):
            kind = "battle now" if war.phase == sequence.COMBAT and number == war.area else "battle"
            marks.append({"at": area.key, "kind": kind, "text": "Battle", "name": "Battle"})
    if war.waits_for == waits.COLUMN and war.target != NONE:
        at = war.setup.areas[war.target].key
        marks.append({"at": at, "kind": "outlook", "text": "To here", "name": "The column's goal"})
    return marks


def _standing(war: War, side: int) -> Panel:
    rows = [("Score", f"{war.scores[side]} (+{war.income(side)})")]
    if war.phase == sequence.BETRAYAL:
        rows.append(("Betrayal points", str(war.purses[side])))
    elif war.phase == sequence.MARCH:
        rows.append(("Impulses", str(march.impulses_left(war, side))))
    return {"title": SIDE_NAMES[side], "seat": side, "rows": rows}


def _outlook(war: War, homeward: dict[int, list[int]]) -> list[Panel]:
    setup = war.setup
    battles = []
    for number, area in enumerate(setup.areas):
        fought = war.phase == sequence.COMBAT and number < war.area
        if war.contested(number) and war.phase <= sequence.COMBAT and not fought:
            rounds = previews.rounds_left(war, number)
            odds = battle_odds(war, war.force(TAKEDA, number), war.force(UESUGI, number), rounds)
            battles.append((area.name, f"Takeda {percent(odds.win)}, Uesugi {percent(odds.loss)}"))
    parties = defaultdict(list)
    for general, areas in homeward.items():
        goal = " or ".join(setup.areas[area].name for area in areas)
        parties[war.side_of(general), goal].append(label(setup, general))
    journeys = [(listed(party), f"to {goal}") for (_, goal), party in sorted(parties.items())]
    panels: list[Panel] = [
        {"title": "Battles, if nobody retreats", "rows": battles},
        {"title": "Must go home, as things stand", "rows": journeys},
    ]
    return [panel for panel in panels if panel["rows"]]
