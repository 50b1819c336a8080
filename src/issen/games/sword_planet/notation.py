# mypyc: compiled
"""A campaign as numbers and facts: positions, views and observations."""

from typing import Any, Final

from mypy_extensions import i64, u64

from issen.core.fast.bits import bit, fold
from issen.core.position import Reader
from issen.core.state import CHANCE, OVER
from issen.games.sword_battle.army import EMPTY, counted, load_army, save_army
from issen.games.sword_battle.battle import DECIDED
from issen.games.sword_battle.notation import (
    battle_facts,
    fold_battle,
    load_battle,
    observe_army,
    observe_battle,
    save_battle,
    share,
)
from issen.games.sword_planet.combat import MOST_VICTORIES, commander, draw_up
from issen.games.sword_planet.realm import (
    DRAWING,
    ENDED,
    FIGHTING,
    ORDERING,
    PHASE_NAMES,
    WITHDRAWING,
    Realm,
    empty_battle,
    has,
    less,
)
from issen.games.sword_planet.rounds import leading_seat
from issen.games.sword_planet.scenario import NOBODY, NOWHERE

# Far more than any options can pay out, so that a game from a loaded position can be saved too.
_MOST_GOLD: Final[i64] = 1_000_000


def save(realm: Realm, out: list[int]) -> None:
    out.extend([realm.phase, realm.round, realm.active, realm.asked])
    out.extend([i64(realm.deck), realm.last_card, realm.first_actions, realm.second_actions])
    out.extend([realm.mustering, i64(realm.moved), realm.assailant, realm.field])
    for leader in range(realm.scenario.leader_count):
        out.append(realm.at[leader])
        save_army(realm.armies[leader], out)
    for point in range(realm.scenario.point_count):
        out.extend([realm.owner(point), realm.stock[point]])
    for seat in range(realm.scenario.seats):
        out.extend([realm.gold[seat], realm.built[seat], realm.beaten[seat], realm.victories[seat]])
    if realm.phase == FIGHTING:
        save_battle(realm.battle, out)


def _all_of(count: i64) -> i64:
    return i64(bit(count) - 1)


def load(realm: Realm, reader: Reader) -> None:
    scenario = realm.scenario
    realm.phase = reader.number("phase", DRAWING, ENDED)
    realm.round = reader.number("round", 1, scenario.rounds)
    realm.active = reader.number("active seat", 0, scenario.seats - 1)
    realm.asked = reader.number("seat last asked", 0, scenario.seats - 1)
    realm.deck = u64(reader.number("deck", 0, _all_of(len(scenario.cards))))
    realm.last_card = reader.number("last card", -1, len(scenario.cards) - 1)
    realm.first_actions = reader.number("actions", 0, scenario.actions)
    realm.second_actions = reader.number("actions", 0, scenario.actions)
    realm.mustering = reader.number("recruiting hero", NOBODY, scenario.heroes - 1)
    realm.moved = u64(reader.number("leaders who have moved", 0, _all_of(scenario.leader_count)))
    engaged = realm.phase in (FIGHTING, WITHDRAWING)
    lowest: i64 = 0 if engaged else -1
    realm.assailant = reader.number(
        "attacker", lowest, scenario.leader_count - 1 if engaged else -1
    )
    realm.field = reader.number("battlefield", lowest, scenario.point_count - 1 if engaged else -1)
    _load_map(realm, reader)
    _check_map(realm, reader)
    if engaged:
        _load_engagement(realm, reader)
    elif realm.phase == ENDED:
        reader.require(realm.winner == leading_seat(realm), "the wrong winner")
    else:
        expected = realm.active if realm.phase == ORDERING else CHANCE
        reader.require(realm.mover == expected, "the wrong seat moves")
    reader.require((realm.mover == OVER) == (realm.phase == ENDED), "the wrong ending")


def _load_map(realm: Realm, reader: Reader) -> None:
    scenario = realm.scenario
    for leader in range(scenario.leader_count):
        lowest: i64 = 0 if leader < scenario.heroes else NOWHERE
        realm.at[leader] = reader.number("leader's point", lowest, scenario.point_count - 1)
        most: i64 = 0 if realm.at[leader] == NOWHERE else scenario.army_limit
        realm.armies[leader] = load_army(reader, scenario.combat.kinds, most)
    for seat in range(scenario.seats):
        realm.held[seat] = 0
    for point in range(scenario.point_count):
        last: i64 = scenario.seats - 1 if has(scenario.cities, point) else NOBODY
        owner = reader.number("city's seat", NOBODY, last)
        if owner != NOBODY:
            realm.held[owner] |= i64(bit(point))
        realm.stock[point] = reader.number("recruits", 0, scenario.points[point].recruits)
    for seat in range(scenario.seats):
        realm.gold[seat] = reader.number("gold", 0, _MOST_GOLD)
        realm.built[seat] = reader.number("technologies", 0, _all_of(len(scenario.technologies)))
        realm.beaten[seat] = reader.number("villains beaten", 0, _all_of(scenario.leader_count))
        realm.victories[seat] = reader.number("victories", 0, MOST_VICTORIES)


def _check_map(realm: Realm, reader: Reader) -> None:
    scenario = realm.scenario
    taken: u64 = 0
    for seat in range(scenario.seats):
        own = realm.own_points(seat)
        reader.require(realm.cities_of(seat) != 0, "a seat has no city")
        reader.require((own & taken) == 0, "two seats share a point")
        reader.require((own & scenario.cities) == realm.cities_of(seat), "a hero in a free city")
        taken |= own
    for villain in range(scenario.heroes, scenario.leader_count):
        if realm.at[villain] != NOWHERE:
            reader.require(not has(taken, realm.at[villain]), "a villain shares a point")
            # One that has just won a battle with its last unit leaves once the loser has.
            winning = realm.phase == WITHDRAWING and villain == realm.assailant
            reader.require(realm.armies[villain] != EMPTY or winning, "a villain has no army")
            taken |= bit(realm.at[villain])


def _load_engagement(realm: Realm, reader: Reader) -> None:
    assailant, field = realm.assailant, realm.field
    reader.require(realm.at[assailant] != NOWHERE, "a villain attacks from hiding")
    seat = realm.scenario.seat_of(assailant)
    reader.require(seat in (NOBODY, realm.active), "a hero attacks out of turn")
    spared = realm.own_points(realm.active) | realm.sanctuaries()
    if seat == NOBODY:
        spared |= realm.villain_points()
    reader.require(has(less(realm.neighbours(assailant), spared), field), "an illegal attack")
    if realm.phase == WITHDRAWING:
        reader.require(realm.mover == realm.holder(field) != NOBODY, "the wrong seat withdraws")
        return
    battle = realm.battle
    reader.require(draw_up(realm, battle, assailant, field), "nothing defends the point")
    load_battle(battle, reader)
    reader.require(battle.step != DECIDED, "the battle is over")
    if battle.rolling():
        reader.require(realm.mover == CHANCE, "a seat moves during a roll")
    else:
        seat = commander(realm, battle.side)
        reader.require(seat != NOBODY and realm.mover == seat, "the wrong seat moves")


def fingerprint(realm: Realm) -> u64:
    """Of all that a roll or a card can change."""
    digest = fold(fold(realm.deck, realm.phase), realm.first_actions * 8 + realm.second_actions)
    for leader in range(realm.scenario.leader_count):
        digest = fold(fold(digest, realm.at[leader] + 1), realm.armies[leader])
    for seat in range(realm.scenario.seats):
        digest = fold(
            fold(digest, realm.held[seat]), realm.beaten[seat] * 16 + realm.victories[seat]
        )
    return fold_battle(digest, realm.battle) if realm.phase == FIGHTING else digest


def _named(ids: list[str], members: u64) -> list[str]:
    return [ids[index] for index in range(len(ids)) if has(members, index)]


def facts(realm: Realm) -> dict[str, Any]:
    scenario = realm.scenario
    points = [point.id for point in scenario.points]
    leaders = [leader.id for leader in scenario.leaders]
    cards = [card.id for card in scenario.cards]
    technologies = [technology.id for technology in scenario.technologies]
    heroes: dict[str, Any] = {}
    villains: dict[str, Any] = {}
    for leader in range(scenario.leader_count):
        row: dict[str, Any] = {
            "at": None if realm.at[leader] == NOWHERE else points[realm.at[leader]],
            "army": counted(realm.armies[leader], scenario.combat.unit_ids),
            "moved": has(realm.moved, leader),
        }
        if leader < scenario.heroes:
            row.update({"seat": leader >> 1, "actions": realm.actions_of(leader)})
            heroes[leaders[leader]] = row
        else:
            villains[leaders[leader]] = row
    seats = [
        {
            "score": realm.score(seat),
            "deeds": realm.deeds(seat),
            "gold": realm.gold[seat],
            "income": realm.income(seat),
            "cities": _named(points, realm.cities_of(seat)),
            "technologies": _named(technologies, realm.technologies_of(seat)),
            "villains_beaten": _named(leaders, u64(realm.beaten[seat])),
            "victories": realm.victories[seat],
        }
        for seat in range(scenario.seats)
    ]
    attack: dict[str, str] | None = None
    if realm.field != NOWHERE:
        attack = {"by": leaders[realm.assailant], "on": points[realm.field]}
    return {
        "seat": realm.seat,
        "turn": realm.turn,
        "round": realm.round,
        "phase": PHASE_NAMES[realm.phase],
        "active": realm.active,
        "target": scenario.target,
        "seats": seats,
        "heroes": heroes,
        "villains": villains,
        "recruits": {
            city: realm.stock[points.index(city)] for city in _named(points, scenario.cities)
        },
        "recruiting": None if realm.mustering == NOBODY else leaders[realm.mustering],
        "deck": _named(cards, realm.deck),
        "card": None if realm.last_card < 0 else cards[realm.last_card],
        "attack": attack,
        "battle": battle_facts(realm.battle) if realm.phase == FIGHTING else None,
    }


def _flags(members: u64, count: i64, out: list[float]) -> None:
    out.extend([float(has(members, index)) for index in range(count)])


def _one_of(chosen: i64, count: i64, out: list[float]) -> None:
    _flags(bit(chosen) if chosen >= 0 else u64(0), count, out)


def observe(realm: Realm, seat: i64, out: list[float]) -> None:
    scenario = realm.scenario
    _one_of(seat, scenario.seats, out)
    _one_of(realm.active, scenario.seats, out)
    _one_of(realm.phase, ENDED + 1, out)
    _one_of(realm.mustering, scenario.heroes, out)
    _one_of(realm.assailant, scenario.leader_count, out)
    _one_of(realm.field, scenario.point_count, out)
    _flags(realm.deck, len(scenario.cards), out)
    _flags(realm.moved, scenario.leader_count, out)
    out.append(share(realm.round, scenario.rounds))
    out.append(share(realm.first_actions, scenario.actions))
    out.append(share(realm.second_actions, scenario.actions))
    out.extend([share(realm.stock[point], 12) for point in range(scenario.point_count)])
    for leader in range(scenario.leader_count):
        _one_of(realm.at[leader], scenario.point_count, out)
        observe_army(realm.armies[leader], scenario.combat.kinds, out)
    for other in range(scenario.seats):
        _flags(realm.cities_of(other), scenario.point_count, out)
        _flags(realm.technologies_of(other), len(scenario.technologies), out)
        _flags(u64(realm.beaten[other]), scenario.leader_count, out)
        out.extend([share(realm.gold[other], 50), share(realm.score(other), scenario.target)])
        out.append(share(realm.victories[other], MOST_VICTORIES))
    observe_battle(realm.battle if realm.phase == FIGHTING else empty_battle(scenario), out)
