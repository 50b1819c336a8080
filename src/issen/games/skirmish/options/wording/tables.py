"""The editor of each of a design's tables, with what a new entry can start as, and the pages."""

from typing import Any

from issen.core.editing.hints import Editor
from issen.core.editing.references import Rows
from issen.core.editing.sentences import FIRST, Rules

BOARD = Editor(
    "board",
    terrain="terrain",
    zones="zones",
    units="units",
    sides="sides",
    mirror="setup.mirror",
    terrains=[
        {"name": "Forest", "picture": "forest", "enter": 2, "blocks_sight": True},
        {"name": "Hill", "picture": "hill", "enter": 2},
        {"name": "Mountain", "picture": "mountain", "enter": "closed", "blocks_sight": True},
        {"name": "Water", "picture": "water", "enter": "closed"},
        {"name": "Bridge", "picture": "bridge"},
        {"name": "Swamp", "picture": "swamp", "enter": "ends move"},
        {"name": "Wall", "picture": "wall", "enter": "closed", "blocks_sight": True},
        {"name": "Road", "picture": "road"},
        {"name": "Town", "picture": "town"},
        {"name": "Castle", "picture": "castle"},
    ],
)
TERRAIN = Rows("terrain", ["picture", "enter", "blocks_sight"])
UNITS = Rows("unit", ["picture", "health", "price", "stats.*", "move", "attacks"])
ZONES = Rules("zone", {"Home": {"rows": [1, 2]}, "Objective": {"shared": True}, "Camp": {}})

ATTACKS = Rules(
    "attack",
    {
        "Sure hit": {},
        "Roll to hit": {"attack": ["d6"], "defence": [4]},
        "Shot": {"range": [{"most": 3, "sight": True}], "attack": ["d6"], "defence": [4]},
        "Opposed roll": {
            "attack": ["d6"],
            "defence": ["d6"],
            "ties": "nobody",
            "damage": ["margin"],
            "backfire": ["margin"],
        },
        "Handful of dice": {"attack": ["d6"], "dice": [3], "defence": [5], "compare": "each die"},
        "Capture": {"entering": True, "damage": ["kill"]},
    },
    held_by="units.*.attacks",
    odds=True,
)
MODIFIERS = Rules(
    "modifier",
    {
        "Bonus": {"change": "damage", "add": [1]},
        "Cover": {"target": {"on": [FIRST]}, "change": "defence", "add": [1]},
        "Match-up": {
            "unit": {"kind": [FIRST]},
            "target": {"kind": [FIRST]},
            "change": "damage",
            "times": 2,
        },
        "Long range": {"distance": {"least": 3}, "change": "attack", "subtract": [1]},
        "Ganging up": {"for_each": {"side": "friend"}, "change": "attack", "add": [1]},
        "Zone of control": {"unit": {"near": [{"side": "enemy"}]}, "forbid": ["move on"]},
        "Move or fire": {"unit": {"kind": [FIRST], "moved": True}, "forbid": ["attack"]},
    },
)
ABILITIES = Rules(
    "ability",
    {
        "Heal": {"who": "chosen", "range": [{}], "heal": [2]},
        "Regrow": {"when": ["turn start"], "who": "self", "heal": [1]},
        "Spell": {"who": "chosen", "range": [{"most": 3}], "damage": [1], "wait": 1},
        "Curse": {"who": "chosen", "range": [{"most": 2}], "give": [FIRST], "lasts": 1},
        "Summon": {"who": "cell", "summon": FIRST, "uses": 1},
        "Promotion": {
            "when": ["moving"],
            "who": "self",
            "unit": {"on": [FIRST]},
            "turn_into": FIRST,
        },
        "Reaction fire": {
            "when": ["enemy moving"],
            "who": "other",
            "range": [{"most": 2}],
            "fight": FIRST,
            "wait": 1,
        },
        "Explosion": {
            "when": ["dying"],
            "who": "all",
            "range": [{}],
            "target": {"side": "any"},
            "damage": [2],
        },
    },
    held_by="units.*.abilities",
)
STATUSES = Rules(
    "status",
    {
        "Marked": {"picture": "star"},
        "Stunned": {"picture": "stun", "forbid": ["move", "attack", "use"]},
        "Pinned": {"picture": "lock", "forbid": ["move"]},
    },
)
INCOME = Rules(
    "income",
    {
        "Wages": {},
        "Bounty": {"per": "kill"},
        "Score for ground": {"zones": [FIRST], "pays": "score"},
        "Score for kills": {"per": "kill", "pays": "score"},
    },
)
VICTORY = Rules(
    "way to win",
    {
        "Wipe-out": {"wipe_out": {}},
        "Kill the leader": {"wipe_out": {"kind": [FIRST]}},
        "Hold the ground": {"hold": [FIRST], "turns": 2},
        "Reach a score": {"score": 10},
        "Leave no move": {"no_moves": True},
    },
)

PAGES: list[dict[str, Any]] = [
    {
        "name": "Board",
        "fields": ["board", "terrain", "zones"],
        "paths": ["sides.first.units", "sides.second.units", "setup.mirror"],
    },
    {"name": "Units", "fields": ["units"]},
    {"name": "Fights", "fields": ["attacks", "modifiers"]},
    {"name": "Abilities", "fields": ["abilities", "statuses"]},
    {"name": "Armies", "fields": ["sides", "setup", "economy", "income"]},
    {"name": "Turns", "fields": ["turn"]},
    {"name": "Victory", "fields": ["victory", "ending"]},
    {"name": "About", "fields": ["title", "credit", "introduction"]},
]
