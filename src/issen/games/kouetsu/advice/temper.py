# mypyc: compiled
"""The weights of the rules of thumb. Worths are in victory points."""

from typing import final

from issen.core.advice.weights import Weights


@final
class Temper:
    def __init__(self, weights: Weights) -> None:
        # Areas. The turns to come count half when this many are left.
        self.half_future = weights.prior("half_future", 0.61)
        # What holding one brings in those turns: for each of its points, and besides.
        self.tenure = weights.prior("tenure", 5.1)
        self.foothold = weights.prior("foothold", 1.2)
        self.own_natives = weights.prior("own_natives", 0.16)
        self.enemy_natives = weights.prior("enemy_natives", 0.15)
        self.home_unsettled = weights.prior("home_unsettled", 2.2)
        self.home_lost = weights.prior("home_lost", 18.0)
        # Ending the enemy's control, and foiling its claim, against a claim of one's own.
        self.ousting = weights.prior("ousting", 1.1)
        self.denial = weights.prior("denial", 1.0)
        self.raze_to_come = weights.prior("raze_to_come", 0.68)
        # A troop raised: anywhere, and for each border from home.
        self.recruit = weights.prior("recruit", 0.2)
        self.outpost = weights.prior("outpost", 0.028)
        # Battles. What a beaten force loses, and the share of the enemy's loss that one counts.
        self.unit = weights.prior("unit", 0.1)
        self.rank = weights.prior("rank", 0.19)
        self.bounty = weights.prior("bounty", 1.1)
        self.overall = weights.prior("overall", 2.2)
        self.spoils = weights.prior("spoils", 1.1)
        # Enemy columns nearby. One of our units holds off `steadiness` of theirs.
        self.steadiness = weights.prior("steadiness", 0.6)
        # What such danger takes from a force, from a claim, and from an area that is ours.
        self.fear = weights.prior("fear", 0.16)
        self.caution = weights.prior("caution", 1.0)
        self.guard = weights.prior("guard", 0.31)
        self.home_raided = weights.prior("home_raided", 1.6)
        self.home_beset = weights.prior("home_beset", 0.056)
        # Marches. How a goal's attraction falls with each border, and with each unit in it.
        self.remoteness = weights.prior("remoteness", 0.48)
        self.daunted = weights.prior("daunted", 0.037)
        self.past_the_enemy = weights.prior("past_the_enemy", 0.96)
        self.progress = weights.prior("progress", 4.7)
        self.pull_given_up = weights.prior("pull_given_up", 0.73)
        # A column of this many units and mibun feels half of that attraction.
        self.half_might = weights.prior("half_might", 100.0)
        self.onward = weights.prior("onward", 0.95)
        self.raze = weights.prior("raze", 1.3)
        self.raze_home = weights.prior("raze_home", 4.2)
        self.pass_impulse = weights.prior("pass_impulse", 0.23)
        self.halt = weights.prior("halt", 0.35)
        self.passed_over = weights.prior("passed_over", 0.38)
        # Retreats: how likely at no gain, and what the parting shot and those left behind cost.
        self.retreat = weights.prior("retreat", 0.8)
        self.parting_shot = weights.prior("parting_shot", 0.26)
        self.left_behind = weights.prior("left_behind", 1.1)
        # Betrayal: what a turncoat brings besides its mibun, and how a wait in the box lessens it.
        self.turncoat_buyuu = weights.prior("turncoat_buyuu", 0.37)
        self.turncoat_troop = weights.prior("turncoat_troop", 3.0)
        self.turncoat_land = weights.prior("turncoat_land", 2.4)
        self.turncoat_delay = weights.prior("turncoat_delay", 0.62)
        self.flee = weights.prior("flee", 4.4)
        # An escort: of one who would have to go home anyway, and of any other.
        self.escort_homeward = weights.prior("escort_homeward", 0.52)
        self.escort_other = weights.prior("escort_other", 0.16)
        # A move that seems this many victory points better is e times as likely.
        self.impulse_spread = weights.search("impulse_spread", 1.0)
        self.column_spread = weights.search("column_spread", 0.5)
        self.retreat_spread = weights.search("retreat_spread", 0.7)
        # The least weight of a move that is suggested at all.
        self.long_shot = weights.search("long_shot", 0.01)
