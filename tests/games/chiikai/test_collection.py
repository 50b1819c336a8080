"""The bundled line, and what the store is told of it."""

from collections import Counter

import pytest

import issen
from issen.games.chiikai.rules.teams import RARITIES

GAME = issen.load("chiikai")
COLLECTION = GAME.collectibles
ITEMS = {item.id: item for item in COLLECTION.catalogue()}
FIGURINES = GAME.options.figurines.values()


def test_each_figurine_has_its_own_picture_character_and_emotes():
    assert Counter(figurine.rarity for figurine in FIGURINES) == dict.fromkeys(RARITIES, 3)
    lines = []
    for figurine in FIGURINES:
        lines += [(GAME.folder() / "web" / figurine.picture).read_text(), figurine.character]
        lines += [figurine.stunned_emote, figurine.resist_emote]
        lines += [move.emote for move in figurine.moves]
        lines += [move.wind_up_emote for move in figurine.moves if move.emotes == 2]
    assert all(lines) and len(set(lines)) == len(lines)


def test_every_kind_of_move_and_effect_is_used():
    moves = [move for figurine in FIGURINES for move in figurine.moves]
    assert {move.kind for move in moves} == {"attack", "stun", "blind", "special", "power"}
    assert {move.effect for move in moves} == {None, "might", "haste", "ward"}
    assert {card.effect for card in GAME.options.cards.values()} == {
        "might",
        "haste",
        "ward",
        "heal",
    }


def test_every_item_has_art_and_every_card_is_on_one_packs_label():
    assert all((GAME.folder() / "web" / item.art).exists() for item in ITEMS.values())
    labels = [item.description for item in ITEMS.values() if item.kind == "booster pack"]
    listed = [line.partition(":")[0] for label in labels for line in label.splitlines()]
    assert sorted(listed) == sorted(card.name for card in GAME.options.cards.values())


def test_rarer_figurines_cost_more_and_the_rarest_are_capped():
    terms = {(i.price, i.rarity, i.cap) for i in ITEMS.values() if i.kind == "figurine"}
    caps = (None, None, None, None, 2, 1)
    assert [term[1:] for term in sorted(terms)] == list(zip(RARITIES, caps, strict=True))


def test_a_loadout_needs_its_figurines_its_mat_and_the_packs_of_its_cards():
    typed = {
        "team": ["Kon-Kon "],
        "mat": "don-don",
        "cards": ["tailwind", "thunderhead", "rice-ball"],
    }
    needs = COLLECTION.needs(COLLECTION.check(typed))
    assert needs == ["kon-kon", "mat-don-don", "pack-teahouse", "pack-storm"]


@pytest.mark.parametrize("loadout", [{}, {"team": ["mine"]}, {"team": "kon-kon"}, {"health": 99}])
def test_a_bad_loadout_is_refused(loadout):
    with pytest.raises(issen.BadOptions):
        COLLECTION.check(loadout)


def test_a_newcomer_can_play_with_the_starter_alone():
    starters = [item.id for item in ITEMS.values() if item.starter]
    assert COLLECTION.needs(COLLECTION.check(COLLECTION.suggest(starters))) == starters


def test_a_suggested_opponent_is_a_fair_match():
    like = COLLECTION.check(
        {"team": ["pata-pata", "zaa-zaa"], "mat": "zaa-zaa", "cards": ["whetstone"]}
    )
    rival = COLLECTION.check(COLLECTION.suggest(list(ITEMS), like))
    assert [ITEMS[id].rarity for id in rival["team"]] == ["bronze", "amethyst"]
    assert rival["mat"] in rival["team"] and len(rival["cards"]) == 1
    assert COLLECTION.bracket(rival) == COLLECTION.bracket(like) == "team of 2"


def test_loadouts_replace_only_their_own_seats():
    brought = COLLECTION.check({"team": ["kon-kon"]})
    game = issen.load("chiikai", **COLLECTION.options({"potion_heals": 3}, [None, brought]))
    assert [side.team for side in game.options.sides] == [["goro-goro"], ["kon-kon"]]
    assert game.options.potion_heals == 3
