# mypyc: compiled
"""Phase 5, control: a side that stands alone in an area tries to make it its own."""

from mypy_extensions import i64

from issen.core.fast.sets import only
from issen.games.kouetsu.rules.setup import TAKEDA, UESUGI
from issen.games.kouetsu.rules.war import CONTROL_ROLL, HOME_TAKEN, War


def is_native(war: War, force: i64, area: i64) -> bool:
    return force & war.setup.areas[area].natives != 0


def chance(war: War, force: i64, area: i64) -> float:
    mibun = war.setup.mibun(force)
    return 1.0 if mibun >= 6 or is_native(war, force, area) else float(mibun) / 6.0


def next_claim(war: War) -> None:
    for area in range(war.area + 1, len(war.present)):
        if war.present[area] == 0 or war.contested(area):
            continue
        side = TAKEDA if war.force(TAKEDA, area) != 0 else UESUGI
        if war.controls(side, area):
            continue
        if not is_native(war, war.present[area], area):
            war.area = area
            war.ask(side, CONTROL_ROLL)
            return
        _succeed(war, side, area, True)
    war.end_phase()
    takeda_wins = war.controls(TAKEDA, war.setup.homes[UESUGI])
    uesugi_wins = war.controls(UESUGI, war.setup.homes[TAKEDA])
    if takeda_wins or uesugi_wins:
        war.end_game(HOME_TAKEN, takeda_wins, uesugi_wins)


def roll(war: War, face: i64) -> None:
    if face <= war.setup.mibun(war.present[war.area]):
        _succeed(war, war.side, war.area, False)
    else:
        war.note("claim_failed", war.side, war.area)
    next_claim(war)


def _succeed(war: War, side: i64, area: i64, by_birth: bool) -> None:
    if war.controls(1 - side, area):
        war.held[1 - side] ^= only(area)
        war.note("control_ended", side, area, i64(by_birth))
    else:
        war.held[side] |= only(area)
        war.note("control_gained", side, area, i64(by_birth))
