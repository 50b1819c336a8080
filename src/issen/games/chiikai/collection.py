"""What players can own: figurines, their mats and booster packs."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from issen.core.collectibles import Item
from issen.core.collectibles import Loadout as Brought
from issen.core.errors import BadOptions
from issen.core.options import option_key, validate
from issen.games.chiikai.options import (
    MOST_CARDS,
    ChiiKaiOptions,
    Loadout,
    bundled_cards,
    bundled_figurines,
)
from issen.games.chiikai.rules.teams import RARITIES
from issen.games.chiikai.screen import words
from issen.games.chiikai.screen.words import mat_id

_PRICES = dict(zip(RARITIES, (60, 120, 250, 500, 1200, 3000), strict=True))
_CAPS = {"emerald": 2, "amethyst": 1}
_MAT_PRICE = 100
_PACK_PRICE = 80
_STARTER = "pata-pata"
_USUAL_TEAM = 3


def _packs() -> dict[str, list[str]]:
    """Each pack's cards, by its item's id."""
    packs: dict[str, list[str]] = {}
    for id, card in bundled_cards().items():
        packs.setdefault(f"pack-{card.pack}", []).append(id)
    return packs


def _rank(figurine: str) -> int:
    return RARITIES.index(bundled_figurines()[figurine].rarity)


class Collection:
    """Only bundled things are sold. A user's own figurine comes with a table's options."""

    def catalogue(self) -> list[Item]:
        return [*_figurine_items(), *_mat_items(), *_pack_items()]

    def check(self, loadout: Brought) -> dict[str, Any]:
        checked = validate(Loadout, loadout)
        try:
            checked.require_known(bundled_figurines(), bundled_cards(), "")
        except ValueError as error:
            raise BadOptions(str(error)) from None
        return checked.model_dump(mode="json")

    def needs(self, loadout: Brought) -> list[str]:
        packs = [id for id, pack in _packs().items() if set(pack) & set(loadout["cards"])]
        return [*loadout["team"], *([mat_id(loadout["mat"])] if loadout["mat"] else []), *packs]

    def suggest(self, owned: Sequence[str], like: Brought | None = None) -> dict[str, Any]:
        figurines = [id for id in bundled_figurines() if id in owned] or [_STARTER]
        cards = [card for id, pack in _packs().items() if id in owned for card in pack]
        if like is None:
            team = sorted(figurines, key=_rank, reverse=True)[:_USUAL_TEAM]
            cards, matted = cards[:MOST_CARDS], True
        else:
            team = _like_team(figurines, like["team"])
            cards, matted = _like_cards(cards, like["cards"]), like["mat"] in like["team"]
        mat = next((id for id in team if matted and mat_id(id) in owned), None)
        return {"team": team, "cards": cards, "mat": mat}

    def bracket(self, loadout: Brought) -> str:
        size = len(loadout["team"])
        return "one figurine" if size == 1 else f"team of {size}"

    def describe(self, loadout: Brought) -> list[str]:
        figurines, cards = bundled_figurines(), bundled_cards()
        team = (f"{figurines[id].name} ({figurines[id].rarity})" for id in loadout["team"])
        lines = ["Team: " + ", ".join(team)]
        if loadout["mat"]:
            lines.append(f"Mat: {figurines[loadout['mat']].name}")
        if loadout["cards"]:
            lines.append("Cards: " + ", ".join(cards[id].name for id in loadout["cards"]))
        return lines

    def options(
        self, options: Mapping[str, Any], loadouts: Sequence[Brought | None]
    ) -> dict[str, Any]:
        sides = validate(ChiiKaiOptions, options).model_dump(include={"sides"})["sides"]
        for seat, loadout in enumerate(loadouts):
            if loadout is not None:
                sides[seat] = dict(loadout)
        others = {key: value for key, value in options.items() if option_key(key) != "sides"}
        return {"sides": sides, **others}


def _like_team(figurines: list[str], rivals: Sequence[str]) -> list[str]:
    """For each rival, one of the nearest rarity: another one than the rival, if there is one."""
    team: list[str] = []
    for rival in rivals[: len(figurines)]:
        misfits = {
            id: (abs(_rank(id) - _rank(rival)), id == rival) for id in figurines if id not in team
        }
        team.append(secrets.choice([id for id in misfits if misfits[id] == min(misfits.values())]))
    return team


def _like_cards(cards: list[str], rivals: Sequence[str]) -> list[str]:
    return sorted(cards, key=lambda id: id not in rivals)[: len(rivals)]


def _figurine_items() -> list[Item]:
    return [
        Item(
            id,
            figurine.name,
            "figurine",
            _PRICES[figurine.rarity],
            "\n".join([figurine.character, *words.figurine_summary(figurine)]),
            art=figurine.picture,
            rarity=figurine.rarity,
            cap=_CAPS.get(figurine.rarity),
            stakeable=True,
            starter=id == _STARTER,
        )
        for id, figurine in bundled_figurines().items()
    ]


def _mat_items() -> list[Item]:
    rules = validate(ChiiKaiOptions, {})
    return [
        Item(
            mat_id(id),
            f"{figurine.name}'s mat",
            "mat",
            _MAT_PRICE,
            f"+{rules.mat_health} health for {figurine.name}. With any mat on the table, both sides"
            f" keep an action point for {rules.mat_point_rounds} rounds.",
            art=f"{mat_id(id)}.svg",
        )
        for id, figurine in bundled_figurines().items()
    ]


def _pack_items() -> list[Item]:
    cards = bundled_cards()
    return [
        Item(
            id,
            f"{id.removeprefix('pack-').title()} pack",
            "booster pack",
            _PACK_PRICE,
            "\n".join(f"{cards[c].name}: {words.card_summary(cards[c])}" for c in pack),
            art=f"{id}.svg",
        )
        for id, pack in _packs().items()
    ]
