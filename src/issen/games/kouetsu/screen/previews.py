"""What a player wants to know before choosing: odds, limits, and who will have to go home."""

from issen.core.errors import counted
from issen.core.fast.sets import members, size
from issen.core.screen.prose import faces
from issen.games.kouetsu.analysis.odds import battle_odds
from issen.games.kouetsu.rules import combat, control, homecoming, march, sequence, upkeep
from issen.games.kouetsu.rules.war import War
from issen.games.kouetsu.screen.refusals import pinning
from issen.games.kouetsu.screen.words import dice, percent


def volley(war: War, force: int, enemy: int) -> str:
    return f"{dice(combat.dice(war, force))}, hitting on {faces(combat.hits_on(war, force, enemy))}"


def rounds_left(war: War, area: int) -> int:
    fought = war.round if war.phase == sequence.COMBAT and area == war.area else 0
    return war.setup.rounds - fought


def battle(war: War, force: int, enemy: int, rounds: int) -> str:
    odds = battle_odds(war, force, enemy, rounds)
    return (
        f"If nobody retreats, you win {percent(odds.win)} and lose {percent(odds.loss)}. "
        f"You roll {volley(war, force, enemy)}; the enemy rolls {volley(war, enemy, force)}."
    )


def crossing(war: War, side: int, origin: int, target: int) -> str:
    """The limits on a march."""
    setup = war.setup
    terrain = setup.terrains[setup.areas[origin].key, setup.areas[target].key]
    text = f"Up to {setup.width(origin, target)} can cross the {terrain}."
    return f"{text} {pinning(war, side, origin)}." if march.pinned(war, side, origin) else text


def arrival(war: War, side: int, column: int, area: int) -> str:
    """What a column would face in an area, if nobody else moved."""
    force, enemy = war.force(side, area) | column, war.force(1 - side, area)
    if enemy:
        return "Battle. " + battle(war, force, enemy, war.setup.rounds)
    if war.controls(side, area):
        return ""
    aim = "end the enemy's control" if war.controls(1 - side, area) else "take control"
    return f"{percent(control.chance(war, force, area))} to {aim} this turn."


def retreat(war: War, area: int) -> str:
    force, enemy = war.force(war.side, war.area), war.force(1 - war.side, war.area)
    text = f"The enemy first rolls {volley(war, enemy, force)}, unanswered."
    width = war.setup.width(war.area, area)
    if size(force) <= width:
        return text
    return f"{text} Only {counted(width, 'general')} can leave, and the rest fight on."


def homeward(war: War) -> dict[int, list[int]]:
    """The generals who would have to leave as things stand, each with where it could go."""
    if not sequence.MARCH <= war.phase <= sequence.REGULAR_GENERALS_RETURN:
        return {}
    setup, later = war.setup, war.copy()
    found = {}
    if war.phase < sequence.RECRUIT:
        for side in range(2):
            lord, home = setup.overall[side], setup.homes[side]
            if war.places[lord] >= 0 and war.places[lord] != home:
                found[lord] = [home]
                later.put(lord, home)
        upkeep.recruit(later)
    for general, place in enumerate(later.places):
        if place >= 0 and (areas := homecoming.must_return_to(later, general)):
            found[general] = members(areas)
    return found
