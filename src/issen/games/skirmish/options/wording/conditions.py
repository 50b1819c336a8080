"""The phrases inside sentences: spans, patterns, and sorts of unit."""

from typing import Any

from issen.core.editing.sentences import FIRST, Clause, sentence

_FROM_TO = Clause("{least:Least} to {most:Most}")
_OPEN_ENDS = {"least": {None: "any"}, "most": {None: "any"}}
SPAN = sentence(_FROM_TO, choices=_OPEN_ENDS, more="…")
QUOTA = sentence(
    _FROM_TO,
    Clause("placed in {zone:Place}", "Placed somewhere else", {"zone": FIRST}),
    choices=_OPEN_ENDS,
    more="…",
)

_DIRECTIONS = {
    "straight": "straight", "diagonal": "diagonally", "any": "in any direction",
    "forward": "forward", "forward-right": "forward and right", "right": "right",
    "back-right": "back and right", "back": "back", "back-left": "back and left", "left": "left",
    "forward-left": "forward and left", "n": "north", "ne": "north-east", "e": "east",
    "se": "south-east", "s": "south", "sw": "south-west", "w": "west", "nw": "north-west",
}  # fmt: skip
_PATTERN = (
    Clause("and at least {least:Fewest steps}", "A least distance", {"least": 2, "most": 3}),
    Clause("going {directions:Direction}", "Certain directions", {"directions": ["straight"]}),
    Clause(
        "where each step is one of these: {painted:Painted steps}",
        "Paint the steps",
        {"painted": [".x.", ".o.", "..."]},
        resets=["least", "most", "directions"],
    ),
    Clause(
        "and then one step {then:Bend}",
        "A bend at the end",
        {"then": ["forward-left", "forward-right"], "way": "slide"},
    ),
    Clause("through {through:Passes through}", "Passing through units", {"through": "friends"}),
    Clause("in line of sight", "A line of sight", {"sight": True}),
    Clause("whichever way it faces", "Ignoring its facing", {"turns_with": "side"}),
)
_PATTERN_CHOICES = {
    "directions": _DIRECTIONS,
    "then": _DIRECTIONS,
    "through": {
        "nobody": "nobody",
        "friends": "friends",
        "enemies": "enemies",
        "everyone": "any unit",
    },
}
PATTERN = sentence(
    Clause("{way:Way} within {most:Most steps}"),
    *_PATTERN,
    choices=_PATTERN_CHOICES
    | {"way": {None: "any cell", "jump": "any cell", "slide": "a line", "walk": "a path"}},
    more="…",
)
MOVE = sentence(
    Clause("{way:Way} up to {most:Most steps}"),
    *_PATTERN,
    Clause("if it is {only:Only if}", "Only sometimes", {"only": {"on": [FIRST]}}),
    choices=_PATTERN_CHOICES
    | {"way": {None: "walks", "walk": "walks", "slide": "slides", "jump": "jumps"}},
    more="…",
)

SEATS = {"first": "the first side", "second": "the second side"}
_SORT = (
    "What it is",
    Clause("of the kind {kind:Kind}", "A certain unit or class", {"kind": [FIRST]}),
    Clause("other than {not_kind:Other than}", "Not a certain unit", {"not_kind": [FIRST]}),
    Clause("that is {side:Friend or enemy}", "A friend or an enemy", {"side": "friend"}),
    Clause("of {owner:Side}", "Of one side", {"owner": "first"}),
    "Where it is",
    Clause("on {on:Standing on}", "On a terrain or zone", {"on": [FIRST]}),
    Clause("not on {not_on:Not standing on}", "Off a terrain or zone", {"not_on": [FIRST]}),
)
_STATE = (
    "How it is",
    Clause("with {status:Status}", "With a status", {"status": [FIRST]}),
    Clause("without {not_status:Without status}", "Without a status", {"not_status": [FIRST]}),
    Clause("with {health:Health} health", "With so much health", {"health": {"most": 1}}),
    Clause("that is {wounded:Wounded}", "Wounded or not", {"wounded": True}),
    "What it did this turn",
    Clause("that {moved:Moved}", "Moved or not", {"moved": True}),
    Clause("that took {steps:Steps taken} steps", "Took so many steps", {"steps": {"least": 2}}),
    Clause("that {attacked:Attacked}", "Attacked or not", {"attacked": True}),
    Clause("that {acted:Acted}", "Acted or not", {"acted": True}),
)
_SORT_CHOICES: dict[str, dict[Any, str]] = {
    "side": {"friend": "a friend", "enemy": "an enemy", "any": "on either side"},
    "owner": SEATS,
    "wounded": {True: "wounded", False: "unhurt"},
    **{
        deed: {True: f"has {deed}", False: f"has not {deed}"}
        for deed in ("moved", "attacked", "acted")
    },
}
SORT = sentence(Clause("a unit"), *_SORT, *_STATE, choices=_SORT_CHOICES, more="that…")
FILTER = sentence(
    Clause("a unit"),
    *_SORT,
    Clause("near {near:Near}", "Near other units", {"near": [{"side": "friend"}]}),
    *_STATE,
    choices=_SORT_CHOICES,
    joins={"near": "and"},
    more="that…",
)
NEAR = sentence(
    Clause("a unit"),
    *_SORT,
    *_STATE,
    "How many",
    Clause("on {within:Within}"),
    Clause("with at least {least:At least} of them", "At least so many", {"least": 2}),
    Clause("with at most {most:At most} of them", "At most so many", {"most": 0}),
    choices=_SORT_CHOICES,
    more="that…",
)
BEYOND = sentence(
    Clause("one of these:"),
    Clause("{unit:Unit beyond}", "A unit", {"unit": {"side": "friend"}}),
    Clause("an empty cell of {empty:Empty place}", "An empty cell", {"empty": [FIRST]}),
    Clause("the board's edge", "The board's edge", {"edge": True}),
    more="or…",
)

CONDITIONS = (
    "Only if",
    Clause("Only for {unit:Unit}", "The unit is of some sort", {"unit": {}}),
    Clause("Only against {target:Target}", "The target is of some sort", {"target": {}}),
    Clause(
        "Only at a distance of {distance:Distance}",
        "They are so far apart",
        {"distance": {"least": 2}},
    ),
    Clause(
        "Only from the target's {struck:Side struck}",
        "It strikes the flank or rear",
        {"struck": ["rear"]},
    ),
    Clause(
        "Only if the target's far side has {beyond:Beyond the target}",
        "Something is behind the target",
        {"beyond": {"unit": {"side": "friend"}}},
    ),
)
ASPECTS = {
    "front": "front",
    "flank": "flank",
    "rear": "rear",
    "front-flank": "forward flank",
    "rear-flank": "rear flank",
}
