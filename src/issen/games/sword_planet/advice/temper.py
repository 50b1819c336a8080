# mypyc: compiled
"""The weights of the rules of thumb.

A move's promise is the logarithm of its weight, where ending the turn has 0. Worths are in score.
"""

from typing import final

from issen.core.advice.weights import Weights


@final
class Temper:
    def __init__(self, weights: Weights) -> None:
        # What a victory is worth beside the city: its income to come, and what a rival loses.
        self.income = weights.prior("income", 0.89)
        self.spite = weights.prior("spite", 0.67)
        self.rout = weights.prior("rout", 1.4)
        self.goal = weights.prior("goal", 0.79)
        # What a point is worth to a hero. A prize fades with the roads to it, and with poor odds.
        self.hope = weights.prior("hope", 0.28)
        self.next_turn = weights.prior("next_turn", 0.67)
        self.two_roads = weights.prior("two_roads", 0.26)
        self.rivalry = weights.prior("rivalry", 0.39)
        self.guarding = weights.prior("guarding", 0.22)
        self.fear = weights.prior("fear", 0.17)
        self.shopping = weights.prior("shopping", 0.019)
        # Marching: its promise for each point gained, and what an action left over is good for.
        self.advance = weights.prior("advance", 4.1)
        self.sloth = weights.prior("sloth", 2.0)
        self.second_step = weights.prior("second_step", 0.14)
        self.errand = weights.prior("errand", 0.046)
        self.pounce = weights.prior("pounce", 0.77)
        # Attacking.
        self.attack = weights.prior("attack", 9.3)
        self.caution = weights.prior("caution", 1.1)
        self.defeat = weights.prior("defeat", 0.9)
        self.defeat_a_unit = weights.prior("defeat_a_unit", 0.24)
        self.holding = weights.prior("holding", 0.24)
        self.leaving = weights.prior("leaving", 0.4)
        self.unprepared = weights.prior("unprepared", 0.37)
        # A unit's might, in points of fire: the only value that both attacks and defends.
        self.body = weights.prior("body", 0.93)
        self.charge = weights.prior("charge", 0.12)
        self.melee = weights.prior("melee", 0.067)
        self.leaning = weights.prior("leaning", 0.57)
        # Recruiting. Gold is dear while there is little of it for each place in the army.
        self.choosiness = weights.prior("choosiness", 26.0)
        self.slack = weights.prior("slack", 0.69)
        self.next_recruit = weights.prior("next_recruit", 14.0)
        self.first_recruit = weights.prior("first_recruit", 0.59)
        self.full_purse = weights.prior("full_purse", 3.5)
        self.larger_army = weights.prior("larger_army", 1.1)
        self.plenty = weights.prior("plenty", 7.7)
        self.late_recruit = weights.prior("late_recruit", 0.69)
        # Building.
        self.build = weights.prior("build", 4.3)
        self.reluctance = weights.prior("reluctance", 1.1)
        self.outlay = weights.prior("outlay", 1.1)
        self.dice = weights.prior("dice", 2.1)
        self.cunning = weights.prior("cunning", 0.28)
        self.walls = weights.prior("walls", 0.13)
        self.march = weights.prior("march", 2.7)
        self.research = weights.prior("research", 2.0)
        self.late_research = weights.prior("late_research", 9.9)
        # Paying a villain: to harm a rival, to empty a lair, to be rid of it, or to have it handy.
        self.raid = weights.prior("raid", 3.1)
        self.scruples = weights.prior("scruples", 1.9)
        self.bribe = weights.prior("bribe", 0.44)
        self.empty_lair = weights.prior("empty_lair", 0.56)
        self.riddance = weights.prior("riddance", 0.17)
        self.menace = weights.prior("menace", 0.12)
        self.busy = weights.prior("busy", 0.41)
        # In a battle, for each whole chance of winning it, or for a unit.
        self.tactics = weights.prior("tactics", 100.0)
        self.bloodshed = weights.prior("bloodshed", 2.3)
        self.keep_the_best = weights.prior("keep_the_best", 2.4)
        self.keep_the_needed = weights.prior("keep_the_needed", 1.3)
        # What each further road leaves of a prize, and of the pull of a city of one's own.
        self.fading = weights.search("fading", 0.7)
        # The score that a leader gains in a round, and the rounds in which wealth half pays off.
        self.pace = weights.search("pace", 1.5)
        self.payback = weights.search("payback", 1.5)
        # A march or an attack with less promise than this is not suggested.
        self.hopeless = weights.search("hopeless", -5.0)
