# mypyc: compiled
"""What the search, the lab and the adapters ask of a campaign."""

from typing import Any, cast, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.core.analysis import UNTAGGED, Analysis
from issen.core.fast.bits import fold
from issen.core.fast.codes import second_of, verb_of
from issen.core.fast.sets import has, members
from issen.core.state import State
from issen.games.sword_battle.analysis.analyst import BattleTags, fold_battle, observe_battle, share
from issen.games.sword_planet.rules.moves import ACTIVATE, BUILD, RECRUIT
from issen.games.sword_planet.rules.realm import FIGHTING, empty_battle
from issen.games.sword_planet.rules.scenario import Scenario
from issen.games.sword_planet.rules.state import Campaign


@final
class CampaignAnalysis(Analysis):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        scenario: Scenario = game.scenario
        self._battle = BattleTags(self)
        for_sale = scenario.mercenaries
        for point in scenario.points:
            for_sale |= point.natives
        self._units = vec[i64]([UNTAGGED] * scenario.combat.kinds)
        for kind in members(for_sale):
            hired = ["order:hire"] if has(scenario.mercenaries, kind) else []
            self._units[kind] = self.tagged(f"unit:{scenario.combat.unit_ids[kind]}", *hired)
        # Marching, attacking and recruiting have no tag, since no side could do without them.
        self._technologies = vec[i64](
            [self.tagged(f"technology:{card.id}", "order:build") for card in scenario.technologies]
        )
        self._villains = vec[i64](
            [self.tagged(f"villain:{key}", "order:activate") for key in game.options.villains]
        )

    def choice(self, state: State, seat: i64, code: i64) -> i64:
        verb = verb_of(code)
        if verb == RECRUIT:
            return self._units[second_of(code)]
        if verb == BUILD:
            return self._technologies[second_of(code)]
        return self._villains[second_of(code)] if verb == ACTIVATE else self._battle.choice(code)

    def fingerprint(self, state: State) -> u64:
        """Of all that a roll or a card can change."""
        realm = cast(Campaign, state)
        digest = fold(u64(realm.deck), realm.phase)
        digest = fold(digest, realm.first_actions * 8 + realm.second_actions)
        for leader in range(realm.scenario.leader_count):
            digest = fold(fold(digest, realm.at[leader] + 1), realm.armies[leader])
        for seat in range(realm.scenario.seats):
            digest = fold(digest, realm.held[seat])
            digest = fold(digest, realm.beaten[seat] * 16 + realm.victories[seat])
        return fold_battle(digest, realm.battle) if realm.phase == FIGHTING else digest

    def length(self, state: State) -> i64:
        return cast(Campaign, state).round

    def observe(self, state: State, seat: i64, out: list[float]) -> None:
        realm = cast(Campaign, state)
        scenario = realm.scenario
        super().observe(state, seat, out)
        for each in range(scenario.seats):
            out.extend([share(realm.gold[each], 50), share(realm.score(each), scenario.target)])
        observe_battle(realm.battle if realm.phase == FIGHTING else empty_battle(scenario), out)
