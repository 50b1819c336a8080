"""The sentences of zones, armies, turns, income and victory."""

from issen.core.editing.sentences import FIRST, Clause, Usually, sentence
from issen.games.skirmish.options.wording.conditions import SEATS

BOARD = sentence(
    Clause("The first side advances {forward:Forward}"),
    Clause(
        "Squares that touch at a corner are neighbours", "Diagonal neighbours", {"diagonals": True}
    ),
    Clause("A unit may face a corner", "Diagonal facing", {"diagonal_facing": True}),
    Clause(
        "A line of sight may start at any corner", "Sight from corners", {"sight_from": "corner"}
    ),
    choices={
        "forward": {"n": "up", "e": "to the right", "s": "down", "w": "to the left"},
        "grid": {"squares": "Squares", "hexes": "Hexes", "hex columns": "Hexes in columns"},
    },
)
ZONE = sentence(
    Clause("It has whatever is painted on the board"),
    Clause("Each side has its rows {rows:Row} from its own edge", "Whole rows", {"rows": [1]}),
    Clause("Each side has the {terrain:Terrain} in its half", "A terrain", {"terrain": [FIRST]}),
    Clause("Both sides have all of it", "Both sides share it", {"shared": True}),
    joins={"rows": "and", "terrain": "and"},
)

SIDES = sentence(
    Clause("The first side {first:First side}"), Clause("The second side {second:Second side}")
)
SIDE = sentence(
    Clause("is called {name:Name}"),
    Clause("and places {army:Army}", "An army of its own", {"army": {FIRST: {"most": 2}}}),
    Clause(
        "and has {extra_army_points:Extra army points} more to buy an army with",
        "More to buy an army with",
        {"extra_army_points": 1},
    ),
    Clause(
        "and starts with {extra_points:Extra points} more point(s)",
        "More points",
        {"extra_points": 1},
    ),
    Clause(
        "and starts with a score of {extra_score:Extra score}", "A head start", {"extra_score": 1}
    ),
    more="and…",
)
SETUP = sentence(
    Usually("The sides start with only the units on the board", unless=["zone", "army"]),
    Clause(
        "Each side places an army in {zone:Place} {placing:Placing}",
        "Players place their armies",
        {"zone": FIRST},
    ),
    Clause(
        "An army has {army:Army}",
        "What an army must have",
        {"army": {FIRST: {"least": 1, "most": 3}}, "zone": FIRST},
    ),
    Clause(
        "Each side buys units for {points:Points} point(s)",
        "Armies are bought",
        {"points": 20, "zone": FIRST},
    ),
    Clause(
        "Each side places {size:Size} unit(s) in all", "The size of an army", {"size": {"most": 6}}
    ),
    choices={
        "zone": {None: "no place"},
        "placing": {
            "in turns": "a unit at a time, in turns",
            "side by side": "one whole army at a time",
            "in secret": "in secret",
        },
        "mirror": {"none": "No mirror", "flip": "Mirror image", "turn": "Turned half round"},
    },
)
ECONOMY = sentence(
    Usually("No units are raised in the battle", unless=["raise_in"]),
    Clause(
        "Units are raised, for their price, in {raise_in:Raised in}",
        "Raising units",
        {"raise_in": [FIRST]},
    ),
    Clause("Only {raises:Units raised} may be raised", "Only some are raised", {"raises": [FIRST]}),
    Clause("Raising does not use up the turn", "Raising is free", {"raising_is_free": True}),
    Clause(
        "A new unit sits out {raised_wait:Wait} turn(s), counting the one in which it comes",
        "How long a new unit waits",
        {"raised_wait": 0},
    ),
    Clause("Each side starts with {start:Starting points} {name:What points are called}"),
    Clause("A side can hold at most {cap:Most points}", "A cap on points", {"cap": 10}),
)

TURN = sentence(
    "The turn",
    Usually("A side uses one unit in a turn", unless=["units", "actions"]),
    Clause(
        "A side uses {units:Units in a turn} unit(s) in a turn",
        "More units in a turn",
        {"units": 2},
    ),
    Clause(
        "A turn has {actions:Actions} moves, attacks and abilities in all",
        "So many actions",
        {"actions": 2},
    ),
    Clause("A unit may {order:Order}"),
    Clause("A side may end its turn {may_end:May end}"),
    Clause(
        "A turn goes on until its player ends it",
        "Turns never end by themselves",
        {"ends_itself": False},
    ),
    Clause(
        "The sides take short turns, until every unit has been used once",
        "Alternating units",
        {"alternate": True},
    ),
    Clause("{initiative:Who starts} goes first"),
    Clause(
        "To go first, each side rolls {initiative_roll:Roll to start}",
        "The roll to go first",
        {"initiative_roll": ["2d6"], "initiative": "roll once"},
    ),
    "Each unit",
    Clause("A unit may move {moves:Moves} time(s) in a turn", "More moves", {"moves": 2}),
    Clause("A unit may act {acts:Acts} time(s) in a turn", "More acts", {"acts": 2}),
    Clause(
        "At most {attacks:Attacks} of its acts are attacks", "A limit on attacks", {"attacks": 1}
    ),
    Clause(
        "At most {abilities:Abilities} of its acts are abilities",
        "A limit on abilities",
        {"abilities": 1},
    ),
    Clause("A unit may split its steps over several moves", "Split steps", {"split_steps": True}),
    Clause(
        "A unit may always take one step, whatever it costs",
        "Always one step",
        {"always_one_step": True},
    ),
    Clause(
        "A unit is finished once another is used", "One unit at a time", {"one_at_a_time": True}
    ),
    Clause(
        "After moving, a unit sits out {wait_after_move:Wait after moving} turn(s)",
        "Rest after moving",
        {"wait_after_move": [1]},
    ),
    Clause(
        "After acting, a unit sits out {wait_after_act:Wait after acting} turn(s)",
        "Rest after acting",
        {"wait_after_act": [1]},
    ),
    choices={
        "units": {"all": "all its"},
        "order": {
            "move or act": "move or act",
            "move then act": "move, and then act",
            "act then move": "act, and then move",
            "any": "move and act in any order",
            "all move then all act": "move, and act once all have moved",
        },
        "may_end": {
            "any time": "at any time, or pass",
            "after an order": "once it has done something",
            "never": "only when it can do no more",
        },
        "initiative": {
            "first": "The first side",
            "second": "The second side",
            "roll once": "The winner of a roll",
            "roll each round": "The winner of each round's roll",
        },
    },
)

_HELD = {
    "any cell": "by a unit on any cell",
    "every cell": "by a unit on every cell",
    "alone": "by a unit there, with no enemy",
    "majority": "by more units than the enemy has there",
    "clear": "while no enemy is there",
    "clear or contested": "unless only the enemy is there",
}
INCOME = sentence(
    Clause("It pays {amount:Amount} {pays:Pays} for each {per:For each}"),
    Clause(
        "Only in {zones:Place} where each is held {held:Held}",
        "For holding ground",
        {"zones": [FIRST]},
    ),
    Clause("It counts only {by:Units that count}", "Only certain units", {"by": {}}),
    Clause("Unless it is for a kill, it pays as a side's turn {when:When}"),
    Clause("It pays from turn {from_turn:From turn}", "Not from the start", {"from_turn": 2}),
    choices={
        "pays": {"points": "points to spend", "score": "score"},
        "per": {"turn": "turn, or place held", "unit": "unit", "kill": "kill"},
        "held": _HELD,
        "when": {"turn start": "starts", "turn end": "ends"},
    },
    joins={"zones": "and"},
)
VICTORY = sentence(
    Clause("{side:Who can win} wins if all this is true"),
    "What it takes",
    Clause(
        "The enemy no longer has {wipe_out:Enemy units}",
        "Enemy units have fallen",
        {"wipe_out": {}},
    ),
    Clause("Up to {leaving:Left over} of those may be left", "A few may be left", {"leaving": 1}),
    Clause("It still has {keep:Units kept}", "Its own units live", {"keep": {}}),
    Clause("It holds {hold:Place} {held:Held}", "It holds ground", {"hold": [FIRST]}),
    Clause(
        "Any {at_least:How many places} of those places will do",
        "Some of the places will do",
        {"at_least": 1},
    ),
    Clause("Ground is held only by {by:Units that hold}", "Only certain units hold", {"by": {}}),
    Clause("Its score is at least {score:Score}", "It has a score", {"score": 10}),
    Clause("It has at least {points:Points} point(s)", "It has points", {"points": 10}),
    Clause("The enemy can do nothing", "The enemy is stuck", {"no_moves": True}),
    Clause("This has lasted for {turns:Turns} of its turns", "It lasts for turns", {"turns": 2}),
    "Words",
    Clause(
        "Players are told that {reason:Reason}", "How it is told", {"reason": "the day was won"}
    ),
    choices={
        "side": {None: "Either side", **{seat: name.capitalize() for seat, name in SEATS.items()}},
        "held": _HELD,
    },
    joins={"hold": "and"},
)
ENDING = sentence(
    Clause("The game ends after {turns:Turn limit} turn(s) each"),
    Clause(
        "It also ends after {quiet_turns:Quiet turns} turn(s) each without a hit",
        "An end to quiet games",
        {"quiet_turns": 10},
    ),
    Clause("The winner is then {winner:Winner}"),
    Clause("If both sides win at once, {both_win:If both win}"),
    choices={
        "winner": {
            None: "nobody",
            "score": "the side with more score",
            "points": "the side with more point(s)",
            "units": "the side with more units",
            "health": "the side with more health",
            "price": "the side with the dearer army",
            **SEATS,
        },
        "both_win": {
            "draw": "it is a draw",
            "mover": "the side that moved wins",
            "other": "the side that moved loses",
            **{seat: f"{name} wins" for seat, name in SEATS.items()},
        },
    },
    joins={"winner": "or else"},
)
