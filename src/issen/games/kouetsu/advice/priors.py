# mypyc: compiled
"""Which moves a bot looks at, and how promising each seems before any search."""

from typing import final

from issen.core.advice.weights import Weights
from issen.core.fast.codes import move_code
from issen.core.fast.moves import Moves
from issen.core.fast.sets import first, has, rest, size
from issen.games.kouetsu.advice.forces import Force, volley
from issen.games.kouetsu.advice.marches import Marches, liking
from issen.games.kouetsu.advice.outlook import Outlook
from issen.games.kouetsu.advice.temper import Temper
from issen.games.kouetsu.rules import betrayal, combat, homecoming, moves
from issen.games.kouetsu.rules import war as waits
from issen.games.kouetsu.rules.setup import Setup
from issen.games.kouetsu.rules.war import War


@final
class Priors:
    def __init__(self, setup: Setup, weights: Weights) -> None:
        self._temper = Temper(weights)
        self._outlook = Outlook(setup, weights, self._temper)
        self._marches = Marches(setup, weights, self._temper)
        self._rearguard = Force()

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
            out.offer(moves.FLEE, self._temper.flee)

    def _approaches(self, war: War, out: Moves) -> None:
        """Unspent points are lost, so `pass` is only for a bot that dislikes every approach."""
        setup, temper, group = war.setup, self._temper, betrayal.targets(war, war.side)
        while group != 0:
            number, group = first(group), rest(group)
            general, terms = setup.generals[number], betrayal.bribe(war, number)
            assert terms is not None
            value = float(general.mibun) + temper.turncoat_buyuu * float(general.buyuu)
            value += temper.turncoat_troop * float(war.troops[number])
            if has(setup.warlords, number):
                home = setup.areas[general.home]
                kin = home.natives & war.serving[1 - war.side]
                value += temper.turncoat_land * float(home.points) / float(size(kin))
            if war.places[number] == waits.IN_BOX:
                wait = float(general.enters - war.turn - 1)
                value /= 1.0 + temper.turncoat_delay * wait * wait
            promise = value * float(7 - terms.turns_on) / float(terms.cost)
            out.offer(move_code(moves.APPROACH, number), promise * promise)
        out.offer(moves.PASS, temper.long_shot)

    def _fight_or_retreat(self, war: War, out: Moves) -> None:
        side, area, outlook, temper = war.side, war.area, self._outlook, self._temper
        out.offer(moves.FIGHT, 1.0)
        outlook.survey(war)
        force, enemy = outlook.forces.at(side, area), outlook.forces.at(1 - side, area)
        exposed = min(1.0, volley(war, enemy, force) / float(force.units))
        leaving = outlook.worth(war, area, 0) - outlook.worth(war, area, force.group)
        leaving -= temper.parting_shot * exposed * outlook.cost_of_losing(war, side, force)
        for road in war.setup.areas[area].roads:
            if combat.is_open_to_retreat(war, side, road.target):
                going = war.setup.seniors(force.group, road.width)
                there = war.force(side, road.target)
                gain = outlook.worth(war, road.target, there | going)
                gain = leaving + (1.0 - exposed) * (gain - outlook.worth(war, road.target, there))
                self._rearguard.muster(war, force.group ^ going)
                gain -= temper.left_behind * outlook.cost_of_losing(war, side, self._rearguard)
                weight = temper.retreat * liking(gain, temper.retreat_spread)
                out.offer(move_code(moves.RETREAT, road.target), weight)

    def _escort(self, war: War, out: Moves) -> None:
        """One who goes home now can be given troops there. One who is given them here may stay."""
        temper, group = self._temper, homecoming.may_escort(war)
        out.offer(moves.GO, 1.0)
        levy = min(war.setup.areas[war.area].levy, war.pools[war.area])
        spare = size(group) > levy or not war.controls(war.side, war.area)
        while group != 0:
            general, group = first(group), rest(group)
            areas = homecoming.must_return_to(war, general)
            homeward = spare and has(areas, war.setup.homes[war.side]) and rest(areas) == 0
            useful = homeward and war.room(general) > 0
            weight = temper.escort_homeward if useful else temper.escort_other
            out.offer(move_code(moves.TAKE, general), weight)


def _haunts(war: War, out: Moves) -> None:
    """The nearer to the enemy's home, the better."""
    distances = war.setup.areas[war.setup.homes[1 - war.side]].distances
    areas = homecoming.haunts(war, war.general)
    while areas != 0:
        area, areas = first(areas), rest(areas)
        steps = float(min(distances[area], len(distances))) + 1.0
        out.offer(move_code(moves.RETURN, war.general, area), 1.0 / (steps * steps * steps))
