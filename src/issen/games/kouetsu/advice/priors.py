# mypyc: compiled
"""Which moves a bot looks at, and how promising each seems before any search."""

from typing import final

from issen.core.advice.weights import Weights
from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.sets import first, has, rest, size
from issen.games.kouetsu.advice.marches import Marches, liking
from issen.games.kouetsu.advice.outlook import Outlook
from issen.games.kouetsu.rules import betrayal, combat, control, homecoming, moves
from issen.games.kouetsu.rules import war as waits
from issen.games.kouetsu.rules.setup import FAR
from issen.games.kouetsu.rules.war import War


@final
class Priors:
    def __init__(self, weights: Weights, outlook: Outlook) -> None:
        self._outlook = outlook
        self._marches = Marches(weights, outlook)
        self._turncoat_strength = weights.prior("turncoat_strength", 0.3)
        self._turncoat_delay = weights.prior("turncoat_delay", 0.2)
        self._flee = weights.prior("flee", 3.0)
        self._retreat = weights.prior("retreat", 0.5)
        self._retreat_spread = weights.prior("retreat_spread", 0.7)
        # The share of their worth that is written off for those whom a retreat leaves behind.
        self._left_behind = weights.prior("left_behind", 0.7)
        self._sure_win = weights.search("sure_win", 0.7)
        self._take_escort = weights.prior("take_escort", 0.5)

    def suggest(self, war: War, out: Moves) -> None:
        awaited = war.waits_for
        if awaited == waits.COLUMN:
            self._marches.column(war, out)
        elif awaited == waits.IMPULSE:
            self._marches.impulses(war, out)
        elif awaited == waits.FIGHT_OR_RETREAT:
            self._fight_or_retreat(war, out)
        elif awaited == waits.TARGET:
            self._approaches(war, out)
        elif awaited == waits.ONWARD_OR_HALT:
            self._marches.onward(war, out)
        elif awaited == waits.ESCORT:
            self._escort(war, out)
        elif awaited == waits.HAUNT:
            _haunts(war, out)
        else:
            out.offer(moves.STAY, 1.0)
            out.offer(moves.FLEE, self._flee)

    def _approaches(self, war: War, out: Moves) -> None:
        """Never `pass`: unspent points are lost."""
        side = war.side
        group = betrayal.targets(war, side)
        if group == 0:
            out.add(moves.PASS)
        while group != 0:
            number = first(group)
            group = rest(group)
            general, terms = war.setup.generals[number], betrayal.bribe(war, number)
            assert terms is not None
            value = float(general.mibun) + self._turncoat_strength * float(
                general.buyuu + war.troops[number]
            )
            if has(war.setup.warlords, number):
                kin = war.setup.areas[general.home].natives & war.serving[1 - side]
                value += self._outlook.stake(war, general.home) / float(size(kin))
            if war.places[number] == waits.IN_BOX:
                value = value / (
                    1.0 + self._turncoat_delay * float(general.enters - war.turn - 1) ** 2
                )
            promise = value * float(7 - terms.turns_on) / float(terms.cost)
            out.offer(move_code(moves.APPROACH, number), promise * promise)

    def _fight_or_retreat(self, war: War, out: Moves) -> None:
        side, area = war.side, war.area
        force, enemy = war.force(side, area), war.force(1 - side, area)
        out.offer(moves.FIGHT, 1.0)
        if self._outlook.chances(war, force, enemy)[0] > self._sure_win:
            return
        fighting = self._outlook.worth(war, side, area, force, 0) - self._outlook.worth(
            war, side, area, 0, 0
        )
        volley = float(combat.dice(war, enemy) * (7 - combat.hits_on(war, enemy, force))) / 6.0
        exposed = min(1.0, volley / float(war.units(force)))
        fleeing = -exposed * self._outlook.cost_of_losing(war, side, force)
        for road in war.setup.areas[area].roads:
            if combat.is_open_to_retreat(war, side, road.target):
                leaving = war.setup.seniors(force, road.width)
                gain = (
                    fleeing
                    - fighting
                    - self._left_behind * self._outlook.cost_of_losing(war, side, force ^ leaving)
                )
                if war.force(side, road.target) == 0:
                    claim = control.chance(war, leaving, road.target) * self._outlook.prize(
                        war, side, road.target
                    )
                    gain += (1.0 - exposed) * claim
                out.offer(
                    move_code(moves.RETREAT, road.target),
                    liking(gain, self._retreat_spread) * self._retreat,
                )

    def _escort(self, war: War, out: Moves) -> None:
        """Those who stay may be given troops here, which lets them winter at the front."""
        group = homecoming.may_escort(war)
        if war.column != 0:
            group = war.setup.juniors_to(group, war.setup.junior(war.column))
        out.offer(moves.GO, 1.0)
        if rest(group) != 0 or not war.controls(war.side, war.area):
            while group != 0:
                general = first(group)
                if war.room(general) > 1:
                    out.offer(move_code(moves.TAKE, general), self._take_escort)
                group = rest(group)


def _haunts(war: War, out: Moves) -> None:
    """The nearer to the enemy's home, the better."""
    distances = war.setup.areas[war.setup.homes[1 - war.side]].distances
    areas = homecoming.haunts(war, war.general)
    while areas != 0:
        area = first(areas)
        steps = float(distances[area] if distances[area] < FAR else 9) + 1.0
        out.offer(move_code(moves.RETURN, war.general, area), 1.0 / (steps * steps * steps))
        areas = rest(areas)
