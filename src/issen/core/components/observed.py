"""Components for a game that describes none, from what its screen shows in a few random games."""

import collections
import random
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Protocol

from issen.core.components import supply
from issen.core.components.parts import (
    Board,
    Card,
    Components,
    Counter,
    Form,
    Marker,
    Mat,
    Section,
    Space,
)
from issen.core.errors import IssenError
from issen.core.screen.scene import Layout, Piece, Scene
from issen.core.screen.screen import Screen, die_cue, fact_row, sentence
from issen.core.state import CHANCE, State

_GAMES, _MOST_MOVES, _MOST_FACTS, _BLANK_ROWS = 6, 150, 8, 3

Kind = tuple[int | None, str]
"""An owner and a name."""


class Watched(Protocol):
    """What this needs of a `Game`."""

    title: str
    blurb: str
    seat_names: tuple[str, ...]
    options: Any

    @property
    def screen(self) -> Screen[Any]: ...

    def start(self) -> State: ...


class _Census:
    """The most of each thing that was on show at once."""

    def __init__(self) -> None:
        self.pieces = collections.Counter[Kind]()
        self.badges = collections.Counter[str]()
        self.cards = collections.Counter[str]()
        self.looks: dict[Kind, Piece] = {}
        self.dice: set[int] = set()
        self.other_chance = self.secrets = False

    def count(self, scenes: list[Scene], on_a_board: bool) -> None:
        # Only its owner surely sees what a piece is.
        pieces = [p for s, one in enumerate(scenes) for p in one["pieces"] if (p["seat"] or 0) == s]
        held = [i["name"] for one in scenes for tray in one.get("trays", []) for i in tray["items"]]
        if not on_a_board:
            held, pieces = held + [piece["name"] for piece in pieces], []
        self.cards |= collections.Counter(held)
        self.pieces |= collections.Counter(map(_kind, pieces))
        self.looks |= {_kind(piece): piece for piece in pieces}
        badges = (badge["name"] for piece in pieces for badge in piece.get("badges", []))
        self.badges |= collections.Counter(filter(None, badges))


def _kind(piece: Piece) -> Kind:
    return piece["seat"], piece["name"]


def observed(game: Watched) -> Components:
    layout, census = game.screen.layout(), _Census()
    for state in _positions(game, census):
        scenes = [game.screen.scene(state, seat) for seat in range(len(game.seat_names))]
        census.count(scenes, bool(layout["cells"]))
    if not (layout["cells"] or census.cards):
        raise IssenError(
            f"{game.title} shows no board, pieces or cards, so there is nothing to cut out:"
            " give it a grid or points, and pieces"
        )
    opening = game.screen.scene(game.start(), None)
    counters, wounds, rosters = _pieces(census)
    facts = [
        (f"{panel['title']}: {label}" if "seat" in panel else label, value)
        for panel in opening.get("panels", [])
        for label, value in panel["rows"]
    ][: _MOST_FACTS * len(game.seat_names)]
    pad = Form("To keep count of", ("What", "At the start", "Now"), [*facts, *[()] * _BLANK_ROWS])
    settings = [fact_row(name, value) for name, value in game.options.model_dump().items()]
    return Components(
        board=_board(layout, opening, counters) if layout["cells"] else None,
        counters=counters,
        markers=wounds + [Marker(sentence(name), n) for name, n in sorted(census.badges.items())],
        cards=[
            Card(sentence(name), "Cards", count, sign=_sign(name))
            for name, count in sorted(census.cards.items())
        ],
        mats=[Mat("Score pad", [pad, *rosters])],
        screens=census.secrets,
        needs=[*map(supply.dice_in_words, sorted(census.dice)), "a pencil"]
        + ["a way to draw lots"] * census.other_chance,
        reference=[
            Section("The game", [game.blurb]),
            Section("The sides", [", ".join(game.seat_names)]),
            Section("These options", table=[("Option", "Value"), *settings]),
            Section("At the start", _opening(game, opening) if layout["cells"] else []),
        ],
        handling=[
            f"This game does not list its parts. These are the most that {_GAMES} random games"
            " showed at once, so check them against the rules, and print a page again for more."
        ],
        pictures=layout.get("pictures", {}),
    )


def _positions(game: Watched, census: _Census) -> Iterator[State]:
    dice = random.Random(0)
    for _ in range(_GAMES):
        state = game.start()
        for _ in range(_MOST_MOVES):
            census.secrets |= state.has_secrets() or len(state.actors()) > 1
            yield state
            if (seat := state.seat) is None:
                break
            move = dice.choice(state.moves())
            if seat == CHANCE and (die := die_cue(move)):
                census.dice.add(die["sides"])
            elif seat == CHANCE:
                census.other_chance = True
            state.play(move)


def _sign(name: str) -> str:
    """Its number, if it ends in one."""
    return found[0] if (found := re.search(r"\d+$", name)) else name[:2].title()


def _pieces(census: _Census) -> tuple[list[Counter], list[Marker], list[Form]]:
    counters, frail, rows = [], [], list[tuple[str, int]]()
    for kind in sorted(census.pieces, key=lambda kind: (kind[0] is None, kind[0] or 0, kind[1])):
        piece, count = census.looks[kind], census.pieces[kind]
        health = piece.get("health", (1, 1))[1]
        counter = Counter(
            sentence(piece["name"]),
            count,
            piece["seat"],
            art=piece.get("art", ""),
            sign=_sign(piece["name"]),
            numbers=[("♥", health)] * (health > 1),
            faces="facing" in piece,
            emblem=piece.get("counter", False),
        )
        if health <= supply.MOST_HEALTH_IN_MARKERS:
            counters.append(counter)
            frail.append((count, max(health, 1)))
        else:
            counters += (copies := supply.numbered(counter))
            rows += [(f"{copy.name} {copy.tag}", health) for copy in copies]
    rosters = [Form("Health", ("Piece", "When full", "Now"), rows)] * bool(rows)
    return counters, supply.wound_markers(frail), rosters


def _board(layout: Layout, opening: Scene, counters: list[Counter]) -> Board:
    spaces = {
        cell["id"]: Space(sentence(cell["name"].partition(", ")[2]) * (layout["kind"] == "grid"))
        for cell in layout["cells"]
    }
    kinds = {(counter.seat, counter.name): counter for counter in counters}
    for piece in opening["pieces"]:
        if piece["at"] in spaces:
            start = kinds.get((piece["seat"], sentence(piece["name"])))
            spaces[piece["at"]] = replace(spaces[piece["at"]], start=start, seat=piece["seat"])
    return Board(layout, spaces)


def _opening(game: Watched, opening: Scene) -> list[str]:
    places: dict[Kind, list[str]] = {}
    for piece in opening["pieces"]:
        places.setdefault(_kind(piece), []).append(piece["at"])
    return [
        f"{'' if seat is None else game.seat_names[seat] + ', '}{name}: {', '.join(cells)}."
        for (seat, name), cells in places.items()
    ]
