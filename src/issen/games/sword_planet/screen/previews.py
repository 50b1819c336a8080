"""A campaign's moves as the screen offers them, each with what it would do."""

from typing import Any

from issen.core.fast.codes import first_of, move_code, second_of, third_of, verb_of
from issen.core.fast.sets import has, members
from issen.core.screen.scene import Action
from issen.core.screen.screen import sentence
from issen.games.sword_battle.analysis import odds
from issen.games.sword_battle.rules.stances import RANGED, STANCE_NAMES
from issen.games.sword_battle.screen.words import percent, plural
from issen.games.sword_planet.rules import orders
from issen.games.sword_planet.rules.combat import draw_up
from issen.games.sword_planet.rules.moves import (
    ATTACK,
    BUILD,
    END,
    MARCH,
    RECRUIT,
    WITHDRAW,
    villain_of,
)
from issen.games.sword_planet.rules.realm import Realm, empty_battle
from issen.games.sword_planet.screen.atlas import Atlas, effect_in_words
from issen.games.sword_planet.screen.refusals import why_not


def action(atlas: Atlas, realm: Realm, code: int) -> Action:
    verb, hero, named = verb_of(code), first_of(code), second_of(code)
    offer: Action = {"moves": [realm.spell(code)], "clicks": [], "label": "End turn"}
    if verb == END:
        unused = realm.first_actions + realm.second_actions
        note = f"{plural(unused, 'action')} unused." if unused else ""
        return offer | {"kind": "end", "preview": note}
    if verb == WITHDRAW:
        label = f"Fall back to {atlas.points[first_of(code)].name}"
        return offer | {"clicks": [atlas.point_ids[first_of(code)]], "label": label, "kind": "move"}
    name = atlas.leaders[hero].name
    if verb == RECRUIT:
        return offer | {"label": f"{name} recruits one {atlas.unit_name(named)}", "kind": "recruit"}
    if verb == BUILD:
        return offer | {"label": f"{name} builds {atlas.technologies[named].name}", "kind": "build"}
    mover, field, offer["label"] = hero, named, f"{name} attacks"
    if verb not in (MARCH, ATTACK):
        mover, field = villain_of(realm.scenario, code), third_of(code)
        offer["label"] = f"{name} pays {atlas.leaders[mover].name} {realm.price(mover)} gold"
    offer["clicks"] = [atlas.point_ids[realm.at[mover]], atlas.point_ids[field]]
    if verb == MARCH:
        return offer | {"label": f"{name} marches", "kind": "move"}
    return _attack(atlas, realm, mover, field, offer)


def _attack(atlas: Atlas, realm: Realm, assailant: int, field: int, offer: Action) -> Action:
    place, battle = atlas.point_ids[field], empty_battle(realm.scenario)
    offer["kind"] = "attack"
    if not draw_up(realm, battle, assailant, field):
        offer["preview"] = f"No army defends {atlas.points[field].name}, so there is no battle."
        return offer
    chances = [odds.declared(battle, stance) for stance in range(RANGED + 1)]
    best = max(chances)
    attacker, defender = atlas.combat_board(realm, battle, assailant, field).names
    stance = STANCE_NAMES[chances.index(best)]
    offer["preview"] = (
        f"{attacker} beats {defender} {percent(best)} of the time, at best ({stance})."
    )
    offer["marks"] = [{"at": place, "kind": "odds", "text": percent(best)}]
    return offer


def _offer(realm: Realm, seat: int, legal: set[int], code: int) -> dict[str, str]:
    """A move that the shop shows whether or not it can be played."""
    blocked = "" if code in legal else sentence(why_not(realm, seat, code))
    return {"move": realm.spell(code), "blocked": blocked}


def shop(atlas: Atlas, realm: Realm, hero: int, legal: set[int]) -> dict[str, Any] | None:
    """What a hero whose turn it is could buy in this city."""
    busy = realm.actions_of(hero) == 0 and realm.mustering != hero
    if busy or not orders.in_own_city(realm, hero):
        return None
    scenario, seat = realm.scenario, hero >> 1
    natives = members(scenario.points[realm.at[hero]].natives)
    units = [
        atlas.unit(kind) | _offer(realm, seat, legal, move_code(RECRUIT, hero, kind))
        for kind in [*natives, *members(scenario.mercenaries)]
    ]
    technologies = [
        {"name": card.name, "effect": effect_in_words(card), "cost": card.cost}
        | _offer(realm, seat, legal, move_code(BUILD, hero, index))
        for index, card in enumerate(atlas.technologies)
        if not has(realm.built[seat], index)
    ]
    stock = realm.stock[realm.at[hero]]
    return {"units": units, "technologies": technologies, "stock": stock}
