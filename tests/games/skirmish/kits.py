"""Small kit games for tests: a picture of the board, and a few lines of rules."""

import tomllib
from pathlib import Path

import issen
from issen.games.skirmish.game import SkirmishGame

DESIGNS = sorted((Path(__file__).parent / "designs").glob("*.toml"))
TEMPLATES = ["skirmish", *(f"skirmish:{name}" for name in SkirmishGame.presets())]


def kit(picture, rules):
    """A unit is the first letter of its key: a capital for the first side. . is plain ground, and
    any other character is a terrain's letter. Unless the rules say otherwise, nobody ever wins."""
    options = tomllib.loads(rules)
    keys = {key[0]: key for key in reversed(options["units"])}
    rows = [row.split() for row in picture.strip().splitlines()]
    sides = options.setdefault("sides", {})
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter.lower() in keys:
                side = sides.setdefault("first" if letter.isupper() else "second", {})
                cells = side.setdefault("units", {}).setdefault(keys[letter.lower()], [])
                cells.append(f"{chr(97 + x)}{len(rows) - y}")
                row[x] = "."
    options.setdefault("board", {})["rows"] = ["".join(row) for row in rows]
    if "victory" not in options:
        options.setdefault("ending", {}).setdefault("winner", "score")
    return issen.load("skirmish", **options)


def start(picture, rules, *moves):
    return played(kit(picture, rules).start(), *moves)


def played(state, *moves):
    """A bare number is the face of the die that is wanted."""
    for move in moves:
        state.play(f"{state.moves()[0].split()[0]} {move}" if isinstance(move, int) else move)
    return state


def ends(state, beginning):
    """The rest of each legal move that begins so, in one sorted line."""
    prefix = beginning + " "
    return " ".join(sorted(m.removeprefix(prefix) for m in state.moves() if m.startswith(prefix)))


def unit(state, cell):
    return state.view(None)["units"].get(cell)


def healths(state):
    return {cell: each["health"] for cell, each in state.view(None)["units"].items()}
