"""Chii-Kai's table. web/screen.js draws the arena from the `extra` parts."""

from typing import Any

from issen.core.errors import counted
from issen.core.screen.scene import Action, Badge, Layout, Narration, Panel, Piece, Scene, Score
from issen.core.screen.screen import Screen
from issen.core.state import CHANCE, OVER, Event
from issen.games.chiikai.options import GALLERY, ChiiKaiOptions
from issen.games.chiikai.rules import steps
from issen.games.chiikai.rules.state import Fight
from issen.games.chiikai.rules.teams import HouseRules
from issen.games.chiikai.screen import words
from issen.games.chiikai.screen.menu import Entry, menu
from issen.games.chiikai.screen.narration import Narrator, called, place
from issen.games.chiikai.screen.refusals import why_not


class ChiiKaiScreen(Screen[Fight]):
    @property
    def options(self) -> ChiiKaiOptions:
        options: ChiiKaiOptions = self.game.options
        return options

    def lineup(self) -> str:
        teams = [" and ".join(map(self._name, side.team)) for side in self.options.sides]
        return f"Blue fielded {teams[0]}, and Red {teams[1]}."

    def tag_names(self) -> dict[str, str]:
        options = self.options
        fielded = {id: options.figurines[id] for side in options.sides for id in side.team}
        moves = [move for figurine in fielded.values() for move in figurine.moves]
        return {
            **words.TAG_NAMES,
            **{f"figurine:{id}": figurine.name for id, figurine in fielded.items()},
            **{f"move:{move.id}": move.title for move in moves},
            **{f"card:{id}": options.cards[id].name for side in options.sides for id in side.cards},
        }

    def layout(self) -> Layout:
        """Pictures may be large, so they are sent here, once, and never in a scene."""
        sides = self.options.sides
        fielded = dict.fromkeys(id for side in sides for id in side.team)
        return {
            "kind": "cards",
            "width": 0,
            "height": 0,
            "cells": [
                {"id": place(seat, index), "x": index, "y": seat, "name": self._name(id)}
                for seat, side in enumerate(sides)
                for index, id in enumerate(side.team)
            ],
            "extra": {
                "figurines": {id: self.options.figurines[id].model_dump() for id in fielded},
                "cards": {id: self.options.cards[id].model_dump() for s in sides for id in s.cards},
                "mats": [_mat_art(side.mat) for side in sides],
                "pointRoll": self.options.point_roll,
                "pointRounds": HouseRules(self.game.resolved()).point_rounds + 1,
                "resistMargin": self.options.resist_margin,
            },
        }

    def _name(self, id: str) -> str:
        return self.options.figurines[id].name

    def draw(self, state: Fight, seat: int | None) -> Scene:
        view = state.view(seat)
        entries = [] if seat is None or state.mover == OVER else menu(state, seat)
        sides = list(enumerate(view["sides"]))
        return {
            "prompt": self.prompt(state, seat),
            "pieces": [piece for owner, side in sides for piece in self._pieces(owner, side)],
            "panels": [self._panel(owner, side) for owner, side in sides],
            "actions": [_action(entry) for entry in entries] if seat == state.mover else [],
            "tip": self._tip(state, seat),
            "extra": {"view": view, "menu": [vars(entry) for entry in entries]},
        }

    def prompt(self, state: Fight, seat: int | None) -> str:
        if state.mover == OVER:
            return f"{called(state, state.winner)} is the last one standing"
        if state.mover == CHANCE:
            if state.step == steps.POINT_DIE:
                return "Rolling for an action point"
            return "Rolling for the stun" if state.step > steps.ACTING else "Rolling for the attack"
        name = called(state, state.mover)
        if state.step == steps.SENDING:
            chooser = "choose" if seat == state.mover else "waiting to see"
            return f"{name} is out: {chooser} who comes in"
        if seat != state.mover:
            return f"{name} attacks"
        prepares = any(not move.startswith("attack") for move in state.moves())
        return f"{name} attacks: " + (
            "prepare if you like, then strike" if prepares else "pick a move"
        )

    def _tip(self, state: Fight, seat: int | None) -> str:
        if seat is not None and state.side(seat).point:
            return "An action point buys one thing before your attack. A doubled special hurts."
        return (
            "To win, knock out every enemy figurine. The higher d20 attacks, and a used move rests."
            f" A d10 of {self.options.point_roll} or more earns an action point."
        )

    def _pieces(self, seat: int, side: dict[str, Any]) -> list[Piece]:
        pieces = []
        for index, member in enumerate(side["team"]):
            figurine, fielded = self.options.figurines[member["id"]], member["id"] == side["field"]
            piece: Piece = {
                "at": place(seat, index),
                "seat": seat,
                "name": figurine.name,
                "kind": "fighter" if fielded else "reserve",
                "glyph": figurine.name[:2],
                "health": (member["health"], member["full_health"]),
                "spent": member["health"] == 0,
                "badges": self._badges(side) if fielded else [],
                "details": figurine.rarity + (", on the field" if fielded else ", on the bench"),
            }
            if (art := figurine.picture or f"{member['id']}.svg") in GALLERY.names:
                piece["art"] = art
            pieces.append(piece)
        return pieces

    def _badges(self, side: dict[str, Any]) -> list[Badge]:
        badges: list[Badge] = []
        if side["stunned"]:
            name = f"Stunned, {counted(side['stunned'], 'round')}"
            badges.append({"text": "✶", "name": name, "kind": "stun"})
        if side["winding"]:
            moves = self.options.figurines[side["field"]].moves
            title = next(move.title for move in moves if move.id == side["winding"])
            badges.append({"text": "!", "name": f"{title} wound up", "kind": "heavy"})
        for effect in side["effects"]:
            bonus = words.bonus(effect["effect"], effect["amount"])
            name = f"{bonus}, {counted(effect['rounds'], 'round')}"
            badges.append({"text": f"+{effect['amount']}", "name": name, "kind": effect["effect"]})
        return badges

    def _panel(self, seat: int, side: dict[str, Any]) -> Panel:
        point = f"{counted(side['point'], 'round')} left" if side["point"] else "none"
        rows = [("On the field", self._name(side["field"])), ("Action point", point)]
        rows += [("Effect", badge["name"]) for badge in self._badges(side)]
        if side["cards"]:
            rows.append(("Cards", ", ".join(self.options.cards[id].name for id in side["cards"])))
        return {"title": self.game.seat_names[seat], "seat": seat, "rows": rows}

    def why_over(self, state: Fight, reader: int | None) -> str:
        loser = 1 - state.winner
        fallen = called(state, loser) + (", your last figurine," if loser == reader else "")
        return f"{fallen} was knocked out, and {called(state, state.winner)} still stands"

    def score(self, state: Fight) -> Score:
        sides = state.view(None)["sides"]
        health = [sum(member["health"] for member in side["team"]) for side in sides]
        return {"what": "Health left", "by_seat": health}

    def why_not(self, state: Fight, seat: int, code: int) -> str:
        return why_not(state.side(seat), state.spell(code), state.step == steps.SENDING)

    def narrate(
        self, before: Fight, seat: int, move: str, events: list[Event], after: Fight
    ) -> Narration:
        return Narrator(before, after).tell(seat, move, events)


def _mat_art(figurine: str | None) -> str | None:
    if figurine is None:
        return None
    art = f"{words.mat_id(figurine)}.svg"
    return art if art in GALLERY.names else "mat.svg"


def _action(entry: Entry) -> Action:
    action: Action = {
        "moves": [entry.move],
        "clicks": [],
        "label": entry.title,
        "group": entry.group,
        "preview": entry.note,
    }
    if entry.move.startswith("attack"):
        action["kind"] = "attack"
        action["label"] += f" ({entry.figure} damage)"
    if entry.blocked:
        action["blocked"] = entry.blocked
    return action
