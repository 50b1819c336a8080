"""Draws small kit games at random, out of every key that a file can have."""

import random

import issen

UNITS = ["ant", "bee", "cat"]
KINDS = [*UNITS, "big"]
ATTACKS = ["bite", "spit"]
ABILITIES = ["hex", "jinx", "knack"]
STATUSES = ["dazed", "keen"]
PLACES = ["home", "enemy home", "middle", "wood"]
DEEDS = ["moving", "turning", "acting", "attacking", "hitting", "being hit", "killing", "dying"]
TURNS = ["turn start", "turn end", "enemy turn start", "enemy turn end", "enemy moving", "arriving"]
BANS = ["move", "move on", "enter", "attack", "strike back", "use", "face", "end"]
HELD = ["any cell", "every cell", "alone", "majority", "clear", "clear or contested"]
NUMBERS = [
    -1,
    0,
    1,
    1,
    2,
    3,
    "might",
    "target might",
    "health",
    "wounds",
    "distance",
    "row",
    "price",
]
ROLLS = ["d2", "d6", "2d3+1", ["d4", "might"], "die", *NUMBERS]
FIGHTING = ["attack", "defence", "dice", "defence dice", "save", "save dice", "damage", "armour"]
FIGHTING += ["resistance", "graze", "backfire", "recoil", "push", "heal"]


class Drawer:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        # Some games have few of the keys, as those that take the engine's short cuts do.
        self.richness = self.dice.choice([0.15, 0.5, 1.0, 1.0])

    def one(self, *choices):
        return self.dice.choice(choices)

    def some(self, chance, **keys):
        """Each key with that chance. A list is one of its items, and a function its result."""
        return {
            key: self.one(*value)
            if isinstance(value, list)
            else value()
            if callable(value)
            else value
            for key, value in keys.items()
            if self.dice.random() < chance * self.richness
        }

    def pattern(self):
        return self.one(
            self.one(1, 2, 3, "might", "any"),
            {"way": "slide", "most": 2, "then": self.one("left", "forward-right")},
            {"most": self.one(1, 2, 3)} | self.some(
                0.35,
                way=["walk", "slide", "jump"],
                least=[0, 1],
                directions=["forward", "any", "straight", ["left", "back-right"], "ne"],
                painted=[["x.x", ".o.", "..x"]],
                through=["friends", "enemies", "everyone"],
                sight=True,
                turns_with="side",
            ),
        )  # fmt: skip

    def sort(self):
        return self.some(
            0.12, kind=KINDS, not_kind=KINDS, side=["friend", "enemy", "any"], owner=["first", "second"],
            on=PLACES, not_on=PLACES, status=STATUSES, not_status=STATUSES, health=[1, [2, 9]],
            wounded=[True, False], moved=[True, False], steps=[{"least": 2}], attacked=[False], acted=[True],
        )  # fmt: skip

    def near(self):
        return self.sort() | self.some(
            0.4, within=[2, "any", {"directions": "forward", "sight": True}], most=[0, 1]
        )

    def filter(self):
        return self.sort() | self.some(0.2, near=self.near)

    def rule(self):
        beyond = [{"unit": {"side": "friend"}}, {"empty": "wood", "edge": True}]
        return self.some(0.15, unit=self.filter, target=self.filter) | self.some(
            0.06, distance=[1, [2, 3]], struck=["front", ["flank", "rear"]], beyond=beyond
        )

    def power(self, splits):
        return (
            self.rule()
            | self.some(0.5, range=self.pattern)
            | self.some(0.12, cost=1, ends_move=True, wait=[1, 2], uses=[1, 2], steps=int(splits))
        )

    def attack(self, splits):
        contest = {"attack": self.one("d6", "3d3", "die"), "defence": self.one(*ROLLS)}
        contest |= self.some(0.4, compare=["each die", "pairs"], dice=NUMBERS, defence_dice=NUMBERS)
        save = {"save": self.one(*ROLLS), "save_needs": 3} | self.some(0.4, save_dice=NUMBERS)
        return (
            self.power(splits)
            | self.one({}, contest)
            | self.one({}, {}, {}, save)
            | self.one({}, {}, {"entering": True}, {"aim": "cell"})
            | self.some(0.5, damage=[*ROLLS, "margin", "kill"])
            | self.some(
                0.18, area=self.pattern, spares_friends=True, ties=["defender", "both", "nobody"],
                armour=NUMBERS, resistance=[50], rounding=["up", "nearest"], graze=NUMBERS,
                backfire=NUMBERS, recoil=NUMBERS, push=NUMBERS, crush=NUMBERS,
                strike_back=["after", "at once"], advance=True,
            )
        )  # fmt: skip

    def ability(self, splits):
        when = self.one("action", "action", "free action", *DEEDS, *TURNS)
        on_a_cell = self.one({"summon": self.one(*UNITS)}, {"go": True})
        on_a_unit = {
            "who": self.one(
                "self",
                "all",
                "chosen" if "action" in when else "other" if when in DEEDS[3:] else "all",
            )
        }
        on_a_unit |= {self.one("damage", "heal"): self.one(*ROLLS)} | self.some(
            0.2, give=STATUSES, lasts=[1, 2], remove=STATUSES, turn_into=UNITS, keeps_health=True,
            convert=True, fight=ATTACKS, push=NUMBERS, go=True, points=NUMBERS, score=NUMBERS,
        )  # fmt: skip
        chance = self.one({}, {}, {}, {"roll": "d4", "needs": 2})
        effects = self.one(on_a_unit, on_a_unit, on_a_unit, on_a_cell)
        return (
            {"when": when} | self.power(splits) | effects | chance | self.some(0.2, then=ABILITIES)
        )

    def modifier(self):
        how = self.one(
            {"add": self.one(*NUMBERS)},
            {"times": self.one(0, 0.5, 3)},
            {"to": 2},
            {"subtract": 1, "for_each": self.near()},
        )
        return self.one(
            {"change": self.one(*FIGHTING)} | how | self.rule() | self.some(0.2, using=ATTACKS, striking_back=[True, False]),
            {"change": self.one("range", "steps", "moves", "acts", "orders"), "unit": self.filter()} | how,
            {"change": "damage", "margin": {"least": 2}} | how,
            {"forbid": self.one(*BANS), "unit": self.filter() | {"kind": self.one(*UNITS)}},
            {"forbid": ["attack", "use", "strike back"], "target": self.filter()},
        )  # fmt: skip

    def unit(self):
        move = self.one(self.pattern(), [self.pattern(), {"only": self.filter(), "most": 2}], 1)
        return {"price": self.one(0, 1, 2), "stats": {"might": self.one(0, 1, 2), "die": self.one("d4", "2d2")}} | {
            "move": move, "health": self.one(1, 1, 2, 4), "attacks": self.one(ATTACKS, "bite", "spit")
        } | self.some(0.8, abilities=[ABILITIES, *ABILITIES]) | self.some(
            0.25, most=[2, 3], against=[{"big": {"might": 3}}], facing=["free", "last", "as a move", "automatic"]
        )  # fmt: skip

    def turn(self):
        orders = ["move or act", "move then act", "act then move", "any", "all move then all act"]
        return {"may_end": self.one("any time", "after an order", "never")} | self.some(
            0.5, units=[2, "all"], order=orders, initiative=["second", "roll once", "roll each round"]
        ) | self.some(
            0.18, actions=[1, 2, 3], moves=[0, 2], acts=[0, 2], attacks=1, abilities=1, split_steps=True,
            always_one_step=True, one_at_a_time=True, alternate=True, ends_itself=False,
            wait_after_move=NUMBERS, wait_after_act=NUMBERS, initiative_roll=["die", 1],
        )  # fmt: skip

    def victory(self):
        hold = {"hold": self.one("enemy home", ["middle", "wood"]), "held": self.one(*HELD[:4])}
        asks = self.one(
            {"wipe_out": self.one(True, "ant")},
            hold,
            {"score": 3},
            {"points": 6},
            {"no_moves": True},
        )
        return asks | self.some(
            0.2, side=["first", "second"], keep=KINDS, by=self.filter, turns=[1, 2]
        )

    def design(self):
        grid, turn = self.one("squares", "squares", "hexes", "hex columns"), self.turn()
        splits, plain = turn.get("split_steps", False), self.richness < 0.2
        middle = ["".join(self.dice.choices("....w#-", k=4)) for _ in range(2)]
        units = {key: self.unit() for key in UNITS}
        units["cat"]["classes"] = "big"
        placing = {
            "zone": "home",
            "points": 3,
            "placing": self.one("in turns", "side by side", "in secret"),
        }
        goings = [2, "closed", "ends move", "no stopping"]
        return {
            "board": {"grid": grid, "rows": ["....", *middle, ".w..", "...."]}
            | self.some(0.3, forward="s", sight_from="corner")
            | self.some(0.4 * (grid == "squares"), diagonals=True, diagonal_facing=True),
            "terrain": {
                "wood": self.some(0.6, enter=goings, blocks_sight=True, enter_for=lambda: {"big": self.one(*goings)}),
                "wall": {"letter": "#", "enter": "closed", "blocks_sight": True},
            },
            "zones": {"home": {"rows": 1}, "middle": {"cells": "a2-d3"}},
            "units": units,
            "attacks": {key: self.attack(splits) for key in ATTACKS},
            "abilities": {key: self.ability(splits) for key in ABILITIES},
            "modifiers": {f"rule-{n}": self.modifier() for n in range(0 if plain else self.one(0, 2, 5))},
            "statuses": {
                key: self.some(0.3, forbid=BANS, abilities=ABILITIES, fades="turn start", ends=DEEDS, ends_with_giver=DEEDS, giver_takes_damage=True)
                for key in STATUSES
            },
            "sides": {
                "first": {"units": {"ant": "a1", self.one("bee", "cat"): "c1"}},
                "second": {"units": {"ant": "d5", self.one("bee", "cat"): "b5"}} | self.some(0.3, extra_points=1, extra_score=1),
            },
            "setup": self.one({}, {}, placing, placing | {"army": {"big": 1, "ant": {"most": 1}}}),
            "turn": turn,
            "economy": self.some(0.4, start=3, cap=7, raise_in="home", raising_is_free=True, raised_wait=[0, 2]),
            "income": {
                f"tax-{n}": self.some(0.4, amount=NUMBERS, pays="score", per=["unit", "kill"], zones=PLACES, held=HELD, by=self.filter, when="turn end", from_turn=2)
                for n in range(0 if plain else self.one(0, 1, 2))
            },
            "victory": {f"way-{n}": self.victory() for n in range(self.one(0, 1, 2))},
            "ending": {"turns": 5} | self.some(0.3, quiet_turns=2, winner=[["score", "health"], "price", "units"], both_win=["mover", "second"]),
        }  # fmt: skip


def random_game(seed):
    """The first of a seed's designs that the kit accepts."""
    drawer = Drawer(seed)
    while True:
        design = drawer.design()
        if drawer.richness < 0.2:
            design |= {"abilities": {}, "statuses": {}}
            for unit in design["units"].values():
                unit.pop("abilities", None)
        try:
            return issen.load("skirmish", **design)
        except issen.BadOptions as error:
            assert "\n" not in str(error)
