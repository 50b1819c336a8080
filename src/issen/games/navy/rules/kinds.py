# mypyc: compiled
"""The ten kinds of piece, and the options as the plain numbers that the rules read."""

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

ADMIRAL: Final[i64] = 0
VETERAN: Final[i64] = 1
RIFLEMAN: Final[i64] = 2
GRENADIER: Final[i64] = 3
INFANTRY: Final[i64] = 4
GUARD: Final[i64] = 5
SIEGE: Final[i64] = 6
COVER: Final[i64] = 7
ILLNESS: Final[i64] = 8
WHITE: Final[i64] = 9
FIGHTER_KINDS: Final[i64] = 6
KINDS: Final[i64] = 10

FIGHTER_IDS: Final = ("admiral", "veteran", "rifleman", "grenadier", "infantry", "guard")
FLAG_IDS: Final = ("siege", "cover", "illness", "white")
KIND_IDS: Final = [*FIGHTER_IDS, *FLAG_IDS]


def is_flag(kind: i64) -> bool:
    return kind >= FIGHTER_KINDS


def aims(kind: i64) -> bool:
    """Whether its act is `attack`, which names a square."""
    return VETERAN <= kind <= GRENADIER


def damage(power: i64, defence: i64, step: i64) -> i64:
    """Rounded to the nearest multiple of `step`, halves up."""
    hundredths = power * (100 - defence) if defence < 100 else i64(0)
    return (hundredths + 50 * step) // (100 * step) * step


def _column(options: dict[str, Any], name: str) -> vec[i64]:
    return vec[i64]([i64(options["pieces"][kind][name]) for kind in KIND_IDS])


@final
class Setup:
    def __init__(self, options: dict[str, Any]) -> None:
        self.health = _column(options, "health")
        self.power = _column(options, "power")
        self.defence = _column(options, "defence")
        self.blocking = _column(options, "blocking")
        self.recovery = _column(options, "recovery")
        self.steps = _column(options, "steps")
        self.fighters: i64 = options["fighters"]
        self.one_of_each: bool = options["one_of_each"]
        # A seat, or -1 for a toss.
        self.starter: i64 = ["toss", "navy", "pirates"].index(options["first"]) - 1
        self.open_diagonals: bool = options["open_diagonals"]
        self.rifle_range: i64 = options["rifle_range"]
        self.throw_range: i64 = options["throw_range"]
        self.lock_range: i64 = options["lock_range"]
        self.siege_power: i64 = options["siege_power"]
        self.cover_defence: i64 = options["cover_defence"]
        self.quiet_limit: i64 = options["quiet_limit"]
        self.turn_limit: i64 = options["turn_limit"]
        step: i64 = options["damage_step"]
        self._damages = vec[i64](
            [
                damage(
                    self.power[attacker] + besieging * self.siege_power,
                    self.defence[target] + covered * self.cover_defence,
                    step,
                )
                for attacker in range(KINDS)
                for besieging in range(2)
                for target in range(KINDS)
                for covered in range(2)
            ]
        )
        self.most_damage: i64 = max(list(self._damages))

    def damage(self, attacker: i64, besieging: bool, target: i64, covered: bool) -> i64:
        row = 2 * attacker + (1 if besieging else 0)
        return self._damages[row * 2 * KINDS + 2 * target + (1 if covered else 0)]

    def range_of(self, kind: i64) -> i64:
        """How far from itself a fighter aims, or has its effect."""
        if kind == RIFLEMAN:
            return self.rifle_range
        if kind == GRENADIER:
            return self.throw_range
        return self.lock_range if kind == GUARD else i64(1)
