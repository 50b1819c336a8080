# mypyc: compiled
"""The weights of the rules of thumb. Worths are in points, as the prices are."""

from typing import final

from issen.core.advice.weights import Weights


@final
class Temper:
    def __init__(self, weights: Weights, boldness: float) -> None:
        # Squares.
        self.step_closer = weights.prior("step_closer", 0.26)
        self.bow_step_closer = weights.prior("bow_step_closer", 0.26)
        self.rank_cleared = weights.prior("rank_cleared", 1.3)
        self.rank_blocked = weights.prior("rank_blocked", 1.0)
        self.spawn_held = weights.prior("spawn_held", 1.1)
        self.spawn_in_the_way = weights.prior("spawn_in_the_way", 0.49)
        self.comrade_beside = weights.prior("comrade_beside", 0.019)
        self.comrade_near = weights.prior("comrade_near", 0.041)
        self.off_centre = weights.prior("off_centre", 0.004)
        # The share of a threatened loss that a unit counts.
        self.fear_of_arrows = weights.prior("fear_of_arrows", 2.0)
        self.fear_of_blows = weights.prior("fear_of_blows", 0.64)
        # Of the second worst threat: if the unit would live to meet it, and if not.
        self.second_threat = weights.prior("second_threat", 0.31)
        self.overkill = weights.prior("overkill", 0.17)
        # How far a threat is lessened by the enemy's other targets, and by each comrade near.
        self.distraction = weights.prior("distraction", 0.55)
        self.support = weights.prior("support", 0.072)
        # What is left of it for a bow that can step away after its shot.
        self.hit_and_run = weights.prior("hit_and_run", 0.33)
        # Fear halves in an army of this many units, and grows when it is outnumbered.
        self.crowd = weights.prior("crowd", 16.0)
        self.awe = weights.prior("awe", 0.064)
        # What an even exchange of blows is worth: to the enemy, to us, and more to the stronger.
        self.enemy_eagerness = weights.prior("enemy_eagerness", 0.13)
        self.eagerness = weights.prior("eagerness", 0.21)
        self.eagerness_when_ahead = weights.prior("eagerness_when_ahead", 2.2)
        # What a blow costs its giver, against the same wound dealt.
        self.own_blood = weights.prior("own_blood", 0.79)
        # How much better a step must be than an attack from where the unit stands.
        self.reluctance = weights.prior("reluctance", 0.3)
        # Bows act before other units that are this many steps further forward.
        self.bows_first = weights.prior("bows_first", 0.33)
        # A bold bot's fear also halves once `patience` of the turns have gone.
        self.haste = boldness / weights.search("patience", 0.08)
        # By then it finds an exchange of blows worth this much more.
        self.hasty_blows = weights.search("hasty_blows", 0.3)
        # Between these shares of the turns, a bold bot's own blood comes to cost it no more than
        # this. Practice may price it so that two armies of spears would never strike.
        self.rash_from = weights.search("rash_from", 0.45)
        self.rash_by = weights.search("rash_by", 0.7)
        rash_blood = weights.search("rash_blood", 0.7)
        self.blood_forgiven = min(boldness, 1.0) * max(self.own_blood - rash_blood, 0.0)
        # A playout takes the best order that gains this much, after some noise is added.
        self.least_gain = weights.search("least_gain", 0.05)
        self.noise = weights.search("noise", 0.2)
        # The priors: how fast they fall with a lesser gain, and how far behind an order may be.
        self.temperature = weights.search("temperature", 0.5)
        self.margin = weights.search("margin", 2.0)
        self.idle_margin = weights.search("idle_margin", 1.2)
        # Their shares, where the foremost unit with a good order has 1.
        self.next_unit = weights.search("next_unit", 0.15)
        self.idle_unit = weights.search("idle_unit", 0.1)
        self.early_spawn = weights.search("early_spawn", 0.1)
        self.early_end = weights.search("early_end", 0.15)
