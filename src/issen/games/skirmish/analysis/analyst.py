# mypyc: compiled
"""What the search, the lab and the adapters ask of a kit game."""

from typing import Any, cast, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.core.analysis import UNTAGGED, Analysis
from issen.core.fast.bits import fold
from issen.core.fast.codes import first_of, second_of, verb_of
from issen.core.fast.grid import NOWHERE
from issen.core.fast.moves import Moves
from issen.core.fast.rng import Rng
from issen.core.fields.observer import Observer
from issen.core.state import CHANCE, State
from issen.games.skirmish.rules.battle import PLACING
from issen.games.skirmish.rules.fields import list_task, list_turn, list_units
from issen.games.skirmish.rules.legal import list_raises, list_unit, may_end_freely
from issen.games.skirmish.rules.moves import END, PLACE, SPAWN, USE, USE_ON
from issen.games.skirmish.rules.muster import forget_army
from issen.games.skirmish.rules.state import Skirmish


@final
class SkirmishAnalysis(Analysis):
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        optional = game.options.optional_units()
        self._units = vec[i64](
            [
                self.tagged(f"unit:{key}") if key in optional else UNTAGGED
                for key in game.options.units
            ]
        )
        self._abilities = vec[i64](
            [
                self.tagged(f"ability:{key}") if ability.is_ordered() else UNTAGGED
                for key, ability in game.options.abilities.items()
            ]
        )

    def choice(self, state: State, seat: i64, code: i64) -> i64:
        verb = verb_of(code)
        if verb == SPAWN or verb == PLACE:
            return self._units[first_of(code)]
        return self._abilities[second_of(code)] if (verb == USE or verb == USE_ON) else UNTAGGED

    def length(self, state: State) -> i64:
        return cast(Skirmish, state).battle.round

    def fingerprint(self, state: State) -> u64:
        battle = cast(Skirmish, state).battle
        digest = fold(fold(1, battle.turn), battle.leader)
        for side in range(2):
            army = battle.army(side)
            cell = army.first()
            while cell != NOWHERE:
                digest = fold(digest, battle.units[cell] << 10 | cell)
                for note in range(battle.scenario.note_count):
                    if battle.note(cell, note) != 0:
                        digest = fold(digest, note << 16 | battle.note(cell, note))
                cell = army.after(cell)
        for tally in battle.tallies:
            digest = fold(digest, tally)
        return digest

    def quick_move(self, state: State, rng: Rng, scratch: Moves) -> i64:
        """One unit's order, or a spawn, or the end: it seldom lists the other units' orders."""
        skirmish = cast(Skirmish, state)
        battle = skirmish.battle
        if (
            state.mover != CHANCE
            and battle.stage != PLACING
            and battle.orders < battle.scenario.most_orders
        ):
            army = battle.army(battle.side)
            scratch.clear()
            for _ in range(4):
                choice = rng.below(army.size + 1)
                if choice < army.size:
                    list_unit(battle, skirmish.finder(), army.nth(choice), scratch)
                else:
                    list_raises(battle, scratch)
                if scratch.count > 0:
                    return scratch.pick(rng)
            if may_end_freely(battle):
                return END
        return state.uniform_move(rng, scratch)

    def observe(self, state: State, seat: i64, out: list[float]) -> None:
        battle = cast(Skirmish, state).battle
        if state.has_secrets():
            battle = battle.copy()
            forget_army(battle, 1 - seat)
        observer = Observer(out)
        observer.choice("observer", seat, 0, 1)
        list_turn(battle, observer)
        list_units(battle, observer)
        observer.begin("task", len(battle.tasks) > 0)
        list_task(battle, observer, battle.tasks[0] if len(battle.tasks) > 0 else 0)
        observer.end()
