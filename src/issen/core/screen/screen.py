"""What a game shows. The defaults give any game a usable table: its facts, and a button a move."""

from typing import Any, Generic, Protocol, TypeVar

from issen.core.errors import IllegalMove
from issen.core.fast.rng import Rng
from issen.core.screen.grids import grid_lines
from issen.core.screen.scene import (
    Action,
    Cell,
    Cue,
    Ending,
    Layout,
    Narration,
    Retraction,
    Scene,
    Score,
)
from issen.core.state import CHANCE, SPECTATOR, Event, State

S = TypeVar("S", bound=State)


class Shown(Protocol):
    """What a screen needs of its `Game`."""

    options: Any
    seat_names: tuple[str, ...]

    @property
    def seats(self) -> int: ...

    def resolved(self) -> dict[str, Any]: ...


def grid_cells(files: int, ranks: int) -> list[Cell]:
    """Squares named a1 and onward, with a1 at the bottom left."""
    return [
        {"id": name, "name": name, "x": file, "y": ranks - 1 - rank}
        for file in range(files)
        for rank in range(ranks)
        for name in [f"{chr(ord('a') + file)}{rank + 1}"]
    ]


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def die_cue(move: str) -> Cue | None:
    """The cue for a move such as `d6 4`."""
    die, _, face = move.partition(" ")
    if die.startswith("d") and die[1:].isdecimal() and face.isdecimal():
        return {"kind": "die", "sides": int(die[1:]), "face": int(face)}
    return None


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_in_words(item)}" for key, item in value.items())
    if isinstance(value, list):
        return ", ".join(map(_in_words, value))
    return "–" if value is None else str(value)


def fact_row(name: str, value: object) -> tuple[str, str]:
    return sentence(name.replace("_", " ")), _in_words(value)


class Screen(Generic[S]):
    def __init__(self, game: Shown) -> None:
        self.game = game

    # For the server and the terminal to call.

    def scene(self, state: S, seat: int | None) -> Scene:
        """The screen of one seat, or of a spectator."""
        known = self._known(state, seat)
        scene = self.draw(known, seat)
        if seat in known.actors() and seat is not None and (found := self.retractions(known, seat)):
            scene["retractions"] = found
        return scene

    def perform(self, state: S, move: str, seat: int) -> Narration:
        """Plays a move in place, and tells of it. Only the move's witness may be shown that."""
        code = state.code_of(move, seat)
        before: Any = state.copy()
        events: list[Event] = []
        state.journal = events
        try:
            state.apply(seat, code)
        finally:
            state.journal = None
        return self.narrate(before, seat, state.spell(code), events, state)

    def explain(self, state: S, seat: int, clicks: list[str]) -> str:
        """Why these clicks, which may be any at all, make no move."""
        known = self._known(state, seat)
        if move := self.attempt(known, seat, clicks):
            try:
                known.code_of(move, seat)
            except IllegalMove as error:
                return sentence(str(error))
        return "That is not a move you can make now"

    def ending(self, state: S, seat: int | None) -> Ending:
        known, over = self._known(state, seat), state.seat is None
        return {
            "why": sentence(self.why_over(known, None)) if over else "",
            "why_for_me": sentence(self.why_over(known, seat)) if over else "",
            "score": self.score(known),
        }

    def whose(self, seat: int, reader: int | None) -> str:
        name = self.game.seat_names[seat]
        return "your" if seat == reader else name + ("'" if name.endswith("s") else "'s")

    def _known(self, state: S, seat: int | None) -> S:
        """The state with its secrets replaced by guesses, so that no screen can leak one."""
        if not state.has_secrets():
            return state
        guess: Any = state.sample(SPECTATOR if seat is None else seat, Rng())
        return guess  # type: ignore[no-any-return]

    # For a game to override.

    def layout(self) -> Layout:
        return {"kind": "cards", "width": 0, "height": 0, "cells": []}

    def draw(self, state: S, seat: int | None) -> Scene:
        """Must leave the state alone, and offer every legal move of `seat` among the actions."""
        rows = [fact_row(name, value) for name, value in state.view(seat).items()]
        moves = [] if seat is None else state.moves(seat)
        return {
            "prompt": self.prompt(state, seat),
            "pieces": [],
            "panels": [{"title": "The game", "rows": rows}],
            "actions": [self.action(state, move) for move in moves],
        }

    def action(self, state: S, move: str) -> Action:
        return {"moves": [move], "clicks": [], "label": sentence(move)}

    def prompt(self, state: S, seat: int | None) -> str:
        if state.seat is None:
            return sentence(self.why_over(state, seat))
        if state.seat == CHANCE:
            return "Rolling"
        if seat in state.actors():
            return "Your move"
        return " and ".join(self.game.seat_names[actor] for actor in state.actors()) + " to move"

    def narrate(self, before: S, seat: int, move: str, events: list[Event], after: S) -> Narration:
        if seat != CHANCE:
            return {"lines": [f"{self.game.seat_names[seat]}: {move}"], "cues": []}
        die = die_cue(move)
        return {"lines": [f"Chance: {move}"], "cues": [die] if die else []}

    def why_over(self, state: S, reader: int | None) -> str:
        """Why the rules ended the game, said to one seat or to nobody in particular."""
        return state.reason()

    def score(self, state: S) -> Score | None:
        """The number that best tells how each seat stands, for the result."""
        return None

    def why_not(self, state: S, seat: int, code: int) -> str:
        """Why a well-formed move, which may be any at all, is not legal now. Empty if unknown."""
        return ""

    def retractions(self, state: S, seat: int) -> list[Retraction]:
        """The moves that a seat to move may take back in any order, even in a rated game."""
        return []

    def attempt(self, state: S, seat: int, clicks: list[str]) -> str | None:
        """The move, legal or not, that a player probably meant by these clicks."""
        return None

    def tag_names(self) -> dict[str, str]:
        """What the lab calls each choice, as it would stand in the middle of a sentence."""
        return {}

    def tag_name(self, tag: str) -> str:
        """Without a name, `unit:yari-samurai` is "Yari samurai"."""
        plain = tag.split(":", 1)[-1].replace("-", " ").replace("_", " ")
        return self.tag_names().get(tag) or sentence(plain)

    def lineup(self) -> str:
        """A sentence on what the sides bring, where the options choose that from a larger stock."""
        return ""

    def diagram(self, state: S, seat: int | None) -> str:
        """The board as text, for a terminal."""
        layout, scene = self.layout(), self.scene(state, seat)
        lines = grid_lines(layout, scene) if layout["kind"] == "grid" else _piece_lines(scene)
        for panel in scene.get("panels", []):
            facts = "; ".join(f"{label} {value}" for label, value in panel["rows"])
            lines.append(f"{panel['title']}: {facts}")
        return "\n".join(lines)


def _piece_lines(scene: Scene) -> list[str]:
    places: dict[str, list[str]] = {}
    for piece in scene["pieces"]:
        health = " {}/{}".format(*piece["health"]) if "health" in piece else ""
        places.setdefault(piece["at"], []).append(piece["name"] + health)
    return [f"{place}: {', '.join(names)}" for place, names in places.items()]
