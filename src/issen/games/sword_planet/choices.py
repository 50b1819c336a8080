"""A campaign's moves as the screen offers them, each with what it would do."""

from typing import Any

from issen.core.screen.scene import Action
from issen.core.screen.screen import sentence
from issen.games.sword_battle import odds
from issen.games.sword_battle.board import percent, plural
from issen.games.sword_battle.stances import RANGED, STANCE_NAMES
from issen.games.sword_planet import orders
from issen.games.sword_planet.atlas import Atlas, effect_in_words, members
from issen.games.sword_planet.combat import draw_up
from issen.games.sword_planet.realm import Realm, empty_battle


def action(atlas: Atlas, realm: Realm, move: str) -> Action:
    verb, *words = move.split()
    if verb == "end":
        unused = realm.first_actions + realm.second_actions
        note = f"{plural(unused, 'action')} unused." if unused else ""
        return {"moves": [move], "clicks": [], "label": "End turn", "kind": "end", "preview": note}
    place = words[-1]
    if verb == "withdraw":
        label = f"Fall back to {atlas.options.points[place].name}"
        return {"moves": [move], "clicks": [place], "label": label, "kind": "move"}
    hero = atlas.leader_ids.index(words[0])
    name = atlas.leaders[hero].name
    if verb == "recruit":
        label = f"{name} recruits one {atlas.unit_name(atlas.unit_ids.index(place))}"
        return {"moves": [move], "clicks": [], "label": label, "kind": "recruit"}
    if verb == "build":
        label = f"{name} builds {atlas.options.technologies[place].name}"
        return {"moves": [move], "clicks": [], "label": label, "kind": "build"}
    mover = atlas.leader_ids.index(words[-2])
    clicks = [atlas.point_ids[realm.at[mover]], place]
    if verb == "march":
        return {"moves": [move], "clicks": clicks, "label": f"{name} marches", "kind": "move"}
    label = f"{name} attacks"
    if verb == "activate":
        price = realm.price(mover)
        label = f"{name} pays {atlas.leaders[mover].name} {price} gold"
    return _attack(atlas, realm, mover, {"moves": [move], "clicks": clicks, "label": label})


def _attack(atlas: Atlas, realm: Realm, assailant: int, offer: Action) -> Action:
    place = offer["clicks"][-1]
    field, battle = atlas.point_ids.index(place), empty_battle(realm.scenario)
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


def _offer(realm: Realm, seat: int, legal: set[str], move: str) -> dict[str, str]:
    """A move that the shop shows whether or not it can be played."""
    blocked = "" if move in legal else sentence(realm.why_not(seat, move.split()))
    return {"move": move, "blocked": blocked}


def shop(atlas: Atlas, realm: Realm, hero: int, legal: set[str]) -> dict[str, Any] | None:
    """What a hero whose turn it is could buy in this city."""
    busy = realm.actions_of(hero) == 0 and realm.mustering != hero
    if busy or not orders.in_own_city(realm, hero):
        return None
    scenario, seat, key = realm.scenario, hero >> 1, atlas.leader_ids[hero]
    natives = members(scenario.points[realm.at[hero]].natives)
    units = [
        atlas.unit(kind) | _offer(realm, seat, legal, f"recruit {key} {atlas.unit_ids[kind]}")
        for kind in [*natives, *members(scenario.mercenaries)]
    ]
    technologies = [
        {"name": card.name, "effect": effect_in_words(card), "cost": card.cost}
        | _offer(realm, seat, legal, f"build {key} {card_id}")
        for index, (card_id, card) in enumerate(atlas.options.technologies.items())
        if index not in members(realm.technologies_of(seat))
    ]
    stock = realm.stock[realm.at[hero]]
    return {"units": units, "technologies": technologies, "stock": stock}
