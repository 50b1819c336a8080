# mypyc: compiled
"""What a blow is likely to do: a few trial rolls, kept for all blows with the same numbers."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u64

from issen.core.fast.bits import fold
from issen.core.fast.bounds import lesser
from issen.core.fast.rng import Rng
from issen.core.fast.sets import first, rest
from issen.games.skirmish.rules.battle import Battle
from issen.games.skirmish.rules.blow import Blow
from issen.games.skirmish.rules.forms import Power
from issen.games.skirmish.rules.tray import Tray
from issen.games.skirmish.rules.units import health_of, kind_of

_TRIALS: Final[i64] = 24
_SLOTS: Final[i64] = 512


@final
class Forecast:
    """`weigh` leaves the mean damage each way, and the chance that each unit falls."""

    def __init__(self) -> None:
        self.dealt = 0.0
        self.kills = 0.0
        self.taken = 0.0
        self.dies = 0.0
        self._keys = vec[u64]()
        self._trials = vec[i64]()

    def weigh(self, battle: Battle, power: Power, cell: i64, at: i64, target: i64) -> None:
        theirs, own = health_of(battle.units[target]), health_of(battle.units[cell])
        if power.simple:
            self.dealt, self.kills = (
                float(lesser(power.damage, theirs)),
                float(power.damage >= theirs),
            )
            self.taken, self.dies = float(lesser(power.recoil, own)), float(power.recoil >= own)
            return
        start = self._tried(Blow(battle, power, cell, at, target))
        dealt = kills = taken = dies = i64(0)
        for trial in range(_TRIALS):
            damage, own_damage = (
                self._trials[start + 2 * trial],
                self._trials[start + 2 * trial + 1],
            )
            dealt, kills = dealt + lesser(damage, theirs), kills + i64(damage >= theirs)
            taken, dies = taken + lesser(own_damage, own), dies + i64(own_damage >= own)
        share = 1.0 / float(_TRIALS)
        self.dealt, self.kills = float(dealt) * share, float(kills) * share
        self.taken, self.dies = float(taken) * share, float(dies) * share

    def _tried(self, blow: Blow) -> i64:
        """Where the blow's trials are. Their dice depend on its numbers alone."""
        if len(self._keys) == 0:
            self._keys, self._trials = (
                vec[u64]([0] * _SLOTS),
                vec[i64]([0] * (2 * _TRIALS * _SLOTS)),
            )
        key = _key_of(blow)
        slot = i64(key & u64(_SLOTS - 1))
        start = 2 * _TRIALS * slot
        if self._keys[slot] != key:
            self._keys[slot] = key
            tray = Tray([])
            tray.rng = Rng(blow.power.number)
            for trial in range(_TRIALS):
                if trial == 0 or tray.read > 0:
                    tray.clear()
                    blow.settle(tray)
                self._trials[start + 2 * trial] = blow.damage
                self._trials[start + 2 * trial + 1] = blow.own_damage
        return start


def _key_of(blow: Blow) -> u64:
    units, numbers = blow.encounter.battle.units, blow.power.numbers
    kinds = kind_of(units[blow.encounter.cell]) << 6 | kind_of(units[blow.encounter.target])
    key = fold(u64(blow.power.number), kinds)
    while numbers != 0:
        dice, sides, bonus, factor, extra = blow.figure(first(numbers))
        mixed = (bonus * 1021 + extra) * 1_000_003 + factor * 4099 + dice * 101 + sides
        key = fold(key, mixed if mixed >= 0 else 1 - mixed)
        numbers = rest(numbers)
    return key | 1 << 63
