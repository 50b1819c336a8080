"""The sentences of attacks, modifiers, abilities and statuses."""

from issen.core.editing.sentences import FIRST, Clause, Usually, sentence
from issen.games.skirmish.options.wording.conditions import ASPECTS, CONDITIONS

_RANGE = Clause("It reaches {range:Range}", "A range", {"range": [{"most": 2}]})
_PRICE = (
    "Its price",
    Clause("Each use costs {cost:Cost} point(s)", "It costs points", {"cost": 1}),
    Clause("Each use costs {steps:Steps} step(s)", "It costs steps", {"steps": 1}),
    Clause("The unit then moves no more that turn", "It ends the move", {"ends_move": True}),
    Clause("It cannot be used again for {wait:Wait} turn(s)", "It must recharge", {"wait": 1}),
    Clause("Each unit may use it {uses:Uses} time(s) in a game", "Its uses are few", {"uses": 1}),
)

ATTACK = sentence(
    "Its reach",
    Usually("It reaches a neighbour", unless=["range", "entering"]),
    _RANGE,
    Clause(
        "It is made by moving onto the target, and the winner takes the cell",
        "By moving onto the target",
        {"entering": True},
    ),
    Clause("It may be aimed at an empty cell", "Aimed at any cell", {"aim": "cell"}),
    Clause("Around the target, it also strikes {area:Blast}", "A blast", {"area": [{}]}),
    Clause("Its blast spares friends", "The blast spares friends", {"spares_friends": True}),
    "The roll",
    Usually("It always hits", unless=["attack", "defence"]),
    Clause(
        "It rolls {attack:Attack roll} against {defence:Defence}, where {compare:Compare} and"
        " {ties:Ties}",
        "A roll to hit",
        {"attack": ["d6"], "defence": [4]},
    ),
    Clause(
        "The attacker rolls {dice:Number of dice} times as many dice",
        "More attacking dice",
        {"dice": [2], "attack": ["d6"], "defence": [4]},
    ),
    Clause(
        "The defender rolls {defence_dice:Number of defence dice} times as many dice",
        "More defending dice",
        {"defence_dice": [2]},
    ),
    Clause(
        "The target rolls {save:Save roll} and cancels a hit on {save_needs:Save needs} or more",
        "A saving roll",
        {"save": ["d6"], "save_needs": [5]},
    ),
    Clause(
        "It rolls {save_dice:Number of saves} save(s) in all", "So many saves", {"save_dice": [1]}
    ),
    "The damage",
    Clause("Each hit deals {damage:Damage} damage"),
    Clause("Armour takes {armour:Armour} off each hit", "Armour", {"armour": [1]}),
    Clause(
        "Resistance takes off {resistance:Resistance} percent", "Resistance", {"resistance": [50]}
    ),
    Clause("Fractions are rounded {rounding:Rounding}", "Rounding", {"rounding": "up"}),
    Clause("A miss still deals {graze:Graze} damage", "Damage on a miss", {"graze": [1]}),
    Clause(
        "The attacker takes {backfire:Backfire} damage for each roll that it loses",
        "Losing the roll hurts",
        {"backfire": [1]},
    ),
    Clause("The attacker always takes {recoil:Recoil} damage", "Recoil", {"recoil": [1]}),
    "Afterwards",
    Clause("A hit pushes the target {push:Push} cell(s)", "A push", {"push": [1]}),
    Clause(
        "A target that cannot be pushed so far takes {crush:Crush} damage",
        "Crushing",
        {"crush": [1], "push": [1]},
    ),
    Clause(
        "The target strikes back {strike_back:Strike back}",
        "Striking back",
        {"strike_back": "after"},
    ),
    Clause("The attacker advances into an emptied cell", "Advancing", {"advance": True}),
    *_PRICE,
    *CONDITIONS,
    choices={
        "compare": {
            "totals": "the higher total wins",
            "each die": "each winning die is a hit",
            "pairs": "dice pair off, highest first",
        },
        "ties": {
            "attacker": "the attacker wins ties",
            "defender": "the defender wins ties",
            "both": "both win ties",
            "nobody": "nobody wins ties",
        },
        "rounding": {"down": "down", "up": "up", "nearest": "to the nearest"},
        "strike_back": {"never": "never", "after": "if it lives", "at once": "even if it falls"},
        "struck": ASPECTS,
    },
)

_FORBIDDEN = {
    "move": "move",
    "move on": "move on from a cell",
    "enter": "enter a cell",
    "attack": "attack",
    "strike back": "strike back",
    "use": "use an ability",
    "face": "turn",
    "end": "leave the turn unfinished",
}
MODIFIER = sentence(
    "What it does",
    Clause(
        "It changes {change:What it changes}", "Change a number", {"change": "damage", "add": [1]}
    ),
    Clause("That becomes {to:New value}", "Replace it", {"to": [0], "change": "damage"}),
    Clause(
        "That is multiplied by {times:Multiplier}", "Multiply it", {"times": 2, "change": "damage"}
    ),
    Clause("It adds {add:Add}", "Add to it", {"add": [1], "change": "damage"}),
    Clause(
        "It takes off {subtract:Take off}", "Take from it", {"subtract": [1], "change": "damage"}
    ),
    Clause(
        "It counts once for each {for_each:For each}",
        "For each unit nearby",
        {"for_each": {"side": "friend"}},
    ),
    Clause("The unit may not {forbid:Forbids}", "Forbid something", {"forbid": ["attack"]}),
    *CONDITIONS,
    Clause("Only when using {using:Using}", "A certain attack is used", {"using": [FIRST]}),
    Clause(
        "Only if the roll was won by {margin:Margin}",
        "The roll is won by so much",
        {"margin": {"least": 3}},
    ),
    Clause(
        "Only when {striking_back:Striking back}",
        "It strikes back, or first",
        {"striking_back": True},
    ),
    choices={
        "change": {
            "attack": "the attack roll",
            "defence": "the defence",
            "dice": "the number of dice",
            "defence dice": "the number of defence dice",
            "save": "the saving roll",
            "save dice": "the number of saves",
            "damage": "the damage",
            "armour": "the armour",
            "resistance": "the resistance",
            "graze": "the damage of a miss",
            "backfire": "the damage for a lost roll",
            "recoil": "the recoil",
            "push": "the push",
            "heal": "the healing",
            "range": "the range",
            "steps": "the steps of a move",
            "moves": "the moves in a turn",
            "acts": "the acts in a turn",
            "orders": "the orders in a turn",
        },
        "forbid": _FORBIDDEN,
        "striking_back": {True: "striking back", False: "striking first"},
        "struck": ASPECTS,
    },
)

DEEDS = {
    "moving": "moves",
    "turning": "turns",
    "acting": "acts",
    "attacking": "attacks",
    "hitting": "hits",
    "being hit": "is hit",
    "killing": "kills",
    "dying": "falls",
}
ABILITY = sentence(
    "Its reach",
    Clause("It happens {when:When}"),
    Clause("It affects {who:Who}"),
    _RANGE,
    Clause(
        "It works if {roll:Roll} comes to {needs:Needs} or more",
        "A roll to succeed",
        {"roll": ["d6"], "needs": [4]},
    ),
    "Its effects",
    Clause("Its side gains {points:Points} point(s)", "Gain points", {"points": [1]}),
    Clause("Its side scores {score:Score}", "Score", {"score": [1]}),
    Clause("The target loses {remove:Status removed}", "Remove a status", {"remove": [FIRST]}),
    Clause("The target gains {give:Status given}", "Give a status", {"give": [FIRST]}),
    Clause("That lasts for {lasts:Lasts} of its turns", "The status wears off", {"lasts": 1}),
    Clause(
        "The target turns into {turn_into:Turns into}", "Turn into a unit", {"turn_into": FIRST}
    ),
    Clause("It keeps its health as it changes", "Keep its health", {"keeps_health": True}),
    Clause("The target changes sides", "Change sides", {"convert": True}),
    Clause("The target regains {heal:Healing} health", "Heal", {"heal": [1]}),
    Clause("The target takes {damage:Damage} damage", "Damage", {"damage": [1]}),
    Clause("The target is pushed {push:Push} cell(s)", "Push", {"push": [1]}),
    Clause("It summons {summon:Summons}", "Summon a unit", {"summon": FIRST}),
    Clause("The unit goes there, changing places with any target", "Go there", {"go": True}),
    Clause("The unit attacks the target with {fight:Attack}", "Make an attack", {"fight": FIRST}),
    Clause("Then {then:Next ability} follows", "Another ability follows", {"then": FIRST}),
    *_PRICE,
    *CONDITIONS,
    choices={
        "when": {
            "action": "as an action",
            "free action": "as a free action, once a turn",
            "following": "after another ability",
            **{deed: f"when the unit {does}" for deed, does in DEEDS.items()},
            "arriving": "when the unit arrives",
            "enemy moving": "when an enemy moves",
            "turn start": "as its turn starts",
            "turn end": "as its turn ends",
            "enemy turn start": "as the enemy's turn starts",
            "enemy turn end": "as the enemy's turn ends",
        },
        "who": {
            None: "whoever suits the rest",
            "self": "the unit itself",
            "chosen": "one chosen unit in range",
            "all": "all units in range",
            "other": "the other unit involved",
            "cell": "an empty cell in range",
        },
        "struck": ASPECTS,
    },
    joins={"remove": "and", "give": "and"},
)

STATUS = sentence(
    Clause("Its mark is {picture:Picture}"),
    Clause("Its bearer may not {forbid:Forbids}", "It forbids something", {"forbid": ["move"]}),
    Clause("Its bearer gains {abilities:Abilities}", "It gives an ability", {"abilities": [FIRST]}),
    Clause("It counts down as its bearer's turn {fades:Counts down}"),
    Clause("It ends when its bearer {ends:Ends}", "Its bearer can end it", {"ends": ["being hit"]}),
    Clause(
        "It ends when its giver {ends_with_giver:Ends with its giver}",
        "Its giver can end it",
        {"ends_with_giver": ["dying"]},
    ),
    Clause(
        "Its giver takes its bearer's hits", "Its giver guards it", {"giver_takes_damage": True}
    ),
    choices={
        "forbid": _FORBIDDEN,
        "fades": {"turn end": "ends", "turn start": "starts"},
        "ends": DEEDS,
        "ends_with_giver": DEEDS,
    },
    joins={"abilities": "and"},
)
