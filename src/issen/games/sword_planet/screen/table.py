"""The campaign's table: the map, the seats, the viewer's heroes, and the combat board."""

from functools import cached_property
from typing import Any

from issen.core.fast.sets import has, members
from issen.core.screen.maps import arranged, given_spots
from issen.core.screen.scene import (
    Action,
    Cell,
    Layout,
    Mark,
    Narration,
    Panel,
    Piece,
    Scene,
    Score,
)
from issen.core.screen.screen import Screen
from issen.core.state import Event
from issen.games.sword_battle.rules.army import headcount, listed
from issen.games.sword_battle.rules.force import Force
from issen.games.sword_battle.screen.words import TAG_NAMES, TERRAIN_NAMES, portrait, unit_name
from issen.games.sword_planet.rules.combat import muster
from issen.games.sword_planet.rules.realm import FIGHTING, ORDERING, WITHDRAWING
from issen.games.sword_planet.rules.rounds import is_tied
from issen.games.sword_planet.rules.scenario import NOBODY, NOWHERE
from issen.games.sword_planet.rules.state import Campaign
from issen.games.sword_planet.screen import previews, refusals
from issen.games.sword_planet.screen.atlas import GOALS, Atlas, seat_or_none
from issen.games.sword_planet.screen.narration import Narrator

_ROAD = 240
"""How long a road is on a map without coordinates."""
_MARGIN = 115
_TO_WIN = (
    "To win, have the best score: the ★ of the cities that you hold, plus your faction's goal."
)
_SIEGES = "To attack a city, start the turn beside it. You see your chance before you commit."
_VILLAINS = (
    "Villains belong to nobody. Pick one and a place beside it, and pay it to raid a rival or to"
    " leave its walls. Rivals can send it against you."
)


def _tip(state: Campaign) -> str:
    """A tip for each action of the turn, so that even the first round tells them all."""
    used = 2 * state.scenario.actions - state.first_actions - state.second_actions
    tips = _TO_WIN, _VILLAINS, _SIEGES
    return tips[(used + state.round - 1) % len(tips)]


class CampaignScreen(Screen[Campaign]):
    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(self.game.options)

    def tag_names(self) -> dict[str, str]:
        options = self.atlas.options
        return {
            **TAG_NAMES,
            "order:activate": "activating a villain",
            "order:build": "building a technology",
            "order:hire": "hiring mercenaries",
            **{f"unit:{key}": unit_name(key, options.units) for key in options.units},
            **{f"technology:{key}": each.name for key, each in options.technologies.items()},
            **{f"villain:{key}": each.name for key, each in options.villains.items()},
        }

    def layout(self) -> Layout:
        options = self.atlas.options
        roads = [(one, other) for one, other in options.roads]
        spots = arranged(list(options.points), roads, given_spots(options.points), _ROAD)
        left = min(spot.real for spot in spots.values()) - _MARGIN
        top = min(spot.imag for spot in spots.values()) - _MARGIN
        cells: list[Cell] = [
            {
                "id": key,
                "name": point.name,
                "x": round(spots[key].real - left),
                "y": round(spots[key].imag - top),
                "kind": f"{'city' if key in options.cities else 'wild'} {point.terrain}",
            }
            for key, point in options.points.items()
        ]
        regions = [
            {
                "name": name,
                "points": [key for key, at in options.points.items() if at.region == id_],
            }
            for id_, name in options.regions.items()
        ]
        return {
            "kind": "map",
            "width": max(cell["x"] for cell in cells) + _MARGIN,
            "height": max(cell["y"] for cell in cells) + _MARGIN,
            "cells": cells,
            "links": [{"a": one, "b": other} for one, other in options.roads],
            "extra": {"regions": regions},
        }

    def draw(self, state: Campaign, seat: int | None) -> Scene:
        atlas, asked = self.atlas, seat is not None and seat == state.seat
        leaders = range(state.scenario.leader_count)
        legal = state.codes(seat) if asked else []
        extra: dict[str, Any] = {
            "round": self._round(state),
            "heroes": self._heroes(state, seat, legal),
        }
        prompt, tip = self.prompt(state, seat), _tip(state)
        actions: list[Action]
        if state.phase == FIGHTING:
            board = atlas.combat_board(state, state.battle, state.assailant, state.field)
            prompt, tip, extra["battle"] = board.prompt(asked), board.tip(), board.data()
            actions = board.actions(state.game.notation) if asked else []
        else:
            actions = [previews.action(atlas, state, code) for code in legal]
        return {
            "prompt": prompt,
            "pieces": [self._piece(state, each) for each in leaders if state.at[each] != NOWHERE],
            "marks": [mark for at in range(len(atlas.points)) for mark in self._marks(state, at)],
            "panels": [self._panel(state, each) for each in range(self.game.seats)],
            "actions": actions,
            "tip": tip,
            "extra": extra,
        }

    def prompt(self, state: Campaign, seat: int | None) -> str:
        if state.phase == WITHDRAWING:
            whose = self.game.seat_names[state.mover]
            return "Choose where to fall back" if seat == state.seat else f"The {whose} fall back"
        if state.phase == ORDERING and seat == state.seat:
            ready = state.first_actions + state.second_actions > 0
            return "Give your heroes their orders" if ready else "No actions are left"
        return super().prompt(state, seat)

    def _card(self, state: Campaign, leader: int) -> dict[str, Any]:
        """A leader's card, with its army's strength on clear ground."""
        force, name = Force(state.scenario.combat), self.atlas.leaders[leader].name
        muster(state, force, leader, 0, 0)
        return {
            "id": self.atlas.leader_ids[leader],
            "name": name,
            "art": portrait(name),
            "leadership": force.leadership,
            "cunning": force.cunning,
            "strength": [force.strength(value) for value in range(3)],
            "size": headcount(force.army),
        }

    def _piece(self, state: Campaign, leader: int) -> Piece:
        card, seat = self._card(state, leader), state.scenario.seat_of(leader)
        details = "Charge {}, fire {}, melee {}. ".format(*card["strength"])
        details += f"Leadership {card['leadership']}, cunning {card['cunning']}. "
        details += self.atlas.army_in_words(state.armies[leader])
        if seat == NOBODY:
            details += f". Activate for {state.price(leader)} gold"
        return {
            "at": self.atlas.point_ids[state.at[leader]],
            "seat": seat_or_none(seat),
            "name": card["name"],
            "kind": "villain" if seat == NOBODY else "seated",
            "glyph": card["name"][0],
            "spent": seat == state.mover == state.active and state.actions_of(leader) == 0,
            "details": details,
            "extra": card,
        }

    def _marks(self, state: Campaign, at: int) -> list[Mark]:
        key, point = self.atlas.point_ids[at], self.atlas.points[at]
        ground = (
            f"{self.atlas.options.regions[point.region]}, {TERRAIN_NAMES[point.terrain].lower()}"
        )
        marks: list[Mark] = [{"at": key, "kind": "ground", "name": ground}]
        if city := self.atlas.options.cities.get(key):
            owner = state.owner(at)
            kind, whose = "value", "nobody's"
            if owner != NOBODY:
                kind, whose = f"value seat-{owner}", f"held by the {self.game.seat_names[owner]}"
            if has(state.sanctuaries(), at):
                whose += ", and safe as their last"
            worth, walls = f"value {city.value}, {whose}", self.atlas.city_in_words(state, at)
            marks.append({"at": key, "kind": kind, "text": f"★{city.value}", "name": worth})
            marks.append({"at": key, "kind": "walls", "text": f"♜{city.strength}", "name": walls})
        if at == state.field:
            marks.append({"at": key, "kind": "fought", "text": "⚔", "name": "under attack"})
        return marks

    def _panel(self, state: Campaign, seat: int) -> Panel:
        faction = self.atlas.factions[seat]
        goal = faction.goal
        built = [self.atlas.technologies[each].name for each in members(state.built[seat])]
        rows = [
            ("Score", str(state.score(seat))),
            ("Gold", f"{state.gold[seat]} (+{state.income(seat)})"),
            (GOALS[goal.counts], f"{state.deeds(seat)}/{goal.most} (+{goal.points} each)"),
        ]
        if built:
            rows.append(("Built", ", ".join(built)))
        return {"title": faction.name, "seat": seat, "rows": rows}

    def _round(self, state: Campaign) -> dict[str, Any]:
        atlas, regions = self.atlas, self.atlas.options.regions
        card = atlas.cards[state.last_card] if state.last_card >= 0 else None
        to_come = [regions[atlas.cards[each].region] for each in members(state.deck)]
        return {
            "number": state.round,
            "last": state.scenario.rounds,
            "target": state.scenario.target,
            "card": card and {"name": card.name, "region": regions[card.region]},
            "deck": {region: to_come.count(region) for region in to_come},
        }

    def _heroes(self, state: Campaign, seat: int | None, legal: list[int]) -> list[dict[str, Any]]:
        shown = state.active if seat is None else seat
        ordering = state.phase == ORDERING and seat == state.seat
        return [
            self._card(state, hero)
            | {
                "seat": shown,
                "at": self.atlas.point_ids[state.at[hero]],
                "place": self.atlas.points[state.at[hero]].name,
                "actions": [state.actions_of(hero), state.scenario.actions],
                "limit": state.scenario.army_limit,
                "recruiting": state.mustering == hero,
                "units": [self.atlas.unit(kind) for kind in listed(state.armies[hero])],
                "gold": state.gold[shown],
                "shop": previews.shop(self.atlas, state, hero, set(legal)) if ordering else None,
            }
            for hero in (2 * shown, 2 * shown + 1)
        ]

    def narrate(
        self, before: Campaign, seat: int, move: str, events: list[Event], after: Campaign
    ) -> Narration:
        return Narrator(self.atlas, before, after).tell(before.game.notation.parse(move), events)

    def why_over(self, state: Campaign, reader: int | None) -> str:
        winner, target = state.winner, state.scenario.target
        who = "you" if winner == reader else f"the {self.game.seat_names[winner]}"
        if is_tied(state, winner, True):
            return f"score and gold were level, and {who} came earlier in the turn order"
        if is_tied(state, winner, False):
            return f"the best scores were level, and {who} had more gold"
        if state.score(winner) >= target:
            return f"{who} reached the target score of {target}"
        return f"{who} had the best score after the last round"

    def score(self, state: Campaign) -> Score:
        return {"what": "Score", "by_seat": [state.score(seat) for seat in range(self.game.seats)]}

    def why_not(self, state: Campaign, seat: int, code: int) -> str:
        return refusals.why_not(state, seat, code)

    def attempt(self, state: Campaign, seat: int, clicks: list[str]) -> str | None:
        points, ids = self.atlas.point_ids, self.atlas.leader_ids
        if not clicks or not set(clicks) <= set(points):
            return None
        if state.phase != ORDERING:
            return f"withdraw {clicks[-1]}"
        origin, target = points.index(clicks[0]), points.index(clicks[-1])
        heroes = sorted((2 * seat, 2 * seat + 1), key=state.actions_of, reverse=True)
        for hero in heroes:
            if state.at[hero] == origin:
                verb = "attack" if has(state.hostile_points(seat), target) else "march"
                return f"{verb} {ids[hero]} {clicks[-1]}"
        if (villain := state.champion(origin)) >= state.scenario.heroes:
            if target == origin:
                target = members(state.neighbours(villain))[0]
            return f"activate {ids[heroes[0]]} {ids[villain]} {points[target]}"
        return None
