# mypyc: compiled
"""The weights of the rules of thumb."""

from typing import final

from mypy_extensions import i64

from issen.core.advice.weights import Weights


@final
class Temper:
    def __init__(self, weights: Weights) -> None:
        # How promising each order looks, where ending the turn has 1.
        self.attack = weights.prior("attack", 30.0)
        self.bare_victory = weights.prior("bare_victory", 0.2)
        self.advance = weights.prior("advance", 25.0)
        self.stray = weights.prior("stray", 0.6)
        self.stray_cost = weights.prior("stray_cost", 4.0)
        # What draws a hero to its own city: gold to spend, and walls to guard.
        self.shopping = weights.prior("shopping", 0.1)
        self.gold_per_place = weights.prior("gold_per_place", 3.0)
        self.guarding = weights.prior("guarding", 0.03)
        self.keeping_post = weights.prior("keeping_post", 0.6)
        self.first_recruit = weights.prior("first_recruit", 6.0)
        self.next_recruit = weights.prior("next_recruit", 20.0)
        # How little prices matter: at all, and for each spare gold.
        self.slack = weights.prior("slack", 0.5)
        self.slack_per_gold = weights.prior("slack_per_gold", 0.4)
        # What a point of each is worth, in charge or melee.
        self.fire = weights.prior("fire", 2.0)
        self.dice = weights.prior("dice", 6.0)
        self.march = weights.prior("march", 10.0)
        self.walls = weights.prior("walls", 2.0)
        self.research = weights.prior("research", 2.0)
        # Why a villain is worth paying: to harm a rival, to empty a lair, or to be rid of it.
        self.raid = weights.prior("raid", 6.0)
        self.empty_lair = weights.prior("empty_lair", 0.7)
        self.riddance = weights.prior("riddance", 0.4)
        # In a battle.
        self.rally = weights.prior("rally", 30.0)
        self.lost_cause = weights.prior("lost_cause", 0.2)
        self.spare_the_needed = weights.prior("spare_the_needed", 3.0)
        self.stance_doubt = weights.prior("stance_doubt", 0.02)
        self.least_promise = weights.search("least_promise", 0.1)
        # Chances: of an attack not worth a look, given up by a stance, and of a won battle.
        self.hopeless = weights.search("hopeless", 0.12)
        self.worst_regret = weights.search("worst_regret", 0.15)
        self.sure_win = weights.search("sure_win", 0.95)
        self.sight = i64(int(weights.search("sight", 4.0)))
